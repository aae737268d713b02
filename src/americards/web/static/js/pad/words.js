// A scorepad in words.

import { listed, t } from "../lib/words.js";

/** @param {Pad} pad @param {(number | null)[]} seats */
export function namesOf(pad, seats) {
  return listed(seats.flatMap((seat) => (seat ? [pad.names[seat - 1]] : [])));
}

/** @param {PadKind} kind of a deal without a contract */
export function kindText(kind) {
  return kind === "pass-round" ? t("Pass round") : t("Thrown in");
}

/** @param {Pad} pad @param {PadEntry} entry @param {number} taken */
export function outcomeText(pad, { kind, caller, partner, bid }, taken) {
  if (kind === "pass-round") return [kindText(kind), `${t("Every trick costs a point")}.`];
  if (kind === "thrown-in") {
    return [kindText(kind), t("Nobody scores, and the cards are dealt again.")];
  }
  const [needed, failed, made] =
    bid === "amerikaner"
      ? [pad.highest_bid, t("Amerikaner failed"), t("Amerikaner made!")]
      : [Number(bid), t("Contract failed"), t("Contract made")];
  const names = namesOf(pad, [caller, partner]);
  const tally = t("{names}: {taken} of {bid} tricks.", { names, taken, bid: needed });
  return [taken >= needed ? made : failed, tally];
}

/** @param {Pad} pad */
export function winText(pad) {
  const names = namesOf(pad, pad.winners);
  if (pad.winners.length > 1) return t("{names} share the win", { names });
  return t("{name} wins", { name: names });
}

/** @param {Pad} pad */
export function dealerText(pad) {
  return t("{name} deals", { name: pad.names[pad.dealer - 1] });
}
