// The next deal and a correction, as far as they are entered. They outlive the page.

import { recall, remember } from "../lib/memory.js";
import { blankDraft, draftOf, entryOf, isBlank, signature } from "./draft.js";

/** @typedef {{ number: number, was: string, draft: PadDraft }} Correction */

/** Changes when the deal is corrected, or any is removed. @param {Pad} pad @param {number} number */
function stateOf({ deals }, number) {
  return deals[number - 1] ? `${deals.length} ${signature(deals[number - 1])}` : "";
}

export class Drafts {
  #next = blankDraft();
  /** The number that the next deal was sent as, with no answer yet. @type {number | null} */
  #sent = null;
  /** @type {Correction | null} */
  #correction = null;
  #key;

  /** @param {string} id */
  constructor(id) {
    this.#key = `pad.${id}`;
    const kept = recall(this.#key);
    if (kept) [this.#next, this.#sent, this.#correction] = JSON.parse(kept);
  }

  get current() {
    return this.#correction?.draft ?? this.#next;
  }

  /** The number of the deal being corrected. */
  get correcting() {
    return this.#correction?.number ?? null;
  }

  /** @param {Partial<PadDraft>} answers */
  change(answers) {
    Object.assign(this.current, { reopened: null }, answers);
    this.#keep();
  }

  /** @param {Pad} pad @param {number} number @param {PadDraft} draft */
  correct(pad, number, draft = draftOf(pad.deals[number - 1])) {
    this.#correction = { number, was: stateOf(pad, number), draft };
    this.#keep();
  }

  /** Give up the correction, or else the next deal. */
  drop() {
    if (this.#correction) this.#correction = null;
    else [this.#next, this.#sent] = [blankDraft(), null];
    this.#keep();
  }

  /** @param {number | null} number */
  sentAs(number) {
    this.#sent = number;
    this.#keep();
  }

  /** Forget what the pad now holds: a request can arrive and lose its answer. @param {Pad} pad */
  settle(pad) {
    const correction = this.#correction;
    if (correction && correction.was !== stateOf(pad, correction.number)) this.#correction = null;
    const arrived = this.#sent && pad.deals[this.#sent - 1];
    if (arrived) {
      const draft = this.#next;
      [this.#next, this.#sent] = [blankDraft(), null];
      // Changed since it was sent, it is a correction and not one more deal.
      const differs = signature(arrived) !== signature(entryOf(draft, pad));
      if (differs && !this.#correction) this.correct(pad, arrived.number, draft);
    }
    if (arrived || correction !== this.#correction) this.#keep();
  }

  #keep() {
    const empty = isBlank(this.#next) && !this.#correction;
    remember(this.#key, empty ? "" : JSON.stringify([this.#next, this.#sent, this.#correction]));
  }
}
