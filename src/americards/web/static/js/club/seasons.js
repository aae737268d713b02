// The seasons, and what an organiser can do to them.

import { call } from "../lib/api.js";
import { button, GRAVE } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { day, t } from "../lib/words.js";
import { ask, field, input } from "./ask.js";
import { change, club, home, organises } from "./club.js";
import { fieldDay, tags } from "./words.js";

/** A season that is started after an evening must not take that evening's matches. */
async function start() {
  /** @type {Promise<Wire.ClubMatches>} */
  const answer = call(`${home}/matches`);
  const latest = (await answer.catch(() => null))?.matches[0];
  edit(undefined, latest && fieldDay(latest.at) === fieldDay());
}

/** Start one, or change this one. @param {Wire.ClubSeason} [season] */
function edit(season, fromTomorrow = false) {
  const first = new Date();
  first.setDate(first.getDate() + Number(fromTomorrow));
  const name = input({ maxlength: 40, value: season?.named ? season.name : "" });
  const before = season?.starts ? fieldDay(season.starts) : null;
  const date = input({
    type: "date",
    required: true,
    value: before ?? fieldDay(first.getTime() / 1000),
  });
  const dated = !season || before !== null; // the first has all that came before the second
  const starts = () =>
    dated && date.value !== before ? new Date(`${date.value}T00:00`).getTime() / 1000 : null;
  ask({
    title: season ? season.name : t("Start a new season"),
    says: [
      !season && t("Its ladders start afresh. Those of earlier seasons are kept."),
      fromTomorrow &&
        t("Today’s matches stay in the current season, unless you choose an earlier day."),
    ],
    fields: [
      field(t("Name"), name, t("Without a name, it goes by its number.")),
      dated && field(t("First day"), date, t("Matches from this day on count in it.")),
      season && dated && button(t("Remove this season"), () => remove(season), GRAVE),
    ],
    action: season ? t("Save") : t("Start the season"),
    send: () =>
      change(season ? `/seasons/${season.number}` : "/seasons", {
        name: name.value,
        starts: starts(),
      }),
  });
}

/** @param {Wire.ClubSeason} season */
function remove({ number, name }) {
  ask({
    title: t("Remove {season}?", { season: name }),
    says: [
      t("No match is lost. They go to the season before, whose ladders are worked out again."),
    ],
    action: t("Remove this season"),
    grave: true,
    send: () => change(`/seasons/${number}/remove`),
  });
}

/** @param {Wire.ClubSeason} season */
function span({ starts, ends }) {
  if (starts && ends) return `${day(starts)} – ${day(ends - 1)}`;
  if (ends) return t("Until {date}", { date: day(ends - 1) });
  return starts ? t("From {date}", { date: day(starts) }) : t("From the first match");
}

export function seasonList() {
  const lines = club.seasons.map((season) =>
    h(
      "li",
      { "data-key": season.number },
      h(
        "div",
        {},
        h(
          "span",
          {},
          h("b", {}, h("bdi", {}, season.name)),
          tags(season.number === club.season && t("current")),
        ),
        h("small", {}, span(season)),
      ),
      organises() &&
        button([t("Change"), h("span.unseen", {}, `: ${season.name}`)], () => edit(season)),
    ),
  );
  return [
    h("ul.lines", {}, lines.reverse()),
    organises() && h("p.choices", {}, button(t("Start a new season"), start)),
  ];
}
