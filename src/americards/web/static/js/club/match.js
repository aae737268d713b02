// One match, and what an organiser can do to it.

import { panel } from "../history/groups.js";
import { chartTitle, ending, matchChart, totalIn, whenPlayed } from "../history/matches.js";
import { gameTitle, who } from "../history/words.js";
import { call } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, fromTemplate, h, patch } from "../lib/dom.js";
import { figures, gain } from "../lib/figures.js";
import { onReturn } from "../lib/sight.js";
import { t } from "../lib/words.js";
import { ask } from "./ask.js";
import { club, home, load, organises, say } from "./club.js";
import { changeList } from "./log.js";
import { correctResult, noteField } from "./result.js";
import { marks } from "./words.js";

/** @type {Wire.ClubMatch} */
let match = JSON.parse(byId("match").dataset.match ?? "");
/** @type {Wire.ClubChange[]} */
let changes = [];

async function readChanges() {
  changes = await call(`${home}/changes?match=${match.id}`);
  draw();
}

/** @param {string} route @param {object} body */
async function send(route, body) {
  /** @type {Wire.ClubMatch | null} */
  const changed = await call(`${home}/matches/${match.id}${route}`, body);
  if (!changed) return location.replace(home); // its pad is in play again
  match = changed;
  draw();
  say(t("Saved."));
  load(readChanges);
}

/** @param {string} route @param {object} body @param {Omit<import("./ask.js").Question, "send">} question */
function askWithNote(route, body, question) {
  const { note, element } = noteField();
  ask({ ...question, fields: element, send: () => send(route, { ...body, note: note.value }) });
}

function leaveOut() {
  const on = !match.left_out;
  askWithNote(
    "/leave-out",
    { on },
    {
      title: on ? t("Leave this match out?") : t("Put this match back?"),
      says: [
        on
          ? t(
              "The ladder is worked out again without it. It stays in the list, and can be put back.",
            )
          : t("The ladder is worked out again with it."),
      ],
      action: on ? t("Leave out") : t("Put back"),
      grave: on,
    },
  );
}

function restore() {
  const stopped = match.kind === "pad" && changes.some(({ kind }) => kind === "match-stopped");
  askWithNote(
    "/restore",
    {},
    {
      title: t("Take the correction back?"),
      says: [
        t("The result goes back to what it was at first, and the ladder is worked out again."),
        stopped && t("A scorepad that was ended early is in play again."),
      ],
      action: t("Take the correction back"),
      grave: true,
    },
  );
}

function standing() {
  const season = club.seasons.find(({ number }) => number === match.season)?.name ?? "";
  if (match.left_out) return t("It is left out of the ladder.");
  const why = match.hints
    ? t("Hints were allowed, so it moves no rating.")
    : t("It moves no rating, since fewer than two members played it from the start.");
  return [t("It counts in {season}.", { season }), !match.rated && ` ${why}`];
}

function result() {
  const { players, game, season } = match;
  const started = players.some(({ points, total }) => points !== total);
  const rows = [...players]
    .sort((a, b) => a.place - b.place)
    .map((player) => {
      const [name, ...note] = who({ ...player, guest: !player.member });
      const href = `${home}/members/${player.member}?game=${game}&season=${season}`;
      const place = h("i.finish", { class: { won: player.won } }, player.place);
      return [
        h(
          "span.placed",
          {},
          place,
          h("span", {}, player.member ? h("a", { href }, name) : name, note),
        ),
        totalIn(match)(player.total),
        ...(started ? [gain(player.points)] : []),
      ];
    });
  const titles = [
    t("Player"),
    match.for_chips ? t("Chips") : t("Points"),
    ...(started ? [t("Result")] : []),
  ];
  return figures(t("Final result"), titles, rows);
}

function draw() {
  const chart = matchChart(match);
  const actions = [
    button(t("Correct the result"), () => correctResult(match, send)),
    button(match.left_out ? t("Put back") : t("Leave out"), leaveOut, { "data-key": "leave-out" }),
    match.corrected && button(t("Take the correction back"), restore),
  ];
  patch(
    byId("match"),
    h(
      "div.halves",
      {},
      h(
        "section.panel.result.asking",
        {},
        h(
          "div",
          {},
          h("h2", {}, ending(match)),
          h("p.about", {}, `${gameTitle(match)} · ${whenPlayed(match)}`, marks(match)),
        ),
        result(),
        h("p.about", {}, standing()),
        h("div.choices", {}, fromTemplate("source")),
        organises() && h("div.choices.organising", {}, actions),
      ),
      h(
        "div.stack",
        {},
        chart && panel(chartTitle(match), chart),
        changes.length > 0 && panel(t("Changes"), changeList(changes, false)),
      ),
    ),
  );
}

draw();
load(readChanges);
onReturn(() =>
  load(async () => {
    match = await call(`${home}/matches/${match.id}`);
    await readChanges();
  }),
);
