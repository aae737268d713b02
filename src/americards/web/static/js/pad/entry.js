// Where the keeper enters the next deal, or corrects an earlier one.

import { messageOf, Refusal } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { counted, entryOf, isBlank, stepOf } from "./draft.js";
import { Drafts } from "./drafts.js";
import { answers, question } from "./questions.js";
import { dealerText, outcomeText } from "./words.js";

/** @import { LivePad } from "./live.js" */

const box = byId("pad-entry");

export class EntryPanel {
  #busy = false;
  #problem = "";
  #live;
  #drafts;
  #redraw;

  /** @param {LivePad} live @param {() => void} redraw the whole page */
  constructor(live, redraw) {
    this.#live = live;
    this.#drafts = new Drafts(live.pad.id);
    this.#redraw = redraw;
  }

  get correcting() {
    return this.#drafts.correcting;
  }

  /** @param {number} number */
  correct(number) {
    this.#act(() => this.#drafts.correct(this.#live.pad, number));
    box.scrollIntoView({ block: "nearest" });
  }

  /** Take in a new version of the pad. */
  settle() {
    const draft = this.#drafts.current;
    this.#drafts.settle(this.#live.pad);
    if (draft !== this.#drafts.current) this.#problem = "";
  }

  draw() {
    const { pad } = this.#live;
    const [draft, number] = [this.#drafts.current, this.correcting];
    if (!pad.keeper || (pad.winners.length > 0 && !number)) return patch(box);
    const answer = (/** @type {Partial<PadDraft>} */ given) =>
      this.#act(() => this.#drafts.change(given));
    const step = stepOf(draft, pad);
    const title = number
      ? t("Correct deal {number}", { number })
      : t("Deal {number}", { number: pad.deals.length + 1 });
    const drop = { type: "button", onclick: () => this.#act(() => this.#drafts.drop()) };
    const remove = { type: "button", onclick: () => this.#remove() };
    const panel = h(
      "section.entry",
      { class: { correcting: number }, "aria-labelledby": "entry-title", "aria-busy": this.#busy },
      h(
        "header",
        {},
        h("h2", { id: "entry-title" }, title),
        !number && h("p", {}, dealerText(pad)),
        (number || !isBlank(draft)) && h("button", drop, number ? t("Cancel") : t("Start over")),
      ),
      number && h("p.fine", {}, t("Tap what was wrong, then save.")),
      answers(pad, draft, answer),
      step === null ? this.#summary() : question(pad, draft, step, answer),
      h("p.problem", { role: "alert" }, this.#problem || this.#tooMany()),
      step === null && this.#saveButton(),
      number && h("button.remove", remove, t("Remove this deal")),
    );
    patch(box, panel);
  }

  #tooMany() {
    const { pad } = this.#live;
    const [count, most] = [counted(this.#drafts.current, pad), pad.hand_size];
    if (count <= most) return "";
    return t("That is {count} tricks, and only {most} are played. Tap a count to change it.", {
      count,
      most,
    });
  }

  #summary() {
    if (this.#tooMany()) return null;
    const [{ pad }, draft] = [this.#live, this.#drafts.current];
    const taken = pad.highest_bid - counted(draft, pad);
    const [title, tally] = outcomeText(pad, entryOf(draft, pad), taken);
    const discards = draft.kind === "contract" && pad.highest_bid > pad.hand_size;
    return h(
      "div.outcome",
      { id: "pad-outcome" },
      h("h3", {}, title),
      h("p", {}, tally, discards && [" ", t("The discards count as one.")]),
    );
  }

  #saveButton() {
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && this.#save();
    const props = { type: "button", "aria-describedby": "pad-outcome", onclick };
    return h("button.primary.save", props, this.#busy ? t("Saving…") : t("Save the deal"));
  }

  #save() {
    const { pad } = this.#live;
    const [entry, number] = [entryOf(this.#drafts.current, pad), this.correcting];
    return this.#send(() => {
      if (!number) this.#drafts.sentAs(pad.deals.length + 1);
      return this.#live.write(number ? `deals/${number}` : "deals", entry);
    });
  }

  #remove() {
    const number = this.correcting ?? 0;
    if (this.#busy || !confirm(t("Remove deal {number}?", { number }))) return;
    return this.#send(() => this.#live.write(`deals/${number}/remove`, {}));
  }

  /** @param {() => Promise<void>} request */
  async #send(request) {
    if (this.#busy) return;
    const [draft, isNew] = [this.#drafts.current, !this.correcting];
    [this.#busy, this.#problem] = [true, ""];
    this.draw();
    try {
      await request();
      // A correction that changed nothing is still open.
      if (draft === this.#drafts.current) this.#drafts.drop();
    } catch (error) {
      // Without an answer, nobody knows yet whether the deal was saved.
      if (isNew && error instanceof Refusal && error.code.startsWith("bad-")) {
        this.#drafts.sentAs(null);
      }
      if (draft === this.#drafts.current) this.#problem = messageOf(error);
    }
    this.#busy = false;
    this.#redraw();
    this.#focus();
  }

  /** @param {() => void} change */
  #act(change) {
    if (this.#busy) return;
    change();
    this.#problem = "";
    this.#redraw();
    this.#focus();
  }

  #focus() {
    const wanted = [".keys [aria-pressed=true]", ".keys button", ".save", ".won .primary"];
    const found = wanted.map((each) => document.querySelector(each)).find(Boolean);
    if (found instanceof HTMLElement) found.focus();
  }
}
