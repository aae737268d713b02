// The log of changes, in sentences.

import { h } from "../lib/dom.js";
import { capital, day, figure, moment, t } from "../lib/words.js";
import { home } from "./club.js";

/** @param {Wire.ClubChange} change */
function sentence({ kind, by, game, date, members: [name = "", other = ""], season }) {
  const values = {
    by: by ?? t("An organiser"),
    game: capital(game ?? ""),
    date: day(date ?? 0),
    name,
    other,
    season: season ?? t("a season"),
  };
  return {
    "match-added": t("{by} added a match of {game} from {date}.", values),
    "match-corrected": t("{by} corrected a match of {game} from {date}.", values),
    "match-restored": t("{by} took back the correction of a match of {game} from {date}.", values),
    "match-left-out": t("{by} left out a match of {game} from {date}.", values),
    "match-put-back": t("{by} put back a match of {game} from {date}.", values),
    "match-stopped": t("{by} ended a match of {game} from {date} early.", values),
    "pad-changed": t("The scorepad of a finished match of {game} from {date} was changed.", values),
    merged: t("{by} merged {name} into {other}.", values),
    "place-given": t("{by} gave the place of {name} to another device.", values),
    "place-given-in-duplicate": t(
      "{by} gave the place of {name} to a device during a duplicate round.",
      values,
    ),
    "sat-late-in-duplicate": t(
      "{name} sat down at a duplicate table after its first deal was dealt.",
      values,
    ),
    "season-started": t("{by} started {season}, from {date}.", values),
    "season-changed": t("{by} moved the start of {season} to {date}.", values),
    "season-removed": t("{by} removed the season that started on {date}.", values),
  }[kind];
}

/** What differs from `others` stands out. @param {string | false} title @param {Wire.LoggedScore[]} scores @param {Wire.LoggedScore[]} others */
function scoreLine(title, scores, others) {
  const parts = scores.map((score, at) => {
    const differs = others.length > 0 && JSON.stringify(score) !== JSON.stringify(others[at]);
    const text = [
      h("bdi", {}, score.name ?? (score.bot ? t("Bot") : t("Guest"))),
      `\u00a0${figure(score.points)}`,
      score.won && ` (${t("winner")})`,
    ];
    return [h("span", {}, differs ? h("strong", {}, text) : text), " "];
  });
  return scores.length > 0 && h("small.parts", {}, title && `${title} `, parts);
}

/** @param {Wire.ClubChange[]} changes @param {boolean} linked to their matches */
export function changeList(changes, linked) {
  const lines = changes.map((change) => {
    const { number, at, match, before, after, note, date_before: moved } = change;
    const differs = before.length > 0 && JSON.stringify(before) !== JSON.stringify(after);
    const text = sentence(change);
    return h(
      "li",
      { "data-key": number },
      h("small", {}, moment(at)),
      h("p", {}, linked && match ? h("a", { href: `${home}/matches/${match}` }, text) : text),
      note && h("q", {}, h("bdi", {}, note)),
      moved !== null && h("small", {}, t("The date was {date}.", { date: day(moved) })),
      differs && scoreLine(t("Before:"), before, after),
      scoreLine(differs && t("After:"), after, before),
    );
  });
  return h("ol.log", {}, lines);
}
