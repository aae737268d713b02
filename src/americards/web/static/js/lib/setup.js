// What the forms for a table and a scorepad share: presets, the number of seats, and house rules.

import { byId } from "./dom.js";

/** @typedef {Pick<Settings, "seats" | "rules"> & { stack?: number | null }} Setup */

/** @param {Setup} setup */
function signature({ seats, stack, rules }) {
  return JSON.stringify([seats, stack ?? null, Object.entries(rules).sort()]);
}

/** @param {HTMLFormElement} form */
export function setupForm(form) {
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);
  const [stack] = all("#stack");
  const presets = all("[data-settings]");

  /** @param {Setup} setup */
  function fill(setup) {
    form.seats.value = setup.seats;
    if (stack) stack.value = String(setup.stack);
    for (const field of all("[data-rule]")) {
      const { rule = "", default: usual = "" } = field.dataset;
      const value = setup.rules[rule] ?? JSON.parse(usual);
      if (field.type === "checkbox") field.checked = value;
      else field.value = value ?? "";
    }
    form.dispatchEvent(new Event("input"));
  }

  function read() {
    /** @type {Settings["rules"]} */
    const rules = {};
    for (const field of all("[data-rule]").filter((each) => each.value !== "")) {
      const { rule = "", default: usual } = field.dataset;
      const value =
        { checkbox: field.checked, number: field.valueAsNumber }[field.type] ?? field.value;
      if (JSON.stringify(value) !== usual) rules[rule] = value;
    }
    return { seats: Number(form.seats.value), rules, stack: stack?.valueAsNumber ?? null };
  }

  function changed() {
    const setup = read();
    for (const row of all("[data-seat]")) row.hidden = Number(row.dataset.seat) > setup.seats;
    for (const preset of presets) {
      const same = signature(JSON.parse(preset.dataset.settings ?? "")) === signature(setup);
      preset.setAttribute("aria-pressed", String(same));
    }
    byId("form-error").textContent = "";
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    for (const submit of all(".submit button")) submit.disabled = busy;
  }

  for (const preset of presets) {
    preset.addEventListener("click", () => fill(JSON.parse(preset.dataset.settings ?? "")));
  }
  form.addEventListener("input", changed);
  addEventListener("pageshow", () => setBusy(false));
  presets[0].click();
  return { all, fill, read, changed, setBusy };
}
