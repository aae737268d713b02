// The form for a new evening.

import { call, messageOf } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { enter, entriesOf } from "../lib/entries.js";
import { summarize } from "../lib/folds.js";
import { leaveFor } from "../lib/presses.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { capital, t, tn } from "../lib/words.js";
import { Plan } from "./plan.js";
import { Ticks } from "./ticks.js";
import { someNames } from "./words.js";

/** @type {Wire.ClubView} */
const club = JSON.parse(byId("club-data").textContent ?? "");
const form = /** @type {HTMLFormElement} */ (byId("evening-form"));
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);
const fields = all("input");
const [[realCards], [deals], [submit]] = ["[value=pad]", "#deals", ".submit button"].map(all);
const padHelp = byId("pad-help").textContent;
/** @type {string[]} */
const came = JSON.parse(form.dataset.came ?? "");
const evenings = `/clubs/${club.id}/evenings`;
// A draft is for the evening after the latest one, so Back does not bring its ticks back.
const key = `evening-form.${club.id}.${form.dataset.last}`;
const draft = draftOf(key);
const active = () => club.members.filter((member) => member.active);
const ticks = new Ticks(active, changed, { chosen: draft?.chosen, club });
const plan = new Plan(club.id, draw);
let mayHaveOpened = false;

function terms() {
  const way = form.way.value;
  return {
    game: String(form.game.value),
    kind: way === "pad" ? "pad" : "table",
    duplicate: way === "duplicate" && deals.validity.valid ? deals.valueAsNumber : null,
  };
}

function drawWays() {
  const game = capital(form.game.value);
  realCards.disabled = !club.games.find((each) => each.game === form.game.value)?.pads;
  if (realCards.disabled && realCards.checked) form.way.value = "table";
  patch(byId("pad-help"), realCards.disabled ? t("{game} has no scorepad.", { game }) : padHelp);
  deals.disabled = form.way.value !== "duplicate";
  byId("deals-row").hidden = deals.disabled;
}

function drawRules() {
  for (const part of all("[data-game]")) {
    const { game, duplicate } = part.dataset;
    part.hidden = game !== form.game.value || (duplicate === undefined) !== deals.disabled;
  }
  const titles = all("[data-game]:not([hidden]) dt").map(
    (title) => title.textContent?.trim() ?? "",
  );
  summarize("house-rules", titles.length > 0 ? titles : [t("Standard rules")]);
}

/** @param {string[]} chosen */
function deviceWarning(chosen) {
  const without = active().filter((member) => chosen.includes(member.id) && !member.has_device);
  if (without.length === 0 || terms().kind === "pad") return null;
  return tn(
    "{names} has no device in the club yet. After the draw you can give them a QR code to scan, or let a bot play.",
    "{names} have no device in the club yet. After the draw you can give each a QR code to scan, or let bots play.",
    without.length,
    { names: someNames(without.map(({ name }) => name)) },
  );
}

function draw() {
  drawWays();
  drawRules();
  /** @type {[string, string[]][]} */
  const lastTime = came.length > 0 ? [[t("As last time"), came]] : [];
  const everyone = active().map(({ id }) => id);
  patch(byId("ticks"), ticks.draw([t("Everyone"), everyone], [t("Nobody"), []], ...lastTime));
  patch(byId("no-device"), deviceWarning(ticks.chosen));
  // On a phone the game and the way may be far below the ticks.
  const chosen = all(":checked + span").map(
    (label) => (label.firstElementChild ?? label).textContent,
  );
  const tables = plan.text({ ...terms(), people: ticks.chosen.length });
  patch(byId("plan"), h("small", {}, chosen.join(" · ")), " ", tables);
}

function changed() {
  draw();
  patch(byId("form-error"));
  keepDraft(key, { chosen: ticks.chosen, entries: entriesOf(fields) });
}

/** A request whose answer was lost may have opened it. @returns {Promise<Wire.WithId>} */
async function open() {
  /** @type {Wire.ListedEvening[]} */
  const [latest] = mayHaveOpened ? await call(evenings) : [];
  if (latest && latest.id !== form.dataset.last) return latest;
  mayHaveOpened = true;
  return call(evenings, { ...terms(), members: ticks.chosen }, 30_000);
}

form.addEventListener("input", ({ target }) => fields.some((f) => f === target) && changed());
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (submit.disabled) return;
  submit.disabled = true;
  try {
    await leaveFor(`${evenings}/`, open());
    keepDraft(key, null);
  } catch (error) {
    patch(byId("form-error"), messageOf(error));
    submit.disabled = false;
  }
});
// Back must show that an evening is under way.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
enter(fields, draft?.entries ?? {});
draw();
