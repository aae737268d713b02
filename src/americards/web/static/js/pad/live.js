// A scorepad, kept up to date. Asking again and again needs no reconnecting, and suits any server.

import { call, Refusal } from "../lib/api.js";

const PAUSE_MS = 1000;
const IN_FULL = 10; // one time in so many for a club's pad, since what the club does is no new version

/** An address with the key that the live link needs, if any. @param {string} path @param {Wire.PadView} pad */
export function withLink(path, { link }) {
  return link ? `${path}${path.includes("?") ? "&" : "?"}link=${link}` : path;
}

export class LivePad {
  /** Why the pad may be out of date. @type {Refusal | null} */
  trouble = null;
  #changed;
  #sending = 0;

  /** @param {Wire.PadView} pad @param {(before: Wire.PadView) => void} changed */
  constructor(pad, changed) {
    this.pad = pad;
    this.#changed = changed;
  }

  /** Whether it is deleted, or its link withdrawn. */
  get isGone() {
    return ["no-pad", "link-withdrawn"].includes(this.trouble?.code ?? "");
  }

  async follow() {
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    // Back may bring the page back after the next pad was deleted, which is no change to this one.
    addEventListener("pageshow", (event) => event.persisted && this.refresh(0));
    for (let turn = 1; !this.isGone; turn += 1) {
      const inFull = this.pad.club && turn % IN_FULL === 0;
      if (!document.hidden) await this.refresh(inFull ? 0 : this.pad.version);
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  }

  async refresh(seen = this.pad.version) {
    const before = this.pad;
    try {
      /** @type {Wire.PadView | null} */
      const pad = await call(withLink(`/pads/${before.id}?seen=${seen}`, before));
      // Until a change is answered the page takes no taps, so it must not show the change as done.
      if (this.#sending > 0) return;
      // The answer to a change may have overtaken this one.
      const isNews = pad && JSON.stringify(pad) !== JSON.stringify(before);
      if (this.pad === before && (isNews || this.trouble)) this.#take(pad ?? before);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isNews = this.trouble?.code !== error.code;
      this.trouble = error;
      if (isNews) this.#changed(this.pad);
    }
  }

  /** Ask for something whose answer is not this pad. @template Answer @param {string} route @returns {Promise<Answer>} */
  ask(route, body = {}) {
    return call(withLink(`/pads/${this.pad.id}/${route}`, this.pad), body);
  }

  /** Change the version on show. @param {string} route @param {object} body */
  write(route, body) {
    return this.send(route, { version: this.pad.version, ...body });
  }

  /** @param {string} route @param {object} body */
  async send(route, body) {
    this.#sending += 1;
    try {
      this.#take(await this.ask(route, body).finally(() => this.#sending--));
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale-version") await this.refresh();
      throw error;
    }
  }

  /** @param {Wire.PadView} pad */
  #take(pad) {
    const before = this.pad;
    this.pad = pad;
    this.trouble = null;
    this.#changed(before);
  }
}
