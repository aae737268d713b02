// The seats, and what lies between them: the auction or the trick.

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { BACK, cardName, face, shownCard } from "../table/cards.js";
import { avatar, felt, nearSeat, plate, seatBox, seatName } from "../table/seats.js";
import { bidText, callText, roleOf } from "./words.js";

const MOST_IN_FAN = 7;
// Here the cards of a crowded trick are too small for their full faces.
const short = matchMedia("(max-height: 620px)");

/**
 * @param {View<Wire.AmerikanerDeal>} view
 * @param {number} [winner] of the trick on the table
 * @param {(seat: number) => Child} [laidOpen] a seat's cards, where they are not face down
 */
export function drawFelt(view, winner, laidOpen) {
  const { deal } = view;
  const middle =
    deal.phase === "play" || deal.phase === "scored"
      ? trick(view, winner)
      : [deal.phase === "auction" && kitty(deal), h("div.auction", {}, calls(view))];
  return felt(view, (seat) => drawSeat(view, seat, laidOpen?.(seat)), middle);
}

/** @param {View<Wire.AmerikanerDeal>} view @param {number} seat @param {Child} [laidOpen] */
export function drawSeat(view, seat, laidOpen) {
  const { deal } = view;
  const won = deal.won[seat - 1];
  const tricks = tn("{count} trick", "{count} tricks", won);
  const playing = deal.phase === "play" || deal.phase === "scored";
  return seatBox(
    view,
    seat,
    {},
    seat !== nearSeat(view) && !laidOpen && fan(deal.hand_sizes[seat - 1]),
    avatar(
      view,
      seat,
      playing && h("span.won", { role: "img", "aria-label": tricks, title: tricks }, won),
    ),
    plate(view, seat, tn("{count} pt", "{count} pts", view.totals[seat - 1])),
    tag(deal, seat),
    laidOpen,
  );
}

/** The seat's last call, and later its part in the contract. @param {Wire.AmerikanerDeal} deal @param {number} seat */
function tag(deal, seat) {
  const role = roleOf(deal.contract, seat);
  if (role) return h("span.tag.side-of-caller", { "data-key": role }, role);
  const move = deal.auction.findLast((call) => call.seat === seat)?.move;
  if (!move || deal.phase !== "auction") return null;
  return h(
    "span.tag",
    { "data-key": move, class: { loud: move.startsWith("bid") } },
    bidText(move),
  );
}

/** @param {number} size */
function fan(size) {
  const count = Math.min(size, MOST_IN_FAN);
  const backs = Array.from({ length: count }, (_, at) =>
    h("span.card", { vars: { place: at - (count - 1) / 2 } }, face(BACK, true)),
  );
  return h("span.fan", {}, backs);
}

/** Unless it is open, its cards are known during the auction only in a replay. @param {Wire.AmerikanerDeal} deal */
function kitty({ kitty_size: size, kitty: known, open_kitty: open }) {
  const faces = known.map((card) => shownCard(card, {}, true));
  if (open) {
    const title = t("Open kitty");
    const told = `${title}: ${known.map(cardName).join(", ")}`;
    const props = { role: "group", "aria-label": title, "data-tell": told };
    return h("div.kitty.face-up", props, h("small", { "aria-hidden": true }, title), faces);
  }
  if (faces.length > 0) return h("div.kitty.known", {}, faces);
  const label = tn("Kitty: {count} card", "Kitty: {count} cards", size);
  const backs = Array.from({ length: size }, () => h("span.card", {}, face(BACK, true)));
  return size > 0 && h("div.kitty", { role: "img", "aria-label": label, title: label }, backs);
}

/** The auction so far. @param {View<Wire.AmerikanerDeal>} view */
export function calls(view) {
  const { auction } = view.deal;
  const highest = auction.findLast((call) => call.move.startsWith("bid"));
  const items = auction.map((call) =>
    h(
      "li",
      { class: { highest: call === highest } },
      seatName(view, call.seat),
      " ",
      h("b", {}, callText(call.move)),
    ),
  );
  return h("ol.calls", { "aria-label": t("Auction") }, items);
}

/** Each card lies on the side of its player. @param {View<Wire.AmerikanerDeal>} view @param {number} [winner] */
function trick(view, winner) {
  const seats = view.players.length;
  const cards = view.deal.trick.map(({ seat, card }) => {
    const angle = (2 * Math.PI * (seat - nearSeat(view))) / seats;
    const props = {
      class: { winning: seat === winner },
      vars: { x: (-Math.sin(angle)).toFixed(3), y: Math.cos(angle).toFixed(3) },
      "data-key": card,
      "data-moves": `${view.deal.number}-${card}`,
      "data-from": `seat-${seat}`,
    };
    return shownCard(card, props, seats > 4 && short.matches);
  });
  return h("div.trick", { class: { crowded: seats > 4, unfinished: cards.length < seats } }, cards);
}
