// The line above the felt: the contract, and how far its side has come.

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { cardName, cardRow, shortName, suitMark } from "../table/cards.js";
import { seatName } from "../table/seats.js";
import { lengthText, side } from "./words.js";

/** @param {View<Wire.AmerikanerDeal>} view */
export function drawStrip(view) {
  const { deal } = view;
  const { contract } = deal;
  if (!contract) {
    const passRound = deal.phase === "play" || deal.phase === "scored";
    if (!passRound) return beforeContract(view);
    return h("div.strip", {}, h("b", {}, t("Pass round")), t("Every trick costs a point"));
  }
  const pips = Array.from({ length: contract.bid }, (_, at) =>
    h("i", { class: { taken: at < contract.taken } }),
  );
  return h(
    "div.strip",
    {},
    contract.trump && h("span.trumps", { title: t("Trumps") }, suitMark(contract.trump)),
    h(
      "span.terms",
      {},
      h(
        "b",
        {},
        side(contract, (seat) => seatName(view, seat)),
      ),
      h("span", {}, terms(deal, contract)),
    ),
    h(
      "span.progress",
      {},
      h("b", {}, tally(contract)),
      contract.lost
        ? h("span.bad", {}, t("Cannot be made"))
        : h("span.pips", { vars: { count: contract.bid } }, pips),
    ),
  );
}

/** @param {Wire.Contract} contract */
function tally({ taken, bid }) {
  return taken > bid
    ? tn("{count} trick", "{count} tricks", taken)
    : t("{taken} of {bid} tricks", { taken, bid });
}

/** How far the match has come, and any twos that are out. @param {View<Wire.AmerikanerDeal>} view */
function beforeContract({ daily, deal: { number, target, length, taken_out: out } }) {
  const aim = daily ? t("Score as much as you can") : t("First to {target}", { target });
  const [title, line] = length
    ? [lengthText(length), length.deal === length.of ? t("Last deal") : t("The highest total wins")]
    : [t("Deal {number}", { number }), aim];
  const told = [
    length && `${title}. ${line}.`,
    out && `${t("Taken out")}: ${out.map(cardName).join(", ")}`,
  ];
  const props = { "data-tell": told.filter(Boolean).join(" ") || null };
  if (!out) return h("div.strip", props, h("b", {}, title), line);
  return h(
    "div.strip",
    props,
    h("span.terms", {}, h("b", {}, title), h("span", {}, line)),
    h("span.taken-out", {}, t("Taken out"), cardRow(out)),
  );
}

/** @param {Wire.AmerikanerDeal} deal @param {Wire.Contract} contract */
function terms({ phase }, { title, is_number, alone, bid, trump, named }) {
  const settled = phase === "play" || phase === "scored";
  return [
    is_number ? t("Bid {bid}", { bid }) : title,
    !trump && (settled || phase === "name") && t("no trumps"),
    named ? t("named {card}", { card: shortName(named) }) : settled && !alone && t("alone"),
  ]
    .filter(Boolean)
    .join(" · ");
}
