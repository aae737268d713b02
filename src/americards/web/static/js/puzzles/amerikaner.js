// An Amerikaner puzzle, on the live table's felt.

import { choiceFor, controls } from "../amerikaner/controls.js";
import { calls, drawFelt, drawSeat } from "../amerikaner/felt.js";
import { drawHand } from "../amerikaner/hand.js";
import { cardCount } from "../amerikaner/memory.js";
import { drawStrip } from "../amerikaner/strip.js";
import { moveLabel, promptText, stakeText } from "../amerikaner/words.js";
import { h } from "../lib/dom.js";
import { underTitles } from "../lib/figures.js";
import { t, tn } from "../lib/words.js";
import { cardName, cardRow, shownCard } from "../table/cards.js";
import { nearSeat, prompt, seatName, seatsOf } from "../table/seats.js";
import { openPuzzles } from "./page.js";

/** @param {Table<Wire.AmerikanerDeal>} table @param {View<Wire.AmerikanerDeal>} view */
function stage(table, view) {
  const choice = choiceFor(table, view);
  const choosing = controls(table, view, choice);
  // A table starts from the usual trumps or card. Here that would be a suggestion.
  if (["trump", "name"].includes(view.deal.phase) && !choice.move) {
    choosing?.querySelector(".primary")?.replaceChildren(promptText(view));
  }
  return [
    drawStrip(view),
    drawFelt(view),
    h(
      "div.dock",
      {},
      h(
        "div.own",
        {},
        drawSeat(view, nearSeat(view)),
        prompt(view, stakeText(view.deal, choice.move) ?? promptText(view)),
      ),
      choosing,
      drawHand(table, view, choice),
    ),
  ];
}

/** A row for each trick, and a column for each seat. @param {View<Wire.AmerikanerDeal>} view @param {Wire.Action[]} plays */
function tricks(view, plays) {
  const seats = seatsOf(view, nearSeat(view));
  const rows = [...new Set(plays.map(({ round }) => round))].map((number) => {
    const trick = plays.filter(({ round }) => round === number);
    const nextLeader = plays.find(({ round }) => round === number + 1)?.seat ?? view.seat;
    const cells = seats.map((seat) => {
      const card = trick.find((each) => each.seat === seat)?.move.slice(-2);
      if (!card) return h("td");
      const led = seat === trick[0].seat;
      const took = trick.length === seats.length && seat === nextLeader;
      const said = [cardName(card), led && t("led"), took && t("took the trick")];
      const props = { "aria-label": said.filter(Boolean).join(", ") };
      return h("td", { class: { led, took } }, shownCard(card, props, true));
    });
    return h("tr", {}, h("th", { scope: "row" }, number), cells);
  });
  const names = seats.map((seat) => seatName(view, seat));
  return [
    h(
      "table.figures.tricks-so-far",
      {},
      underTitles([h("span.unseen", {}, t("Tricks")), ...names], rows),
    ),
    h("p.fine", {}, t("The arrow marks the lead, and the ring the card that took the trick.")),
  ];
}

/** @param {View<Wire.AmerikanerDeal>} view @param {Wire.Action[]} moves */
function soFar(view, moves) {
  const { kitty, discards, open_kitty: open } = view.deal;
  const plays = moves.filter(({ move }) => move.startsWith("play"));
  return [
    plays.length > 0 && tricks(view, plays),
    h("h3", {}, t("Auction")),
    calls(view),
    open && [h("h3", {}, t("Open kitty")), cardRow(kitty)],
    discards.length > 0 && [h("h3", {}, t("Discards")), cardRow(discards)],
  ];
}

/** @param {() => View<Wire.AmerikanerDeal> | null} current @returns {Sheet[]} */
function sheets(current) {
  const memory = {
    title: t("Memory aid"),
    label: t("Memory"),
    icon: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6",
    beside: true,
    wanted: () => current()?.deal.phase === "play",
    draw() {
      const view = current();
      return view && cardCount(/** @type {Wire.CardCount} */ (view.memory), view);
    },
  };
  return [memory];
}

openPuzzles({
  stage,
  soFar,
  sheets,
  moveLabel,
  amount: (count) => tn("{count} point", "{count} points", count),
});
