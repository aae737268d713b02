// What the parts of an evening's page share: who is looking, the board, and the dialog.

import { call, messageOf } from "../lib/api.js";
import { byId, catchFocus, h, patch, toast } from "../lib/dom.js";
import { guardRepeat, openDialog } from "../lib/presses.js";
import { LiveEvening } from "./live.js";

/** What is in the dialog. It is drawn anew with the board. @typedef {{ title: string, draw: () => Child }} Task */

const dialog = /** @type {HTMLDialogElement} */ (byId("task"));

export class EveningPage {
  root = byId("evening");
  clubId = this.root.dataset.club ?? "";
  clubPath = `/clubs/${this.clubId}`;
  /** The visitor's place on the roster, or nothing. */
  member = this.root.dataset.member ?? "";
  organises = this.root.dataset.role === "organiser";
  isPast = "past" in this.root.dataset;
  hasPads = "pads" in this.root.dataset;
  /** What came of the organiser's last request. */
  news = "";
  /** @type {Task | null} */
  #task = null;
  #problem = "";
  #busy = false;
  #drawBoard;

  /** @param {() => void} drawBoard */
  constructor(drawBoard) {
    this.#drawBoard = drawBoard;
    const { id } = JSON.parse(byId("evening-data").textContent ?? "");
    this.live = new LiveEvening(`${this.clubPath}/evenings/${id}`, this.draw, (code) =>
      code === "no-evening" ? location.replace(this.#withoutEvening) : location.reload(),
    );
    // Back may bring the page back just as it was left.
    addEventListener("pageshow", () => {
      this.#busy = false;
    });
    dialog.addEventListener("close", () => this.#keepFocus());
  }

  get view() {
    return this.live.view;
  }

  get #withoutEvening() {
    return this.organises ? `${this.clubPath}/evenings/new` : this.clubPath;
  }

  draw = () => {
    const focused = document.activeElement;
    this.#drawBoard();
    if (dialog.open) this.#drawTask();
    if (focused && !focused.isConnected) this.#keepFocus();
  };

  /** @param {Task} task */
  open(task) {
    [this.#task, this.#problem] = [task, ""];
    patch(byId("task-body"));
    this.#drawTask();
    if (!dialog.open) return openDialog(dialog.id);
    dialog.querySelector("button")?.focus();
    guardRepeat();
  }

  close() {
    dialog.close();
  }

  /**
   * One request at a time. The board is read again after a refusal, which may be news.
   * @param {() => Promise<unknown>} request
   */
  async act(request) {
    if (this.#busy) return;
    [this.#busy, this.#problem] = [true, ""];
    try {
      await request();
    } catch (error) {
      if (dialog.open) this.#problem = messageOf(error);
      else toast(messageOf(error));
      this.live.refresh();
    } finally {
      this.#busy = false;
    }
    this.draw();
    guardRepeat();
  }

  /** Ask the club for something whose answer is not the board. @param {string} route */
  async ask(route, body = {}) {
    await call(`${this.clubPath}/${route}`, body);
    await this.live.refresh();
  }

  #drawTask() {
    patch(byId("task-title"), this.#task?.title);
    patch(byId("task-body"), this.#task?.draw(), h("p.problem", { role: "alert" }, this.#problem));
  }

  #keepFocus() {
    catchFocus(dialog.open ? dialog.querySelector("button") : byId("evening-title"));
  }
}
