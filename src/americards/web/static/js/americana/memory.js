// The memory aid: for each rank, the cards that you have seen and those that you have not.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { suitMark } from "../table/cards.js";

/** @param {View<AmericanaDeal>} _view @param {Sightings} sightings */
export function drawSightings(_view, { seen, unseen }) {
  const suits = (/** @type {string[]} */ cards) =>
    h("td", {}, cards.length > 0 ? cards.map((card) => suitMark(card[1])) : "–");
  const rows = seen.map((cards, at) => {
    const rank = (cards[0] ?? unseen[at][0])[0].replace("T", "10");
    return h("tr", {}, h("th", { scope: "row" }, rank), suits(cards), suits(unseen[at]));
  });
  const head = [t("Card"), t("Seen"), t("Unseen")].map((text) => h("th", { scope: "col" }, text));
  return [
    h("table.figures.sightings", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
    h("p.fine", {}, t("An unseen card is in the deck, or is someone’s hole card.")),
  ];
}
