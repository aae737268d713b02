// What a hint and a review both show of a move: its figures, and the coach's reason.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { cardName, suitMark } from "./cards.js";

const { lang } = document.documentElement;
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const signedTenths = new Intl.NumberFormat(lang, { ...TENTHS, signDisplay: "exceptZero" });
const percents = new Intl.NumberFormat(lang, { ...TENTHS, style: "percent" });
// As the room writes a card in a sentence.
const CARD = /((?:10|[2-9JQKA])[♠♥♦♣]\ufe0e)/;

/** Points or chips. @param {number} value */
export function pointsText(value) {
  return signedTenths.format(value).replace("-", "−");
}

/** @param {number} chance */
export function chanceText(chance) {
  return percents.format(chance).replace("-", "−");
}

/** Both figures in words, for a screen reader. @param {Wire.Weighed} choice @param {boolean} forChips */
export function figuresText({ points, match }, forChips) {
  const figure = pointsText(points);
  const own = forChips
    ? t("{figure} chips against a fold", { figure })
    : t("{figure} points in this deal", { figure });
  if (match === null) return own;
  return `${own}, ${t("{chance} to win the match", { chance: chanceText(match) })}`;
}

/** A reason, with its suits drawn. @param {Wire.Weighed} choice @returns {Child} */
export function reasonShown({ reason }) {
  return `${reason}.`.split(CARD).map((part, at) => {
    if (at % 2 === 0) return part;
    const card = cardIn(part);
    const props = { role: "img", "aria-label": cardName(card) };
    return h("span.spelled", props, part.slice(0, -2), suitMark(card[1]));
  });
}

/** The same for a screen reader. @param {Wire.Weighed} choice */
export function reasonSaid({ reason }) {
  const parts = `${reason}.`.split(CARD);
  return parts.map((part, at) => (at % 2 ? cardName(cardIn(part)) : part)).join("");
}

/** @param {string} text */
function cardIn(text) {
  return text.slice(0, -2).replace("10", "T") + "shdc"["♠♥♦♣".indexOf(text.slice(-2, -1))];
}
