// A check or fold chosen before your turn. It stays in this page, so nobody else can learn of it.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { t } from "../lib/words.js";

const DRAFT = `advance.${location.pathname}`;

/** The moves to try in order, and the round they were chosen for. @type {{ moves: string, when: string } | null} */
let chosen = draftOf(DRAFT);

/** @param {typeof chosen} choice */
function keep(choice) {
  chosen = choice;
  keepDraft(DRAFT, choice);
}

/** @param {Wire.StudDeal} deal */
function roundOf({ number, round }) {
  return `${number}-${round}`;
}

/** @param {Table<Wire.StudDeal>} table @param {View<Wire.StudDeal>} view */
export function advanceButtons(table, { deal }) {
  const toggle = (/** @type {string} */ label, /** @type {string} */ moves) => {
    const on = chosen?.moves === moves && chosen.when === roundOf(deal);
    const choose = () => {
      keep(on ? null : { moves, when: roundOf(deal) });
      table.redraw();
    };
    return button(label, choose, { "aria-pressed": on });
  };
  return h(
    "div.buttons.advance",
    { "data-key": "advance", role: "group", "aria-label": t("When my turn comes") },
    toggle(t("Check or fold"), "check fold"),
    toggle(t("Check if I can"), "check"),
  );
}

/** The move that was chosen for this turn, if it still fits. A choice serves once. @param {View<Wire.StudDeal>} view */
export function takeAdvanceMove({ deal, legal }) {
  if (legal.length === 0) return null;
  const moves = chosen?.when === roundOf(deal) ? chosen.moves.split(" ") : [];
  keep(null);
  return moves.find((move) => legal.includes(move)) ?? null;
}
