// A review in words.

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { chanceText, reasonSaid } from "../table/weighed.js";
import { isFault } from "./review.js";

const MARKS = { best: "✓", close: "✓", playable: "✓", unclear: "~", slip: "?", mistake: "??" };

/** @param {Wire.Reviewed} decision */
function isUnlucky(decision) {
  return !isFault(decision) && decision.verdict !== "unclear" && Boolean(decision.open_loss);
}

/** @param {Wire.Reviewed} decision */
function verdictText(decision) {
  if (isUnlucky(decision)) return t("Bad luck");
  return {
    best: t("Best"),
    close: t("As good"),
    playable: t("Playable"),
    unclear: t("Unclear"),
    slip: t("Slip"),
    mistake: t("Mistake"),
  }[decision.verdict];
}

/** "Trick 4", with its deal where several are reviewed. @param {Replay} replay @param {Wire.Reviewed} decision */
export function whereText({ scope }, { deal, where }) {
  return scope === "match" ? `${t("Deal {number}", { number: deal })} · ${where}` : where;
}

/** For a screen reader, on coming to a move. @param {Replay} replay @param {Wire.Reviewed} decision */
export function decisionSaid(replay, decision) {
  const { said } = replay.game;
  const [best] = decision.choices;
  const verdict = `${whereText(replay, decision)}, ${said(decision.played)}: ${verdictText(decision)}.`;
  if (!isFault(decision)) return verdict;
  return `${verdict} ${t("Better")}: ${said(best.move)}. ${reasonSaid(best)}`;
}

/** What a fault gave up, in each figure where it shows. @param {Replay} replay @param {Wire.Reviewed} decision */
export function costs({ game }, { choices, played, loss }) {
  const own = choices.find(({ move }) => move === played);
  const [points, chance] = [
    Math.round(loss * 10) / 10,
    (choices[0].match ?? 0) - (own?.match ?? 0),
  ];
  return [
    points > 0 && game.amount(-points),
    chance > 0 && t("{chance} match chance", { chance: chanceText(-chance) }),
  ].filter(Boolean);
}

/** @param {Wire.Reviewed} decision @param {boolean} worst */
export function badge(decision, worst) {
  const text = worst ? t("Worst move") : verdictText(decision);
  return h(`span.verdict.is-${decision.verdict}`, {}, text);
}

/** For where a word does not fit. @param {Wire.Reviewed} decision */
export function mark(decision) {
  const props = { role: "img", "aria-label": verdictText(decision) };
  return h(`span.verdict.is-${decision.verdict}`, props, MARKS[decision.verdict]);
}

/** @param {Wire.Reviewed[]} decisions */
export function summary(decisions) {
  const count = (/** @type {string} */ kind) =>
    decisions.filter(({ verdict }) => verdict === kind).length;
  const all = tn("{count} decision", "{count} decisions", decisions.length);
  if (!decisions.some(isFault)) return t("{decisions}, and no mistakes.", { decisions: all });
  const mistakes = tn("{count} mistake", "{count} mistakes", count("mistake"));
  const slips = tn("{count} slip", "{count} slips", count("slip"));
  return `${all}: ${mistakes}, ${slips}.`;
}

/** What a card did as the cards lay, which its player could not know. @param {Wire.Reviewed} decision */
export function luckText(decision) {
  const lost = decision.open_loss;
  if (lost && isUnlucky(decision)) {
    return tn(
      "A sound card, but as the cards lay it cost {count} trick.",
      "A sound card, but as the cards lay it cost {count} tricks.",
      lost,
    );
  }
  if (!lost) return lost === 0 && isFault(decision) && t("As the cards lay, it cost no trick.");
  return tn(
    "As the cards lay, it cost {count} trick.",
    "As the cards lay, it cost {count} tricks.",
    lost,
  );
}

/** @param {Wire.OpenHands} result */
export function openHandsText({ bid, taken, possible }) {
  if (possible === null) return t("This deal is too hard to solve with open hands.");
  const facts = t(
    "With open hands and best play by all, the caller’s side takes {possible}. It bid {bid} and took {taken}.",
    { possible, bid, taken },
  );
  const [failed, made] =
    possible >= bid
      ? [t("The contract could have been made."), t("No defence could stop it.")]
      : [
          t("Against the best defence it could not be made."),
          t("The defence could have beaten it."),
        ];
  return `${facts} ${taken >= bid ? made : failed}`;
}
