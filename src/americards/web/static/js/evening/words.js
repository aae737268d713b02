// An evening in words.

import { h } from "../lib/dom.js";
import { figure, listed, signed, t, tn } from "../lib/words.js";

/** @param {Wire.ClubTable} table */
export const isOpen = ({ status }) => status === "waiting" || status === "playing";

/** The members whom an online table waits for. @param {Wire.ClubTable} table */
export function missingAt(table) {
  return isOpen(table) ? table.seats.filter((seat) => seat.member && !seat.here) : [];
}

/** @param {{ number: number }} round */
export const roundTitle = ({ number }) => t("Round {round}", { round: number });

/** @param {{ number: number }} table */
export const tableTitle = ({ number }) => t("Table {number}", { number });

/** @param {Wire.ClubTable["kind"]} kind */
export const kindTitle = (kind) => (kind === "pad" ? t("Real cards") : t("Online"));

/** @param {Wire.EveningView} view */
export function duplicateText({ duplicate }) {
  return duplicate && tn("Duplicate, {count} deal", "Duplicate, {count} deals", duplicate);
}

/** @param {Wire.EveningView} view @param {Wire.ClubTable} table */
export function progressText({ duplicate }, table) {
  const [number, missing] = [table.deals + 1, missingAt(table).length];
  if (table.status === "gone") return t("Cancelled");
  if (table.status === "over") return table.left_out ? t("Not counted") : t("Finished");
  if (table.status === "waiting") {
    return missing > 0 ? t("{count} to come", { count: missing }) : t("Not begun");
  }
  // Elsewhere a deal may be thrown in, and then does not count toward the length.
  if (!duplicate) return t("Deal {number}", { number });
  return t("Deal {number} of {count}", { number, count: duplicate });
}

/** @param {Wire.ClubSitter} seat */
export const sitterName = ({ name }) => name ?? t("Bot");

/** @param {Wire.EveningTable} table */
export function penText(table) {
  if (table.kind !== "pad" || !isOpen(table)) return null;
  if (!table.pen) return t("Nobody has the pen.");
  const { name, you } = table.pen;
  if (you) return t("You keep the score.");
  return name ? t("{name} keeps the score.", { name }) : t("An organiser or a guest has the pen.");
}

/** Why a duplicate round's figures are behind its tables. @param {Wire.EveningRound} round */
export function heldBackText({ compared, over, deals_compared: number }) {
  if (!compared || over) return null;
  return number > 0
    ? t("The figures stop at deal {number}, which every table has played.", { number })
    : t("The figures come when every table has played the first deal.");
}

/** A duplicate score, to a tenth. @param {number} value */
export function score(value) {
  const rounded = (Math.sign(value) * Math.round(Math.abs(value) * 10)) / 10 || 0;
  const props = { class: { good: rounded > 0, bad: rounded < 0 } };
  return h("span", props, rounded ? signed(rounded) : "±0");
}

/** The first few names, and how many more there are. @param {string[]} names */
export function someNames(names, most = 6) {
  if (names.length <= most) return listed(names);
  const count = names.length - most + 1;
  return listed([...names.slice(0, most - 1), t("{count} others", { count })]);
}

/** Each leader with their rank, which those who are level share. @param {Wire.EveningView} view */
export function ranked({ leaders, for_chips: forChips }) {
  const standing = (/** @type {Wire.EveningLeader} */ each) =>
    String(each.score ?? [each.points, !forChips && each.wins]);
  const standings = leaders.map(standing);
  return leaders.map((each, at) => ({ ...each, rank: standings.indexOf(standings[at]) + 1 }));
}

/** The titles of the figures that decide the order. @param {Wire.EveningView} view */
export function leaderTitles({ duplicate, for_chips: forChips }) {
  return duplicate ? ["+/−"] : [t("Wins"), forChips ? t("Chips") : t("Points")];
}

/** @param {Wire.EveningView} view @param {Wire.EveningLeader} leader */
export function leaderFigures({ duplicate, for_chips: forChips }, leader) {
  if (duplicate) return [score(leader.score ?? 0)];
  return [figure(leader.wins), (forChips ? signed : figure)(leader.points)];
}
