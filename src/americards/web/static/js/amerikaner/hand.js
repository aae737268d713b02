// Your own cards, as large as the screen allows, in rows that do not cover each other.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { cardName, face, sorted } from "../table/cards.js";

/** @import { Choice } from "./controls.js" */

// In pixels: of a card's width, and of the part of it that must show for a finger.
const SMALLEST = 44;
const LARGEST = { phone: 88, wide: 128 };
const LEAST_STEP = 40;
// In widths of a card. A row has room for a card to rise in, as in hand.css.
const ROW_HEIGHT = 1.54;
const USUAL_STEP = 0.55;
const TIGHTEST_STEP = 0.46;
const AMPLE_STEP = 0.62; // showing more than this is not worth another row
const WIDE = 700;
const MARGINS = { phone: 16, wide: 64 };
const PICTURE = "M36 2H92Q98 2 98 8V132Q98 138 92 138H8Q2 138 2 132V69H36Z";
const onItsSide = matchMedia("(max-height: 520px) and (min-width: 560px)");

/** @param {number} width */
const kindOf = (width) => (width < WIDE ? "phone" : "wide");

/** The height that the hand may ask for. @param {number} width */
function shareOfScreen(width) {
  if (onItsSide.matches) return innerHeight - 150;
  if (kindOf(width) === "wide") return innerHeight * 0.22;
  // The rest of the table needs no more on a tall phone than on a short one.
  return Math.min(Math.max(innerHeight * 0.31, innerHeight - 480), innerHeight * 0.4);
}

/** The ways to lay out so many cards in a box, and how much of a card each shows. @param {number} count @param {number} width @param {number} height */
function layouts(count, width, height) {
  return [1, 2, 3, 4].flatMap((rows) => {
    const gaps = Math.ceil(count / rows) - 1;
    const widest = Math.min(width / (1 + USUAL_STEP * gaps), width - LEAST_STEP * gaps);
    if (widest < SMALLEST && rows < 4) return [];
    const size = Math.min(LARGEST[kindOf(width)], widest, height / rows / ROW_HEIGHT);
    return { rows, size, shown: size * Math.min(size * AMPLE_STEP, (width - size) / gaps) };
  });
}

/** @param {number} count @param {number} dealt @param {number} width */
function measure(count, dealt, width) {
  // The hand keeps its height as it empties, so that the felt stays still.
  const [full] = layouts(Math.max(count, dealt), width, shareOfScreen(width)).sort(
    (a, b) => b.shown / b.rows - a.shown / a.rows,
  );
  const height = full.rows * ROW_HEIGHT * Math.max(SMALLEST, full.size);
  const [{ rows, size }] = layouts(Math.max(1, count), width, height)
    .filter((each) => each.rows <= full.rows)
    .sort((a, b) => b.shown - a.shown);
  return { rows, size, height };
}

/** Even rows, but a suit stays together where there is room. @param {string[]} cards @param {number} rows @param {number} most in a row @returns {string[][]} */
function inRows(cards, rows, most) {
  if (rows === 1) return [cards];
  const even = Math.ceil(cards.length / rows);
  const fits = (/** @type {number} */ at) => at <= most && cards.length - at <= most * (rows - 1);
  const partsSuits = (/** @type {number} */ at) =>
    Math.min(at, cards.length - at) > 1 &&
    Math.abs(at - (cards.length - at) / (rows - 1)) <= 3 &&
    cards[at - 1][1] !== cards[at][1];
  const end = [even, even - 1, even + 1, even - 2].find((at) => fits(at) && partsSuits(at)) ?? even;
  return [cards.slice(0, end), ...inRows(cards.slice(end), rows - 1, most)];
}

/** Between the cards that follow the playable ones, if those lie together. @param {string[]} row @param {string[]} legal */
function gapsAfterPlayable(row, legal) {
  const playable = row.map((card) => legal.includes(`play ${card}`));
  const [first, last] = [playable.indexOf(true), playable.lastIndexOf(true)];
  const together = first >= 0 && playable.slice(first, last).every(Boolean);
  return together ? Math.max(0, row.length - last - 2) : 0;
}

/** @param {Table<Wire.AmerikanerDeal>} table @param {View<Wire.AmerikanerDeal>} view @param {Choice} choice */
export function drawHand(table, view, choice) {
  const cards = sorted(view.hand);
  const width = table.dockWidth - MARGINS[kindOf(table.dockWidth)];
  const { rows, size, height } = measure(cards.length, view.deal.hand_size, width);
  const most = Math.floor((width - size) / Math.max(LEAST_STEP, size * TIGHTEST_STEP)) + 1;
  const drawn = inRows(cards, rows, most).map((row) => {
    const closing = gapsAfterPlayable(row, view.legal);
    return h(
      "div.hand-row",
      { vars: { gaps: Math.max(1, row.length - 1), closing }, class: { parted: closing > 0 } },
      row.map((card) => drawCard(table, view, choice, card)),
    );
  });
  const px = (/** @type {number} */ length) => `${Math.round(length)}px`;
  const vars = { largest: px(size), width: px(width), height: px(height), rows };
  const props = { vars, role: "group", "aria-label": t("Your hand"), "data-shrinks": true };
  const restricted = view.legal.length < cards.length;
  return h("div.hand.fitted", { ...props, class: { restricted } }, drawn);
}

/** @param {Table<Wire.AmerikanerDeal>} table @param {View<Wire.AmerikanerDeal>} view @param {Choice} choice @param {string} card */
function drawCard(table, view, choice, card) {
  const { deal, legal } = view;
  const discarding = deal.phase === "discard" && legal.length > 0;
  const playable = legal.includes(`play ${card}`);
  const onclick = () => {
    if (playable) table.move(view, `play ${card}`);
    if (!discarding) return;
    const others = choice.cards.filter((each) => each !== card);
    choice.cards = choice.cards.includes(card) ? others : [...others, card];
    table.redraw();
  };
  const barred = deal.phase === "play" && legal.length > 0 && !playable;
  const drawn = face(card);
  // It pales or tints the picture, and leaves the rank and suit their full ink.
  if (barred || discarding) drawn.append(h("path.veil", { d: PICTURE }));
  return h(
    "button.card",
    {
      onclick,
      class: { playable, barred, "from-kitty": discarding && deal.kitty.includes(card) },
      // Tab stops only at what can be played; the arrows reach the rest.
      tabindex: barred ? -1 : null,
      "aria-label": cardName(card),
      "aria-disabled": !playable && !discarding,
      "aria-pressed": discarding ? choice.cards.includes(card) : null,
      "data-key": card,
      "data-card": card,
      "data-moves": `${deal.number}-${card}`,
      "data-from": "middle",
    },
    drawn,
  );
}
