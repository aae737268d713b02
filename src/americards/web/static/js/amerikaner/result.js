// The panel at the end of a deal.

import { h } from "../lib/dom.js";
import { gain } from "../lib/figures.js";
import { figure, t, tn } from "../lib/words.js";
import { cardRow, sorted } from "../table/cards.js";
import { onwardButton, panel, playerTable } from "../table/panels.js";
import { afterPractice } from "../table/practice.js";
import { dealLinks } from "../table/replays.js";
import { nameOf, seatsOf } from "../table/seats.js";
import { outcomeTitle } from "./bids.js";
import { allPassedText, roleOf, spoiledText, takenText } from "./words.js";

/** @param {Table<Wire.AmerikanerDeal>} table @param {View<Wire.AmerikanerDeal>} view */
export function dealResult(table, view) {
  const [title, ...content] = view.deal.phase === "thrown-in" ? thrownIn(view) : scored(view);
  const next = onwardButton(table, view, { class: { primary: true }, "data-key": "main" });
  const onward = view.practice ? afterPractice(table) : [next, dealLinks(view, view.deal.number)];
  return panel("deal-result", title, content, !view.practice && dealsLeft(view.deal), onward);
}

/** @param {Wire.AmerikanerDeal} deal */
function dealsLeft({ length, phase }) {
  const left = length ? length.of - length.deal + Number(phase === "thrown-in") : 0;
  const line = tn("{count} deal is left.", "{count} deals are left.", left);
  return left > 0 && h("p", {}, line);
}

/** @param {View<Wire.AmerikanerDeal>} view @returns {[string, ...Child[]]} */
function thrownIn(view) {
  const { shown, auction } = view.deal;
  const name = nameOf(view, auction[auction.length - 1].seat);
  return shown.length
    ? [
        t("Redeal"),
        h("p", {}, t("{name} showed a hand with no king, queen or jack.", { name })),
        cardRow(sorted(shown)),
      ]
    : [t("All passed"), h("p", {}, allPassedText(view))];
}

/** @param {View<Wire.AmerikanerDeal>} view @returns {[string, ...Child[]]} */
function scored(view) {
  const { contract, made, won, discards } = view.deal;
  const row = (/** @type {number} */ seat) => [
    roleOf(contract, seat),
    won[seat - 1],
    gain(view.deal.points?.[seat - 1] ?? 0),
    h("b", {}, figure(view.totals[seat - 1])),
  ];
  const line = contract ? takenText(view, contract) : t("Every trick costs a point");
  return [
    contract ? outcomeTitle(contract, made) : t("Pass round"),
    h("p", { "data-tell": "" }, line),
    view.deal.spoiled && h("p.spoiled", { "data-tell": "" }, spoiledText(view)),
    playerTable(view, [t("Tricks"), t("Points"), t("Total")], seatsOf(view), row),
    discards.length > 0 && h("p", {}, t("Discards"), " ", cardRow(discards)),
  ];
}
