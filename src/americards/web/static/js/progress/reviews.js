// The page's reviews. They go on only while it is in sight, one request at a time.

import { call, messageOf, Refusal } from "../lib/api.js";
import { guardRepeat } from "../lib/presses.js";

const PATIENCE_MS = 30_000;
/** How long to wait after a refusal that passes by itself. @type {Record<string, number>} */
const AGAIN_MS = {
  "coach-busy": 2000,
  "coach-warming-up": 5000,
  "too-much-progress": 5000,
  "too-much-reviewing": 30_000,
};

export class Reviews {
  /** @type {Wire.ProgressView | null} */
  view = null;
  /** Why it waits, or why it has stopped. */
  holdup = "";
  stopped = false;
  #running = false;
  #stale = true;
  #game;
  #changed;

  /** @param {string} game @param {() => void} changed */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
  }

  /** Whether there are deals that the coach can yet go through. */
  get due() {
    const backlog = this.view?.backlog;
    return Boolean(backlog?.unread || (backlog?.waiting && backlog.coach !== "unavailable"));
  }

  /** More may have been played since. */
  refresh() {
    this.#stale = true;
    this.#run();
  }

  /** @param {boolean} stopped */
  stop(stopped) {
    this.stopped = stopped;
    this.holdup = "";
    this.#changed();
    guardRepeat();
    this.#run();
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    while (!this.stopped && (this.#stale || (this.due && !document.hidden))) await this.#ask();
    this.#running = false;
  }

  async #ask() {
    const game = this.#game;
    let pause = 0;
    try {
      this.view = await (this.#stale || this.view?.backlog.unread
        ? call(`/progress?${new URLSearchParams({ game })}`)
        : call("/progress/reviews", { game }, PATIENCE_MS));
      this.#stale = false;
      this.holdup = "";
    } catch (error) {
      this.holdup = messageOf(error);
      pause = (error instanceof Refusal && AGAIN_MS[error.code]) || 0;
      if (!pause) this.stopped = true;
    }
    this.#changed();
    if (pause) await new Promise((resume) => setTimeout(resume, pause));
  }
}
