// What every page has: the settings dialog, and the service worker.

import { call, messageOf } from "./lib/api.js";
import { byId, h, patch, toast } from "./lib/dom.js";
import { guardRepeat, openDialog } from "./lib/presses.js";
import { recall, remember } from "./lib/storage.js";
import { showDeviceLink } from "./players/link.js";

const page = document.documentElement;
const dialog = /** @type {HTMLDialogElement} */ (byId("preferences"));
const language = /** @type {HTMLSelectElement} */ (byId("language"));
/** The settings that the room's cookie has. @type {Record<string, string>} */
let kept = JSON.parse(page.dataset.kept ?? "");

/** Have the room put the settings in its cookie, which lasts longer than this browser's storage. */
async function keepSettings() {
  const keys = Object.keys(kept);
  if (keys.every((key) => kept[key] === recall(key))) return;
  const settings = Object.fromEntries(keys.map((key) => [key, recall(key)]));
  try {
    await call("/preferences", { settings });
    kept = settings;
  } catch {
    // The next page tries again.
  }
}

keepSettings();

// Over plain HTTP there is none, and the browser shows its own page for a room out of reach.
addEventListener("load", () => {
  const script = `/static/app/${page.lang}/worker.js`;
  navigator.serviceWorker?.register(script, { scope: "/" }).catch(() => {});
});

for (const field of dialog.querySelectorAll("select")) {
  const key = field.dataset.preference;
  if (!key) continue;
  field.value = recall(key);
  field.addEventListener("change", () => {
    remember(key, field.value);
    page.dataset[key] = field.value;
    keepSettings();
  });
}

language.addEventListener("change", async () => {
  try {
    await call("/preferences", { language: language.value });
    location.reload();
  } catch (error) {
    language.value = page.lang;
    toast(messageOf(error));
  }
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDialogElement) target.close(); // its backdrop
  if (target instanceof Element && target.closest("[data-opens=preferences]"))
    openDialog(dialog.id);
});

const device = byId("device-link");
const offer = [...device.children];
device.querySelector("button")?.addEventListener("click", async () => {
  guardRepeat();
  try {
    await showDeviceLink(device);
  } catch (error) {
    patch(device, offer, h("p.bad", { role: "alert" }, messageOf(error)));
  }
});
dialog.addEventListener("close", () => device.replaceChildren(...offer));
