// The line above the table for whatever is holding it up, or waits for your answer.

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { button } from "../table/panels.js";
import { joinForm } from "./players.js";

/** @import { Table } from "../table/table.js" */

/** @param {string} text @param {...Child} buttons */
function banner(text, ...buttons) {
  return h("div.banner", { "data-key": text }, h("span", { "data-tell": "" }, text), buttons);
}

/** The most pressing one. @param {Table<any>} table */
export function drawBanners(table) {
  if (table.latest.status !== "playing") return null;
  return paused(table) || undo(table) || watching(table) || ownSeat(table) || dropped(table);
}

/** @param {Table<any>} table */
function paused(table) {
  const { paused, seat, host } = table.latest;
  const resume = seat === host && button(t("Resume"), () => table.post("pause", { on: false }));
  return paused && banner(t("The host has paused the table."), resume);
}

/** @param {Table<any>} table */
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

/** @param {Table<any>} table */
function watching(table) {
  if (table.sitter) return null;
  return h("div.banner", { "data-key": "watching" }, joinForm(table) ?? t("You are watching."));
}

/** @param {Table<any>} table */
function ownSeat(table) {
  const { latest: view, sitter } = table;
  if (!sitter || view.seat === null) return null;
  if (!view.dealt_in) return banner(t("You are dealt in from the next deal."));
  if (sitter.stand_in === "deal" && view.turn !== null) {
    const back = button(t("Take over"), () => table.post("finish", { on: false }));
    return banner(t("A bot is finishing this deal for you."), back);
  }
  return view.home_game && homeGame(table, sitter, view.seat - 1);
}

/** @param {Table<any>} table @param {Sitter} sitter @param {number} at */
function homeGame(table, sitter, at) {
  const { totals, start, players, turn, closing } = table.latest;
  if (closing) return banner(t("This is the last deal."));
  if (sitter.sitting_out) {
    const back = button(t("Deal me in"), () => table.post("sit-out", { on: false }));
    return banner(t("You are sitting out."), back);
  }
  // By the screen, so that the banner does not give away a showdown that is still being shown.
  if (totals[at] === 0 && table.view?.totals[at] === 0 && !sitter.topping_up) {
    const label = t("Top up to {chips}", { chips: start[at] });
    return banner(
      t("You are out of chips"),
      button(label, () => table.post("top-up")),
    );
  }
  const ready = players.filter(
    (player, seat) =>
      player.bot || (player.name && !player.sitting_out && (totals[seat] > 0 || player.topping_up)),
  );
  const shown = table.view?.step === table.latest.step;
  return turn === null && shown && ready.length < 2 && banner(t("Waiting for another player."));
}

/** @param {Table<any>} table */
function dropped(table) {
  const { turn: seat, players, names } = table.latest;
  if (seat === null) return null;
  const player = players[seat - 1];
  if (!player.name || player.name !== names[seat - 1]) return null;
  if (player.bot || player.present || player.stand_in) return null;
  const standIn = button(t("Let a bot play"), () => table.post("stand-in", { seat }));
  return banner(t("{name} has lost the connection.", { name: player.name }), standIn);
}
