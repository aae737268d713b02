// Forms that are sent once, and the dialog that asks before something is done.

import { messageOf } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, catchFocus, h } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { t } from "../lib/words.js";

/** @param {string} spec @param {Record<string, any>} props */
export const input = (props = {}, spec = "input") =>
  /** @type {HTMLInputElement} */ (h(spec, { autocomplete: "off", ...props }));

/** @param {string} title @param {Child} control @param {string} [help] */
export function field(title, control, help) {
  return h("label.field", {}, h("b", {}, title), control, help && h("small", {}, help));
}

/** @param {[string | number, string][]} choices @param {string | number} chosen */
export function options(choices, chosen) {
  return choices.map(([value, text]) =>
    h("option", { value: String(value), selected: value === chosen }, text),
  );
}

/**
 * Send a form one press at a time. Its alert tells of a refusal.
 * @param {HTMLElement} form
 * @param {() => Promise<unknown>} send
 * @param {{ leaves?: boolean }} how a form that leads to another page stays busy
 */
export function onSubmit(form, send, { leaves = false } = {}) {
  const alert = /** @type {Element} */ (form.querySelector("[role=alert]"));
  const rest = () => form.removeAttribute("aria-busy");
  // The back button may bring the page back just as it was left.
  if (leaves) addEventListener("pageshow", ({ persisted }) => persisted && rest());
  form.addEventListener("input", () => alert.replaceChildren());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    alert.replaceChildren();
    try {
      await send();
      if (!leaves) rest();
    } catch (error) {
      rest();
      alert.textContent = messageOf(error);
      alert.scrollIntoView({ block: "nearest" });
    }
  });
}

const dialog = () => /** @type {HTMLDialogElement} */ (byId("ask"));

/** Open the dialog, or put something else in it. @param {string} title @param {...Child} children */
export function show(title, ...children) {
  byId("ask-title").textContent = title;
  const content = h("div.asking", { tabindex: -1 }, children);
  byId("ask-sheet").replaceChildren(content);
  if (!dialog().open) dialog().showModal();
  /** @type {HTMLElement} */ (content.querySelector("[data-first]") ?? content).focus();
  dialog().scrollTop = 0;
  guardRepeat();
}

/** The button that was pressed may be gone. The next notice is then what needs an answer. */
export function keepFocus() {
  catchFocus(document.querySelector("main .notice[tabindex]") ?? document.querySelector("h1"));
}

export function close() {
  dialog().close();
  keepFocus();
  guardRepeat();
}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {(string | false | null | undefined)[]} [says] what will happen
 * @property {Child} [fields]
 * @property {string} action on the button that does it
 * @property {boolean} [grave] whether something is lost by it
 * @property {boolean} [leaves] whether it leads to another page
 * @property {() => Promise<unknown>} send
 * @property {() => void} [next] instead of closing
 */

/** @param {Question} question */
export function ask({ title, says = [], fields, action, grave, leaves, send, next = close }) {
  const text = says.filter(Boolean).join(" ");
  const form = h(
    "form.asking",
    {},
    text && h("p", {}, text),
    fields,
    h("p.bad", { role: "alert" }),
    h(
      "p.choices",
      {},
      button(t("Cancel"), close),
      h(grave ? "button.grave" : "button.primary", {}, action),
    ),
  );
  const done = async () => {
    await send();
    // Another question may have been opened while this one was on its way.
    if (form.isConnected && dialog().open && !leaves) next();
  };
  onSubmit(form, done, { leaves });
  show(title, form);
}
