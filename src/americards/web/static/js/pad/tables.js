// Who is at the table, now and in earlier deals.

/** Everyone who has been at the table. @param {Wire.PadView} pad */
export function everyone(pad) {
  return pad.names.map((_, at) => at + 1);
}

/** The pad with the seats, bids and hands that this deal had. @param {Wire.PadView} pad @param {number} number @returns {Wire.PadView} */
export function inDeal(pad, number) {
  return { ...pad, ...pad.tables.findLast((table) => table.after < number) };
}

/** Whether a correction has left lines after the win. @param {Wire.PadView} pad */
export function hasLateLines(pad) {
  return [...pad.deals, ...pad.changes].some((line) => !line.counted);
}
