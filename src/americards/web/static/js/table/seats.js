// Who sits where, and the parts of a seat that every game draws.

import { h } from "../lib/dom.js";
import { fittedName } from "../lib/names.js";
import { t } from "../lib/words.js";

// How many of the others sit on the left and along the top; the rest sit on the right.
const SIDES = { 1: [0, 1], 2: [0, 2], 3: [1, 1], 4: [1, 2], 5: [2, 1] };
// Too low for two seats above each other at the sides.
const low = matchMedia("(max-height: 620px), (min-width: 700px) and (max-height: 740px)");
const SHORT_OF_TIME = 10;
// Classes for the body, so that the styles can make room. Firefox has :has() only from 121.
const ON_SHOW = {
  "with-banner": ".banner",
  "with-coach": ".guide, #table .hint",
  "with-hint": "#table .hint",
  "with-controls": "#table .controls",
  "with-trick": ".trick",
  "with-end": ".match-over",
  "with-bids": ".bids",
  "with-long-choices": ".choices.long, .bids > :nth-child(15)",
};

/** The seat at the bottom of the screen. @param {View} view */
export function nearSeat(view) {
  return view.near ?? view.seat ?? 1;
}

/** Every seat, clockwise from the first. @param {View} view */
export function seatsOf(view, first = 1) {
  return view.players.map((_, step) => ((first - 1 + step) % view.players.length) + 1);
}

/** @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  return seat === view.seat ? t("You") : (view.names[seat - 1] ?? t("Empty"));
}

/** A seat's name, for a narrow place. @param {View} view @param {number} seat */
export function seatName(view, seat) {
  return fittedName(nameOf(view, seat), view.names, view.names[seat - 1] ?? undefined);
}

/** Whether nobody else has to wait for this player. @param {View} view */
export function playsAlone(view) {
  return view.players.every(
    (player, at) => player.bot || player.name === null || at + 1 === view.seat,
  );
}

/** @param {View} view */
export const isHost = ({ seat, host }) => seat !== null && seat === host;

/** For those who wait for the host. @param {View} view */
export function hostAway({ host, seat, players }) {
  const away = host !== null && seat !== null && seat !== host && !players[host - 1].present;
  return away && t("The host is away. Someone else takes over within two minutes.");
}

/** @param {string} name */
export function initial(name) {
  return [...name][0].toUpperCase();
}

/** The turn clock, or a word for why a person is not playing their own cards. @param {View} view @param {number} seat */
function mark({ table, step, turn, names }, seat) {
  if (!table) return null;
  const { bot, name, present, stand_in: standIn } = table.latest.players[seat - 1];
  if (table.deadline !== null && turn === seat && step === table.latest.step) {
    const seconds = secondsLeft(table);
    const short = seconds <= SHORT_OF_TIME;
    return h("span.mark.clock", { role: "timer", class: { short } }, seconds);
  }
  if (name === null || bot || name !== names[seat - 1]) return null;
  if (standIn === "bot" || standIn === "deal") return h("span.mark", {}, t("bot"));
  return !present && h("span.mark", {}, t("away"));
}

/** A turn may start with extra time, for the page to catch up. It is not shown. @param {Table} table */
function secondsLeft({ deadline, latest }) {
  const left = Math.ceil(((deadline ?? 0) - performance.now()) / 1000);
  return Math.max(0, Math.min(left, latest.clock ?? 0));
}

/** @param {Table} table */
export function tickClocks(table) {
  const clock = table.root.querySelector(".clock");
  if (!clock || table.deadline === null) return;
  clock.textContent = String(secondsLeft(table));
  clock.classList.toggle("short", secondsLeft(table) <= SHORT_OF_TIME);
}

/** @param {View} view @param {number} seat @param {...Child} marks */
export function avatar(view, seat, ...marks) {
  const dealer = { role: "img", "aria-label": t("Dealer"), title: t("Dealer") };
  return h(
    `span.avatar.tint-${seat}`,
    { "data-anchor": `seat-${seat}` },
    h("span", { "aria-hidden": true }, initial(view.names[seat - 1] ?? "–")),
    view.deal?.dealer === seat && h("span.dealer", dealer, initial(t("Dealer"))),
    mark(view, seat),
    marks,
  );
}

/** @param {View} view @param {number} seat @param {string} total */
export function plate(view, seat, total) {
  return h("span.plate", {}, seatName(view, seat), h("span.total", {}, total));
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
  const [left, top] =
    others.length === 5 && low.matches ? [1, 3] : SIDES[/** @type {1} */ (others.length)];
  const box = { viewBox: "-10 -10 20 20", "aria-hidden": true };
  const emblem = h("svg.emblem", box, h("use", { href: "#dk-rose" }));
  const places = h(
    "div.places",
    {},
    h("div.side.left", {}, others.slice(0, left)),
    h("div.side.top", {}, others.slice(left, left + top)),
    h("div.side.right", {}, others.slice(left + top)),
    h("div.middle", { "data-anchor": "middle" }, emblem, middle),
  );
  return h(`div.felt.seats-${view.players.length}.top-${top}`, {}, h("div.inlay", {}, places));
}

/** After a redraw, and before anything is measured: make room for what is on show. */
export function makeRoom() {
  for (const [name, selector] of Object.entries(ON_SHOW)) {
    document.body.classList.toggle(name, document.querySelector(selector) !== null);
  }
}

/** Take what does not fit from the part that has `data-shrinks`. @param {HTMLElement} root */
export function fitScreen(root) {
  const part = /** @type {HTMLElement | null} */ (root.querySelector("[data-shrinks]"));
  if (!part?.parentElement) return;
  const over = Math.max(
    ...[document.documentElement, part.parentElement].map(
      (box) => box.scrollHeight - box.clientHeight,
    ),
  );
  if (over > 0) part.style.height = `${Math.max(0, part.offsetHeight - over)}px`;
}

/** The line that says whose turn it is. @param {View} view @param {string} text */
export function prompt(view, text) {
  const yours = view.legal.length > 0;
  return h("p.prompt", { class: { yours }, tabindex: -1, "data-tell": yours ? "" : null }, text);
}
