// The home page: one tap starts a game, and a code finds one.

import { call, messageOf, openTable } from "../lib/api.js";
import { byId, toast } from "../lib/dom.js";
import { ownName, rename } from "../lib/player.js";
import { leaveOnce, openDialog } from "../lib/presses.js";
import { offerKey, showOffer } from "../players/offer.js";
import { keepFresh } from "./own.js";
import { fetchTableFiles } from "./prefetch.js";

const home = byId("home");
/** Only a player without a name has one. */
const nameField = () => /** @type {HTMLInputElement | null} */ (home.querySelector("#own-name"));
const typedName = () => nameField()?.value.trim();

showOffer(byId("key-offer"), byId("key-offer").dataset.player ?? "");
addEventListener("pageshow", ({ persisted }) => persisted && offerKey(byId("key-offer")));
keepFresh();
addEventListener("load", () => fetchTableFiles(home));

for (const button of home.querySelectorAll("button")) {
  const { settings } = button.dataset;
  if (!settings) continue;
  const play = () => openTable(JSON.parse(settings), typedName() || ownName(), { start: true });
  button.addEventListener("click", () => leaveOnce(button, play));
}

// The field stays once it has been filled in, or the buttons would move under the next tap.
byId("above").addEventListener("change", () => {
  const name = typedName();
  if (name) rename(name).catch((error) => toast(messageOf(error)));
});
byId("above").addEventListener("submit", (event) => {
  event.preventDefault();
  /** @type {HTMLElement | null} */ (home.querySelector(".today a, .starts button"))?.focus();
});

byId("join").addEventListener("submit", async (event) => {
  event.preventDefault();
  const code = /** @type {HTMLInputElement} */ (byId("code")).value.replace(/[^a-z0-9]/gi, "");
  try {
    /** @type {Wire.WithId} */
    const { id } = await call(`/codes/${code || "-"}`);
    location.assign(`/t/${id}`);
  } catch (error) {
    byId("join-error").textContent = messageOf(error);
  }
});

/** It works once. Other browsers, and plain HTTP, have none. @type {InstallOffer | null} */
let installOffer = null;
addEventListener("beforeinstallprompt", (event) => {
  installOffer = /** @type {InstallOffer} */ (event);
});
byId("install").addEventListener("click", () => {
  if (installOffer) installOffer.prompt().catch(() => openDialog("installing"));
  else openDialog("installing");
  installOffer = null;
});
