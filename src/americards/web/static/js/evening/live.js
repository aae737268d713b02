// An evening's board, kept up to date by asking again while the page is in sight.

import { call, Refusal } from "../lib/api.js";
import { byId, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";

const PAUSE_MS = 2500;
const IDLE_PAUSE_MS = 10_000;
const IDLE_AFTER_MS = 20 * 60_000; // without any change

export class LiveEvening {
  /** @type {Wire.EveningView} */
  view = JSON.parse(byId("evening-data").textContent ?? "");
  #asked = 0;
  #changedAt = performance.now();
  #changed;
  #closed;

  /**
   * @param {string} path
   * @param {() => void} changed
   * @param {(code: string) => void} closed when the room will not show it any more
   */
  constructor(path, changed, closed) {
    this.path = path;
    this.#changed = changed;
    this.#closed = closed;
  }

  async follow() {
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    addEventListener("online", () => this.refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    for (;;) {
      const idle = performance.now() > this.#changedAt + IDLE_AFTER_MS;
      await new Promise((resume) => setTimeout(resume, idle ? IDLE_PAUSE_MS : PAUSE_MS));
      if (!document.hidden) await this.refresh();
    }
  }

  async refresh() {
    const turn = ++this.#asked;
    try {
      /** @type {Wire.EveningView} */
      const view = await call(this.path);
      // The answer to a change may have overtaken this one.
      if (turn === this.#asked) this.#take(view);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn !== this.#asked) return;
      if (["no-evening", "no-club", "not-member"].includes(error.code)) this.#closed(error.code);
      else patch(byId("link-state"), t("The room is out of reach, so this may be out of date."));
    }
  }

  /** @param {string} route @param {object} body */
  async send(route, body = {}) {
    /** @type {Wire.EveningView | null} */
    const view = await call(`${this.path}/${route}`, body);
    this.#asked += 1;
    if (view) this.#take(view);
    else this.#closed("no-evening");
  }

  /** @param {Wire.EveningView} view */
  #take(view) {
    patch(byId("link-state"));
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    this.#changedAt = performance.now();
    this.#changed();
  }
}
