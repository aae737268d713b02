// What an Amerikaner player looks up: the score, the last trick and the auction.

import { h } from "../lib/dom.js";
import { figureRow, gain, underTitles } from "../lib/figures.js";
import { figure, t } from "../lib/words.js";
import { cardRow, shownCard, suitMark } from "../table/cards.js";
import { memorySheet } from "../table/memory.js";
import { replayLink } from "../table/replays.js";
import { seatName, seatsOf } from "../table/seats.js";
import { shortTitle } from "./bids.js";
import { calls } from "./felt.js";
import { cardCount } from "./memory.js";
import { lengthText } from "./words.js";

/** @param {Table<Wire.AmerikanerDeal>} table @returns {Sheet[]} */
export function sheets(table) {
  const withView = (/** @type {(view: View<Wire.AmerikanerDeal>) => Child} */ draw) => () =>
    table.view?.deal ? draw(table.view) : h("p.empty", {}, t("No cards have been dealt yet."));
  return [
    memorySheet(table, cardCount),
    {
      title: t("Last trick"),
      label: t("Last trick"),
      icon: "M9 4h10v14H9zM9 7H5v14h10v-3",
      beside: true,
      draw: withView(lastTrick),
    },
    {
      title: t("Score sheet"),
      label: t("Score"),
      icon: "M5 3h14v18H5zM5 9h14M12 3v18M5 15h14",
      beside: true,
      draw: withView((view) => scoreSheet(view, table.finished)),
    },
  ];
}

/** @param {View<Wire.AmerikanerDeal>} view */
function lastTrick(view) {
  const {
    last_trick: trick,
    auction,
    kitty,
    discards,
    open_kitty: open,
    taken_out: out,
  } = view.deal;
  const played = trick?.cards.map(({ seat, card }) =>
    h(
      "li",
      {},
      shownCard(card, { class: { winning: seat === trick.winner } }),
      seatName(view, seat),
    ),
  );
  return [
    played ? h("ol.played", {}, played) : h("p.empty", {}, t("No trick has been taken yet.")),
    auction.length > 0 && [h("h3", {}, t("Auction")), calls(view)],
    open && [h("h3", {}, t("Open kitty")), cardRow(kitty)],
    discards.length > 0 && [h("h3", {}, t("Discards")), cardRow(discards)],
    out && [h("h3", {}, t("Taken out")), cardRow(out)],
  ];
}

/** @param {View<Wire.AmerikanerDeal>} view @param {FinishedDeal<Wire.AmerikanerDeal>[]} finished */
function scoreSheet(view, finished) {
  const seats = seatsOf(view);
  const { length, target } = view.deal;
  const played = finished.filter(({ deal }) => deal.phase === "scored");
  const rows = played.map(({ deal: { contract, number, points } }) => {
    const mark = contract && [
      shortTitle(contract),
      " ",
      contract.trump && suitMark(contract.trump),
    ];
    const title = t("Replay deal {number}", { number });
    const link = replayLink(view, number, mark ?? t("Pass"), { title });
    const cells = seats.map((seat) =>
      h("td", { class: { caller: contract?.caller === seat } }, gain(points?.[seat - 1] ?? 0)),
    );
    return h("tr", {}, h("th", { scope: "row" }, link), cells);
  });
  return [
    h(
      "table.figures.score-sheet",
      { class: { crowded: seats.length > 4 }, vars: { seats: seats.length } },
      underTitles([t("Bid"), ...seats.map((seat) => seatName(view, seat))], rows),
      h("tfoot", {}, figureRow([t("Total"), ...view.totals.map(figure)])),
    ),
    !view.daily &&
      h(
        "p.fine",
        {},
        length
          ? `${lengthText(length)}. ${t("The highest total wins. The caller is underlined.")}`
          : t("First to {target}. The caller is underlined.", { target }),
        played.length > 0 && ` ${t("Each bid leads to the replay of its deal.")}`,
      ),
  ];
}
