// A daily deal at the table: how far it has come, and the way to its result.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { dayAddress, dayText } from "./days.js";

/** @param {View | null} view the one on screen */
export function dailyNote(view) {
  if (!view?.daily) return null;
  const { day, practice, deals } = view.daily;
  const values = { day: dayText(day), number: view.deal.number, deals };
  const text = practice
    ? t("Practice, {day} · {number} of {deals}", values)
    : t("Daily deal · {number} of {deals}", values);
  return h("p.practice-note", { "data-tell": "" }, text);
}

/** @param {View} view */
export function resultLink({ game, daily }) {
  const href = dayAddress(game, daily?.day ?? "");
  return h("a.button.primary", { href, "data-key": "main" }, t("See how you compare"));
}
