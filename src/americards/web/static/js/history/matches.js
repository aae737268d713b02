// A page of past matches.

import { h } from "../lib/dom.js";
import { day, figure, listed, moment, signed, t, tn } from "../lib/words.js";
import { chart } from "./chart.js";
import { gameTitle, who } from "./words.js";

/** What a match in the history and one of a club have in common. @typedef {Pick<Wire.MatchView, "players" | "deals" | "for_chips" | "home_game">} Result */

/** @param {Wire.HistoryView} past */
export function matchList(past) {
  const list = h("div.panels", {}, past.matches.map(matchPanel));
  return h("section", {}, h("h2", {}, t("Matches")), list, pager(past));
}

/** Its links keep the rest of the page's query. @param {{ page: number, pages: number }} at */
export function pager({ page, pages }) {
  const link = (/** @type {number} */ to, /** @type {string} */ text) => {
    const query = new URLSearchParams(location.search);
    query.set("page", String(to));
    return to >= 1 && to <= pages ? h("a.button", { href: `?${query}#matches` }, text) : h("span");
  };
  if (pages === 1) return null;
  return h(
    "nav.pager",
    { "aria-label": t("Pages") },
    link(page - 1, t("Newer")),
    h("span", {}, t("Page {page} of {pages}", { page, pages })),
    link(page + 1, t("Older")),
  );
}

/** @param {Wire.MatchView} match */
function matchPanel(match) {
  const club = match.club && h("span.tag", {}, t("Club match"));
  return h(
    "article.panel",
    { "data-key": match.id },
    h("header", {}, h("h3", {}, gameTitle(match)), h("b.ending", {}, ending(match))),
    h("p.about", {}, whenPlayed(match), " ", club),
    scoreList(match),
    matchChart(match),
    h("p.actions", {}, links(match)),
  );
}

/** A result that was typed in has no deals, and no time of day. @param {{ at: number, deals: number }} match */
export function whenPlayed({ at, deals }) {
  return deals ? `${moment(at)} · ${tn("{count} deal", "{count} deals", deals)}` : day(at);
}

/** How its totals are written. @param {Result} match */
export function totalIn({ home_game, for_chips, deals }) {
  return home_game || (for_chips && !deals) ? signed : figure;
}

/** @param {Result} match */
export function scoreList(match) {
  const { players } = match;
  const ranked = [...players].sort((a, b) => Number(b.won) - Number(a.won) || b.total - a.total);
  const total = totalIn(match);
  // Two columns, unless a word of a name would have to be broken to make room for its figure.
  const letters = players.flatMap((player) =>
    player.name.split(" ").map((word) => word.length + total(player.total).length),
  );
  const scores = ranked.map((player) =>
    h(
      "li",
      { class: { winner: player.won } },
      h("span", {}, who(player)),
      h("b", {}, total(player.total)),
    ),
  );
  return h("ol.scores", { vars: { letters: Math.max(...letters) } }, scores);
}

/** @param {Result} match */
export function matchChart(match) {
  const words = { title: chartTitle(match), step: t("Deals"), label: figure };
  return match.deals > 0 && chart(match.players, words);
}

/** @param {Result} match */
export function chartTitle({ for_chips, home_game }) {
  if (home_game) return t("Chips won and lost after each deal");
  return for_chips ? t("Chips after each deal") : t("Points after each deal");
}

/** @param {Result & { over?: boolean }} match */
export function ending({ over = true, players }) {
  const winners = players.filter((player) => player.won);
  const name = listed(winners.map((player) => player.name));
  if (winners.length === 0) return over ? t("Finished") : t("Unfinished");
  if (winners.length > 1) return t("{names} share the win", { names: name });
  return winners[0].you ? t("You won") : t("{name} won", { name });
}

/** @param {Wire.MatchView} match */
function links(match) {
  const { id, club, over } = match;
  const [path, text] = over
    ? [`/matches/${id}`, t("See it in the club")]
    : ["", t("Go to the club")];
  return [
    !match.by_place && sourceLinks(match),
    club && h("a.button", { href: `/clubs/${club}${path}` }, text),
  ];
}

/** @param {Wire.MatchView} match */
function sourceLinks({ id, kind, over }) {
  if (kind === "pad") return h("a.button", { href: `/pad/${id}` }, t("Open the scorepad"));
  return [
    h("a.button", { href: `/t/${id}/replay` }, t("See the replay")),
    !over && h("a.button", { href: `/t/${id}` }, t("Go to the table")),
  ];
}
