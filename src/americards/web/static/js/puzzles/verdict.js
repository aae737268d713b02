// The verdict on an answer: right or wrong, the coach's reasons, and what it did to the rating.

import { h, icon } from "../lib/dom.js";
import { gain } from "../lib/figures.js";
import { day, t } from "../lib/words.js";
import { reasonSaid, reasonShown } from "../table/weighed.js";

/** @typedef {Pick<PuzzleGame<AnyDeal>, "moveLabel" | "amount">} Words */
/** @typedef {Wire.PuzzleMove & { title: string, sound: boolean }} Line */

const TICK = "M5 12.5l4.5 4.5L19 7.5";
const CROSS = "M6.5 6.5l11 11M17.5 6.5l-11 11";

/** @param {Wire.PuzzleVerdict} verdict */
function heading({ right }) {
  return right ? t("Right") : t("Not the best move");
}

/** The best move, and the player's own or the one that they avoided. @param {Wire.PuzzleVerdict} verdict @param {boolean} own @returns {Line[]} */
function lines({ right, best, reason, played, obvious }, own) {
  const first = { title: t("Best"), sound: true, move: best, loss: null, reason };
  if (!right) return [first, { ...played, title: t("Your move"), sound: false }];
  const avoided = { ...obvious, title: own ? t("Last time") : t("Tempting"), sound: false };
  const same = [played.move, best].map((move) => move.split(" ").sort().join());
  if (same[0] === same[1]) return [first, avoided];
  return [{ ...played, loss: null, title: t("Your move also counts"), sound: true }, first];
}

/** @param {number} due */
const comesBack = (due) => t("Comes back {date}", { date: day(due) });

/** @param {string} reason */
const weighed = (reason) => /** @type {Wire.Weighed} */ ({ reason });

/** @param {Words} game @param {Wire.PuzzleView} puzzle @param {Wire.PuzzleVerdict} verdict */
export function drawVerdict(game, puzzle, verdict) {
  const { right, rating, change, due } = verdict;
  const standing = due
    ? comesBack(due)
    : [t("Rating"), " ", h("b", {}, rating), " ", change !== null && gain(change)];
  const line = (/** @type {Line} */ { title, sound, move, loss, reason }) =>
    h(
      "li",
      { class: { sound } },
      h(
        "div",
        {},
        h("small", {}, title),
        h("b", {}, game.moveLabel(move).shown),
        loss ? h("small", {}, t("{amount} worse on average", { amount: game.amount(loss) })) : null,
      ),
      reason && reasonShown(weighed(reason)),
    );
  return [
    h(
      "header",
      { class: { good: right, bad: !right } },
      icon(right ? TICK : CROSS),
      h("h2", {}, heading(verdict)),
      h("p", {}, standing),
    ),
    h("ul", {}, lines(verdict, puzzle.own).map(line)),
  ];
}

/** The same for a screen reader. @param {Words} game @param {Wire.PuzzleView} puzzle @param {Wire.PuzzleVerdict} verdict */
export function verdictSaid(game, puzzle, verdict) {
  const told = lines(verdict, puzzle.own).map(({ title, move, reason }) =>
    [`${title}: ${game.moveLabel(move).said}.`, reason ? reasonSaid(weighed(reason)) : ""].join(
      " ",
    ),
  );
  const rated = verdict.change === null ? "" : `${t("Rating")} ${verdict.rating}.`;
  const standing = verdict.due ? `${comesBack(verdict.due)}.` : rated;
  return [`${heading(verdict)}.`, ...told, standing].join(" ");
}

/** Ring the cards in hand that are right, and any that were wrongly chosen. @param {HTMLElement} root @param {Wire.PuzzleVerdict} verdict */
export function markCards(root, { right, best, right_moves: moves, played }) {
  // Several discards of several cards each would ring most of the hand.
  const single = moves.filter((move) => move.split(" ").length === 2);
  const good = [right ? played.move : best, ...single].flatMap((move) => move.split(" "));
  const chosen = played.move.split(" ");
  for (const card of root.querySelectorAll(".hand [data-card]")) {
    const name = card.getAttribute("data-card") ?? "";
    const mark = good.includes(name) ? "right" : chosen.includes(name) && "wrong";
    if (mark) card.setAttribute("data-mark", mark);
  }
}
