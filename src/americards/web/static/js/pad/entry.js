// Where the keeper enters the next deal, or corrects an earlier one.

import { messageOf } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { t } from "../lib/words.js";
import { counted, entryOf, isBlank, stepOf } from "./draft.js";
import { Drafts } from "./drafts.js";
import { answers, question, trumps } from "./questions.js";
import { inDeal } from "./tables.js";
import { dealerText, outcomeText } from "./words.js";

const box = byId("pad-entry");

export class EntryPanel {
  #busy = false;
  #problem = "";
  /** The deal that this tab has asked to remove. */
  #removing = 0;
  #live;
  #drafts;
  #redraw;

  /** @param {LivePad} live @param {() => void} redraw the whole page */
  constructor(live, redraw) {
    this.#live = live;
    this.#drafts = new Drafts(live.pad);
    this.#redraw = redraw;
  }

  get correcting() {
    return this.#drafts.correcting;
  }

  /** With the table of the deal in hand. */
  get #pad() {
    const [{ pad }, number] = [this.#live, this.correcting];
    return number ? inDeal(pad, number) : pad;
  }

  /** @param {number} number */
  correct(number) {
    this.#act(() => this.#drafts.correct(this.#live.pad, number));
    box.scrollIntoView({ block: "nearest" });
  }

  /** Take in a new version of the pad. */
  settle() {
    const draft = this.#drafts.current;
    const { overtaken } = this.#drafts;
    const number = this.#drafts.settle(this.#live.pad);
    if (draft !== this.#drafts.current || overtaken !== this.#drafts.overtaken) this.#problem = "";
    if (number && number !== this.#removing) {
      this.#problem = t("Deal {number} was changed elsewhere, so your correction is not saved.", {
        number,
      });
    }
  }

  draw() {
    const pad = this.#pad;
    const [draft, number] = [this.#drafts.current, this.correcting];
    const problem = h("p.problem", { role: "alert" }, this.#problem || this.#tooMany());
    if (!pad.keeper) return patch(box);
    const isOver = pad.winners.length > 0 || pad.club?.ended;
    if (isOver && !number) return patch(box, this.#problem ? problem : null);
    const answer = (/** @type {Partial<PadDraft>} */ given) =>
      this.#act(() => this.#drafts.change(given));
    const step = stepOf(draft, pad);
    const title = number
      ? t("Correct deal {number}", { number })
      : t("Deal {number}", { number: pad.deals.length + 1 });
    const drop = {
      type: "button",
      onclick: () => this.#act(() => this.#drafts.drop(this.#live.pad)),
    };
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
      this.#overtaken(),
      this.#drafts.reseated &&
        h("p.late", { role: "alert" }, t("The players have changed, so enter this deal afresh.")),
      answers(pad, draft, answer),
      step === null ? this.#summary() : question(pad, draft, step, answer),
      step === null && trumps(draft, answer),
      problem,
      step === null && this.#saveButton(),
      number && h("button.remove", remove, t("Remove this deal")),
    );
    patch(box, panel);
  }

  #overtaken() {
    const number = this.#drafts.overtaken;
    if (!number) return null;
    const text = t(
      "Another deal was saved elsewhere as deal {number}. This one is not saved: keep it as deal {next}, or start over.",
      { number, next: this.#live.pad.deals.length + 1 },
    );
    return h("p.late", { role: "alert" }, text);
  }

  #tooMany() {
    const pad = this.#pad;
    const [count, most] = [counted(this.#drafts.current, pad), pad.hand_size];
    if (count <= most) return "";
    return t("That is {count} tricks, and only {most} are played. Tap a count to change it.", {
      count,
      most,
    });
  }

  #summary() {
    if (this.#tooMany()) return null;
    const [pad, draft] = [this.#pad, this.#drafts.current];
    const taken = pad.highest_bid - counted(draft, pad);
    const [title, tricks] = outcomeText(pad, entryOf(draft, pad), taken);
    const discards = draft.kind === "contract" && pad.highest_bid > pad.hand_size;
    return h(
      "div.outcome",
      { id: "pad-outcome" },
      h("h3", {}, title),
      h("p", {}, tricks, discards && [" ", t("The discards count as one.")]),
    );
  }

  #saveButton() {
    const onclick = () => this.#save();
    const props = { type: "button", "aria-describedby": "pad-outcome", onclick };
    return h("button.primary.save", props, this.#busy ? t("Saving…") : t("Save the deal"));
  }

  #save() {
    const pad = this.#pad;
    const [entry, number] = [entryOf(this.#drafts.current, pad), this.correcting];
    return this.#send(() => {
      if (!number) this.#drafts.sending(entry);
      return this.#live.write(number ? `deals/${number}` : "deals", entry);
    });
  }

  #remove() {
    const number = this.correcting ?? 0;
    if (this.#busy || !confirm(t("Remove deal {number}?", { number }))) return;
    this.#removing = number;
    return this.#send(() => this.#live.write(`deals/${number}/remove`, {}));
  }

  /** @param {() => Promise<void>} request */
  async #send(request) {
    if (this.#busy) return;
    const { current: draft, overtaken } = this.#drafts;
    [this.#busy, this.#problem] = [true, ""];
    this.draw();
    try {
      await request();
      // A correction that changed nothing is still open.
      if (draft === this.#drafts.current) this.#drafts.drop(this.#live.pad);
    } catch (error) {
      const isExplained = draft !== this.#drafts.current || overtaken !== this.#drafts.overtaken;
      if (!isExplained) this.#problem = messageOf(error);
    }
    this.#busy = false;
    this.#redraw();
    this.focus();
  }

  /** @param {() => void} change */
  #act(change) {
    if (this.#busy) return;
    change();
    [this.#problem, this.#removing] = ["", 0];
    this.#redraw();
    this.focus();
  }

  /** Go to what is asked next, where the rest of a double press must not answer it. */
  focus() {
    guardRepeat();
    const wanted = [
      ".pen-offer button",
      ".keys [aria-pressed=true]",
      ".keys button",
      ".save",
      ".won :is(button, a)",
      ".totals",
    ];
    const found = wanted.map((each) => document.querySelector(each)).find(Boolean);
    if (found instanceof HTMLElement) found.focus();
  }
}
