// The showdown referee. A hand is the text in its field; tapping a card only writes it there.

import { call, messageOf } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { BACK, cardName, face } from "../table/cards.js";
import { picker } from "./picker.js";
import { chosenRules, deckFor, drawSeats, seatsFor, setUpRules, sharedCards } from "./rules.js";
import { cardsIn, withCard, withoutCard } from "./typed.js";
import { verdictView } from "./verdict.js";

/** @import { Kept, TypedHand } from "./types.js" */

const HAND = 5;
const TYPING_PAUSE = 300;
const form = byId("showdown");
const { game = "", shared: sharedName = "" } = form.dataset;
const [least, most] = [Number(form.dataset.least), Number(form.dataset.most)];
const stakes = /** @type {HTMLInputElement} */ (byId("stakes"));
const dealer = /** @type {HTMLSelectElement} */ (byId("dealer"));

const draft = `referee ${game}`;
/** @type {Kept | null} */
const kept = draftOf(draft);
let keys = Math.max(0, ...(kept?.entries ?? []).map(({ key }) => key));
/** @returns {TypedHand} */
const blank = (key = ++keys) => ({ key, name: "", text: "", paid: "", folded: false });
let entries = kept?.entries ?? Array.from({ length: least }, () => blank());
/** What is turned up for everyone is entered as a hand is. */
const shared = kept?.shared ?? blank(0);
/** The hand that has the cards to tap under it. @type {TypedHand | undefined} */
let open;
let lastTapped = "";
let dealt = kept?.dealt ?? 0; // the dealer's key, once one is chosen
let refused = false;
let changes = 0;
let timer = 0;

const deck = () => deckFor(entries.length);
/** Wherever cards are entered, in order. */
const places = () => (sharedCards() ? [shared, ...entries] : entries);
const sizeOf = (/** @type {TypedHand} */ entry) => (entry === shared ? sharedCards() : HAND);
const cardsOf = (/** @type {TypedHand} */ entry) => (entry.folded ? [] : cardsIn(entry.text));
const isShort = (/** @type {TypedHand} */ entry) =>
  !entry.folded && cardsOf(entry).length < sizeOf(entry);
const titleOf = (/** @type {number} */ at) => t("Hand {number}", { number: at + 1 });
const names = () => entries.map((entry, at) => entry.name.trim() || titleOf(at));

/** Whether to mark a field after a refusal. @param {TypedHand} entry */
function looksWrong(entry) {
  const [own, all] = [cardsOf(entry), places().flatMap(cardsOf)];
  const good = own.filter((c) => deck().includes(c) && all.indexOf(c) === all.lastIndexOf(c));
  return !entry.folded && (own.length !== sizeOf(entry) || good.length !== sizeOf(entry));
}

/** @param {TypedHand} entry @param {"name" | "text" | "paid"} part @param {object} props */
function field(entry, part, props) {
  const oninput = (/** @type {Event} */ event) => {
    entry[part] = /** @type {HTMLInputElement} */ (event.target).value;
    changed(TYPING_PAUSE);
  };
  return h(`input.${part}`, { value: entry[part], spellcheck: "false", oninput, ...props });
}

/** @param {TypedHand} entry @param {number} at */
function row(entry, at) {
  const title = titleOf(at);
  const fold = () => {
    entry.folded = !entry.folded;
    if (entry === open || !open) open = places().find(isShort);
    changed();
    guardRepeat();
  };
  const heading = h(
    "div.who",
    {},
    h("b.number", { "aria-hidden": true }, at + 1),
    field(entry, "name", { "aria-label": t("Name"), placeholder: title, maxlength: 40 }),
    h(
      "button.has-folded",
      { type: "button", "aria-pressed": entry.folded, onclick: fold },
      t("Folded"),
    ),
    entries.length > least &&
      h("button.drop", { type: "button", "aria-label": t("Remove"), onclick: () => drop(at) }, "×"),
  );
  const paid = field(entry, "paid", { inputmode: "numeric", maxlength: 20 });
  return h(
    "div.entrant",
    { role: "group", "aria-label": title, "data-key": entry.key, class: { open: entry === open } },
    heading,
    !entry.folded && h("div.held", {}, slots(entry), cardsField(entry, t("Cards"), "As 10d 7h")),
    entry === open && pickerFor(entry),
    stakes.checked && h("label.stake", {}, t("Put in"), paid),
  );
}

function sharedRow() {
  const typed = cardsField(shared, sharedName, "10h");
  return h(
    "div.entrant",
    { role: "group", "aria-label": sharedName, class: { open: shared === open } },
    h(
      "div.held",
      {},
      h("b.shared-name", { "aria-hidden": true }, sharedName),
      slots(shared),
      typed,
    ),
    shared === open && pickerFor(shared),
  );
}

/** @param {TypedHand} entry @param {string} label @param {string} placeholder */
function cardsField(entry, label, placeholder) {
  return field(entry, "text", {
    "aria-label": label,
    "aria-invalid": refused && looksWrong(entry),
    placeholder,
    autocapitalize: "off",
    autocorrect: "off",
    maxlength: 200,
  });
}

/** @param {TypedHand} entry */
function pickerFor(entry) {
  const last = deck().includes(lastTapped) ? lastTapped : deck()[0];
  const cards = { own: cardsOf(entry), taken: places().flatMap(cardsOf), last };
  return picker(deck(), cards, (card) => tap(entry, card));
}

/** The cards so far, which open and close the picker. @param {TypedHand} entry */
function slots(entry) {
  const own = cardsOf(entry).filter((card) => deck().includes(card));
  const onclick = () => {
    open = entry === open ? undefined : entry;
    draw();
    guardRepeat();
  };
  const label = [t("Pick cards"), ...own.map(cardName)].join(", ");
  return h(
    "button.slots",
    { type: "button", "aria-label": label, "aria-expanded": entry === open, onclick },
    Array.from({ length: sizeOf(entry) }, (_, at) =>
      h("span", { class: { empty: !own[at] } }, face(own[at] ?? BACK, true)),
    ),
  );
}

/** @param {TypedHand} entry @param {string} card */
function tap(entry, card) {
  lastTapped = card;
  if (cardsOf(entry).includes(card)) entry.text = withoutCard(entry.text, card);
  else if (isShort(entry)) entry.text = withCard(entry.text, card);
  else if (sizeOf(entry) === 1) entry.text = withCard("", card);
  else return;
  if (!isShort(entry)) open = places().find(isShort);
  changed();
  if (entry === open) return;
  // The button that was pressed has gone with its picker.
  focus(open ? `.picker [data-key="${card}"]` : stakes.checked ? ".paid" : ".primary");
  form.querySelector(".entrant.open")?.scrollIntoView({ block: "nearest" });
}

/** @param {number} at */
function drop(at) {
  if (entries[at] === open) open = undefined;
  entries = entries.filter((_, place) => place !== at);
  changed();
  focus("#add-hand");
}

/** Go on to another control, which the rest of a double press must not reach. @param {string} selector */
function focus(selector) {
  guardRepeat();
  /** @type {HTMLElement | null} */ (form.querySelector(selector))?.focus();
}

function draw() {
  drawSeats(entries.length);
  patch(byId("shared"), sharedCards() > 0 && sharedRow());
  patch(byId("hands"), entries.map(row));
  byId("add-hand").toggleAttribute("disabled", entries.length === most);
  byId("dealer-row").hidden = !stakes.checked;
  const chosen = entries.some(({ key }) => key === dealt) ? dealt : entries.at(-1)?.key;
  patch(
    dealer,
    names().map((name, at) => h("option", { value: entries[at].key }, name)),
  );
  dealer.value = String(chosen);
  keepDraft(draft, { entries, shared, open: open?.key, dealt, stakes: stakes.checked });
}

/** An old answer must never stand beside new cards. */
function changed(pause = 0) {
  changes += 1;
  refused = false;
  byId("form-error").textContent = "";
  patch(byId("verdict"));
  draw();
  clearTimeout(timer);
  const unpaid = stakes.checked && entries.some((entry) => !entry.paid.trim());
  if (!places().some(isShort) && !unpaid) timer = setTimeout(ask, pause);
}

async function ask() {
  const asked = ++changes;
  const question = {
    game,
    vela: sharedCards() ? shared.text : null,
    seats: seatsFor(entries.length),
    hands: entries.map((entry) => (entry.folded ? null : entry.text)),
    names: entries.map((entry) => entry.name.trim()),
    paid: stakes.checked ? entries.map((entry) => entry.paid) : null,
    dealer: dealer.selectedIndex + 1,
    rules: chosenRules(),
  };
  /** @type {Promise<Wire.Verdict>} */
  const verdict = call("/showdown", question);
  const answer = await verdict.catch(messageOf);
  if (asked !== changes) return;
  refused = typeof answer === "string";
  byId("form-error").textContent = typeof answer === "string" ? answer : "";
  patch(byId("verdict"), typeof answer !== "string" && verdictView(answer, names(), sharedName));
  draw();
  // Somebody who is still typing must not lose sight of their field.
  if (document.activeElement?.matches(".primary")) reveal();
}

function reveal() {
  byId(refused ? "form-error" : "verdict").scrollIntoView({ block: "nearest" });
}

setUpRules(() => {
  // The shared card may have come or gone.
  if (!open || !places().includes(open) || isShort(shared)) open = places().find(isShort);
  changed();
});
stakes.addEventListener("change", () => changed());
dealer.addEventListener("change", () => {
  dealt = Number(dealer.value);
  changed();
});
byId("add-hand").addEventListener("click", () => {
  entries.push(blank());
  open = places().find(isShort);
  changed();
  focus("#hands .entrant:last-child .slots");
});
byId("clear").addEventListener("click", () => {
  // The same people play the next deal.
  entries = entries.map((entry) => ({ ...entry, text: "", paid: "", folded: false }));
  shared.text = "";
  open = places()[0];
  changed();
  focus(".slots");
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  clearTimeout(timer);
  const asking = ask();
  guardRepeat(); // the answer scrolls the page
  await asking;
  reveal();
});
open = kept ? places().find(({ key }) => key === kept.open) : places()[0];
stakes.checked = kept?.stakes ?? false;
changed();
focus(open ? '.picker [tabindex="0"]' : ".primary");
