// The 32 cards to tap. The whole grid is one tab stop, and the arrows move within it.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { cardName, face } from "../table/cards.js";

const COLUMNS = 8;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

/**
 * @param {string[]} deck
 * @param {{ own: string[], taken: string[], last: string }} cards `last` is the tab stop
 * @param {(card: string) => void} tap
 */
export function picker(deck, { own, taken, last }, tap) {
  const buttons = deck.map((card) => {
    const elsewhere = taken.includes(card) && !own.includes(card);
    const props = {
      type: "button",
      "data-key": card,
      "aria-label": cardName(card),
      "aria-pressed": own.includes(card),
      "aria-disabled": elsewhere,
      tabindex: card === last ? 0 : -1,
      onclick: () => elsewhere || tap(card),
    };
    return h("button", props, face(card, true));
  });
  return h("div.picker", { role: "toolbar", "aria-label": t("The 32 cards"), onkeydown }, buttons);
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  const all = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const at = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const next = all[(at + STEPS[event.key] + all.length) % all.length];
  for (const button of all) button.tabIndex = button === next ? 0 : -1;
  next.focus();
}
