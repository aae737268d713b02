// A duplicate round: those who held the same cards, side by side.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { figureRow, underTitles } from "../lib/figures.js";
import { figure, t } from "../lib/words.js";
import { score, tableTitle } from "./words.js";

/** @import { EveningPage } from "./page.js" */

/** The deal on show in each round, from 0. Without one it is all of them. @type {Map<number, number | null>} */
const chosenDeal = new Map();

/**
 * A player's points and difference over one deal or all, or null if none can be compared.
 * @param {Wire.DuplicateLine} line
 * @param {number | null} deal
 */
function result({ gains, over_par: overPar }, deal) {
  const deals = (deal === null ? [...gains.keys()] : [deal]).filter((at) => overPar[at] !== null);
  const sum = (/** @type {(number | null)[]} */ values) =>
    deals.reduce((total, at) => total + (values[at] ?? 0), 0);
  return deals.length > 0 ? { points: sum(gains), ahead: sum(overPar) } : null;
}

/** @param {EveningPage} page @param {Wire.DuplicateLine[]} lines @param {number | null} deal */
function seatTable({ view }, lines, deal) {
  const results = lines.flatMap((line) => {
    const found = result(line, deal);
    return found ? [{ line, ...found }] : [];
  });
  const rows = results
    .sort((a, b) => b.ahead - a.ahead)
    .map(({ line: { name, you, bot, table }, points, ahead }) => {
      const note = [tableTitle({ number: table }), you && t("you"), bot && t("bot")];
      const who = [h("bdi", {}, name), h("small", {}, note.filter(Boolean).join(" · "))];
      const others = figure(Math.round((points - ahead) * 10) / 10 || 0);
      return figureRow([who, figure(points), others, h("b", {}, score(ahead))], { class: { you } });
    });
  const title = t("Seat {seat}", { seat: lines[0].seat });
  const titles = [title, view.for_chips ? t("Chips") : t("Points"), t("Others"), "+/−"];
  const table = h("table", { "aria-label": title }, underTitles(titles, rows));
  return rows.length > 0 && h("div.figures", { "data-key": title }, table);
}

/** Each says how the visitor did in that deal. @param {EveningPage} page @param {Wire.EveningRound} round */
function dealButtons(page, { number, compared, deals_compared: count }) {
  const own = compared?.find(({ you }) => you);
  const choice = (/** @type {number | null} */ deal) => {
    const choose = () => {
      chosenDeal.set(number, deal);
      page.draw();
    };
    const ahead = own && result(own, deal)?.ahead;
    const label = [
      deal === null ? t("All deals") : t("Deal {number}", { number: deal + 1 }),
      ahead !== undefined && [" ", h("small", {}, score(ahead))],
    ];
    return button(label, choose, { "aria-pressed": deal === (chosenDeal.get(number) ?? null) });
  };
  const deals = [null, ...Array(count).keys()];
  return h("div.deals", { role: "group", "aria-label": t("Which deal") }, deals.map(choice));
}

/** @param {EveningPage} page @param {Wire.EveningRound} round */
export function comparison(page, round) {
  const lines = round.compared ?? [];
  const chosen = chosenDeal.get(round.number) ?? null;
  const deal = chosen !== null && chosen < round.deals_compared ? chosen : null;
  const own = lines.find(({ you }) => you)?.seat;
  const seats = [...new Set(lines.map(({ seat }) => seat))];
  seats.sort((a, b) => Number(b === own) - Number(a === own) || a - b);
  const inSeat = (/** @type {number} */ seat) => lines.filter((line) => line.seat === seat);
  const line = t(
    "Those in the same seat held the same cards. Your score is what you made, less the average of the others.",
  );
  return h(
    "section.comparison",
    {},
    h("h3", {}, t("Same cards, other tables")),
    h("p", {}, line),
    round.deals_compared > 1 && dealButtons(page, round),
    h(
      "div.seats",
      {},
      seats.map((seat) => seatTable(page, inSeat(seat), deal)),
    ),
  );
}
