// Amerikaner in words.

import { capital, t, tn } from "../lib/words.js";
import { cardName, cardRow, shortName, sorted, suitMark, suitName } from "../table/cards.js";
import { nameOf } from "../table/seats.js";
import { tricksText } from "./bids.js";

/** A call in the auction, in a word. @param {string} move */
export function callText(move) {
  return { pass: t("Pass"), redeal: t("Redeal") }[move] ?? capital(move.replace("bid ", ""));
}

/** The same, with "Bid" before a number. @param {string} move */
export function bidText(move) {
  return /\d/.test(move) ? t("Bid {bid}", { bid: callText(move) }) : callText(move);
}

/** @param {string} move */
export function moveLabel(move) {
  const [verb, ...rest] = move.split(" ");
  if (verb === "trump" && rest[0] !== "none") {
    return { shown: suitMark(rest[0]), said: suitName(rest[0]) };
  }
  if (["play", "name", "discard"].includes(verb)) {
    return { shown: cardRow(sorted(rest)), said: rest.map(cardName).join(", ") };
  }
  const said = verb === "trump" ? t("no trumps") : bidText(move);
  return { shown: said, said };
}

/** @param {Wire.Contract | null} contract @param {number} seat */
export function roleOf(contract, seat) {
  if (contract?.caller === seat) return t("Caller");
  return contract?.partner === seat ? t("Partner") : null;
}

/**
 * "Fox + Otter", in parts.
 * @template Name
 * @param {Wire.Contract} contract
 * @param {(seat: number) => Name} nameAt
 */
export function side({ caller, partner, named }, nameAt) {
  const other = partner ? nameAt(partner) : named && "?";
  return [nameAt(caller), ...(other ? [" + ", other] : [])];
}

/** @param {View} view @param {Wire.Contract} contract */
export function takenText(view, contract) {
  const { taken, bid } = contract;
  const names = side(contract, (seat) => nameOf(view, seat)).join("");
  return tricksText(names, taken, bid);
}

/** Why a bot let its own contract fail, if one did. @param {View<Wire.AmerikanerDeal>} view */
export function spoiledText(view) {
  const { spoiled } = view.deal;
  if (!spoiled) return null;
  const name = nameOf(view, spoiled.seat);
  if (spoiled.ahead === null)
    return t(
      "{name} played against the contract, because making it would have given someone else the match.",
      { name },
    );
  const names = { name, other: nameOf(view, spoiled.ahead) };
  return spoiled.ahead === view.seat
    ? t(
        "{name} played against the contract, because making it would have given you the match.",
        names,
      )
    : t(
        "{name} played against the contract, because making it would have given {other} the match.",
        names,
      );
}

/** @param {View<Wire.AmerikanerDeal>} view */
export function allPassedText(view) {
  const next = view.deal.next_dealer;
  if (!next) return t("Nobody scores, and the cards are dealt again.");
  if (next === view.seat) return t("Nobody scores, and you deal next.");
  return t("Nobody scores, and {name} deals next.", { name: nameOf(view, next) });
}

/** "Deal 2 of 4", in a match of a fixed length. @param {Wire.FixedLength} length */
export function lengthText({ deal, of }) {
  return t("Deal {number} of {last}", { number: deal, last: of });
}

/** What a named bid promises, where house rules have changed that. @param {Wire.AmerikanerDeal} deal @param {string | null} move */
export function stakeText({ named_bids: bids }, move) {
  const bid = bids?.find((each) => each.move === move);
  if (!bid) return null;
  return bid.alone
    ? t("Every trick alone, for {stake}", { stake: bid.stake })
    : t("Every trick with a partner, for {stake}", { stake: bid.stake });
}

/** @param {View<Wire.AmerikanerDeal>} view @param {number} [winner] of the trick on the table */
export function promptText(view, winner) {
  if (winner === view.seat && view.legal.length > 0) return t("Your trick: lead");
  if (winner) return trickText(view, winner);
  if (view.turn === null) return "";
  if (view.turn === view.seat) return view.legal.length > 0 ? ownTurn(view) : "";
  const name = nameOf(view, view.turn);
  const doing = {
    auction: t("{name} to bid", { name }),
    discard: t("{name} takes the kitty", { name }),
    trump: t("{name} chooses trumps", { name }),
    name: t("{name} names a card", { name }),
  };
  return doing[/** @type {"name"} */ (view.deal.phase)] ?? t("{name} to play", { name });
}

/** @param {View<Wire.AmerikanerDeal>} view */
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

/** @param {View} view @param {number} winner */
export function trickText(view, winner) {
  const name = nameOf(view, winner);
  return winner === view.seat ? t("You take the trick") : t("{name} takes the trick", { name });
}

/** @param {View<Wire.AmerikanerDeal>} before @param {View<Wire.AmerikanerDeal>} view */
export function moveText(before, view) {
  const { auction, contract, trick, last_trick: last } = view.deal;
  /** @type {Record<string, () => string>} */
  const moves = {
    auction: () => callText(auction[auction.length - 1].move),
    discard: () => t("Discards"),
    trump: () => `${t("Trumps")}, ${contract?.trump ? suitName(contract.trump) : t("no trumps")}`,
    name: () => t("named {card}", { card: cardName(contract?.named ?? "") }),
    play: () => cardName((trick.at(-1) ?? last?.cards.at(-1))?.card ?? ""),
  };
  const revealed = contract?.partner && !before.deal.contract?.partner;
  const partner = revealed ? `. ${t("Partner")}: ${nameOf(view, contract.partner ?? 0)}` : "";
  return `${nameOf(view, before.turn ?? 0)}: ${moves[before.deal.phase]()}${partner}`;
}
