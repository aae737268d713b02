// A deal of Amerikaner in a replay: the live table's felt, with hands that can lie open.

import { h } from "../lib/dom.js";
import { shortNames } from "../lib/names.js";
import { t, tn } from "../lib/words.js";
import { openReplay } from "../replay/main.js";
import { cardName, cardRow, shownCard, sorted, suitMark, suitName } from "../table/cards.js";
import { nameOf, prompt } from "../table/seats.js";
import { outcomeTitle } from "./bids.js";
import { drawFelt, drawSeat } from "./felt.js";
import { drawStrip } from "./strip.js";
import { allPassedText, bidText, moveLabel, spoiledText, takenText, trickText } from "./words.js";

/** The view with names that fit beside the cards on a phone. @param {View<Wire.AmerikanerDeal>} view @param {number} letters */
function narrowed(view, letters) {
  if (innerWidth >= 600) return view;
  const short = shortNames(
    view.names.map((name) => name ?? ""),
    letters,
  );
  return { ...view, names: short.map((name) => name || null) };
}

/** The cards in a move. @param {string} move */
function cardsIn(move = "") {
  const [verb, ...rest] = move.split(" ");
  return verb === "play" || verb === "discard" ? rest : [];
}

/** @param {Replay<Wire.AmerikanerDeal>} replay @param {Wire.Reviewed} [verdict] on the move about to be made */
function stage(replay, verdict) {
  const { frame, open, next, place } = replay;
  const { view, winner } = scene(replay);
  const coming = next?.seat === place.seat || open ? cardsIn(next?.move) : [];
  const advised = cardsIn(verdict?.best);
  const held = (/** @type {number} */ seat, small = false) =>
    sorted(frame.hands[seat - 1]).map((card) => {
      const flags = { coming: coming.includes(card), advised: advised.includes(card) };
      const moves = { "data-moves": `${view.deal.number}-${card}`, "data-key": card };
      return shownCard(card, { class: flags, ...moves }, small);
    });
  const laidOpen = (/** @type {number} */ seat) => {
    // The places of played cards stay, so that the felt keeps its height.
    const length = view.deal.hand_size - frame.hands[seat - 1].length;
    return h(
      "div.laid-open",
      {},
      held(seat, true),
      Array.from({ length }, () => h("i")),
    );
  };
  const cards = held(place.seat);
  const vars = { most: Math.max(cards.length, view.deal.hand_size), dealt: view.deal.hand_size };
  const felt = open ? drawFelt(narrowed(view, 5), winner, laidOpen) : drawFelt(view, winner);
  return [
    drawStrip(view),
    h("div.cloth", { vars, class: { open, "to-lead": Boolean(verdict && winner) } }, felt),
    h(
      "div.dock",
      {},
      h("div.own", {}, drawSeat(view, place.seat), prompt(view, told(replay, narrowed(view, 8)))),
      h("div.hand", { vars }, h("div.hand-row", {}, cards)),
    ),
  ];
}

/** A finished trick stays on the table until the next lead. @param {Replay<Wire.AmerikanerDeal>} replay */
function scene({ view: seen, frame, open, played }) {
  const deal = { ...seen.deal };
  const finished = deal.trick.length === 0 ? deal.last_trick : null;
  if (finished) deal.trick = finished.cards;
  if (open && !deal.open_kitty) deal.kitty = sorted(played.kitty);
  if (open && deal.contract) deal.contract = { ...deal.contract, partner: frame.partner };
  return { view: { ...seen, deal }, winner: finished?.winner };
}

/** What has just happened. @param {Replay<Wire.AmerikanerDeal>} replay @param {View} view */
function told(replay, view = scene(replay).view) {
  const last = replay.played.moves[replay.place.move - 2];
  const { winner } = scene(replay);
  if (winner) return trickText(view, winner);
  if (!last) return t("The cards are dealt");
  const [verb, what] = last.move.split(" ");
  /** @type {Record<string, () => string>} */
  const words = {
    play: () => cardName(what),
    discard: () => t("Discards"),
    trump: () => (what === "none" ? t("no trumps") : `${t("Trumps")}, ${suitName(what)}`),
    name: () => t("named {card}", { card: cardName(what) }),
  };
  return `${nameOf(view, last.seat)}: ${words[verb]?.() ?? bidText(last.move)}`;
}

/** @param {string} move @returns {Child} */
function label(move) {
  const [verb, what] = move.split(" ");
  if (verb === "play") return cardRow([what]);
  if (verb === "discard") return [t("Discards"), " ", cardRow(sorted(cardsIn(move)))];
  if (verb === "name") return [t("Partner"), " ", cardRow([what])];
  if (verb === "trump") return [t("Trumps"), " ", what === "none" ? t("None") : suitMark(what)];
  return bidText(move);
}

/** @param {Replay<Wire.AmerikanerDeal>} replay @returns {Child} */
function result({ view }) {
  const { contract, made, phase, shown } = view.deal;
  if (phase === "thrown-in") {
    const title = h("h2", {}, shown.length ? t("Redeal") : t("All passed"));
    if (view.deal.next_dealer) return [title, h("p", {}, allPassedText(view))];
    return [title, shown.length > 0 && cardRow(sorted(shown))];
  }
  if (!contract) return h("h2", {}, t("Pass round"));
  return [
    h("h2", {}, outcomeTitle(contract, made)),
    h("p", {}, takenText(view, contract)),
    view.deal.spoiled && h("p.spoiled", {}, spoiledText(view)),
  ];
}

openReplay({
  stage,
  told,
  label,
  // Only the caller has seen the discards.
  listed: ({ open, place }, { move, seat }) =>
    move.startsWith("discard") && !open && seat !== place.seat ? t("Discards") : label(move),
  said: (move) => moveLabel(move).said,
  part({ round, move }) {
    if (round) return t("Trick {number}", { number: round });
    return /^(discard|trump|name)/.test(move) ? t("Contract") : t("Auction");
  },
  amount: (count) => tn("{count} point", "{count} points", count),
  result,
  solvesOpenHands: true,
});
