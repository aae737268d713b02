// A deal of Americana in a replay, on the live table's felt.

import { drawFelt, drawSeat, drawStrip } from "../americana/felt.js";
import { afterAward, gathered, sceneOf } from "../americana/scene.js";
import { moveText, outcome } from "../americana/words.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { prompt } from "../table/seats.js";

/** @import { Replay } from "./replay.js" */

/** @param {Replay} replay @returns {View<AmericanaDeal>} */
function viewOf({ view, played, place, open }) {
  const actions = played.moves.slice(0, place.move - 1);
  return { ...view, deal: { ...view.deal, actions, holes: open ? played.holes : view.deal.holes } };
}

/** @param {Replay} replay */
export function stage(replay) {
  const view = viewOf(replay);
  const ending = view.deal.result;
  const moment = ending
    ? ending.awards.reduce(afterAward, {
        ...gathered(view, ending),
        turned: [...ending.order, ...ending.shown],
      })
    : sceneOf(view);
  const scene = { ...moment, faceUp: replay.open };
  return [
    drawStrip(view),
    h("div.cloth", {}, drawFelt(scene)),
    h("div.dock", {}, drawSeat(scene, replay.place.seat), prompt(view, told(replay))),
  ];
}

/** What has just happened. @param {Replay} replay */
export function told(replay) {
  const view = viewOf(replay);
  const last = view.deal.actions.at(-1);
  return last ? moveText(view, view.deal, last) : t("The cards are dealt");
}

/** @param {string} move @returns {Child} */
export function label(move) {
  const [verb, to] = move.split(" ");
  if (verb === "bet") return t("Bet {to}", { to: Number(to) });
  if (verb === "raise") return t("Raise to {to}", { to: Number(to) });
  return { check: t("Check"), call: t("Call"), fold: t("Fold") }[verb];
}

/** A move in the list. @param {Replay} _ @param {Action} action */
export function listed(_, { move, chips }) {
  return move === "call" ? t("Call {chips}", { chips }) : label(move);
}

/** @param {number} number */
export function round(number) {
  return t("Round {number}", { number });
}

/** @param {number} count */
export function amount(count) {
  return tn("{count} chip", "{count} chips", count);
}

/** @param {Replay} replay @returns {Child} */
export function result(replay) {
  const view = viewOf(replay);
  const ending = view.deal.result;
  return ending && outcome(view, ending, ending.awards, false);
}
