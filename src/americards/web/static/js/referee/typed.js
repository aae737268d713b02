// The cards in a hand's field, found only to draw them. The room reads the text itself.

import { shortName } from "../table/cards.js";

const SUIT = "[shdc♠♥♦♣♤♡♢♧]";
const RANK = "10|[2-9tjqka]";
const CARD = new RegExp(`(${RANK})(${SUIT})\\p{VS}?|(${SUIT})\\p{VS}?(${RANK})`, "giu");

/** @param {string[]} found */
function spelling(found) {
  const rank = (found[1] ?? found[4]).replace("10", "T").toUpperCase();
  const suit = "shdc♠♥♦♣♤♡♢♧".indexOf((found[2] ?? found[3]).toLowerCase());
  return rank + "shdc"[suit % 4];
}

/** @param {string} text */
export function cardsIn(text) {
  return [...text.matchAll(CARD)].map(spelling);
}

/** @param {string} text @param {string} card */
export function withCard(text, card) {
  return `${text.trim()} ${shortName(card)}`.trim();
}

/** @param {string} text @param {string} card */
export function withoutCard(text, card) {
  const rest = text.replace(CARD, (...found) => (spelling(found) === card ? "" : found[0]));
  return rest.replace(/\s+/g, " ").trim();
}
