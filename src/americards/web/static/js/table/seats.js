// Who sits where, and the parts of a seat that both games draw.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

// How many of the others sit on the left and along the top; the rest sit on the right.
const SIDES = { 1: [0, 1], 2: [0, 2], 3: [1, 1], 4: [1, 2], 5: [2, 1] };

/** The seat at the bottom of the screen. @param {View} view */
export function nearSeat(view) {
  return view.seat ?? 1;
}

/** Every seat, clockwise from the first. @param {View} view */
export function seatsOf(view, first = 1) {
  return view.players.map((_, step) => ((first - 1 + step) % view.players.length) + 1);
}

/** @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  return seat === view.seat ? t("You") : (view.players[seat - 1].name ?? t("Empty"));
}

/** Whether nobody else has to wait for this player. @param {View} view */
export function playsAlone(view) {
  return view.players.every((player, at) => player.bot || at + 1 === view.seat);
}

/** @param {View<AnyDeal | null>} view @param {number} seat @param {...Child} marks */
export function avatar(view, seat, ...marks) {
  const [initial] = [...(view.players[seat - 1].name ?? "?")];
  const dealer = { role: "img", "aria-label": t("Dealer"), title: t("Dealer") };
  return h(
    `span.avatar.tint-${seat}`,
    { "data-anchor": `seat-${seat}` },
    h("span", { "aria-hidden": true }, initial.toUpperCase()),
    view.deal?.dealer === seat && h("span.dealer", dealer, "D"),
    marks,
  );
}

/** @param {View} view @param {number} seat @param {string} total */
export function plate(view, seat, total) {
  return h(
    "span.plate",
    {},
    h("bdi.name", { title: view.players[seat - 1].name }, nameOf(view, seat)),
    h("span.total", {}, total),
  );
}

/** @param {View} view @param {number} seat @param {Record<string, boolean>} flags @param {...Child} parts */
export function seatBox(view, seat, flags, ...parts) {
  const props = { role: "group", "aria-label": nameOf(view, seat), "data-key": seat };
  return h("div.seat", { ...props, class: { "on-turn": view.turn === seat, ...flags } }, parts);
}

/**
 * The felt, with the other players round it.
 * @param {View} view
 * @param {(seat: number) => Child} drawSeat
 * @param {Child} middle
 */
export function felt(view, drawSeat, middle) {
  const others = seatsOf(view, nearSeat(view)).slice(1).map(drawSeat);
  const [left, top] = SIDES[/** @type {1} */ (others.length)];
  return h(
    `div.felt.seats-${view.players.length}`,
    {},
    h("div.side.left", {}, others.slice(0, left)),
    h("div.side.top", {}, others.slice(left, left + top)),
    h("div.side.right", {}, others.slice(left + top)),
    h("div.middle", { "data-anchor": "middle" }, middle),
  );
}

/** The line that says whose turn it is. @param {View} view @param {string} text */
export function prompt(view, text) {
  return h("p.prompt", { class: { yours: view.legal.length > 0 } }, text);
}
