// What a club is playing, what it has played, and how to begin.

import { gameTitle } from "../history/words.js";
import { call } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { endingText } from "../lib/clubs.js";
import { h } from "../lib/dom.js";
import { capital, figure, listed, t, tn } from "../lib/words.js";
import { ask } from "./ask.js";
import { club, home, organises } from "./club.js";
import { invite } from "./invitation.js";
import { addMembers } from "./manage.js";
import { longDay } from "./words.js";

const AT_ONCE = 2; // tables in play
const AN_EVENING = 18 * 3600;

/** @param {string} game @param {boolean} guided whether the first steps offer an evening already @param {boolean} begun whether one is going on */
export function starts(game, guided, begun) {
  const link = (
    /** @type {string} */ href,
    /** @type {string} */ title,
    /** @type {string} */ small,
  ) => h("a.button", { href: `${href}?club=${club.id}` }, title, h("small", {}, small));
  return h(
    "nav.starts",
    { "aria-label": t("Play") },
    organises() &&
      !guided &&
      h(
        "a.button.evening",
        { href: `${home}/evenings/new`, class: { primary: !begun } },
        t("Start an evening"),
      ),
    link("/pad", t("Scorepad"), t("With real cards")),
    link(`/new/${game}`, t("Online table"), capital(game)),
  );
}

/** @param {string} game */
export function firstSteps(game) {
  /** @param {boolean} done @param {string} text @param {string} title @param {string | (() => void)} to */
  const step = (done, text, title, to) => ({ done, text, title, to });
  const steps = [
    step(
      club.members.length > 2,
      t("List everyone who plays, with a phone or without."),
      t("Add members"),
      addMembers,
    ),
    step(
      club.people.length > 1,
      t("Send the link, so that members can follow the ladder."),
      t("Invite"),
      invite,
    ),
    step(
      club.games.some((each) => each.chosen),
      t("Say how your club plays."),
      t("House rules"),
      `${home}/rules/${game}`,
    ),
    step(
      false,
      t("Tick who has come, and the tables are drawn."),
      t("Start an evening"),
      `${home}/evenings/new`,
    ),
  ];
  const next = steps.find(({ done }) => !done);
  const items = steps.map((each, at) => {
    const { done, text, title, to } = each;
    const props = { class: { primary: each === next } };
    return h(
      "li",
      { class: { done } },
      h("i", { role: "img", "aria-label": done ? t("Done") : figure(at + 1) }, done ? "✓" : at + 1),
      h("span", {}, text),
      typeof to === "string"
        ? h("a.button", { href: to, ...props }, title)
        : button(title, to, props),
    );
  });
  return h("section.first-steps.panel", {}, h("h2", {}, t("First steps")), h("ol", {}, items));
}

/** @param {Wire.ListedEvening} evening */
function about({ game, duplicate, present, rounds }) {
  const parts = [
    capital(game),
    duplicate && t("Duplicate"),
    t("{seats} players", { seats: present }),
    tn("{count} round", "{count} rounds", rounds),
  ];
  return h("small", {}, parts.filter(Boolean).join(" · "));
}

/** @param {Wire.ListedEvening} evening */
export function eveningLine(evening) {
  const link = h(
    "a",
    { href: `${home}/evenings/${evening.id}` },
    h("b", {}, longDay(evening.at)),
    about(evening),
  );
  return h("li", { "data-key": evening.id }, link);
}

/** @param {Wire.ListedEvening} evening */
export const isTonight = ({ at }) => Date.now() / 1000 < at + AN_EVENING;

/** @param {Wire.ListedEvening | undefined} tonight @param {Wire.ClubTable[]} tables @param {() => Promise<unknown>} changed */
export function goingOn(tonight, tables, changed) {
  if (!tonight && tables.length === 0) return null;
  const own = (/** @type {Wire.ClubTable} */ { seats }) => Number(seats.some((seat) => seat.you));
  const lines = [...tables]
    .sort((a, b) => own(b) - own(a))
    .map((table) => tableLine(table, changed));
  // The evening's own page has its tables.
  const rest = lines.splice(tonight ? 0 : AT_ONCE);
  const more = tonight
    ? tn("{count} table is in play", "{count} tables are in play", rest.length)
    : tn("{count} more table", "{count} more tables", rest.length);
  return h(
    "section.going-on.panel",
    {},
    h("h2", {}, t("Going on now")),
    tonight &&
      h(
        "a.tonight",
        { href: `${home}/evenings/${tonight.id}` },
        h("b", {}, t("Follow the evening")),
        about(tonight),
      ),
    lines.length > 0 && h("ul.lines", {}, lines),
    rest.length > 0 && h("details", {}, h("summary", {}, more), h("ul.lines", {}, rest)),
  );
}

/** @param {Wire.ClubTable} table @param {() => Promise<unknown>} changed */
function tableLine(table, changed) {
  const { id, kind, status, deals, seats } = table;
  const named = seats.filter((seat) => seat.name);
  const waits = status === "waiting";
  const state = waits ? t("Waiting to start") : t("Deal {number}", { number: deals + 1 });
  const scores = named.map(({ name, total }) => [
    h("span", {}, h("bdi", {}, name), !waits && `\u00a0${figure(total)}`),
    " ",
  ]);
  const end = () =>
    ask({
      title: t("End this match now?"),
      says: [`${listed(named.map(({ name }) => name ?? ""))}.`, endingText(table)],
      action: t("End now"),
      grave: true,
      send: () => call(`${home}/matches/${id}/stop`, {}).then(changed),
    });
  return h(
    "li",
    { "data-key": id },
    h(
      "a",
      { href: kind === "pad" ? `/pad/${id}` : `/t/${id}` },
      h("b", {}, state),
      h("small", {}, gameTitle(table)),
      h("small.parts", {}, scores),
    ),
    organises() && status !== "over" && button(t("End now"), end),
  );
}
