// A practice table: the line that says it is one, and the ways on from its only deal.

import { messageOf, openTable } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { h, toast } from "../lib/dom.js";
import { ownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { puzzlesBefore } from "./origin.js";
import { mainButton } from "./panels.js";
import { replayAddress } from "./replays.js";

/** @param {View} view */
export function practiceNote({ practice }) {
  if (!practice || practice.guided) return null;
  const text = t("Practice: one deal, from a chosen position");
  return h("p.practice-note", { "data-tell": "" }, text);
}

/** @param {Table} table */
export function afterPractice(table) {
  const { id, seat, practice } = table.latest;
  const guided = practice?.guided;
  const realMatch = () =>
    openTable(JSON.parse(table.root.dataset.quick ?? ""), ownName(), { start: true }).catch(
      (error) => toast(messageOf(error)),
    );
  const again = () => table.playAgain();
  const puzzles = puzzlesBefore(id);
  return h(
    "div.practice-over",
    {},
    puzzles && h("a.button.primary", { href: puzzles }, t("Next puzzle")),
    guided
      ? mainButton(t("Play a real match"), realMatch)
      : seat !== null && (puzzles ? button : mainButton)(t("Same position again"), again),
    h("a.button", { href: replayAddress(id, 1, true) }, t("Review this deal")),
    guided && seat !== null && button(t("Start again"), again),
    h("a.button", { href: "/" }, t("Home")),
  );
}
