// The lines above the table: what holds it up and the way on, and how things stand with your seat.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { hostAway, isHost } from "../table/seats.js";
import { ending } from "./menu.js";
import { joinForm, whyNoSeat } from "./players.js";

/** @param {string} text @param {...Child} buttons */
function banner(text, ...buttons) {
  return h("div.banner", { "data-key": text }, h("span", { "data-tell": "" }, text), buttons);
}

/** The most pressing of each sort, so that neither hides the other. @param {Table} table */
export function drawBanners(table) {
  if (table.latest.status !== "playing") return null;
  const waiting = stalled(table) || paused(table) || undo(table) || missing(table);
  const own = watching(table) || ownSeat(table);
  return (waiting || own) && [waiting, own];
}

/** @param {Table} table */
function stalled({ latest: { held_up: why } }) {
  if (why === "store") return banner(t("The room cannot save just now. Play goes on when it can."));
  return why === "fault" && banner(t("The room has met a fault at this table, and keeps trying."));
}

/** @param {Table} table */
function paused(table) {
  const { paused, seat, host } = table.latest;
  const resume = seat === host && button(t("Resume"), () => table.post("pause", { on: false }));
  const text = [t("The host has paused the table."), hostAway(table.latest)].filter(Boolean);
  return paused && banner(text.join(" "), resume);
}

/** @param {Table} table */
function undo(table) {
  const { undo, seat, players, version } = table.latest;
  if (!undo?.waiting_for || seat === null) return null;
  const nameAt = (/** @type {number} */ at) => players[at - 1].name ?? "";
  const answer = (/** @type {string} */ label, /** @type {boolean} */ agree) =>
    button(label, () => table.post("undo/answer", { version, agree }));
  if (undo.waiting_for.includes(seat)) {
    const text = t("{name} asks to take back a move.", { name: nameAt(undo.seat) });
    return banner(text, answer(t("Refuse"), false), answer(t("Allow"), true));
  }
  const text = t("Undo: waiting for {names}.", { names: listed(undo.waiting_for.map(nameAt)) });
  return banner(text, undo.seat === seat && answer(t("Never mind"), false));
}

/** @param {Table} table */
function watching(table) {
  if (table.ownPlayer) return null;
  const form = joinForm(table);
  if (!form) return banner(whyNoSeat(table.latest));
  if (table.latest.club?.evening) return banner(t("A seat is kept for you."), form);
  return h("div.banner", { "data-key": "watching" }, form);
}

/** @param {Table} table */
function ownSeat(table) {
  const { latest: view, ownPlayer } = table;
  if (!ownPlayer || view.seat === null) return null;
  if (view.closing && !view.dealt_in) return banner(t("This is the last deal."));
  // Someone who comes in the middle of a showdown is in the next deal before they see it.
  if (!view.dealt_in || table.scene?.seat === null)
    return banner(t("You are dealt in from the next deal."));
  if (ownPlayer.stand_in === "deal" && view.turn !== null) {
    const back = button(t("Take over"), () => table.post("finish", { on: false }));
    return banner(t("A bot is finishing this deal for you."), back);
  }
  return view.home_game && homeGame(table, ownPlayer, view.seat - 1);
}

/** @param {Table} table @param {Wire.Player} ownPlayer @param {number} at */
function homeGame(table, ownPlayer, at) {
  const { totals, start, closing, host } = table.latest;
  if (closing) {
    const text = table.showsLatestDeal
      ? t("This is the last deal.")
      : t("The next deal is the last.");
    return banner(
      text,
      host === at + 1 && button(t("Play on"), () => table.post("close", { on: false })),
    );
  }
  if (ownPlayer.sitting_out) {
    const back = button(t("Deal me in"), () => table.post("sit-out", { on: false }));
    const inDeal = table.latest.hand.length > 0 && table.latest.turn !== null;
    return banner(
      inDeal ? t("You sit out once you have played your hand.") : t("You are sitting out."),
      back,
    );
  }
  // By the screen, so that the banner does not give away a showdown that is still being shown.
  if (totals[at] === 0 && table.view?.totals[at] === 0) {
    if (ownPlayer.topping_up) return banner(t("You are dealt in from the next deal."));
    const label = t("Top up to {chips}", { chips: start[at] });
    return banner(
      t("You are out of chips"),
      button(label, () => table.post("top-up")),
    );
  }
  return null;
}

/** Whoever the table waits for. @param {Table} table */
function missing(table) {
  const { turn, players, names, totals, held_up: why } = table.latest;
  if (turn !== null) {
    const { name, bot, present, stand_in: standIn } = players[turn - 1];
    const gone = name !== null && name === names[turn - 1] && !bot && !present && !standIn;
    return gone && dropped(table, turn);
  }
  // By the screen, so that the banner does not give away a showdown that is still being shown.
  if (!table.caughtUp) return null;
  if (!players.some((player) => player.present))
    return banner(t("Waiting for the players to come back."));
  if (why !== "too-few") return null;
  const away = players.findIndex(
    (each, at) => each.stand_in === "absent" && !each.sitting_out && totals[at] > 0,
  );
  if (away >= 0) return dropped(table, away + 1);
  // Whoever is out themselves is told so, with the way back in.
  const { ownPlayer, latest } = table;
  const broke = latest.dealt_in && totals[(latest.seat ?? 0) - 1] === 0 && !ownPlayer?.topping_up;
  return !broke && !ownPlayer?.sitting_out && banner(whoIsOut(latest), wayOn(table));
}

/** @param {View} view */
function whoIsOut({ players, totals, names }) {
  const resting = players.find((each) => each.sitting_out)?.name;
  const broke = players.find(({ name }, at) => name && name === names[at] && !totals[at])?.name;
  if (resting) return t("{name} sits out.", { name: resting });
  return broke ? t("{name} is out of chips.", { name: broke }) : t("Waiting for another player.");
}

/** @param {Table} table @param {number} seat */
function dropped(table, seat) {
  const name = table.latest.players[seat - 1].name ?? "";
  const standIn = button(t("Let a bot play"), () => table.post("stand-in", { seat }));
  return banner(t("{name} has lost the connection.", { name }), table.ownPlayer && standIn);
}

/** @param {Table} table */
function wayOn(table) {
  const { players } = table.latest;
  const empty = 1 + players.findIndex((player) => player.name === null);
  const add = () => table.post("bots", { seat: empty, level: table.root.dataset.level });
  return isHost(table.latest) && (empty ? button(t("Add a bot"), add) : ending(table));
}
