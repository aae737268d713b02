// The next deal and a correction, as far as they are entered. They outlive the page.

import { draftOf, keepDraft, recall, remember } from "../lib/storage.js";
import { blankDraft, couldBe, draftFrom, entryOf, isBlank, signature } from "./draft.js";
import { inDeal } from "./tables.js";

/**
 * @typedef {object} Next
 * @property {PadDraft} draft
 * @property {number} number what it is entered as
 * @property {string[]} sent each form in which it was sent, with no answer
 * @property {number | null} overtaken the number that another deal took from it
 * @property {number[]} [seats] the table that it is entered for
 * @property {boolean} [reseated] whether what was entered went with a change of players
 */

/** @typedef {{ number: number, was: string, deals: number, draft: PadDraft }} Correction */

/** @param {Wire.PadView} pad @returns {Next} */
function nextOn(pad) {
  const { deals, seats } = pad;
  return { draft: blankDraft(), number: deals.length + 1, sent: [], overtaken: null, seats };
}

export class Drafts {
  #next;
  /** @type {Correction | null} */
  #correction = null;
  #key;
  #kept;

  /** @param {Wire.PadView} pad */
  constructor(pad) {
    this.#key = `pad-draft.${pad.id}`;
    this.#next = nextOn(pad);
    // Each tab has its own. A new one takes up the latest, since a phone closes tabs by itself.
    const kept = draftOf(this.#key) ?? JSON.parse(recall(this.#key) || "null");
    if (kept) [this.#next, this.#correction] = /** @type {[Next, Correction | null]} */ (kept);
    this.#kept = this.#unsaved();
  }

  get current() {
    return this.#correction?.draft ?? this.#next.draft;
  }

  /** The number of the deal being corrected. */
  get correcting() {
    return this.#correction?.number ?? null;
  }

  /** The deal that was saved elsewhere while this one was entered. */
  get overtaken() {
    return this.#correction ? null : this.#next.overtaken;
  }

  get reseated() {
    return !this.#correction && this.#next.reseated && isBlank(this.#next.draft);
  }

  /** @param {Partial<PadDraft>} answers */
  change(answers) {
    Object.assign(this.current, { reopened: null }, answers);
    this.#keep();
  }

  /** @param {Wire.PadView} pad @param {number} number @param {PadDraft} draft */
  correct(pad, number, draft = draftFrom(pad.deals[number - 1], inDeal(pad, number))) {
    const { deals } = pad;
    this.#correction = { number, was: signature(deals[number - 1]), deals: deals.length, draft };
    this.#keep();
  }

  /** Give up the correction, or else the next deal. @param {Wire.PadView} pad */
  drop(pad) {
    if (this.#correction) this.#correction = null;
    else this.#next = nextOn(pad);
    this.#keep();
  }

  /** The next deal is on its way, and may arrive without an answer. @param {PadEntry} entry */
  sending(entry) {
    this.#next.sent.push(signature(entry));
    this.#keep();
  }

  /**
   * Take in a new version of the pad.
   * @param {Wire.PadView} pad
   * @returns {number | null} a deal whose correction is given up, since it was changed otherwise
   */
  settle(pad) {
    const givenUp = this.#settleCorrection(pad);
    const { seats = pad.seats } = this.#next;
    this.#settleNext(pad);
    // Its tricks and its bid were counted for another table.
    if (seats.join() !== pad.seats.join()) {
      this.#next = { ...nextOn(pad), reseated: !isBlank(this.#next.draft) };
    }
    this.#keep();
    return givenUp;
  }

  /** @param {Wire.PadView} pad */
  #settleCorrection(pad) {
    if (!this.#correction) return null;
    const { number, was, deals, draft } = this.#correction;
    // After a removal, the number may mean another deal.
    const deal = pad.deals.length < deals ? null : pad.deals[number - 1];
    if (deal && signature(deal) === was) {
      this.#correction.deals = pad.deals.length;
      return null;
    }
    this.#correction = null;
    return deal && signature(deal) === signature(entryOf(draft, inDeal(pad, number)))
      ? null
      : number;
  }

  /** @param {Wire.PadView} pad */
  #settleNext(pad) {
    const { draft, number, sent } = this.#next;
    const arrived = pad.deals[number - 1];
    if (!arrived) {
      this.#next.number = pad.deals.length + 1;
      return;
    }
    this.#next = nextOn(pad);
    if (isBlank(draft) || couldBe(draft, arrived, inDeal(pad, number))) return;
    // This tab's own deal, changed since it was sent, is a correction and not one more deal.
    if (sent.includes(signature(arrived)) && !this.#correction) this.correct(pad, number, draft);
    else Object.assign(this.#next, { draft, overtaken: number });
  }

  #unsaved() {
    const empty = isBlank(this.#next.draft) && !this.#correction;
    return empty ? "" : JSON.stringify([this.#next, this.#correction]);
  }

  #keep() {
    keepDraft(this.#key, [this.#next, this.#correction]);
    // A tab with nothing to keep must not wipe out what another has entered.
    if (this.#unsaved() !== this.#kept) remember(this.#key, this.#unsaved());
    this.#kept = this.#unsaved();
  }
}
