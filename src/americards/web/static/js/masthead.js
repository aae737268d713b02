// The header: its menu on a narrow screen, and the way back in an installed app.

import { byId } from "./lib/dom.js";

const button = byId("masthead-menu");
const setOpen = (/** @type {boolean} */ open) => button.setAttribute("aria-expanded", String(open));
const isOpen = () => button.getAttribute("aria-expanded") === "true";

button.addEventListener("click", () => setOpen(!isOpen()));
for (const type of ["pointerdown", "focusin"]) {
  addEventListener(type, ({ target }) => {
    if (target instanceof Node && !button.parentElement?.contains(target)) setOpen(false);
  });
}
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !isOpen()) return;
  setOpen(false);
  button.focus();
});
addEventListener("pagehide", () => setOpen(false));

document.getElementById("masthead-back")?.addEventListener("click", (event) => {
  // A page that the app was opened at has none before it, and the link leads home.
  if (history.length === 1 || !document.referrer.startsWith(location.origin)) return;
  event.preventDefault();
  history.back();
});
