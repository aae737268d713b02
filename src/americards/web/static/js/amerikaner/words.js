// Amerikaner in words.

import { t, tn } from "../lib/words.js";
import { shortName, suitName } from "../table/cards.js";
import { nameOf } from "../table/seats.js";

/** A call in the auction, in a word. @param {string} move */
export function callText(move) {
  const words = { pass: t("Pass"), redeal: t("Redeal"), "bid amerikaner": "Amerikaner" };
  return words[/** @type {"pass"} */ (move)] ?? move.replace("bid ", "");
}

/** @param {Contract | null} contract @param {number} seat */
export function roleOf(contract, seat) {
  if (contract?.caller === seat) return t("Caller");
  return contract?.partner === seat ? t("Partner") : null;
}

/** @param {View<AmerikanerDeal>} view @param {number} [winner] of the trick on the table */
export function promptText(view, winner) {
  if (winner === view.seat) return view.turn ? t("Your trick: lead") : t("You take the trick");
  if (winner) return t("{name} takes the trick", { name: nameOf(view, winner) });
  if (view.turn === null) return "";
  if (view.turn === view.seat) return ownTurn(view);
  const name = nameOf(view, view.turn);
  const doing = {
    auction: t("{name} to bid", { name }),
    discard: t("{name} takes the kitty", { name }),
    trump: t("{name} chooses trumps", { name }),
    name: t("{name} names a card", { name }),
  };
  return doing[/** @type {"name"} */ (view.deal.phase)] ?? t("{name} to play", { name });
}

/** @param {View<AmerikanerDeal>} view */
function ownTurn({ deal, legal, hand }) {
  if (deal.phase === "auction") return t("Your turn to bid");
  if (deal.phase === "trump") return t("Choose trumps");
  if (deal.phase === "name") return t("Name your partner’s card");
  if (deal.phase === "discard") {
    return tn("Choose {count} card to discard", "Choose {count} cards to discard", deal.kitty_size);
  }
  const first = legal[0].slice(-2);
  if (first === deal.contract?.named) {
    return t("You are the partner: play {card}", { card: shortName(first) });
  }
  if (legal.length === hand.length) return deal.trick.length ? t("Your turn") : t("Your lead");
  const suit = suitName(first[1]);
  return deal.trick.length ? t("Your turn: follow {suit}", { suit }) : t("Lead {suit}", { suit });
}
