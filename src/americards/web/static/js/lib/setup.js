// What the forms for a table and a scorepad share: presets, seats, house rules and a draft.

import { messageOf } from "./api.js";
import { byId, patch } from "./dom.js";
import { keepEntries } from "./entries.js";
import { markRefused, settingOf, summarize, unfold } from "./folds.js";
import { t } from "./words.js";

/** @typedef {Pick<Wire.Setup, "seats" | "rules" | "stack">} Setup */
/** A button, the table that it sets up, and the numbers of seats that it suits. @typedef {{ button: HTMLElement, setup: Setup, suits: number[] }} Preset */

/** @param {Setup} setup */
function signature({ stack, rules }) {
  return JSON.stringify([stack ?? null, Object.entries(rules).sort()]);
}

/** @param {Preset} preset @param {Setup} setup */
function fits(preset, setup) {
  return preset.suits.includes(setup.seats) && signature(preset.setup) === signature(setup);
}

/** @param {HTMLFormElement} form */
export function setupForm(form) {
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);
  const [stack] = all("#stack");
  const fields = all("input, select");
  const ruleFields = all("[data-rule]");
  /** @type {Preset[]} */
  const presets = [];
  let seatsByHand = false;

  /** @param {Setup} setup */
  function fill(setup) {
    form.seats.value = setup.seats;
    if (stack) stack.value = String(setup.stack);
    for (const field of ruleFields) {
      const { rule = "", default: usual = "" } = field.dataset;
      const value = setup.rules[rule] ?? JSON.parse(usual);
      if (field.type === "checkbox") field.checked = value;
      else field.value = value ?? "";
    }
    form.dispatchEvent(new Event("input"));
  }

  function read() {
    /** @type {Setup["rules"]} */
    const rules = {};
    for (const field of ruleFields.filter((each) => each.value !== "")) {
      const { rule = "", default: usual } = field.dataset;
      const value =
        { checkbox: field.checked, number: field.valueAsNumber }[field.type] ?? field.value;
      if (JSON.stringify(value) !== usual) rules[rule] = value;
    }
    return { seats: Number(form.seats.value), rules, stack: stack?.valueAsNumber ?? null };
  }

  /** The fields of the house rules that are not the standard ones. */
  function differing() {
    const { rules } = read();
    return ruleFields.filter(({ dataset: { rule = "" } }) => rule in rules);
  }

  function changed() {
    const setup = read();
    const different = differing();
    for (const row of all("[data-seat]")) row.hidden = Number(row.dataset.seat) > setup.seats;
    for (const preset of presets) {
      preset.button.setAttribute("aria-pressed", String(fits(preset, setup)));
    }
    const help = presets.find((preset) => fits(preset, setup))?.button.querySelector("small");
    patch(byId("preset-help"), help?.textContent);
    for (const field of ruleFields) {
      field.parentElement?.classList.toggle("differs", different.includes(field));
    }
    summarize("house-rules", different.length ? different.map(settingOf) : [t("Standard rules")]);
    byId("form-error").textContent = "";
    markRefused(fields);
  }

  /** @param {Preset} preset */
  function offer(preset) {
    presets.push(preset);
    preset.button.addEventListener("click", () => {
      const now = read();
      seatsByHand &&= preset.suits.includes(now.seats);
      fill(seatsByHand || fits(preset, now) ? { ...preset.setup, seats: now.seats } : preset.setup);
    });
  }

  /** A remembered table that is no preset gets a button of its own, to come back to. */
  function offerLast() {
    const setup = read();
    if (presets.some((preset) => fits(preset, setup))) return;
    const button = byId("last-table");
    button.hidden = false;
    const players = t("{seats} players", { seats: setup.seats });
    summarize(button.id, [players, ...differing().map(settingOf)]);
    offer({ button, setup, suits: [setup.seats] });
    changed();
  }

  /** Take a club's rules, which get a button too if they are no preset. @param {Wire.ClubChoice | undefined} club */
  function offerClub(club) {
    clubRules.suits = [];
    clubRules.button.hidden = true;
    if (!club) return changed();
    const now = read().seats;
    const seats = seatsByHand && club.sizes.includes(now) ? now : club.seats;
    const setup = { seats, rules: club.rules, stack: club.stack };
    clubRules.button.hidden = presets.some((preset) => fits(preset, setup));
    Object.assign(clubRules, { setup, suits: clubRules.button.hidden ? [] : club.sizes });
    fill(setup);
    summarize("club-rules", [club.name, ...differing().map(settingOf)]);
    changed();
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    for (const submit of all(".submit button")) submit.disabled = busy;
  }

  /** The form stays busy while the page is left. @param {() => Promise<void>} request */
  async function send(request) {
    setBusy(true);
    await request().catch((error) => {
      byId("form-error").textContent = messageOf(error);
      setBusy(false);
      markRefused(fields, error);
    });
  }

  for (const button of all("[data-settings]")) {
    const { settings = "", suits = "" } = button.dataset;
    offer({ button, setup: JSON.parse(settings), suits: suits.split(" ").map(Number) });
  }
  /** @type {Preset} */
  const clubRules = { button: byId("club-rules"), setup: presets[0].setup, suits: [] };
  offer(clubRules);
  for (const radio of all("[name=seats]")) {
    radio.addEventListener("click", () => {
      seatsByHand = true;
    });
  }
  // Whoever has typed the names has also said how many play.
  for (const name of all("[name=player]")) {
    name.addEventListener("input", () => {
      seatsByHand = true;
    });
  }
  form.addEventListener("input", changed);
  // A browser cannot point at a field that is folded away, and would refuse without a word.
  for (const field of fields) field.addEventListener("invalid", () => unfold(field));
  addEventListener("pageshow", () => setBusy(false));
  fill(presets[0].setup);
  // Once the page's own script has filled in what it remembers from other days.
  queueMicrotask(() => {
    offerLast();
    keepEntries(form, fields);
  });
  return { all, fill, offerClub, read, send };
}
