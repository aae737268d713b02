// A page of a club's matches.

import { ending, pager, scoreList } from "../history/matches.js";
import { gameTitle } from "../history/words.js";
import { h } from "../lib/dom.js";
import { day, t, tn } from "../lib/words.js";
import { home } from "./club.js";
import { longDay, marks } from "./words.js";

/** @param {Wire.ClubMatch} match @param {string} about */
function card(match, about) {
  const deals = match.deals > 0 && ` · ${tn("{count} deal", "{count} deals", match.deals)}`;
  return h(
    "article.panel.match",
    { "data-key": match.id, class: { "left-out": match.left_out } },
    h("h3", {}, h("a", { href: `${home}/matches/${match.id}` }, ending(match))),
    h("p.about", {}, about, deals, marks(match)),
    scoreList(match),
  );
}

/** @param {Wire.ClubMatches} listed */
export function matchesByDay(listed) {
  const days = [...new Set(listed.matches.map(({ at }) => longDay(at)))].map((title) => {
    const cards = listed.matches
      .filter(({ at }) => longDay(at) === title)
      .map((match) => card(match, gameTitle(match)));
    return h("section.day", { "data-key": title }, h("h2", {}, title), h("div.panels", {}, cards));
  });
  return [days, pager(listed)];
}

/** They are of one game, and few to a day. @param {Wire.ClubMatches} listed */
export function matchesOfMember(listed) {
  const cards = listed.matches.map((match) => card(match, day(match.at)));
  return [h("h2", {}, t("Matches")), h("div.panels", {}, cards), pager(listed)];
}
