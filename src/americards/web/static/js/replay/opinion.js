// The expert's opinion of one move: the better move and the one played, each with its reason.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { chanceText, figuresText, pointsText, reasonShown } from "../table/weighed.js";
import { isFault } from "./review.js";
import { luckText } from "./verdicts.js";

const MOST_CHOICES = 3;

/** @param {Replay} replay @param {Wire.Reviewed} decision */
export function opinion(replay, decision) {
  const { forChips = false } = replay.game;
  const [best, ...others] = decision.choices;
  const own = others.filter(({ move }) => move === decision.played);
  // A third move is there only if the best one's reason speaks of its higher figure.
  const telling = (/** @type {Wire.Weighed} */ each) =>
    own.length === 0 || each.points > best.points || (each.match ?? 0) > (best.match ?? 0);
  const spare = others.filter((each) => !own.includes(each) && telling(each));
  const rows = [best, ...own, ...spare].slice(0, MOST_CHOICES);
  const titles = [forChips ? t("Chips against a fold") : t("Points this deal")];
  if (best.match !== null) titles.push(t("Match chance"));
  const unclear = decision.verdict === "unclear";
  return h(
    "div.opinion",
    {},
    h(
      "p.titles",
      { "aria-hidden": true },
      titles.map((title) => h("span", {}, title)),
    ),
    h(
      "ol.weighed",
      {},
      rows.map((each) => row(replay, decision, each)),
    ),
    unclear && h("p", {}, t("The expert cannot tell which of the two is better.")),
  );
}

/** @param {Replay} replay @param {Wire.Reviewed} decision @param {Wire.Weighed} choice */
function row({ game }, decision, choice) {
  const [advised, coming] = [decision.best, decision.played].map((move) => move === choice.move);
  const better = isFault(decision) ? t("Better") : t("Expert");
  const role = coming ? t("Played") : advised ? better : t("Other");
  const figures = [pointsText(choice.points), choice.match !== null && chanceText(choice.match)];
  return h(
    "li",
    { class: { advised, coming } },
    h("b", {}, h("em", {}, role), " ", h("span", {}, game.label(choice.move))),
    figures.map((text) => text && h("span.figure", { "aria-hidden": true }, text)),
    h("span.unseen", {}, figuresText(choice, game.forChips ?? false)),
    h("p", {}, reasonShown(choice), " ", coming && luckText(decision)),
  );
}
