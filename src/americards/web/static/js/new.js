// The form for a new table.

import { messageOf, openTable } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { recall, remember } from "./lib/memory.js";
import { setupForm } from "./lib/setup.js";
import { t } from "./lib/words.js";

const form = /** @type {HTMLFormElement} */ (byId("table-form"));
const { all, read, changed, setBusy } = setupForm(form);
const [name] = all("#name");
const [clock] = all("#clock");
const [hints] = all("#hints");
const [homeGame] = all("#home-game");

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
  const table = {
    bots,
    clock: Number(clock.value) || null,
    home_game: homeGame?.checked ?? false,
    hints: hints.checked,
  };
  setBusy(true);
  try {
    remember("name", name.value.trim());
    const game = form.dataset.game ?? "";
    await openTable({ game, ...read(), ...table }, name.value.trim(), { start });
  } catch (error) {
    byId("form-error").textContent = messageOf(error);
    setBusy(false);
  }
});

name.value = recall("name");
