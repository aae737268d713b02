// What an Americana player looks up: the ranks of the hands, the betting, and the last deal.

import { fromTemplate, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { BACK, cardRow } from "../table/cards.js";
import { memorySheet } from "../table/memory.js";
import { dealLinks, replayLink } from "../table/replays.js";
import { nameOf, playsAlone, seatsOf } from "../table/seats.js";
import { showButton } from "./controls.js";
import { ledger } from "./ledger.js";
import { drawSightings } from "./memory.js";
import { moveText, outcome } from "./words.js";

/** @import { Table } from "../table/table.js" */

const EARLIER_DEALS = 21; // the replay itself reaches the rest

/** @param {Table<AmericanaDeal>} table @returns {Sheet[]} */
export function sheets(table) {
  return [
    memorySheet(table, drawSightings),
    {
      title: t("Hand ranks"),
      label: t("Hands"),
      icon: "M4 20v-6h5v6M9 20V6h6v14M15 20V10h5v10M3 20h18",
      beside: true,
      draw: () => fromTemplate("hand-ranks"),
    },
    {
      title: t("The deals"),
      label: t("Deals"),
      icon: "M4 12a8 8 0 1 0 3-6.2M4 4v4h4M12 8v4l3 2",
      beside: true,
      draw: () => deals(table),
    },
  ];
}

/** @param {Table<AmericanaDeal>} table */
function deals(table) {
  const { view } = table;
  if (!view?.deal) return h("p.empty", {}, t("No cards have been dealt yet."));
  const last = table.finished.at(-1);
  const earlier = table.finished.slice(-1 - EARLIER_DEALS, -1).reverse();
  const link = (/** @type {FinishedDeal<AmericanaDeal>} */ { deal: { number } }) =>
    replayLink(view, number, number, {
      class: { button: true },
      "aria-label": t("Replay deal {number}", { number }),
    });
  return [
    view.home_game && [h("h3", {}, t("Ledger")), ledger(table)],
    view.turn !== null && [h("h3", {}, t("This deal")), story(view)],
    last && [
      h("h3", {}, t("Last deal")),
      recap(table, { ...view, ...last }),
      dealLinks(view, last.deal.number),
    ],
    earlier.length > 0 && [
      h("h3", {}, t("Replay an earlier deal")),
      h("p.earlier-deals", {}, earlier.map(link)),
    ],
  ];
}

/** The moves of a deal, a line for each round. @param {View<AmericanaDeal>} view */
function story(view) {
  const { deal } = view;
  const rounds = [...new Set(deal.actions.map((action) => action.round))].map((number) => {
    const actions = deal.actions.filter((action) => action.round === number);
    const told = actions.map((action) => moveText(view, deal, action)).join(" · ");
    return h("p.story", {}, h("b", {}, t("Round {number}", { number })), " ", told);
  });
  return rounds.length > 0 ? rounds : h("p.empty", {}, t("Nobody has bet yet."));
}

/** @param {Table<AmericanaDeal>} table @param {View<AmericanaDeal>} view */
function recap(table, view) {
  const { deal, seat: own } = view;
  if (!deal.result) return null;
  const dealtIn = seatsOf(view).filter((seat) => deal.start[seat - 1] > 0);
  const rows = dealtIn.map((seat) =>
    h(
      "li",
      {},
      h("bdi.name", {}, nameOf(view, seat)),
      cardRow([deal.holes[seat - 1] ?? BACK, ...deal.boards[seat - 1]]),
    ),
  );
  const hidden = own !== null && dealtIn.includes(own) && !deal.result.shown.includes(own);
  return [
    h("ul.recap", {}, rows),
    outcome(view, deal.result, deal.result.awards, false),
    story(view),
    hidden && !playsAlone(table.latest) && showButton(table, deal),
  ];
}
