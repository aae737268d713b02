// The chat, with the table's own notes of who came and went among the lines.

import { listAt } from "../lib/api.js";
import { byId, h, labelled } from "../lib/dom.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { announce } from "../table/attention.js";
import { shortName } from "../table/cards.js";
import { club } from "../table/club.js";
import { playsAlone } from "../table/seats.js";

const LINES_KEPT = 200;
const NOTICE_MS = 4000;

/** @param {Wire.LogLine} line */
function sentence({ kind, name, text }) {
  /** @type {Record<string, () => string>} */
  const sentences = {
    chat: () => `${name}: ${text}`,
    joined: () => t("{name} sat down.", { name }),
    left: () => t("{name} left.", { name }),
    removed: () => t("The host removed {name}.", { name }),
    host: () => t("{name} is now the host.", { name }),
    paused: () => t("The host has paused the table."),
    resumed: () => t("Play goes on."),
    closing: () => (club?.evening ? t("The match is over.") : t("This is the last deal.")),
    reopened: () => t("The game goes on after this deal."),
    closed: () => (club ? t("The match is over.") : t("The host has ended the game.")),
    absent: () => t("{name} is away, so the table plays on.", { name }),
    "stand-in": () => t("A bot plays for {name}.", { name }),
    returned: () => t("{name} is back.", { name }),
    "timed-out": () => t("{name} ran out of time.", { name }),
    undone: () => t("{name} took back a move.", { name }),
    "undo-refused": () => t("{name} refused the undo.", { name }),
    "undo-lapsed": () => t("{name}’s move can no longer be taken back.", { name }),
    claimed: () => t("{name} claimed the rest.", { name }),
    shown: () => t("{name} shows {card} from the last deal.", { name, card: shortName(text) }),
    hint: () => t("{name} took a hint.", { name }),
    "hints-on": () => t("The host allows hints."),
    "hints-off": () => t("The host allows no hints."),
    "sits-out": () => t("{name} sits out.", { name }),
    "sits-in": () => t("{name} is back.", { name }),
    forgotten: () => t("A player has asked to be forgotten."),
    "tops-up": () => t("{name} tops up.", { name }),
  };
  return sentences[kind]?.() ?? "";
}

export class Chat {
  /** @type {Wire.LogLine[] | null} */
  #log = null;
  #read = 0;
  /** The lines after this one are news, however late the log is fetched. @type {number | null} */
  #known = null;
  #fetching = false;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @type {Sheet} */
  sheet = {
    title: t("Chat"),
    label: t("Chat"),
    icon: "M4 5h16v11H10l-4 4v-4H4z",
    beside: true,
    first: true,
    wanted: () => !playsAlone(this.#table.latest) || this.#messages.length > 0,
    unread: () => this.#messages.filter((line) => line.number > this.#read).length,
    draw: () => this.#draw(),
  };

  get #messages() {
    return this.#log?.filter((line) => line.kind === "chat") ?? [];
  }

  get #last() {
    return this.#log?.at(-1)?.number ?? 0;
  }

  /** Fetch whatever the newest view says there is. */
  async catchUp() {
    const table = this.#table;
    if (this.#known === null) this.#known = this.#read = table.latest.logged;
    if (table.latest.logged === 0) this.#log = [];
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#last < table.latest.logged) {
      /** @type {Wire.LogLine[]} */
      const fresh = await listAt(`/tables/${table.id}/log?after=${this.#last}`);
      if (fresh.length === 0) break;
      const forgotten = fresh.findLast(({ kind }) => kind === "forgotten");
      if (this.#log && forgotten) {
        this.#log = null; // earlier lines have changed
        this.#known = this.#read = forgotten.number;
        continue;
      }
      this.#log = [...(this.#log ?? []), ...fresh].slice(-LINES_KEPT);
      // A card that was shown belongs in the recap of its deal.
      if (fresh.some(({ kind }) => kind === "shown"))
        table.refreshFinished(table.latest.deal.number - 1);
      for (const line of fresh.slice(-3)) if (line.number > this.#known) this.#notify(line);
      table.redraw();
    }
    this.#fetching = false;
  }

  /** @param {Wire.LogLine} line */
  #notify(line) {
    // The notice would cover the hint itself.
    if (line.kind === "hint" && line.name === this.#table.ownPlayer?.name) return;
    announce(sentence(line));
    if (document.querySelector("dialog[open] .chat, #sidebar .chat") && line.kind === "chat")
      return;
    const notice = h("p", {}, sentence(line));
    byId("notices").replaceChildren(notice);
    setTimeout(() => notice.remove(), NOTICE_MS);
  }

  #draw() {
    const table = this.#table;
    const draft = `chat.${table.id}`;
    this.#read = Math.max(this.#read, this.#last);
    const lines = (this.#log ?? []).map((line) =>
      line.kind === "chat"
        ? h("li", { "data-key": line.number }, h("bdi", {}, line.name), " ", line.text)
        : h("li.empty", { "data-key": `${line.number} ${line.kind}` }, sentence(line)),
    );
    const onsubmit = async (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const field = /** @type {HTMLFormElement} */ (event.target).line;
      const text = field.value;
      if ((await table.post("chat", { text })) && field.value === text) field.value = "";
      keepDraft(draft, field.value);
    };
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      keepDraft(draft, target.value);
    const field = { name: "line", required: true, maxlength: 300, autocomplete: "off", oninput };
    const input = h("input", { ...field, value: draftOf(draft), ...labelled(t("Say something")) });
    const box = { tabindex: 0, role: "group", "aria-label": t("Messages") };
    return [
      h("div.chat", box, h("ol", {}, lines)),
      table.ownPlayer && h("form.link", { onsubmit }, input, h("button", {}, t("Send"))),
    ];
  }
}
