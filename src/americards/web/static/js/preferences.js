// The settings dialog that every page has.

import { call, messageOf } from "./lib/api.js";
import { byId, h, patch } from "./lib/dom.js";
import { linkField, qrPicture } from "./lib/link.js";
import { recall, remember } from "./lib/memory.js";
import { t } from "./lib/words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("preferences"));
const YEAR = 365 * 24 * 3600;

for (const field of dialog.querySelectorAll("select")) {
  const key = field.dataset.preference;
  if (key) field.value = recall(key);
  field.addEventListener("change", () => {
    if (key) {
      remember(key, field.value);
      document.documentElement.dataset[key] = field.value;
    } else {
      // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing over plain HTTP
      document.cookie = `americards-language=${field.value}; Path=/; Max-Age=${YEAR}; SameSite=Lax`;
      location.reload();
    }
  });
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDialogElement) target.close(); // its backdrop
  if (target instanceof Element && target.closest("[data-opens=preferences]")) dialog.showModal();
});

const device = byId("device-link");
const offer = [...device.children];
device.querySelector("button")?.addEventListener("click", async () => {
  try {
    const { url, qr } = await call("/device-links", {});
    const line = t(
      "Open this on your other device within ten minutes. Keep it private: it gives your seats to whoever uses it.",
    );
    device.replaceChildren(h("p", {}, line), qrPicture(qr), linkField(url));
    device.querySelector("button")?.focus();
  } catch (error) {
    patch(device, offer, h("p.bad", { role: "alert" }, messageOf(error)));
  }
});
dialog.addEventListener("close", () => device.replaceChildren(...offer));
