// A stud puzzle, on the live table's felt.

import { fromTemplate, h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { controls } from "../stud/controls.js";
import { drawFelt, drawSeat, drawStrip } from "../stud/felt.js";
import { sceneOf } from "../stud/scene.js";
import { moveName, moveText } from "../stud/words.js";
import { nearSeat } from "../table/seats.js";
import { openPuzzles } from "./page.js";

const STAKES = ["ante", "bring_in", "limit", "max_deals"];

/** @param {Table<Wire.StudDeal>} table @param {View<Wire.StudDeal>} view */
function stage(table, view) {
  const scene = sceneOf(view);
  const bet = table.picked(view, { to: 0, advised: null });
  const choosing = view.legal.length > 0 && controls(table, scene, bet);
  return [
    drawStrip(view),
    drawFelt(scene),
    h("div.dock", {}, drawSeat(scene, nearSeat(view)), choosing),
  ];
}

/** @param {View<Wire.StudDeal>} view @param {Wire.Action[]} moves */
function soFar(view, moves) {
  return [...new Set(moves.map(({ round }) => round))].map((number) => {
    const made = moves.filter(({ round }) => round === number);
    const told = made.map((each) => h("li", {}, moveText(view, each)));
    return [h("h3", {}, t("Round {number}", { number })), h("ol.bets-so-far", {}, told)];
  });
}

/** @param {() => View<Wire.StudDeal> | null} current @returns {Sheet[]} */
function sheets(current) {
  const ranks = {
    title: t("Hand ranks"),
    label: t("Hands"),
    icon: "M4 20v-6h5v6M9 20V6h6v14M15 20V10h5v10M3 20h18",
    beside: true,
    // The page has the card for the usual rules, and a player's own mistake may have others.
    wanted() {
      const rules = current()?.rules;
      return rules !== undefined && Object.keys(rules).every((key) => STAKES.includes(key));
    },
    draw: () => fromTemplate("hand-ranks"),
  };
  return [ranks];
}

openPuzzles({
  stage,
  soFar,
  sheets,
  moveLabel: (move) => ({ shown: moveName(move), said: moveName(move) }),
  amount: (count) => tn("{count} chip", "{count} chips", count),
});
