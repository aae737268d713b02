// The socket that brings views and takes moves. It finds its way back whenever it drops.

import { call, Refusal, refusalIn } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { club } from "./club.js";

/** Null if the socket dropped first. @typedef {Wire.MoveStored | Wire.MoveRefused | null} Answer */

const FOR_GOOD = [4401, 4404]; // the device is signed out, or there is no such table
const QUIET_MS = 15000;
const ANSWER_MS = 3000;
const RESENDS = 20;

/** The room has a page that says why. An evening's table goes when its draw is changed. */
function giveUp() {
  if (club?.evening && club.back) location.replace(club.back);
  else location.reload();
}

/** The view that the page came with, unless Back has brought an old page from the browser's cache. */
function firstView() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const text = document.getElementById("first-view")?.textContent;
  return text && visit?.type !== "back_forward" ? JSON.parse(text) : null;
}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #attempts = 0;
  #timer = 0;
  /** What settles each move on its way, by version. @type {Map<number, (answer: Answer) => void>} */
  #awaited = new Map();
  #onBack = () => {};
  /** The page's own view as text, until the socket has sent one. */
  #drawn = "";
  #id;
  #onView;

  /** @param {string} id @param {(view: View<AnyDeal | null>) => void} onView */
  constructor(id, onView) {
    this.#id = id;
    this.#onView = onView;
    this.#open();
    const first = firstView();
    if (first) queueMicrotask(() => onView(first));
    this.#drawn = JSON.stringify(first);
    // A phone that wakes may hold a socket that died without a word.
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
    addEventListener("online", () => this.#probe());
  }

  /** Resolves once the move is stored. Its version makes it safe to send again. @param {Wire.NewMove} move */
  async move(move) {
    for (let sent = 1; ; sent++) {
      const open = this.#socket?.readyState === WebSocket.OPEN;
      try {
        if (await (open ? this.#bySocket(move) : this.#byRequest(move))) return;
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "offline") || sent > RESENDS) throw error;
        await new Promise((resolve) => setTimeout(resolve, 500));
      }
    }
  }

  /** @param {Wire.NewMove} move @returns false if the socket dropped first */
  async #bySocket(move) {
    const { version } = move;
    /** @type {Promise<Answer>} */
    const answered = new Promise((resolve) => this.#awaited.set(version, resolve));
    this.#send(JSON.stringify(move));
    const answer = await answered;
    this.#awaited.delete(version);
    if (answer && !answer.ok) throw refusalIn(answer);
    return answer !== null;
  }

  /** @param {object} move @returns false if the socket came back first */
  #byRequest(move) {
    // The browser may send this down a kept connection that is as dead as the socket was.
    return new Promise((resolve, reject) => {
      this.#onBack = () => resolve(false);
      /** @type {Promise<Wire.TableView>} */
      const answer = call(`/tables/${this.#id}/moves`, move);
      answer.then(this.#onView).then(() => resolve(true), reject);
    });
  }

  #open() {
    const address = `${location.origin.replace("http", "ws")}/api/tables/${this.#id}/socket`;
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = ({ data }) => this.#heard(JSON.parse(data));
    this.#socket.onclose = ({ code }) => (FOR_GOOD.includes(code) ? giveUp() : this.#drop());
    this.#after(QUIET_MS, () => this.#drop());
  }

  /** @param {Wire.SocketFrame} frame */
  #heard(frame) {
    this.#attempts = 0;
    byId("offline").hidden = true;
    this.#after(QUIET_MS, () => this.#probe());
    this.#onBack();
    if ("answer" in frame) this.#awaited.get(frame.answer ?? -1)?.(frame);
    else if ("version" in frame) {
      // Drawing the same view again would hold up the first paint.
      if (!this.#drawn || this.#drawn !== JSON.stringify(frame)) this.#onView(frame);
      this.#drawn = "";
    }
  }

  #probe() {
    if (!this.#socket) this.#open();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#send("ping");
    // It may have been opened while there was no network, and would wait long to give up.
    else this.#after(ANSWER_MS, () => this.#drop());
  }

  /** @param {string} text */
  #send(text) {
    this.#socket?.send(text);
    this.#after(ANSWER_MS, () => this.#drop());
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    for (const settle of this.#awaited.values()) settle(null);
    byId("offline").hidden = this.#attempts === 0;
    // At random within the wait, so that a restarted room is not met by everyone at once.
    const wait = Math.min(200 * 2 ** this.#attempts++, 3000) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#open());
  }

  /** One thing is awaited at a time. @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
