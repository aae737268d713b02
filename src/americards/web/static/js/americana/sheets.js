// What an Americana player looks up: the ranks of the hands, the betting, and the last deal.

import { fromTemplate, h } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";
import { BACK, cardRow } from "../table/cards.js";
import { nameOf, seatsOf } from "../table/seats.js";
import { outcome, verbOf } from "./words.js";

/** @import { Table } from "../table/table.js" */

/** @param {Table<AmericanaDeal>} table @returns {Sheet[]} */
export function sheets(table) {
  return [
    {
      title: t("Hand ranks"),
      label: t("Hands"),
      icon: "M4 20v-6h5v6M9 20V6h6v14M15 20V10h5v10M3 20h18",
      beside: true,
      draw: () => fromTemplate("hand-ranks"),
    },
    {
      title: t("The betting"),
      label: t("Betting"),
      icon: "M4 7a8 3 0 0 0 16 0a8 3 0 0 0-16 0v10a8 3 0 0 0 16 0V7M4 12a8 3 0 0 0 16 0",
      beside: true,
      draw: () =>
        table.view?.deal?.actions.length
          ? story(table.view, table.view.deal)
          : h("p.empty", {}, t("Nobody has bet yet.")),
    },
    {
      title: t("Last deal"),
      label: t("Last deal"),
      icon: "M4 12a8 8 0 1 0 3-6.2M4 4v4h4M12 8v4l3 2",
      draw: () => lastDeal(table.view, table.finished.at(-1)?.deal),
    },
  ];
}

/** The moves of a deal, round by round. @param {View} view @param {AmericanaDeal} deal */
function story(view, deal) {
  const told = (/** @type {Action} */ action) => {
    const amount = action.move === "call" ? action.chips : Number(action.move.split(" ")[1]);
    const what = [verbOf(deal, action).toLowerCase(), amount > 0 && figure(amount)];
    return [h("b", {}, nameOf(view, action.seat)), " ", what.filter(Boolean).join("\u00a0")];
  };
  return [...new Set(deal.actions.map((action) => action.round))].map((number) => {
    const actions = deal.actions.filter((action) => action.round === number);
    return [
      h("h3", {}, t("Round {number}", { number })),
      h(
        "p.story",
        {},
        actions.map((action, at) => [at > 0 && " · ", told(action)]),
      ),
    ];
  });
}

/** @param {View | null} view @param {AmericanaDeal} [deal] */
function lastDeal(view, deal) {
  if (!view || !deal?.result) return h("p.empty", {}, t("No deal has ended yet."));
  const rows = seatsOf(view)
    .filter((seat) => deal.start[seat - 1] > 0)
    .map((seat) =>
      h(
        "li",
        {},
        h("bdi.name", {}, nameOf(view, seat)),
        cardRow([deal.holes[seat - 1] ?? BACK, ...deal.boards[seat - 1]]),
      ),
    );
  return [
    h("ul.recap", {}, rows),
    outcome(view, deal.result, deal.result.awards),
    story(view, deal),
  ];
}
