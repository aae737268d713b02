// The form for a match's result: a past one, or a correction.

import { call, Refusal } from "../lib/api.js";
import { button, PRIMARY } from "../lib/buttons.js";
import { h, labelled, patch } from "../lib/dom.js";
import { byName } from "../lib/names.js";
import { t } from "../lib/words.js";
import { ask, field, input, options, show } from "./ask.js";
import { club, home } from "./club.js";
import { gameChoices } from "./filters.js";
import { fieldDay, longDay } from "./words.js";

const GUEST = "guest"; // a member's id is longer
const USUAL_PLAYERS = 4;
const MOST_PLAYERS = 20;

export function noteField() {
  const note = input({ maxlength: 200 });
  return {
    note,
    element: field(t("Note, if you like"), note, t("The members see it among the changes.")),
  };
}

/** The fields for one player. @param {number} number @param {Wire.ClubContender} [player] */
function entry(number, player) {
  const chosen = player ? (player.member ?? GUEST) : "";
  /** @param {boolean} active */
  const members = (active) =>
    options(
      byName(club.members.filter((each) => each.active === active)).map(({ id, name }) => [
        id,
        name,
      ]),
      chosen,
    );
  const title = t("Player {seat}", { seat: number });
  const who = input({ "aria-label": title }, "select.wraps");
  who.append(
    ...options(
      [
        ["", player ? t("Nobody") : t("Choose…")],
        [GUEST, t("A guest…")],
      ],
      chosen,
    ),
    ...members(true),
  );
  if (members(false).length > 0)
    who.append(h("optgroup", { label: t("Former members") }, members(false)));
  // No inputmode: a phone's pad of digits has no minus.
  const points = input({
    type: "number",
    step: 1,
    value: player?.points,
    "aria-label": `${title}: ${t("Result")}`,
  });
  const guest = input({
    ...labelled(t("The guest’s name")),
    maxlength: 40,
    value: chosen === GUEST ? player?.name : "",
  });

  function draw() {
    guest.required = who.value === GUEST;
    guest.hidden = !guest.required;
    points.required = who.value !== "";
    // A new result that names nobody is a slip. In a correction it takes a player out.
    who.required = !player && points.value !== "";
  }

  return {
    element: h("div.entry", {}, who, points, guest),
    who,
    draw,
    name: () =>
      who.value === GUEST ? guest.value : (who.querySelector(":checked")?.textContent ?? ""),
    read: () => ({
      ...(who.value === GUEST ? { name: guest.value } : { member: who.value }),
      points: points.valueAsNumber,
    }),
  };
}

/** The winner's place among the players, unless it follows from the totals. @param {Wire.ClubContender[]} players */
function namedWinner(players) {
  const best = Math.max(...players.map(({ total }) => total));
  const plain = players.every(({ won, total }) => won === (total === best));
  return plain ? -1 : players.findIndex(({ won }) => won);
}

/** @param {string} game @param {number} at @param {Wire.ClubMatch} [match] */
function resultForm(game, at, match) {
  const players = match?.players ?? [];
  const entries = Array.from({ length: players.length || USUAL_PLAYERS }, (_, n) =>
    entry(n + 1, players[n]),
  );
  const date = input({
    type: "date",
    required: true,
    value: fieldDay(at),
    min: "1970-01-02",
    max: fieldDay(Math.max(at, Date.now() / 1000)),
  });
  const played = input({ disabled: Boolean(match) }, "select");
  played.append(...options(gameChoices(), game));
  const winner = input({}, "select.wraps");
  const [unit, list, warning] = [h("span"), h("div.entries"), h("p.warning", { role: "status" })];
  const { note, element: noted } = noteField();
  const more = button(t("Add a player"), () => {
    const added = entry(entries.length + 1);
    entries.push(added);
    list.append(added.element);
    draw();
    added.who.focus();
  });

  /** The deals go by the players' order, so a newcomer takes the place of one who is taken out. */
  function filled() {
    const added = entries.slice(players.length).filter(({ who }) => who.value);
    const kept = entries
      .slice(0, players.length)
      .flatMap((each) => (each.who.value ? each : (added.shift() ?? [])));
    return [...kept, ...added];
  }

  function draw(won = winner.value) {
    for (const each of entries) each.draw();
    const forChips = club.games.find((each) => each.game === played.value)?.for_chips;
    unit.textContent = forChips ? t("Chips won or lost") : t("Points");
    more.hidden = entries.length >= MOST_PLAYERS;
    /** @type {[string, string][]} */
    const named = filled().map((each) => [String(entries.indexOf(each)), each.name()]);
    patch(winner, options([["-1", t("The highest total")], ...named], won));
    const lost = match?.deals && filled().length !== players.length;
    warning.textContent = lost
      ? t("With another number of players, the deals and contracts no longer count.")
      : "";
  }

  function read() {
    if (filled().length < 2) throw new Refusal("bad-result", t("Choose at least two players."));
    // It keeps its time of day, so that one day's matches stay in their order.
    const moment = new Date(match ? match.at * 1000 : Date.now());
    const [year, month, day] = date.value.split("-").map(Number);
    moment.setFullYear(year, month - 1, day);
    return {
      at: match && date.value === fieldDay(at) ? null : moment.getTime() / 1000,
      players: filled().map((each) => ({
        ...each.read(),
        won: each === entries[Number(winner.value)],
      })),
      note: note.value,
    };
  }

  list.append(...entries.map((each) => each.element));
  draw(String(namedWinner(players)));
  const element = h(
    "div.asking",
    { oninput: (/** @type {Event} */ { target }) => target === winner || draw() },
    h("div.pair", {}, field(t("Date"), date), field(t("Game"), played)),
    h("div.field", {}, h("b.titles", {}, h("span", {}, t("Players")), unit), list, more),
    warning,
    field(t("Winner"), winner),
    noted,
  );
  return { element, played, read };
}

/** @param {string} game @param {() => unknown} added */
export function addResult(game, added, at = Date.now() / 1000) {
  const form = resultForm(game, at);
  /** @type {Wire.ClubMatch} */
  let match;
  ask({
    title: t("Add a past match"),
    fields: form.element,
    action: t("Add the match"),
    async send() {
      match = await call(`${home}/matches`, { ...form.read(), game: form.played.value });
      added();
    },
    next() {
      const season = club.seasons.find(({ number }) => number === match.season)?.name ?? "";
      show(
        t("The match is added"),
        h("p", {}, `${longDay(match.at)}. ${t("It counts in {season}.", { season })}`),
        h(
          "p.choices",
          {},
          h("a.button", { href: `${home}/matches/${match.id}` }, t("See the match")),
          button(t("Add another"), () => addResult(match.game, added, match.at), PRIMARY),
        ),
      );
    },
  });
}

/** @param {Wire.ClubMatch} match @param {(route: string, body: object) => Promise<void>} send */
export function correctResult(match, send) {
  const form = resultForm(match.game, match.at, match);
  const started = match.players.some(({ points, total }) => points !== total);
  ask({
    title: t("Correct the result"),
    says: [
      started && t("Give what each gained or lost in the match, without what they started with."),
    ],
    fields: form.element,
    action: t("Save"),
    send: () => send("", form.read()),
  });
}
