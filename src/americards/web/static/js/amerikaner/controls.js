// The choices that are not a card from the hand: a bid, the discards, trumps, the named card.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { t } from "../lib/words.js";
import { cardName, face, shortName, sorted, suitMark, suitName } from "../table/cards.js";
import { mainButton } from "../table/panels.js";
import { callText } from "./words.js";

/** What is picked but not yet confirmed. @typedef {{ move: string | null, cards: string[], allBids?: boolean }} Choice */

const MOST_BID_COLUMNS = 7;
const NAMED_PLACES = 3; // a named bid is as wide as so many numbers

// Here a hint and every bid do not both fit, so the one that was asked for last is shown.
const short = matchMedia("(max-width: 559px) and (max-height: 740px)");

const isNamed = (/** @type {string} */ bid) => !/\d/.test(bid);

/** @param {Table<Wire.AmerikanerDeal>} table @param {View<Wire.AmerikanerDeal>} view @returns {Choice} */
export function choiceFor(table, view) {
  return table.picked(view, { move: view.deal.preselected, cards: [] });
}

/** @param {Table<Wire.AmerikanerDeal>} table @param {View<Wire.AmerikanerDeal>} view @param {Choice} choice */
export function controls(table, view, choice) {
  const draw = { auction, discard, trump, name }[/** @type {"name"} */ (view.deal.phase)];
  if (!draw || view.legal.length === 0) return null;
  return h("div.controls", { "data-key": view.deal.phase }, draw({ table, view, choice }));
}

/** @typedef {{ table: Table<Wire.AmerikanerDeal>, view: View<Wire.AmerikanerDeal>, choice: Choice }} Turn */

/** A button that picks a move. @param {Turn} turn @param {string} move @param {Child} label @param {object} props */
function option({ table, choice }, move, label, props = {}) {
  const onclick = () => {
    choice.move = move;
    table.redraw();
  };
  const state = { "aria-pressed": choice.move === move, "data-key": move };
  return h("button", { onclick, ...state, ...props }, label);
}

/** The button that makes the picked move. @param {Turn} turn @param {string} label */
function confirm({ table, view, choice: { move } }, label) {
  return mainButton(label, () => move && table.move(view, move), { disabled: !move });
}

/**
 * The named bids share what is left of the last row, which is at least their due.
 * A place is `unit` columns wide, so that they can share it evenly.
 * @param {number} numbers
 * @param {number} named
 * @param {number} width
 */
function bidGrid(numbers, named, width) {
  const places = numbers + NAMED_PLACES * named;
  const rows = Math.ceil(places / (width > 700 ? MOST_BID_COLUMNS + 4 : MOST_BID_COLUMNS));
  const even = Math.ceil(places / rows);
  const ownRow = rows * even - numbers > even;
  const inRow = ownRow ? Math.ceil(numbers / (rows - 1)) : even;
  const unit = named || 1;
  return { columns: inRow * unit, unit, span: ownRow ? inRow : rows * inRow - numbers };
}

/**
 * The bids that the room finds likely. One that is advised or picked takes the place of others.
 * @param {Turn} turn
 * @param {string[]} bids
 */
function firstBids({ table, view, choice }, bids) {
  const likely = view.deal.likely_bids ?? [];
  const givesWay = short.matches && table.hint.move !== null;
  if ((choice.allBids && !givesWay) || likely.length === 0) return bids;
  const others = bids.filter(
    (bid) => !likely.includes(bid) && (bid === table.advised || bid === choice.move),
  );
  const places = others.reduce((sum, bid) => sum + (isNamed(bid) ? NAMED_PLACES : 1), 0);
  const kept = likely.slice(0, Math.max(0, MOST_BID_COLUMNS - 2 - places));
  const wanted = [...kept, ...others, table.advised, choice.move];
  return bids.filter((bid) => wanted.includes(bid));
}

/** @param {Turn} turn @param {string} first the first bid that it brings out */
function moreBids({ table, choice }, first) {
  const onclick = () => {
    choice.allBids = true;
    if (short.matches && table.hint.move) table.hint.close();
    table.redraw();
    guardRepeat(); // Amerikaner may now be under the thumb
    /** @type {HTMLElement | null} */ (
      document.querySelector(`.bids [data-key="${first}"]`)
    )?.focus();
  };
  return h("button.more-bids", { onclick, tabindex: -1, "aria-label": t("More bids") }, t("More"));
}

/** @param {Turn} turn */
function auction(turn) {
  const { table, view, choice } = turn;
  const bids = view.legal.filter((move) => move.startsWith("bid"));
  const shown = firstBids(turn, bids);
  const [hidden] = bids.filter((bid) => !shown.includes(bid));
  const named = shown.filter(isNamed).length;
  const vars = hidden ? {} : bidGrid(shown.length - named, named, table.dockWidth);
  const label = choice.move ? t("Bid {bid}", { bid: callText(choice.move) }) : t("Pick a bid");
  // One stop for Tab, so that Pass is the next. The arrows reach the other bids.
  const stop = choice.move ?? shown[0];
  const options = shown.map((move) => {
    const props = { tabindex: move === stop ? null : -1, class: { named: isNamed(move) } };
    return option(turn, move, callText(move), props);
  });
  const row = { vars, class: { few: hidden }, role: "toolbar", "aria-label": t("Pick a bid") };
  return [
    h("div.bids", row, options, hidden && moreBids(turn, hidden)),
    h(
      "div.buttons",
      {},
      view.legal.includes("redeal") && button(t("Redeal"), () => table.move(view, "redeal")),
      button(t("Pass"), () => table.move(view, "pass"), { "data-key": "pass" }),
      confirm(turn, label),
    ),
  ];
}

/** @param {Turn} turn */
function discard({ table, view, choice: { cards } }) {
  const count = view.deal.kitty_size;
  const label = t("Discard {chosen} of {count}", { chosen: cards.length, count });
  const send = () => table.move(view, `discard ${cards.join(" ")}`);
  const note = view.deal.kitty_trick
    ? t("Dots mark the kitty. Your discards count as a trick.")
    : t("Dots mark the kitty.");
  return [
    h("p.choice-note", {}, note),
    mainButton(label, send, { disabled: cards.length !== count }),
  ];
}

/** @param {Turn} turn */
function trump(turn) {
  const suitOf = (/** @type {string} */ move) => move.replace("trump ", "");
  const options = turn.view.legal.map((move) =>
    option(turn, move, suitOf(move) === "none" ? t("None") : suitMark(suitOf(move))),
  );
  const suit = suitName(suitOf(turn.choice.move ?? ""));
  const label = suit ? t("Make {suit} trumps", { suit }) : t("Play without trumps");
  return [h("div.choices", {}, options), confirm(turn, label)];
}

/** @param {Turn} turn */
function name(turn) {
  const cards = sorted(turn.view.legal.map((move) => move.slice(-2)));
  const usual = turn.view.deal.preselected?.at(-1);
  // The preselected suit comes first, so that its card is in sight without scrolling.
  cards.sort((a, b) => Number(b[1] === usual) - Number(a[1] === usual));
  const options = cards.map((card) =>
    option(turn, `name ${card}`, h("span.card", {}, face(card, true)), {
      "aria-label": cardName(card),
    }),
  );
  const label = t("Name {card}", { card: shortName(turn.choice.move?.slice(-2) ?? cards[0]) });
  const note =
    turn.view.rules.named_card === "highest" && t("Only the highest missing card may be named.");
  return [
    note && h("p.choice-note", {}, note),
    h("div.choices.long", {}, options),
    confirm(turn, label),
  ];
}
