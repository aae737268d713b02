// What is entered in a form, as something to store and to put back.

import { draftOf, keepDraft } from "./storage.js";

/** @typedef {Record<string, string | boolean>} Entries */

/** @param {HTMLInputElement} field */
const nameOf = ({ id, name, value }) => id || `${name} ${value}`;

/** @param {HTMLInputElement} field */
const partOf = ({ type }) => (type === "checkbox" || type === "radio" ? "checked" : "value");

/** @param {HTMLInputElement[]} fields @returns {Entries} */
export function entriesOf(fields) {
  return Object.fromEntries(fields.map((field) => [nameOf(field), field[partOf(field)]]));
}

/** @param {HTMLInputElement[]} fields @param {Entries} entries */
export function enter(fields, entries) {
  for (const field of fields.filter((each) => nameOf(each) in entries)) {
    const before = field.value;
    Object.assign(field, { [partOf(field)]: entries[nameOf(field)] });
    // The room may no longer offer what was chosen on another day.
    if (field.matches("select") && field.value !== entries[nameOf(field)]) field.value = before;
  }
}

/**
 * Keep what is entered and unfolded for as long as the tab is open, and put it back.
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement[]} fields
 */
export function keepEntries(form, fields) {
  const key = `form ${location.pathname}${location.search}`;

  function restore() {
    const draft = draftOf(key);
    if (!draft) return;
    enter(fields, draft);
    form.dispatchEvent(new Event("input"));
  }

  restore();
  const keep = () => keepDraft(key, entriesOf(fields));
  for (const type of ["input", "change"]) form.addEventListener(type, keep);
  // Safari empties a form that has no autocomplete just after Back has brought the page back.
  addEventListener("pageshow", ({ persisted }) => persisted && setTimeout(restore));
  for (const fold of form.querySelectorAll("details")) {
    fold.open = Boolean(draftOf(`${key} ${fold.id}`));
    fold.addEventListener("toggle", () => keepDraft(`${key} ${fold.id}`, fold.open || null));
  }
}
