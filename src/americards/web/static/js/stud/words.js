// Stud in words.

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { BACK, cardName, cardRow } from "../table/cards.js";
import { nameOf } from "../table/seats.js";
import { sharedFor } from "./scene.js";

/** A move with its amount. @param {string} move @param {number} [chips] that a call put in */
export function moveName(move, chips) {
  const [verb, to] = move.split(" ");
  if (verb === "bet") return t("Bet {to}", { to: Number(to) });
  if (verb === "raise") return t("Raise to {to}", { to: Number(to) });
  if (verb === "call") return chips === undefined ? t("Call") : t("Call {chips}", { chips });
  return verb === "check" ? t("Check") : t("Fold");
}

/** A move in a word. @param {Wire.StudDeal} deal @param {Wire.Action} action */
export function verbOf(deal, action) {
  if (deal.brings_in && action === deal.actions[0]) return t("Bring-in");
  return { bet: t("Bet"), raise: t("Raise") }[action.move.split(" ")[0]] ?? moveName(action.move);
}

/** A move after its player's name. @param {View} view @param {Wire.Action} action */
export function moveText(view, { seat, move, chips }) {
  return `${nameOf(view, seat)}: ${moveName(move, chips).toLowerCase()}`;
}

/** The cards of those who are still in, for a screen reader. @param {View<Wire.StudDeal>} view */
export function cardsText(view) {
  const { live, boards } = view.deal;
  const cardsOf = (/** @type {number} */ seat) =>
    seat === view.seat ? view.hand : boards[seat - 1];
  return live
    .map((seat) => `${nameOf(view, seat)}: ${cardsOf(seat).map(cardName).join(", ")}.`)
    .join(" ");
}

/** "Vela: ace of hearts". @param {Wire.StudDeal} deal @param {number} round that the card is turned for */
export function sharedText(deal, round) {
  return `${deal.shared_title}: ${cardName(sharedFor(deal, round) ?? BACK)}`;
}

/** @param {string} card @param {boolean} spare whether it is left out of the five that play */
export function nameInPlay(card, spare) {
  return spare ? t("{card}, which does not play", { card: cardName(card) }) : cardName(card);
}

/** @param {number} at @param {number} pots */
export function potName(at, pots) {
  if (pots === 1) return t("Pot");
  if (at === 0) return t("Main pot");
  return pots === 2 ? t("Side pot") : t("Side pot {number}", { number: at });
}

/** Who won what and why, and what went back. @param {View<Wire.StudDeal>} view @param {Wire.Ending} result @param {Wire.PotWon[]} awards */
export function outcome(view, result, awards, tell = true) {
  const pots = result.awards.length;
  const won = awards.map((award, at) => {
    const who = `${pots > 1 ? `${potName(at, pots)}: ` : ""}${winnerLine(view, award)}`;
    const why = award.reason ?? unopposed(view.deal, result, award);
    const [winner] = award.winners;
    const isNew = award.seats.length > 1 && winner !== awards[at - 1]?.winners[0];
    const five = isNew ? result.best_five[winner - 1] : null;
    const cards = five?.map(cardName).join(", ");
    const playing = cards ? `. ${t("The five cards that play: {cards}", { cards })}` : "";
    return h(
      "li",
      { "data-tell": tell ? `${who}, ${why}${playing}` : null },
      h("b", {}, who),
      five && [" ", cardRow(five)],
      h("small", {}, why),
    );
  });
  const back = result.refunds.map((chips, at) => {
    const name = nameOf(view, at + 1);
    return chips > 0 && h("li.refund", {}, t("Uncalled {chips} refunded: {name}", { chips, name }));
  });
  const withCards = pots > 1 && result.best_five.some(Boolean);
  const props = { tabindex: withCards || pots > 2 ? 0 : null, class: { "with-cards": withCards } };
  return h("ul.outcome", props, won, back);
}

/** @param {View} view @param {Wire.PotWon} award */
function winnerLine(view, { winners, chips }) {
  if (winners.length === 1 && winners[0] === view.seat) return t("You win {chips}", { chips });
  const names = winners.map((seat) => nameOf(view, seat));
  return potText(names, chips);
}

/** @param {string[]} winners @param {number} chips */
export function potText(winners, chips) {
  const name = listed(winners);
  if (winners.length > 1) return t("{names} split {chips}", { names: name, chips });
  return t("{name} wins {chips}", { name, chips });
}

/** @param {Wire.StudDeal} deal @param {Wire.Ending} result @param {Wire.PotWon} award */
function unopposed({ hands }, { order }, { seats, winners }) {
  const hand = hands[winners[0] - 1];
  return order.length > 0 && seats.length > 1 && hand
    ? t("{hand}, and the others mucked", { hand })
    : t("the others folded");
}
