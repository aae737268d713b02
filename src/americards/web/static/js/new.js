// The form for a new table.

import { messageOf, openTable } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { recall, remember } from "./lib/memory.js";
import { t } from "./lib/words.js";

const form = /** @type {HTMLFormElement} */ (byId("table-form"));
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);
const [name] = all("#name");
const [stack] = all("#stack");
const [clock] = all("#clock");
const [homeGame] = all("#home-game");
const submits = all(".submit button");
const presets = all("[data-settings]");

/** @param {Settings} settings */
function fill(settings) {
  form.seats.value = settings.seats;
  if (stack) stack.value = String(settings.stack);
  for (const field of all("[data-rule]")) {
    const { rule = "", default: usual = "" } = field.dataset;
    const value = settings.rules[rule] ?? JSON.parse(usual);
    if (field.type === "checkbox") field.checked = value;
    else field.value = value ?? "";
  }
  changed();
}

/** @returns {Settings} */
function read() {
  /** @type {Settings["rules"]} */
  const rules = {};
  for (const field of all("[data-rule]").filter((each) => each.value !== "")) {
    const { rule = "", default: usual } = field.dataset;
    const value =
      { checkbox: field.checked, number: field.valueAsNumber }[field.type] ?? field.value;
    if (JSON.stringify(value) !== usual) rules[rule] = value;
  }
  const game = form.dataset.game ?? "";
  return { game, seats: Number(form.seats.value), rules, stack: stack?.valueAsNumber ?? null };
}

/** @param {Settings} settings */
function signature({ seats, stack, rules }) {
  return JSON.stringify([seats, stack, Object.entries(rules).sort()]);
}

function changed() {
  const settings = read();
  for (const row of all("[data-seat]")) row.hidden = Number(row.dataset.seat) > settings.seats;
  for (const preset of presets) {
    const same = signature(JSON.parse(preset.dataset.settings ?? "")) === signature(settings);
    preset.setAttribute("aria-pressed", String(same));
  }
  byId("form-error").textContent = "";
}

for (const preset of presets) {
  preset.addEventListener("click", () => fill(JSON.parse(preset.dataset.settings ?? "")));
}
form.addEventListener("input", changed);
homeGame?.addEventListener("change", () => {
  // A home game has no end to hurry toward.
  if (homeGame.checked)
    for (const field of all("#rule-ante_doubles_every, #rule-max_deals")) field.value = "";
  changed();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const start = event.submitter?.getAttribute("name") !== "friends";
  if (!start && !name.value.trim()) {
    byId("form-error").textContent = t("Give your name, so that your friends know who is asking.");
    return name.focus();
  }
  const bots = all("[data-seat]:not([hidden]) select").map((field) => field.value);
  const table = { bots, clock: Number(clock.value) || null, home_game: homeGame?.checked ?? false };
  setBusy(true);
  try {
    remember("name", name.value.trim());
    await openTable({ ...read(), ...table }, name.value.trim(), { start });
  } catch (error) {
    byId("form-error").textContent = messageOf(error);
    setBusy(false);
  }
});
addEventListener("pageshow", () => setBusy(false));

/** @param {boolean} busy */
function setBusy(busy) {
  for (const submit of submits) submit.disabled = busy;
}

name.value = recall("name");
presets[0].click();
