// Americana in words.

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { cardName } from "../table/cards.js";
import { nameOf } from "../table/seats.js";

/** A move in a word. @param {AmericanaDeal} deal @param {Action} action */
export function verbOf(deal, action) {
  if (action === deal.actions[0]) return t("Bring-in");
  const verbs = {
    check: t("Check"),
    call: t("Call"),
    fold: t("Fold"),
    bet: t("Bet"),
    raise: t("Raise"),
  };
  return verbs[/** @type {"bet"} */ (action.move.split(" ")[0])];
}

/** A move with its amount, after the player's name. @param {View} view @param {AmericanaDeal} deal @param {Action} action */
export function moveText(view, deal, action) {
  const [verb, to] = action.move.split(" ");
  const amounts = {
    call: t("Call {chips}", { chips: action.chips }),
    bet: t("Bet {to}", { to: Number(to) }),
    raise: t("Raise to {to}", { to: Number(to) }),
  };
  const what = amounts[/** @type {"bet"} */ (verb)] ?? verbOf(deal, action);
  return `${nameOf(view, action.seat)}: ${what.toLowerCase()}`;
}

/** A move that a hint offers. @type {import("../table/hint.js").MoveLabel} */
export function moveLabel(move) {
  const [verb, amount] = move.split(" ");
  const to = Number(amount);
  const said = {
    check: t("Check"),
    call: t("Call"),
    fold: t("Fold"),
    bet: t("Bet {to}", { to }),
    raise: t("Raise to {to}", { to }),
  }[/** @type {"bet"} */ (verb)];
  return { shown: said, said };
}

/** The cards of those who are still in, for a screen reader. @param {View<AmericanaDeal>} view */
export function cardsText(view) {
  const { live, boards } = view.deal;
  const cardsOf = (/** @type {number} */ seat) =>
    seat === view.seat ? view.hand : boards[seat - 1];
  return live
    .map((seat) => `${nameOf(view, seat)}: ${cardsOf(seat).map(cardName).join(", ")}.`)
    .join(" ");
}

/** @param {number} at @param {number} pots */
export function potName(at, pots) {
  if (pots === 1) return t("Pot");
  if (at === 0) return t("Main pot");
  return pots === 2 ? t("Side pot") : t("Side pot {number}", { number: at });
}

/** Who won what and why, and what went back. @param {View<AmericanaDeal>} view @param {Ending} result @param {Award[]} awards */
export function outcome(view, result, awards, tell = true) {
  const pots = result.awards.length;
  const won = awards.map((award, at) => {
    const who = `${pots > 1 ? `${potName(at, pots)}: ` : ""}${winnerLine(view, award)}`;
    const why = award.reason ?? unopposed(view.deal, result, award);
    return h(
      "li",
      { "data-tell": tell ? `${who}, ${why}` : null },
      h("b", {}, who),
      h("small", {}, why),
    );
  });
  const back = result.refunds.map((chips, at) => {
    const name = nameOf(view, at + 1);
    return chips > 0 && h("li.refund", {}, t("Uncalled {chips} refunded: {name}", { chips, name }));
  });
  return h("ul.outcome", { tabindex: pots > 2 ? 0 : null }, won, back);
}

/** @param {View} view @param {Award} award */
function winnerLine(view, { winners, chips }) {
  const name = listed(winners.map((seat) => nameOf(view, seat)));
  if (winners.length > 1) return t("{names} split {chips}", { names: name, chips });
  if (winners[0] === view.seat) return t("You win {chips}", { chips });
  return t("{name} wins {chips}", { name, chips });
}

/** @param {AmericanaDeal} deal @param {Ending} result @param {Award} award */
function unopposed({ hands }, { order }, { seats, winners }) {
  const hand = hands[winners[0] - 1];
  return order.length > 0 && seats.length > 1 && hand
    ? t("{hand}, and the others mucked", { hand })
    : t("the others folded");
}
