// One open table. Views arrive as fast as bots move; this shows them at a speed people can follow.

import { call, messageOf, playBots, Refusal } from "../lib/api.js";
import { byId, patch, toast } from "../lib/dom.js";
import { connect } from "./connection.js";
import { glide } from "./motion.js";
import { lobby } from "./panels.js";
import { Sheets } from "./sheets.js";

const MOST_DEALS_BEHIND = 3;

/** @template {AnyDeal} Deal */
export class Table {
  root = byId("table");
  id = this.root.dataset.id ?? "";
  /** The view on screen, which may be behind the server's. @type {View<Deal> | null} */
  view = null;
  /** @type {FinishedDeal<Deal>[]} */
  #finished = [];
  /** @type {View<Deal>[]} */
  #queue = [];
  #newest = 0;
  #showing = false;
  #sending = false;
  #shownAt = 0;
  #draw = /** @type {() => Child} */ (() => null);
  #endPause = () => {};
  /** @type {Sheets | null} */
  #sheets = null;
  /** @type {(before: View<Deal> | null, view: View<Deal>) => Promise<void>} */
  #present = async () => {};

  /**
   * @param {(before: View<Deal> | null, view: View<Deal>) => Promise<void>} present
   *   takes the screen from one view to the next; `before` is null after a gap
   * @param {Sheet[]} sheets
   */
  open(present, sheets) {
    this.#present = present;
    this.#sheets = new Sheets(sheets);
    addEventListener("resize", () => this.redraw());
    connect(this.id, (view) => this.#receive(view));
  }

  get dockWidth() {
    return (this.root.querySelector(".dock") ?? this.root).clientWidth;
  }

  /** The finished deals, up to the one on screen. */
  get finished() {
    const { view } = this;
    return view?.deal ? this.#finished.slice(0, view.deal.number - (view.turn ? 1 : 0)) : [];
  }

  /** Put a scene on screen. `redraw` draws it again. @param {() => Child} draw */
  show(draw) {
    this.#draw = draw;
    this.#shownAt = performance.now();
    this.redraw();
  }

  redraw() {
    const width = this.dockWidth;
    glide(this.root, () => {
      patch(this.root, this.#draw());
      // The first drawing has no dock to measure.
      if (this.dockWidth !== width) patch(this.root, this.#draw());
    });
    this.#sheets?.draw();
  }

  /** Leave the scene up until it has had this long, or until `hurry`. @param {number} ms */
  pause(ms) {
    return new Promise((resolve) => {
      const left = ms - (performance.now() - this.#shownAt);
      const timer = ms === Infinity ? 0 : setTimeout(() => this.hurry(), left);
      this.#endPause = () => {
        clearTimeout(timer);
        resolve(undefined);
      };
    });
  }

  hurry() {
    this.#endPause();
  }

  /** Make a move against the view it was chosen from. @param {View} view @param {string} move */
  async move(view, move) {
    if (view.version !== this.#newest) return;
    this.hurry();
    await this.post("moves", { version: view.version, move });
  }

  /** @param {string} route @param {object} body */
  async post(route, body) {
    if (this.#sending) return;
    this.#sending = true;
    try {
      this.#receive(await call(`/tables/${this.id}/${route}`, body));
    } catch (error) {
      // A stale move needs no words: the newer view is on its way.
      if (!(error instanceof Refusal && error.code === "stale-version")) toast(messageOf(error));
    } finally {
      this.#sending = false;
    }
  }

  /** A new match with this table's settings. */
  async playAgain() {
    if (!this.view || this.#sending) return;
    const { game, rules, players, start, seat } = this.view;
    const bots = players.slice(1).map((player) => player.level);
    const settings = { game, rules, bots, seats: players.length, stack: start[0] || null };
    this.#sending = true;
    await playBots(settings, players[(seat ?? 0) - 1]?.name ?? "").catch((error) =>
      toast(messageOf(error)),
    );
    this.#sending = false;
  }

  /** @param {View<Deal>} view */
  #receive(view) {
    if (view.version <= this.#newest) return;
    this.#newest = view.version;
    this.#queue.push(view);
    if (view.deal) this.#fetchFinished(view.deal.number - (view.turn ? 1 : 0));
    if (!this.#showing) this.#showQueue();
  }

  /** @param {number} count */
  async #fetchFinished(count) {
    const after = this.#finished.length;
    if (after >= count) return;
    // If this fails, the next view asks again.
    const deals = await call(`/tables/${this.id}/deals?after=${after}`).catch(() => []);
    this.#finished.splice(after, deals.length, ...deals);
    this.#sheets?.draw();
  }

  async #showQueue() {
    this.#showing = true;
    try {
      for (let view = this.#next(); view; view = this.#next()) {
        const before = this.view?.deal && this.view.version + 1 === view.version ? this.view : null;
        const waiting = view;
        if (view.deal) await this.#present(before, view);
        else this.show(() => lobby(this, waiting));
        this.view = view;
        this.root.dataset.version = String(view.version);
        this.#sheets?.draw();
      }
    } finally {
      this.#showing = false;
    }
  }

  #next() {
    const behind = (this.#queue.at(-1)?.deal?.number ?? 0) - (this.view?.deal?.number ?? 0);
    if (behind > MOST_DEALS_BEHIND) this.#queue.splice(0, this.#queue.length - 1);
    return this.#queue.shift();
  }
}
