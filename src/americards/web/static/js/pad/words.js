// A scorepad in words.

import { outcomeTitle, tricksText } from "../amerikaner/bids.js";
import { listed, t, tn, winText } from "../lib/words.js";
import { termsOf } from "./draft.js";

/** @param {Wire.PadView} pad @param {(number | null)[]} seats */
function namesOf(pad, seats) {
  return seats.flatMap((seat) => (seat ? [pad.names[seat - 1]] : []));
}

/** @param {PadEntry["kind"]} kind of a deal without a contract @param {Wire.PadView} pad */
export function kindText(kind, pad) {
  if (kind === "pass-round") return t("Pass round");
  if (kind === "redeal") return t("Redeal");
  return pad.kinds.includes("redeal") ? t("All passed") : t("Thrown in");
}

/** @param {PadEntry["kind"]} kind of a deal without a contract @param {Wire.PadView} pad */
function sequel(kind, pad) {
  if (kind === "pass-round") return `${t("Every trick costs a point")}.`;
  return kind === "thrown-in" && pad.rules.all_pass === "next-dealer"
    ? t("Nobody scores, and the next player deals.")
    : t("Nobody scores, and the cards are dealt again.");
}

/** @param {Wire.PadView} pad @param {PadEntry} entry @param {number} taken */
export function outcomeText(pad, entry, taken) {
  const [{ kind, caller, partner }, terms] = [entry, termsOf(entry, pad)];
  if (!terms) return [kindText(kind, pad), sequel(kind, pad)];
  const names = listed(namesOf(pad, [caller, partner]));
  return [outcomeTitle(terms, taken >= terms.tricks), tricksText(names, taken, terms.tricks)];
}

/** @param {Wire.PadView} pad */
export function winnersText(pad) {
  return winText(namesOf(pad, pad.winners));
}

/** What ends the match. @param {Wire.PadView} pad */
export function goalText({ target, rules }) {
  if (!rules.max_deals) return t("First to {target}.", { target });
  return tn(
    "The highest total after {count} played deal wins.",
    "The highest total after {count} played deals wins.",
    Number(rules.max_deals),
  );
}

/** In a match of a fixed length, until it is over. @param {Wire.PadView} pad */
export function leftText({ deals_left: left }) {
  if (!left) return null;
  return left === 1 ? t("Last deal") : t("{count} deals left", { count: left });
}

/** @param {Wire.PadView} pad */
export function dealerText(pad) {
  return t("{name} deals", { name: pad.names[pad.dealer - 1] });
}

/** @param {Wire.PadView} pad @param {Wire.PadChangeLine} line */
export function changeText(pad, { note, joins, leaves }) {
  if (note !== null) return note;
  const [name, other] = namesOf(pad, [joins, leaves]);
  if (joins && leaves) return t("{name} takes the place of {other}", { name, other });
  return joins ? t("{name} joins", { name }) : t("{name} leaves", { name });
}
