// Your clubs, and opening one.

import { call } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { keepEntries } from "../lib/entries.js";
import { leaveFor } from "../lib/presses.js";
import { keepDraft } from "../lib/storage.js";
import { onSubmit } from "./ask.js";
import { showClubs } from "./listing.js";
import { namesField } from "./pasted.js";

const form = /** @type {HTMLFormElement} */ (byId("club-form"));
const name = /** @type {HTMLInputElement} */ (byId("new-name"));
const names = namesField();

async function open() {
  await leaveFor("/clubs/", call("/clubs", { name: name.value, members: names.read() }));
  keepDraft(`form ${location.pathname}`, null);
  form.reset();
  names.draw();
}

showClubs(byId("your-clubs"));
byId("names").append(names.element);
keepEntries(form, [name, names.text]);
names.draw();
onSubmit(form, open, { leaves: true });
