// The choice of a game and a season, which is kept in the address.

import { h } from "../lib/dom.js";
import { capital, t } from "../lib/words.js";
import { options } from "./ask.js";
import { club } from "./club.js";

/** What the address asks for, less what the club does not have. */
export function asked() {
  const given = new URLSearchParams(location.search);
  const query = new URLSearchParams();
  const game = club.games.find((each) => each.game === given.get("game"));
  const season = club.seasons.find((each) => String(each.number) === given.get("season"));
  if (game) query.set("game", game.game);
  if (season) query.set("season", String(season.number));
  if (/^[1-9]\d{0,5}$/.test(given.get("page") ?? "")) query.set("page", given.get("page") ?? "");
  return query;
}

/** @param {string} name @param {string} label @param {[string, string][]} choices @param {string} chosen @param {() => void} changed */
function select(name, label, choices, chosen, changed) {
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target: { value } }) => {
    const query = asked();
    query.delete("page");
    if (value) query.set(name, value);
    else query.delete(name);
    history.replaceState(null, "", `?${query}`);
    changed();
  };
  return h("select", { "aria-label": label, "data-key": name, onchange }, options(choices, chosen));
}

/** @returns {[string, string][]} */
export const gameChoices = () => club.games.map(({ game }) => [game, capital(game)]);

/** @param {string} chosen @param {() => void} changed @param {boolean} orAll */
export function seasonSelect(chosen, changed, orAll) {
  /** @type {[string, string][]} */
  const seasons = club.seasons.map(({ number, name }) => [String(number), name]);
  if (orAll) seasons.push(["", t("All seasons")]);
  return select("season", t("Season"), seasons.reverse(), chosen, changed);
}

/** @param {{ game: string, season: Wire.ClubSeason } | null} shown null where all may be chosen @param {() => void} changed */
export function filters(shown, changed) {
  const games = gameChoices();
  if (!shown) games.unshift(["", t("All games")]);
  const season = String(shown?.season.number ?? asked().get("season") ?? "");
  return h(
    "div.filters",
    {},
    select("game", t("Game"), games, shown?.game ?? asked().get("game") ?? "", changed),
    seasonSelect(season, changed, !shown),
  );
}

/**
 * Fetch for the choice in the address, and draw it unless another has been made meanwhile.
 * @template Answer
 * @param {(query: URLSearchParams) => Promise<Answer>} fetch
 * @param {(answer: Answer) => void} draw
 */
export async function forChoice(fetch, draw) {
  const { search } = location;
  const answer = await fetch(asked());
  if (search === location.search) draw(answer);
}
