// The panel at the end of a deal.

import { h } from "../lib/dom.js";
import { figure, signed, t } from "../lib/words.js";
import { cardRow, sorted } from "../table/cards.js";
import { mainButton, panel, playerTable } from "../table/panels.js";
import { nameOf, seatsOf } from "../table/seats.js";
import { side } from "./strip.js";
import { roleOf } from "./words.js";

/** @import { Table } from "../table/table.js" */

/** @param {Table<AmerikanerDeal>} table @param {View<AmerikanerDeal>} view */
export function dealResult(table, view) {
  const label = view.status === "over" ? t("Final result") : t("Next deal");
  return panel(
    "deal-result",
    view.deal.phase === "thrown-in" ? thrownIn(view) : scored(view),
    mainButton(label, () => table.hurry()),
  );
}

/** @param {number} value */
export function points(value) {
  return h("span", { class: { good: value > 0, bad: value < 0 } }, signed(value));
}

/** @param {View<AmerikanerDeal>} view */
function thrownIn(view) {
  const { shown, auction } = view.deal;
  const name = nameOf(view, auction[auction.length - 1].seat);
  return shown.length
    ? [
        h("h2", {}, t("Redeal")),
        h("p", {}, t("{name} showed a hand with no king, queen or jack.", { name })),
        cardRow(sorted(shown)),
      ]
    : [
        h("h2", {}, t("All passed")),
        h("p", {}, t("Nobody scores, and the cards are dealt again.")),
      ];
}

/** @param {View<AmerikanerDeal>} view */
function scored(view) {
  const { contract, made, won, discards } = view.deal;
  const row = (/** @type {number} */ seat) => [
    roleOf(contract, seat),
    won[seat - 1],
    points(view.deal.points?.[seat - 1] ?? 0),
    h("b", {}, figure(view.totals[seat - 1])),
  ];
  const outcome = contract?.amerikaner
    ? [t("Amerikaner failed"), t("Amerikaner made!")]
    : [t("Contract failed"), t("Contract made")];
  const line = (/** @type {Contract} */ { taken, bid }, /** @type {string} */ names) =>
    t("{names} took {taken} on a bid of {bid}.", { names, taken, bid });
  return [
    h("h2", {}, contract ? outcome[Number(made)] : t("Pass round")),
    h("p", {}, contract ? line(contract, side(view, contract)) : t("Every trick costs a point")),
    playerTable(view, [t("Tricks"), t("Points"), t("Total")], seatsOf(view), row),
    discards.length > 0 && h("p", {}, t("Discards"), " ", cardRow(discards)),
  ];
}
