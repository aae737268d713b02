// Americana in words.

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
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

/** @param {number} at @param {number} pots */
export function potName(at, pots) {
  if (pots === 1) return t("Pot");
  if (at === 0) return t("Main pot");
  return pots === 2 ? t("Side pot") : t("Side pot {number}", { number: at });
}

/** Who won what and why, and what went back. @param {View} view @param {Ending} result @param {Award[]} awards */
export function outcome(view, result, awards) {
  const pots = result.awards.length;
  const won = awards.map((award, at) =>
    h(
      "li",
      {},
      h("b", {}, pots > 1 && `${potName(at, pots)}: `, winnerLine(view, award)),
      h("small", {}, award.reason ?? unopposed(result, award)),
    ),
  );
  const back = result.refunds.map((chips, at) => {
    const name = nameOf(view, at + 1);
    return chips > 0 && h("li.refund", {}, t("Uncalled {chips} refunded: {name}", { chips, name }));
  });
  return h("ul.outcome", {}, won, back);
}

/** @param {View} view @param {Award} award */
function winnerLine(view, { winners, chips }) {
  const name = listed(winners.map((seat) => nameOf(view, seat)));
  if (winners.length > 1) return t("{names} split {chips}", { names: name, chips });
  if (winners[0] === view.seat) return t("You win {chips}", { chips });
  return t("{name} wins {chips}", { name, chips });
}

/** @param {Ending} result @param {Award} award */
function unopposed({ order }, { seats }) {
  return order.length > 0 && seats.length > 1
    ? t("nobody could beat the hand shown")
    : t("the others folded");
}
