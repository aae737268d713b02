// The lines that are no deals: an adjustment, and a player who joins or leaves.

import { messageOf, Refusal } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, h, toast } from "../lib/dom.js";
import { enter, entriesOf } from "../lib/entries.js";
import { guardRepeat, openDialog } from "../lib/presses.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { ownClub } from "./club.js";
import { isAmong, rosterPicker } from "./roster.js";
import { everyone, hasLateLines } from "./tables.js";
import { changeText } from "./words.js";

/** @typedef {"adjust" | "join" | "leave" | Wire.PadChangeLine} Subject a new line, or one to correct */
/** @typedef {{ title: string, fields: Child, send?: () => [route: string, body: object] }} Form */
/**
 * Sent again with the same version, a line whose answer was lost is not written twice.
 * @typedef {{ subject: Subject, version: number, entries: import("../lib/entries.js").Entries }} Draft
 */

const MOST_SEATS = 6;
const dialog = /** @type {HTMLDialogElement} */ (byId("change"));
const form = /** @type {HTMLFormElement} */ (byId("change-form"));
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const numberIn = (/** @type {string} */ id) => (input(id).value ? input(id).valueAsNumber : null);

/** @param {Child} label @param {Child} field */
const setting = (label, field) => h("label.setting", {}, h("span", {}, label), field);

/** Without `inputmode`, whose keys have no minus on some phones. @param {string} id @param {number | null} value */
const points = (id, value) => h("input", { id, type: "number", placeholder: 0, value });

/** @param {Wire.PadView} pad @param {Wire.PadChangeLine} [line] @returns {Form} */
function adjusting(pad, line) {
  const { seats } = line ?? pad;
  const field = (/** @type {number} */ seat) =>
    setting(
      h("bdi", {}, pad.names[seat - 1]),
      points(`points-${seat}`, line?.points[seat - 1] || null),
    );
  const note = h("input", { id: "note", maxlength: 80, value: line?.note });
  const given = (/** @type {number} */ seat) =>
    (seats.includes(seat) && numberIn(`points-${seat}`)) || 0;
  return {
    title: line ? t("Correct the adjustment") : t("Adjust points"),
    fields: [
      h("p", {}, t("Points to add, or with a minus to take away. It is not a deal.")),
      seats.map(field),
      h("label.setting.whole", {}, t("Note"), note),
    ],
    send: () => [
      line ? `changes/${line.number}` : "adjustments",
      { points: everyone(pad).map(given), note: input("note").value },
    ],
  };
}

/** @param {Wire.PadView} pad @returns {Form} */
function joining(pad) {
  const { seats, names } = pad;
  const comeBack = (/** @type {number} */ seat) => {
    const onclick = () => {
      [input("newcomer").value, input("total").value] = [
        names[seat - 1],
        `${pad.totals[seat - 1]}`,
      ];
      form.dispatchEvent(new Event("input"));
    };
    const label = t("{name} comes back", { name: names[seat - 1] });
    return button(label, onclick);
  };
  const after = (/** @type {number} */ seat) =>
    h(
      "option",
      { value: `follows ${seat}`, selected: seat === seats.at(-1) },
      t("After {name}", { name: names[seat - 1] }),
    );
  const instead = (/** @type {number} */ seat) =>
    h("option", { value: `replaces ${seat}` }, t("In place of {name}", { name: names[seat - 1] }));
  const chairs = [
    seats.length < MOST_SEATS ? seats.map(after) : h("option", { value: "" }),
    seats.map(instead),
  ];
  const name = { id: "newcomer", maxlength: 40, autocapitalize: "words", spellcheck: "false" };
  const members = ownClub?.members.filter((member) => !isAmong(names, member));
  const pick = (/** @type {string} */ member) => {
    input("newcomer").value = member;
    form.dispatchEvent(new Event("input"));
  };
  return {
    title: t("A player joins"),
    fields: [
      h("label.setting.whole", {}, t("Name"), h("input", { ...name, list: members && "roster" })),
      members && [
        rosterPicker(members, null, pick),
        h("p.fine", {}, t("A name that is not on the club’s roster is a guest’s.")),
      ],
      everyone(pad).map((seat) => !seats.includes(seat) && comeBack(seat)),
      h(
        "label.setting.whole",
        {},
        t("Chair, clockwise"),
        h("select.wraps", { id: "chair", required: true }, chairs),
      ),
      setting(t("Starting total"), points("total", null)),
    ],
    send: () => {
      const [how, seat] = input("chair").value.split(" ");
      const body = { name: input("newcomer").value, total: numberIn("total") };
      return ["join", { ...body, [how]: Number(seat) }];
    },
  };
}

/** @param {Wire.PadView} pad @returns {Form} */
function leaving({ seats, names }) {
  const options = seats.map((seat) => h("option", { value: seat }, names[seat - 1]));
  const choice = h(
    "select.wraps",
    { id: "leaver", required: true },
    h("option", { value: "" }),
    options,
  );
  return {
    title: t("A player leaves"),
    fields: [
      h("p", {}, t("Their total stays on the scorepad. They cannot win unless they come back.")),
      setting(t("Who leaves?"), choice),
      h("p.fine", {}, t("If somebody takes their chair, choose “A player joins” instead.")),
    ],
    send: () => ["leave", { seat: Number(input("leaver").value) }],
  };
}

/** @param {Wire.PadView} pad @param {Subject} subject @returns {Form} */
function formFor(pad, subject) {
  if (typeof subject === "string") {
    return { adjust: adjusting, join: joining, leave: leaving }[subject](pad);
  }
  if (subject.note !== null) return adjusting(pad, subject);
  return { title: t("Change of players"), fields: h("p", {}, changeText(pad, subject)) };
}

/** Whether the line of that number is still the one that was opened. @param {Wire.PadView} pad @param {Subject} subject */
function stands(pad, subject) {
  if (typeof subject === "string") return true;
  const entered = (/** @type {Wire.PadChangeLine} */ line) =>
    JSON.stringify(line && [line.note, line.joins, line.leaves, line.seats, line.points]);
  return entered(pad.changes[subject.number - 1]) === entered(subject);
}

export class ChangeDialog {
  #live;
  #key;
  #busy = false;

  /** @param {LivePad} live */
  constructor(live) {
    this.#live = live;
    this.#key = `pad-change.${live.pad.id}`;
    dialog.addEventListener("close", () => dialog.open || keepDraft(this.#key, null));
  }

  /** Bring back what was half entered before a reload. */
  resume() {
    /** @type {Draft | null} */
    const draft = draftOf(this.#key);
    if (draft && this.#live.pad.keeper && stands(this.#live.pad, draft.subject)) this.#show(draft);
  }

  /** @param {Subject} subject */
  open(subject) {
    this.#show({ subject, version: this.#live.pad.version, entries: {} });
  }

  buttons() {
    const { pad } = this.#live;
    if (!pad.keeper) dialog.close();
    if (!pad.keeper || pad.club?.ended || hasLateLines(pad)) return null;
    const opener = (/** @type {Subject} */ subject, /** @type {string} */ label) =>
      button(label, () => this.open(subject), { "data-key": subject });
    return [
      opener("adjust", t("Adjust points")),
      pad.winners.length === 0 && [
        opener("join", t("A player joins")),
        opener("leave", t("A player leaves")),
      ],
    ];
  }

  /** @param {Draft} draft */
  #show(draft, problem = "") {
    const { subject } = draft;
    const { title, fields, send } = formFor(this.#live.pad, subject);
    const remove = typeof subject !== "string" && {
      type: "button",
      onclick: () =>
        confirm(t("Remove this line?")) &&
        this.#send(draft, `changes/${subject.number}/remove`, {}),
    };
    byId("change-title").textContent = title;
    form.replaceChildren(
      h(
        "div",
        {},
        fields,
        h("p.bad", { id: "change-problem", role: "alert" }, problem),
        send && h("button.primary", {}, t("Save")),
        remove && h("button.remove", remove, t("Remove this line")),
      ),
    );
    const all = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")]);
    enter(all, draft.entries);
    const keep = () => keepDraft(this.#key, Object.assign(draft, { entries: entriesOf(all) }));
    form.oninput = keep;
    keep();
    form.onsubmit = (event) => {
      event.preventDefault();
      if (send) this.#send(draft, ...send());
    };
    if (!dialog.open) openDialog("change");
    all[0]?.focus();
  }

  /** @param {Draft} draft @param {string} route @param {object} body */
  async #send(draft, route, body) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await this.#live.send(route, { ...body, version: draft.version });
      dialog.close();
      guardRepeat();
    } catch (error) {
      const { pad } = this.#live;
      const isStale = error instanceof Refusal && error.code === "stale-version";
      if (!isStale) byId("change-problem").textContent = messageOf(error);
      else if (dialog.open && stands(pad, draft.subject)) {
        this.#show({ ...draft, version: pad.version }, messageOf(error));
      } else {
        dialog.close();
        toast(messageOf(error));
      }
    } finally {
      this.#busy = false;
    }
  }
}
