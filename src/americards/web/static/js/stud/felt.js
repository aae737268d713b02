// The seats with their boards and bets, and the pots between them.

import { h } from "../lib/dom.js";
import { brief, listed, t } from "../lib/words.js";
import { BACK, shownCard } from "../table/cards.js";
import { avatar, felt, nameOf, nearSeat, plate, seatBox } from "../table/seats.js";
import { bestFive } from "./scene.js";
import { sharedCards } from "./shared.js";
import { nameInPlay, potName, verbOf } from "./words.js";

/** @import { Scene } from "./scene.js" */

const CHIP_VALUES = [100, 25, 5, 1];
const roomy = matchMedia("(min-width: 1000px) and (min-height: 720px)");
const tall = matchMedia("(min-height: 780px)");

/** @param {View<Wire.StudDeal>} view */
export function drawStrip({ deal, rules }) {
  const limits = { "fixed-limit": t("Fixed limit"), "no-limit": t("No limit") };
  const { number, ante } = deal;
  const every = Number(rules.ante_doubles_every ?? 0);
  const last = Number(rules.max_deals ?? 0);
  const doublesAt = every && Math.ceil(number / every) * every + 1;
  const title = last
    ? t("Deal {number} of {last}", { number, last })
    : t("Deal {number}", { number });
  const limit = limits[/** @type {"no-limit"} */ (rules.limit)] ?? t("Pot limit");
  const stakes =
    doublesAt && (!last || doublesAt <= last)
      ? t("Ante {ante}, doubles at deal {number}", { ante, number: doublesAt })
      : t("Ante {ante}", { ante });
  return h("div.strip", {}, h("b", {}, title), h("span", {}, limit), h("span", {}, stakes));
}

/** @param {Scene} scene */
export function drawFelt(scene) {
  const { view, pots, awarded } = scene;
  const drawn = pots.map((pot, at) => {
    const title = listed(pot.seats.map((seat) => nameOf(view, seat)));
    const name = h("small", {}, potName(at, pots.length));
    return at >= awarded.length && h("div.pot", { "data-key": at, title }, chips(pot.chips), name);
  });
  const piles = h("div.pots", { class: { several: pots.length > 1 }, "data-anchor": "pot" }, drawn);
  const shared = sharedCards(scene, isCramped(view));
  const middle = shared
    ? h("div.centre", { class: { crowded: pots.length > 1 } }, shared, piles)
    : piles;
  return felt(view, (seat) => drawSeat(scene, seat), middle);
}

/** @param {Scene} scene @param {number} seat */
export function drawSeat(scene, seat) {
  const { view } = scene;
  const { deal } = view;
  const at = seat - 1;
  const out = deal.start[at] === 0;
  const mucked = scene.turned.includes(seat) && !deal.result?.shown.includes(seat);
  const folded = (!out && !deal.live.includes(seat)) || mucked;
  const winner = scene.awarded.some((award) => award.winners.includes(seat));
  const own = isOwn(view, seat);
  const said = out ? absence(view, seat) : mucked ? t("Mucked") : saying(scene, seat);
  // Your own hand is named beside your cards all along.
  const repeats = own && said === deal.hands[at];
  const told = scene.turned.includes(seat) ? `${nameOf(view, seat)}: ${said}` : null;
  const marks = { "hand-name": said === deal.hands[at] };
  const moves = { "data-moves": `bet-${seat}-${scene.bets[at]}`, "data-from": `seat-${seat}` };
  const cards = out ? [] : board(scene, seat);
  return seatBox(
    view,
    seat,
    { out, folded, winner },
    h(
      "span.who",
      {},
      avatar(view, seat),
      plate(view, seat, view.names[at] ? brief(out ? view.totals[at] : scene.stacks[at]) : ""),
    ),
    h("span.board", { vars: { gaps: Math.max(1, cards.length - 1) } }, cards),
    h(
      "span.said",
      {},
      said &&
        !repeats &&
        h("span.tag", { "data-key": said, "data-tell": told, class: marks }, said),
      scene.bets[at] > 0 && chips(scene.bets[at], moves),
    ),
    own && h("span.holding", {}, scene.reached === deal.round && deal.hands[at]),
  );
}

/** Whether the cards on the felt are too small for their full faces. @param {View} view */
function isCramped(view) {
  return view.players.length > (tall.matches ? 3 : 2) && !roomy.matches;
}

/** Whether the deal is seen with this seat's eyes. @param {View} view @param {number} seat */
function isOwn(view, seat) {
  return seat === (view.near ?? view.seat);
}

/** Why a seat has no cards. @param {View} view @param {number} seat */
function absence({ names, totals }, seat) {
  if (names[seat - 1] === null) return null;
  return totals[seat - 1] > 0 ? t("Sitting out") : t("Out");
}

/** The word under a board: the hand shown, or the last move. @param {Scene} scene @param {number} seat */
function saying({ view: { deal }, turned, round, stacks, awarded }, seat) {
  if (turned.includes(seat)) return deal.hands[seat - 1];
  if (!deal.live.includes(seat)) return t("Folded");
  if (stacks[seat - 1] === 0 && awarded.length === 0) return t("All in");
  const last = deal.actions.findLast((action) => action.seat === seat && action.round === round);
  return last && verbOf(deal, last);
}

/** @param {Scene} scene @param {number} seat */
function board(scene, seat) {
  const { view, turned, reached, faceUp } = scene;
  const { deal } = view;
  const own = isOwn(view, seat);
  const open = turned.includes(seat) && deal.result?.shown.includes(seat);
  const hole = ((own || open || faceUp) && deal.holes[seat - 1]) || BACK;
  const small = seat !== nearSeat(view) && isCramped(view);
  const five = bestFive(scene, seat);
  return [hole, ...deal.boards[seat - 1].slice(0, reached)].map((card, at) => {
    const spare = five !== null && !five.includes(card);
    const props = {
      class: { hole: at === 0 && hole !== BACK && !open, spare },
      "aria-label": nameInPlay(card, spare),
      "data-note": at === 0 ? t("hidden") : null,
      "data-moves": `${deal.number}-${seat}-${card}`,
      "data-from": at === 0 && open ? `seat-${seat}` : "pot",
    };
    return shownCard(card, props, small);
  });
}

/** An amount, beside a few chips of the colours that would make it up. @param {number} amount @param {object} props */
function chips(amount, props = {}) {
  const pile = [];
  let left = amount;
  for (const value of CHIP_VALUES) {
    for (; left >= value && pile.length < 3; left -= value) pile.push(h(`i.chip.clay-${value}`));
  }
  return h("span.chips", props, pile, brief(amount));
}
