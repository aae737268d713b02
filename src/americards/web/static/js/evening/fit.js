// How to fill a screen with tables, in the largest letters that there is room for.

const MOST_A_PAGE = 12;
const SMALLEST = 14; // pixels

/**
 * @typedef {{ width: number, height: number }} Size
 * @param {number} count
 * @param {Size} room in pixels
 * @param {Size} card in letters' heights, with the gap round it
 */
function grid(count, room, card) {
  const ways = Array.from({ length: count }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    const size = Math.min(room.width / columns / card.width, room.height / rows / card.height);
    return { columns, rows, size };
  });
  // A full grid is worth slightly smaller letters.
  const worth = (/** @type {typeof ways[0]} */ { columns, rows, size }) =>
    size * Math.sqrt(count / columns / rows);
  return ways.reduce((best, way) => (worth(way) > worth(best) ? way : best));
}

/** On as few pages as can be read. @param {number} count @param {Size} room @param {Size} card */
export function fit(count, room, card) {
  for (let pages = Math.ceil(count / MOST_A_PAGE); ; pages += 1) {
    const way = grid(Math.ceil(count / pages), room, card);
    const each = Math.min(way.columns * way.rows, MOST_A_PAGE);
    if (way.size >= SMALLEST || pages >= count) {
      return { ...way, each, pages: Math.ceil(count / each) };
    }
  }
}
