// The game's bot levels, which the server names and explains in the page.

import { fromTemplate, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Each level's name, weakest first. */
export const levelNames = new Map(
  [...fromTemplate("levels").querySelectorAll("dt")].map((name) => [
    name.dataset.level ?? "",
    name.textContent ?? "",
  ]),
);

export function aboutLevels() {
  return h("details.about-levels", {}, h("summary", {}, t("Bot levels")), fromTemplate("levels"));
}

/** Says so while the searching bots play without a search. @param {View} view */
export function levelNote({ stronger_bots: why, status }) {
  if (!why || status === "over") return null;
  const text = {
    "warming-up": t("The bots do not look ahead while they warm up."),
    unavailable: t("The bots do not look ahead in this room."),
    busy: t("The room is busy, so the bots look ahead less."),
  }[why];
  return h("p.level-note", { "data-tell": "" }, text);
}
