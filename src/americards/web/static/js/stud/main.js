// Stud in time: a move, the chips gathered, the next cards, and the showdown hand by hand.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { gain } from "../lib/figures.js";
import { t } from "../lib/words.js";
import { announce } from "../table/attention.js";
import { flyTo } from "../table/motion.js";
import { lastPanel, mainButton, matchOver, panel, playerTable } from "../table/panels.js";
import { afterPractice } from "../table/practice.js";
import { dealLinks } from "../table/replays.js";
import { nameOf, nearSeat, playsAlone, seatsOf } from "../table/seats.js";
import { Table } from "../table/table.js";
import { takeAdvanceMove } from "./advance.js";
import { controls } from "./controls.js";
import { drawFelt, drawSeat, drawStrip } from "./felt.js";
import { ledger } from "./ledger.js";
import { afterAction, afterAward, atTheTurn, gathered, sceneOf, sharedFor } from "./scene.js";
import { sheets } from "./sheets.js";
import { cardsText, moveName, moveText, outcome, sharedText } from "./words.js";

/** @import { Scene } from "./scene.js" */

const BOT_MS = 800;
const LAST_ACTION_MS = 650;
const CHIPS_MS = 450;
const ALL_IN_CARD_MS = 1100;
const SHARED_CARD_MS = 1500;
const SHOW_MS = 1000;
const SIDE_POT_MS = 1600;
const FOLDS_MS = 2200;
const SHOWDOWN_MS = 5000;

/** @type {Table<Wire.StudDeal>} */
const table = new Table();

/** @param {Scene} scene @param {() => Child} [over] a panel */
function show(scene, over) {
  const { view } = scene;
  const bet = table.picked(view, { to: 0, advised: null });
  const draw = () => [
    drawStrip(view),
    drawFelt(scene),
    h("div.dock", {}, drawSeat(scene, nearSeat(view)), controls(table, scene, bet)),
    over?.(),
  ];
  // The memory aid must not give away cards that are still to be turned up.
  const early = view.deal.result && !scene.done && table.scene;
  table.show(draw, early ? { ...view, memory: early.memory } : view);
}

/** A player who has folded should not wait long for the next deal. @param {View<Wire.StudDeal>} view @param {number} ms */
function paced({ seat, deal }, ms) {
  const folded = seat !== null && deal.start[seat - 1] > 0 && !deal.live.includes(seat);
  return folded ? ms * 0.55 : ms;
}

/** @param {View<Wire.StudDeal> | null} before @param {View<Wire.StudDeal>} view */
async function present(before, view) {
  const { deal } = view;
  if (view.cause === "close" && deal.result) return showClosed(view, deal.result);
  const round = before?.turn === null ? 0 : (before ?? view).deal.round;
  if (before?.turn && (deal.round > round || deal.result)) await closeRound(before, view);
  if (!before || (deal.round > round && !sharedFor(deal, round + 1))) announce(cardsText(view));
  if (!before && sharedFor(deal, deal.round)) announce(sharedText(deal, deal.round));
  if (!deal.result) {
    if (deal.round > round && sharedFor(deal, deal.round)) await turnShared(atTheTurn(view));
    const chosen = takeAdvanceMove(view);
    show(sceneOf(view));
    if (chosen) table.move(view, chosen);
    else await table.guide.read(view);
    return;
  }
  const scene = gathered(view, deal.result);
  // Nobody can bet any more, so the last cards come one round at a time.
  for (let reached = round + 1; reached <= deal.round; reached++) {
    if (sharedFor(deal, reached)) await turnShared({ ...scene, reached, turning: true });
    else {
      show({ ...scene, reached });
      await table.pause(paced(view, ALL_IN_CARD_MS));
    }
  }
  await endDeal(await showDown(scene, deal.result));
}

/** @param {Scene} scene */
async function turnShared(scene) {
  const { view, reached } = scene;
  const { deal, seat } = view;
  announce(sharedText(deal, reached));
  const named = seat !== null && deal.live.includes(seat) && reached === deal.round;
  if (named) announce(`${nameOf(view, seat)}: ${deal.hands[seat - 1]}`);
  show(scene);
  await table.pause(paced(view, SHARED_CARD_MS));
}

/** A home game that ends between deals: its last pots have been paid. @param {View<Wire.StudDeal>} view @param {Wire.Ending} result */
function showClosed(view, result) {
  const paid = result.awards.reduce(afterAward, gathered(view, result));
  table.view = view;
  show({ ...paid, turned: result.order, done: true }, () => ending(view));
}

/** @param {View<Wire.StudDeal>} before @param {View<Wire.StudDeal>} view */
async function closeRound(before, view) {
  show(afterAction(before, view));
  await table.pause(paced(view, LAST_ACTION_MS));
  const refunds = view.deal.result?.refunds ?? [];
  for (const [at] of view.players.entries()) {
    const chips = table.root.querySelectorAll(`.seat[data-key="${at + 1}"] .chip`);
    const back = refunds[at] > 0 && view.deal.live.length === 1;
    flyTo(chips, back ? `seat-${at + 1}` : "pot");
  }
}

/** @param {Scene} start @param {Wire.Ending} result */
async function showDown(start, { order, awards }) {
  let scene = start;
  show(scene);
  await table.pause(paced(scene.view, CHIPS_MS));
  for (const seat of order) {
    scene = { ...scene, turned: [...scene.turned, seat] };
    show(scene);
    await table.pause(paced(scene.view, SHOW_MS));
  }
  for (const [at, award] of awards.entries()) {
    if (at > 0) await table.pause(paced(scene.view, SIDE_POT_MS));
    const chips = table.root.querySelectorAll(`.pot[data-key="${at}"] .chip`);
    for (const seat of award.winners) flyTo(chips, `seat-${seat}`);
    scene = afterAward(scene, award);
    show(scene);
  }
  return scene;
}

/** @param {Scene} last */
async function endDeal(last) {
  const { view } = last;
  const scene = { ...last, done: true };
  table.view = view;
  show(scene);
  if (view.practice) {
    if (!(await table.guide.read(view))) await table.pause(SHOWDOWN_MS);
    return show(scene, () => practiceOver(view));
  }
  await table.pause(view.deal.result?.order.length ? SHOWDOWN_MS : FOLDS_MS);
  if (view.status === "over") return show(scene, () => ending(view));
  if (view.home_game) return;
  const at = (view.seat ?? 0) - 1;
  if (view.deal.start[at] > 0 && view.totals[at] === 0) {
    show(scene, () => outOfChips(view));
    await table.pauseToRead(SHOWDOWN_MS);
    show(scene);
  }
}

/** @param {View<Wire.StudDeal>} view */
function ending(view) {
  return view.home_game
    ? lastPanel(table, t("That was the last deal"), ledger(table))
    : matchOver(table, view, t("Chips"));
}

/** @param {View<Wire.StudDeal>} view */
function practiceOver(view) {
  const { start, result } = view.deal;
  const seats = seatsOf(view).filter((seat) => start[seat - 1] > 0);
  const row = (/** @type {number} */ seat) => [null, gain(view.totals[seat - 1] - start[seat - 1])];
  const content = [
    result && outcome(view, result, result.awards, false),
    playerTable(view, [t("Chips")], seats, row),
  ];
  return panel("practice-result", t("The deal is over"), content, afterPractice(table));
}

/** @param {View<Wire.StudDeal>} view */
function outOfChips(view) {
  const alone = playsAlone(table.latest) && !view.club?.evening;
  return panel(
    "out-of-chips",
    t("You are out of chips"),
    alone && h("p", {}, t("Start again with a fresh stack, or see who takes the table.")),
    h(
      "div.buttons",
      {},
      button(t("Watch"), () => table.hurry()),
      alone && mainButton(t("Start again"), () => table.playAgain()),
    ),
    dealLinks(view, view.deal.number),
  );
}

table.open({
  sheets: sheets(table),
  moveLabel: (move) => ({ shown: moveName(move), said: moveName(move) }),
  turnMs: (before) => paced(before, BOT_MS),
  moveText: (_, view) => moveText(view, view.deal.actions[view.deal.actions.length - 1]),
  present,
});
