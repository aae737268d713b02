// The history in words.

import { h } from "../lib/dom.js";
import { capital, listed, t, tn } from "../lib/words.js";

/** A name, and what else there is to know of its owner. @param {Wire.Contender & { guest?: boolean } | Wire.Member} player */
export function who({ name, you, bot, guest }) {
  const note = (you && t("you")) || (bot && t("bot")) || (guest && t("guest"));
  return [h("bdi", {}, name), note && [" ", h("small", {}, note)]];
}

/** @param {number} count */
export const matchCount = (count) => tn("{count} match", "{count} matches", count);

/** "Americana · Home game". @param {{ game: string, kind: string, home_game?: boolean }} played */
export function gameTitle({ game, kind, home_game }) {
  const how = kind === "pad" ? t("Scorepad") : home_game && t("Home game");
  return how ? `${capital(game)} · ${how}` : capital(game);
}

/** @param {Wire.GroupListed} group */
export function groupTitle({ names }) {
  return names.length > 1 ? listed(names) : t("You and the bots");
}
