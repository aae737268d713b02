// A deal of stud in a replay, on the live table's felt.

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { openReplay } from "../replay/main.js";
import { prompt } from "../table/seats.js";
import { drawFelt, drawSeat, drawStrip } from "./felt.js";
import { afterAward, gathered, sceneOf, sharedFor } from "./scene.js";
import { moveName, moveText, outcome, sharedText } from "./words.js";

/** @param {Replay<Wire.StudDeal>} replay */
function stage(replay) {
  const { view: seen, played, place, open } = replay;
  const actions = played.moves.slice(0, place.move - 1);
  const holes = open ? played.holes : seen.deal.holes;
  const view = { ...seen, deal: { ...seen.deal, actions, holes } };
  const ending = view.deal.result;
  const moment = ending
    ? ending.awards.reduce(afterAward, {
        ...gathered(view, ending),
        turned: [...ending.order, ...ending.shown],
      })
    : sceneOf(view);
  const scene = { ...moment, faceUp: open };
  return [
    drawStrip(view),
    h("div.cloth", {}, drawFelt(scene)),
    h("div.dock", {}, drawSeat(scene, place.seat), prompt(view, lastMove(replay))),
  ];
}

/** @param {Replay<Wire.StudDeal>} replay */
function lastMove({ view, played, place }) {
  const last = played.moves[place.move - 2];
  return last ? moveText(view, last) : t("The cards are dealt");
}

/** With the shared card that the move led to, for those who cannot see the felt. @param {Replay<Wire.StudDeal>} replay */
function told(replay) {
  const { view, played, place } = replay;
  const { round } = view.deal;
  const isNew = sharedFor(view.deal, round) && played.moves[place.move - 2]?.round !== round;
  return isNew ? `${lastMove(replay)}. ${sharedText(view.deal, round)}` : lastMove(replay);
}

openReplay({
  stage,
  told,
  label: (move) => moveName(move),
  listed: (_, { move, chips }) => moveName(move, chips),
  said: (move) => moveName(move),
  part: ({ round }) => t("Round {number}", { number: round }),
  forChips: true,
  amount: (count) => tn("{count} chip", "{count} chips", count),
  result({ view }) {
    const ending = view.deal.result;
    return ending && outcome(view, ending, ending.awards, false);
  },
  isOut: ({ view, place }) => !view.deal.live.includes(place.seat),
  isUnknown: ({ view, played, place: { seat } }) =>
    played.holes[seat - 1] === null && view.deal.start[seat - 1] > 0,
});
