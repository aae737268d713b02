// Your result beside the bots', in all and deal by deal.

import { h } from "../lib/dom.js";
import { figures, gain } from "../lib/figures.js";
import { signed, t } from "../lib/words.js";
import { levelNames } from "../social/levels.js";

/** @param {string} key @param {Child} title @param {...Child} content */
export function part(key, title, ...content) {
  return h("section.part", { "data-key": key }, h("h2", {}, title), content);
}

/** The latest that you have finished. @param {Wire.DailyView} view */
export function ownResult({ results }) {
  const by = (/** @type {string} */ who) => results.find((each) => each.who === who);
  return by("practice") ?? by("you");
}

/** The weakest first. @param {Wire.DailyView} view */
export function bots({ results }) {
  return [...levelNames.keys()].flatMap((level) => results.filter(({ name }) => name === level));
}

/** @param {Wire.DailyResult} result */
function nameOf({ who, name }) {
  if (who === "bot") return levelNames.get(name ?? "") ?? "";
  return { you: t("You"), practice: t("You, in practice"), player: t("Another player") }[who];
}

/** @param {Wire.DailyResult} result */
export function asRow(result) {
  const you = result.who === "you" || result.who === "practice";
  return { name: nameOf(result), score: result.score, you };
}

/** Bars from a common zero. @param {{ name: string, score: number, you: boolean }[]} rows @param {Child} more rows */
export function ranking(rows, more = null) {
  const scores = rows.map(({ score }) => score);
  const least = Math.min(0, ...scores);
  const span = Math.max(1, Math.max(0, ...scores) - least);
  const items = rows.map(({ name, score, you }) => {
    const vars = { from: (Math.min(0, score) - least) / span, length: Math.abs(score) / span };
    const track = h("span.track", { vars: { ...vars, zero: -least / span } }, h("i"));
    return h("li", { class: { you } }, h("bdi", {}, name), track, h("b", {}, signed(score)));
  });
  return h("ol.ranking", {}, items, more);
}

/** @param {Wire.DailyView} view */
export function field(view) {
  const rows = view.results.filter(({ who }) => who !== "player").map(asRow);
  const waiting = view.pending.map((level) =>
    h("li.waiting", {}, h("bdi", {}, levelNames.get(level)), h("span", {}, t("Still playing…"))),
  );
  const unsearched = bots(view).some(({ searched }, at) => at > 0 && !searched);
  return part(
    "field",
    t("In your seat"),
    ranking(rows, waiting),
    unsearched && h("p.fine", {}, t("The bots do not look ahead in this room.")),
  );
}

/** @param {Wire.DailyView} view */
export function byDeal(view) {
  const own = ownResult(view)?.gains ?? [];
  const best = view.pending.length ? undefined : bots(view).at(-1);
  const replay = `/t/${view.table}/replay`;
  const theirs = best?.gains ?? [];
  const cell = (/** @type {number | undefined} */ made) => (made === undefined ? "–" : gain(made));
  // Either may have run out of chips first, and each column must add up to its result.
  const rows = Array.from({ length: Math.max(own.length, theirs.length) }, (_, at) => {
    const title = t("Deal {number}", { number: at + 1 });
    const move = view.partings.find(({ number }) => number === at + 1)?.move ?? 1;
    const href = view.table && at < own.length && `${replay}?deal=${at + 1}&move=${move}`;
    return [
      href ? h("a", { href }, title) : title,
      cell(own[at]),
      ...(best ? [cell(theirs[at])] : []),
    ];
  });
  const titles = [t("Deal"), t("You"), ...(best ? [nameOf(best)] : [])];
  return part(
    "deals",
    t("Deal by deal"),
    figures(t("Deal by deal"), titles, rows),
    view.table
      ? h("p.ways", {}, h("a.button", { href: `${replay}?review=1` }, t("Review every move")))
      : h("p.fine", {}, t("The room no longer keeps this table, so there is no replay.")),
  );
}
