// The lines so far, the latest first.

import { shortTitle } from "../amerikaner/bids.js";
import { h, icon } from "../lib/dom.js";
import { underTitles } from "../lib/figures.js";
import { figure, signed, t } from "../lib/words.js";
import { suitMark } from "../table/cards.js";
import { digitsIn, namesIn } from "./columns.js";
import { isThrownIn, termsOf } from "./draft.js";
import { everyone, hasLateLines, inDeal } from "./tables.js";
import { changeText, goalText, kindText } from "./words.js";

const PENCIL = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";

/** @param {Wire.PadLine} deal @param {Wire.PadView} pad */
function contractMark(deal, pad) {
  const [{ kind, taken, made }, terms] = [deal, termsOf(deal, pad)];
  if (!terms) return h("small", {}, kind === "pass-round" ? t("Pass") : "–");
  const text = terms.is_number ? `${taken}/${terms.tricks}` : shortTitle(terms);
  return h("small", { class: { good: made, bad: !made } }, text);
}

/** @param {Wire.PadLine} deal */
function trumpMark({ trump }) {
  if (trump !== "none") return trump && [" ", suitMark(trump)];
  return [" ", h("abbr", { title: t("no trumps") }, t("NT"))];
}

/** @param {Pick<Wire.PadLine, "points" | "totals" | "counted"> & Partial<PadEntry>} line @param {number} seat */
function cell({ caller, partner, points, totals, counted }, seat) {
  const gain = points[seat - 1];
  const role = (seat === caller && t("Caller")) || (seat === partner && t("Partner"));
  return h(
    "td",
    { class: { caller: seat === caller, partner: seat === partner } },
    role && h("span.unseen", {}, `${role} `),
    h("small", { class: { good: gain > 0, bad: gain < 0 } }, signed(gain)),
    " ",
    counted && h("b", {}, figure(totals[seat - 1])),
  );
}

/**
 * A row that its keeper can tap.
 * @param {Wire.PadView} pad
 * @param {{ key: string | number, counted: boolean, open?: boolean, action: string, onclick: () => void }} about
 * @param {Child} label
 * @param {Child} cells
 */
function row({ keeper }, { key, counted, open, action, onclick }, label, cells) {
  const props = {
    "data-key": key,
    class: { void: !counted, open: keeper && open, correctable: keeper },
    // The button's own click arrives here too.
    onclick: keeper ? onclick : null,
  };
  const button = keeper && h("button", { type: "button", "aria-label": action }, icon(PENCIL));
  const title = h("th", { scope: "row" }, h("div", {}, button, h("span", {}, label)));
  return h("tr", props, title, cells);
}

/** @param {Wire.PadView} pad @param {Wire.PadLine} deal @param {boolean} open @param {() => void} onclick */
function dealRow(pad, deal, open, onclick) {
  const { number, counted } = deal;
  const then = inDeal(pad, number);
  const action = t("Correct deal {number}", { number });
  const label = [h("b", {}, number, trumpMark(deal)), " ", contractMark(deal, then)];
  const cells = isThrownIn(deal)
    ? h("td.empty", { colspan: pad.names.length }, kindText(deal.kind, pad))
    : everyone(pad).map((seat) => (then.seats.includes(seat) ? cell(deal, seat) : h("td")));
  return row(pad, { key: number, counted, open, action, onclick }, label, cells);
}

/** The last is shown first. @param {Wire.PadView} pad @param {Wire.PadChangeLine} line @param {() => void} onclick */
function changeRows(pad, line, onclick) {
  const { number, counted, note, joins } = line;
  const [key, text] = [`change ${number}`, changeText(pad, line)];
  const about = { key, counted, action: t("Correct the line: {text}", { text }), onclick };
  const colspan = pad.names.length;
  const mark = (/** @type {string} */ sign, /** @type {string} */ name) =>
    h("b", { role: "img", "aria-label": name }, sign);
  const told = h("td.empty.told", { colspan }, h("bdi", {}, text));
  const sign = note === null ? mark("⇄", t("Change of players")) : mark("±", t("Adjustment"));
  if (note === null && !joins) return [row(pad, about, sign, told)];
  const cells = everyone(pad).map((seat) => {
    if (line.points[seat - 1]) return cell(line, seat);
    return h("td", {}, seat === joins && counted && h("b", {}, figure(line.totals[seat - 1])));
  });
  const figures = row(pad, about, sign, cells);
  figures.classList.add("noted");
  const props = {
    "data-key": `note ${number}`,
    class: { void: !counted },
    onclick: pad.keeper ? onclick : null,
  };
  return [h("tr", props, h("td"), told), figures];
}

/** @param {Wire.PadView} pad */
function startRow(pad) {
  const [first] = pad.tables;
  const total = (/** @type {number} */ seat) =>
    h("td", {}, first.seats.includes(seat) && h("b", {}, figure(pad.start[seat - 1])));
  const title = h("th", { scope: "row" }, h("small", {}, t("At the start")));
  const isShown = first.seats.some((seat) => pad.start[seat - 1]);
  return isShown ? [h("tr", { "data-key": "start" }, title, everyone(pad).map(total))] : [];
}

/**
 * @param {Wire.PadView} pad
 * @param {number | null} correcting
 * @param {(number: number) => void} correct a deal
 * @param {(line: Wire.PadChangeLine) => void} change another line
 */
export function sheet(pad, correcting, correct, change) {
  const changesAfter = (/** @type {number} */ deals) =>
    pad.changes
      .filter((line) => line.after === deals)
      .flatMap((line) => changeRows(pad, line, () => change(line)));
  const rows = pad.deals.flatMap((deal) => [
    dealRow(pad, deal, deal.number === correcting, () => correct(deal.number)),
    ...changesAfter(deal.number),
  ]);
  rows.unshift(...startRow(pad), ...changesAfter(0));
  const goal = goalText(pad);
  if (rows.length === 0) return h("p.fine", {}, goal);
  const seats = everyone(pad);
  const names = seats.map(namesIn(pad, seats.length, 4));
  const digits = digitsIn(
    [...pad.deals, ...pad.changes].flatMap((line) => line.totals).concat(pad.start),
  );
  const number = pad.deals.findLast((deal) => deal.counted)?.number ?? 0;
  const late =
    number < pad.deals.length
      ? t("The match was won in deal {number}, so the later deals do not count.", { number })
      : t("The match was won before the lines that are struck through.");
  const key = t("The caller is underlined, the partner dotted. 8/7 is 8 tricks on a bid of 7.");
  return [
    hasLateLines(pad) && h("p.late", {}, late),
    h(
      "table.deals",
      { "aria-label": t("Score sheet"), vars: { seats: seats.length, digits } },
      underTitles([t("No."), ...names], rows.reverse()),
    ),
    h("p.fine", {}, goal, " ", key, " ", pad.keeper && t("Tap a deal to correct it.")),
  ];
}
