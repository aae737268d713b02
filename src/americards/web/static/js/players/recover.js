// The page that takes a recovery key: typed, pasted, or after the # of its QR code's link.

import { call, listAt, messageOf } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { warnOfLeaving } from "./belongings.js";

const form = /** @type {HTMLFormElement} */ (byId("key-form"));
const field = /** @type {HTMLTextAreaElement} */ (byId("typed-key"));
const warned = warnOfLeaving(byId("left-behind"));

/** The key of a pasted device link. A link opens the browser, and so cannot reach an installed app. */
const deviceLink = () => field.value.match(/\/device(?:\?[^#\s]*)?#([\w-]+)/)?.[1];

function takeFromAddress() {
  if (!location.hash) return;
  field.value = location.hash.slice(1).replace(/-|%20/g, " ");
  keepDraft("key", field.value);
  history.replaceState(null, "", location.pathname); // so that the key is no bookmark
}

field.value = draftOf("key") ?? "";
takeFromAddress();
addEventListener("hashchange", takeFromAddress);
field.oninput = () => keepDraft("key", field.value);
field.onkeydown = (event) => {
  // Enter also parts the words, for someone who types one a line.
  const whole = deviceLink() || (field.value.match(/\p{L}+/gu) ?? []).length >= 10;
  if (event.key !== "Enter" || !whole) return;
  event.preventDefault();
  form.requestSubmit();
};

// Nobody agrees before they have been told what they leave.
const button = /** @type {HTMLButtonElement} */ (byId("use-key"));
button.disabled = true;
warned.then(() => button.removeAttribute("disabled"));

form.onsubmit = async (event) => {
  event.preventDefault();
  if (button.disabled) return;
  button.disabled = true;
  byId("key-error").textContent = "";
  try {
    const link = deviceLink();
    if (link) await call("/device-links/use", { key: link });
    await welcome(await (link ? call("/me") : call("/me/recover", { key: field.value })));
  } catch (error) {
    byId("key-error").textContent = messageOf(error);
    button.disabled = false;
    field.focus();
  }
};

/** @param {Wire.Me} me */
async function welcome({ name }) {
  keepDraft("key", null);
  /** @type {Wire.ListedTable[]} */
  const tables = await listAt("/tables");
  const playing = tables.find(({ status, practice }) => status === "playing" && !practice);
  const text = name ? t("Welcome back, {name}", { name }) : t("Welcome back");
  const title = h("h1.page-title", { tabindex: -1 }, text);
  byId("masthead-name").textContent = name ?? "";
  byId("recover").replaceChildren(
    title,
    h("p.lead", {}, t("Everything is here again. If you have lost a device, sign it out.")),
    h(
      "div.choices",
      {},
      playing && h("a.button.primary", { href: `/t/${playing.id}` }, t("Back to your table")),
      h("a.button", { href: "/", class: { primary: !playing } }, t("Back to the card room")),
      h("a.button", { href: "/me#devices" }, t("Your devices")),
    ),
  );
  title.focus();
  guardRepeat();
}
