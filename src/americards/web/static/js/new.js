// The form for a new table.

import { openTable } from "./lib/api.js";
import { clubChoice } from "./lib/clubs.js";
import { byId } from "./lib/dom.js";
import { enter, entriesOf } from "./lib/entries.js";
import { settingOf, shownIn, summarize } from "./lib/folds.js";
import { nameIfNone, ownName } from "./lib/player.js";
import { setupForm } from "./lib/setup.js";
import { recall, remember } from "./lib/storage.js";
import { figure, t } from "./lib/words.js";

const form = /** @type {HTMLFormElement} */ (byId("table-form"));
const { all, offerClub, read, send } = setupForm(form);
const game = form.dataset.game ?? "";
const [name] = all("#name");
const [clock] = all("#clock");
const [hints] = all("#hints");
const [homeGame] = all("#home-game");
const [stack] = all("#stack");
const starts = all("[name=start]");
// The name is the same in every game, and the room keeps it. A club and totals are for one match.
const remembered = all("input:not(#name, [name=start]), select:not(#club)");
const botFields = () => all("[data-seat]:not([hidden]) select");

/** The totals to begin from, if any is given. */
function startingTotals() {
  const given = starts.filter((field) => !field.disabled);
  if (given.every((field) => field.value === "")) return null;
  return given.map((field) => Number(field.value || field.placeholder));
}

function changed() {
  byId("start-totals").hidden = Boolean(homeGame?.checked);
  starts.forEach((field, at) => {
    field.disabled = homeGame?.checked || at >= read().seats;
    if (stack) field.placeholder = stack.value;
  });
  summarize("start-totals", startingTotals()?.map(figure) ?? [t("Everyone starts level")]);
  const levels = new Set(botFields().map(shownIn));
  summarize("company", [...levels, clock.value && settingOf(clock), settingOf(hints)]);
  if (stack) summarize("chips", [settingOf(stack), homeGame.checked && settingOf(homeGame)]);
}

// Before the form itself hears of the change.
homeGame?.addEventListener("input", () => {
  // A home game has no end to hurry toward.
  if (homeGame.checked)
    for (const field of all("#rule-ante_doubles_every, #rule-max_deals")) field.value = "";
});
form.addEventListener("input", changed);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const start = event.submitter?.getAttribute("name") !== "friends";
  if (!start && !name.value.trim()) {
    byId("form-error").textContent = t("Give your name, so that your friends know who is asking.");
    return name.focus();
  }
  const bots = botFields().map((field) => field.value);
  const table = { bots, clock: Number(clock.value) || null, hints: hints.checked, ...read() };
  const totals = startingTotals();
  const settings = {
    ...table,
    ...(totals && { start: totals, stack: null }),
    game,
    home_game: homeGame?.checked,
    club: chosenClub()?.id,
  };
  const entries = JSON.stringify(entriesOf(remembered));
  send(async () => {
    await nameIfNone(name.value);
    await openTable(settings, name.value.trim(), { start });
    remember(`table.${game}`, entries);
    for (const field of starts) field.value = "";
    form.dispatchEvent(new Event("change"));
  });
});

name.value = ownName();
enter(remembered, JSON.parse(recall(`table.${game}`) || "{}"));
const chosenClub = clubChoice(form, (club) => {
  if (club) {
    hints.checked = false;
    if (homeGame) homeGame.checked = false;
    name.value = club.you ?? name.value;
  }
  offerClub(club);
});
form.dispatchEvent(new Event("input"));
