// The other people who have had these cards: your clubs by name, and the room as a crowd.

import { h } from "../lib/dom.js";
import { signed, t, tn } from "../lib/words.js";
import { asRow, part, ranking } from "./results.js";

const MOST_BARS = 15;
const LEAST_FOR_A_CHART = 5;
const MOST_MEMBERS = 10; // the rest are folded away

/** @param {Wire.DailyView} view */
export function others(view) {
  return [view.clubs.map(club), view.room && room(view, view.room)];
}

/** @param {Wire.DailyClub} club */
function club({ id, name, members }) {
  const first = members.filter(({ you }, at) => you || at < MOST_MEMBERS);
  const all = t("All {count} results", { count: members.length });
  return part(
    id,
    h("a", { href: `/clubs/${id}` }, h("bdi", {}, name)),
    first.length > 0 && ranking(first),
    first.length < members.length && h("details", {}, h("summary", {}, all), ranking(members)),
    members.every(({ you }) => you) && h("p.fine", {}, t("Nobody else in the club has a result.")),
  );
}

/** @param {Wire.DailyView} view @param {Wire.DailyRoom} room */
function room(view, { players, place, scores }) {
  if (players === 0) return null;
  const own = place && view.results.find(({ who }) => who === "you")?.score;
  const few = view.results.filter(({ who }) => who === "player" || (place && who === "you"));
  let line = tn("{count} player has a result.", "{count} players have a result.", players);
  if (place && players === 1) line = t("Yours is the only result.");
  else if (place) line = t("You are number {place} of {players}.", { place, players });
  return part(
    "room",
    t("The room"),
    h("p", {}, line),
    players >= LEAST_FOR_A_CHART
      ? spread(scores, own)
      : few.some(({ who }) => who === "player") && ranking(few.map(asRow)),
    players > 1 &&
      view.clubs.length === 0 &&
      h("p.fine", {}, h("a", { href: "/clubs" }, t("In a club you see each other by name."))),
  );
}

/** @param {number[][]} scores each with its players, the best first @param {number | null | undefined} own */
function spread(scores, own) {
  const [most, least] = [scores[0][0], scores[scores.length - 1][0]];
  if (most === least) return null;
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const barOf = (/** @type {number} */ score) => Math.floor((score - least) / width);
  const counts = Array.from({ length: barOf(most) + 1 }, () => 0);
  for (const [score, players] of scores) counts[barOf(score)] += players;
  const bars = counts.map((count, at) => {
    const you = typeof own === "number" && at === barOf(own);
    return h("i", { class: { you }, vars: { height: count / Math.max(...counts) } });
  });
  const ends = { least: signed(least), most: signed(most) };
  return h(
    "div.spread",
    { role: "img", "aria-label": t("The results run from {least} to {most}.", ends) },
    h("div", {}, bars),
    h("span", {}, ends.least),
    h("span", {}, ends.most),
  );
}
