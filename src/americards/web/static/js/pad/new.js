// The form for a new scorepad.

import { call } from "../lib/api.js";
import { clubChoice } from "../lib/clubs.js";
import { byId, h, patch } from "../lib/dom.js";
import { summarize } from "../lib/folds.js";
import { leaveFor } from "../lib/presses.js";
import { setupForm } from "../lib/setup.js";
import { recall, remember } from "../lib/storage.js";
import { figure, t } from "../lib/words.js";
import { isAmong, rosterPicker } from "./roster.js";

const form = /** @type {HTMLFormElement} */ (byId("pad-form"));
const dealer = /** @type {HTMLSelectElement} */ (byId("dealer"));
const { all, fill, offerClub, read, send } = setupForm(form);
const fields = all("[name=player]");
const seated = () => fields.slice(0, read().seats);
const starts = all("[name=start]");
const start = () => seated().map((_, at) => starts[at].valueAsNumber || 0);
const nameAt = (/** @type {number} */ at) =>
  fields[at].value.trim() || t("Player {seat}", { seat: at + 1 });

/** Give a member the next free chair, or take them off the pad. @param {string} name */
function pick(name) {
  const own = seated().find((field) => isAmong([field.value], name));
  const free = seated().find((field) => !field.value.trim()) ?? fields[seated().length];
  if (own) own.value = "";
  else if (free) {
    free.value = name;
    form.seats.value = Math.max(seated().length, fields.indexOf(free) + 1);
  }
  form.dispatchEvent(new Event("input"));
}

function drawRoster() {
  const members = chosenClub()?.members;
  const names = seated().map((field) => field.value);
  const row = byId("roster-row");
  row.hidden = !members;
  const help = t("Pick the members clockwise, or type their names. Anyone else is a guest.");
  patch(row, members && [h("small", {}, help), rosterPicker(members, names, pick)]);
  all(".guest").forEach((note, at) => {
    const isGuest = members && names[at]?.trim() && !isAmong(members, names[at]);
    patch(note, isGuest ? t("guest") : null);
    if (members) fields[at].setAttribute("list", "roster");
    else fields[at].removeAttribute("list");
  });
}

function changed() {
  drawRoster();
  const chosen = Math.min(Number(dealer.value) || 1, seated().length);
  patch(
    dealer,
    seated().map((_, at) => h("option", { value: at + 1 }, nameAt(at))),
  );
  dealer.value = String(chosen);
  all("#start-totals label b").forEach((label, at) => {
    label.textContent = t("{name} starts from", { name: nameAt(at) });
  });
  const told = start().map((total, at) => total !== 0 && `${nameAt(at)} ${figure(total)}`);
  summarize("start-totals", told.some(Boolean) ? told : [t("Everyone starts from 0")]);
  remember("pad-form", JSON.stringify({ ...read(), names: fields.map((field) => field.value) }));
}

// The same people tend to meet again, and to play by the same rules.
const last = JSON.parse(recall("pad-form") || "null");
if (last) fill(last);
fields.forEach((field, at) => {
  field.value = last?.names[at] ?? "";
  field.addEventListener("keydown", (event) => {
    const next = seated()[at + 1];
    if (event.key !== "Enter" || !next) return;
    event.preventDefault();
    next.focus();
  });
});
const remembered = fields.map((field) => field.value);
const chosenClub = clubChoice(form, (club) => {
  // In a club the company changes from match to match.
  if (club && fields.every((field, at) => field.value === remembered[at])) {
    for (const field of fields) field.value = "";
  }
  offerClub(club);
});
form.addEventListener("input", changed);
changed();
/** @type {HTMLElement} */
const first = document.querySelector(".unfinished a") ?? fields[0];
// A phone's keyboard would cover the roster.
if (!chosenClub()) first.focus({ preventScroll: true });

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const names = seated().map((field) => field.value.trim());
  const blank = names.indexOf("");
  if (blank >= 0) {
    byId("form-error").textContent = t("Player {seat} needs a name.", { seat: blank + 1 });
    return fields[blank].focus();
  }
  const body = { names, rules: read().rules, dealer: Number(dealer.value), start: start() };
  send(async () => {
    /** @type {Promise<Wire.PadView>} */
    const made = call("/pads", { ...body, club: chosenClub()?.id });
    await made;
    // The names are wanted for the next pad too, but not these totals.
    for (const field of starts) field.value = "";
    form.dispatchEvent(new Event("change"));
    await leaveFor("/pad/", made);
  });
});
