// One open table. Views arrive as fast as bots move; this shows them at a speed people can follow.

import { dailyNote } from "../daily/table.js";
import { call, listAt, messageOf, Refusal } from "../lib/api.js";
import { byId, patch, toast } from "../lib/dom.js";
import { guardPlace, guardRepeat } from "../lib/presses.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { drawBanners } from "../social/banners.js";
import { Chat } from "../social/chat.js";
import { ClubSeats } from "../social/club.js";
import { hintsTaken } from "../social/hints.js";
import { levelNote } from "../social/levels.js";
import { lobby } from "../social/lobby.js";
import { menu } from "../social/menu.js";
import { announce, noticeScene } from "./attention.js";
import { Connection } from "./connection.js";
import { Guide } from "./guide.js";
import { Hint } from "./hint.js";
import { keepFocus } from "./keyboard.js";
import { glide } from "./motion.js";
import { keepPuzzlesBefore, puzzlesBefore } from "./origin.js";
import { Pauses } from "./pauses.js";
import { point } from "./pointing.js";
import { practiceNote } from "./practice.js";
import { fitScreen, makeRoom, playsAlone, tickClocks } from "./seats.js";
import { hasSidebar, Sheets } from "./sheets.js";
import { markUnread, unreadBefore } from "./unread.js";

const MOST_DEALS_BEHIND = 3;
const ONWARD = ".deal-result .primary, [data-key=next]";

/** @template {AnyDeal} [Deal=AnyDeal] */
export class Table {
  root = byId("table");
  id = this.root.dataset.id ?? "";
  /** The view on screen, which may be behind the server's. @type {View<Deal> | null} */
  view = null;
  /** The view that the scene is drawn from, as soon as it is up. @type {View<Deal> | null} */
  scene = null;
  /** The newest view, as the server sent it. Set before anything is drawn. */
  latest = /** @type {View<Deal>} */ (/** @type {unknown} */ (null));
  /** When the turn clock runs out, by `performance.now`. @type {number | null} */
  deadline = null;
  /** @type {FinishedDeal<Deal>[]} */
  #finished = [];
  #fetching = false;
  /** Whether a deal has changed since the request that is on its way was sent. */
  #outdated = false;
  /** @type {View<Deal>[]} */
  #queue = [];
  /** The last view that was queued. @type {View<Deal> | null} */
  #queued = null;
  #showing = false;
  #leaving = false;
  /** What is on its way to the server, so that a double click sends it once. */
  #sending = new Set();
  /** The last request on each route, which the next must not overtake. @type {Map<string, Promise<View<Deal>>>} */
  #posted = new Map();
  #draw = /** @type {() => Child} */ (() => null);
  #pauses = new Pauses(() => ({ spare: this.#spare, views: this.#queue.length }));
  hint = new Hint(this);
  guide = new Guide(this);
  clubSeats = new ClubSeats(this);
  #chat = new Chat(this);
  /** @type {Sheets | null} */
  #sheets = null;
  /** @type {Connection | null} */
  #connection = null;
  game = /** @type {TableGame<Deal>} */ ({});

  /** @param {TableGame<Deal>} game */
  open(game) {
    this.game = game;
    this.#sheets = new Sheets([...game.sheets, this.#chat.sheet, menu(this)], () =>
      this.hint.draw(),
    );
    this.#connection = new Connection(this.id, (view) =>
      this.#receive(/** @type {View<Deal>} */ (view)),
    );
    addEventListener("resize", () => this.latest && this.redraw());
    byId("preferences").addEventListener("close", () => this.latest && this.redraw());
    setInterval(() => tickClocks(this), 250);
  }

  /** Whether the deal on screen is the one that the room is at. A button about "this deal" needs it. */
  get showsLatestDeal() {
    return this.scene?.deal.number === this.latest.deal?.number;
  }

  /** Whether the screen has shown all that has happened. */
  get caughtUp() {
    return this.view?.step === this.latest.step;
  }

  /** Whether the next deal waits for more than the usual moment. A banner says for what. */
  get dealIsHeld() {
    const { status, paused, held_up: heldUp, undo } = this.latest;
    return this.caughtUp && status === "playing" && Boolean(paused || heldUp || undo?.waiting_for);
  }

  /** The time until your own clock starts. */
  get #spare() {
    const { turn, seat, clock } = this.latest;
    if (this.deadline === null || turn !== seat) return Infinity;
    return this.deadline - (clock ?? 0) * 1000 - performance.now();
  }

  get dockWidth() {
    return (this.root.querySelector(".dock") ?? this.root).clientWidth;
  }

  /** The finished deals, up to the one on screen. */
  get finished() {
    return this.#finished.slice(0, finishedCount(this.view));
  }

  /** Your own place at the table, if you have one. */
  get ownPlayer() {
    return this.latest.seat === null ? null : this.latest.players[this.latest.seat - 1];
  }

  /** The move that a hint or the guide is pointing at. */
  get advised() {
    return this.hint.move ?? this.guide.move;
  }

  /**
   * What has been picked for a turn and not yet sent. It outlives a reload.
   * @template {object} Picked
   * @param {View} view
   * @param {Picked} blank
   * @returns {Picked}
   */
  picked({ step, legal }, blank) {
    const key = `picked.${this.id}`;
    if (legal.length === 0) return blank;
    const kept = draftOf(key);
    return new Proxy(kept?.step === step ? kept.picked : blank, {
      set(picked, name, value) {
        picked[name] = value;
        keepDraft(key, { step, picked });
        return true;
      },
    });
  }

  /** Put a scene on screen. `redraw` draws it again. @param {() => Child} draw @param {View<Deal> | null} view */
  show(draw, view = null) {
    const onward = this.root.querySelector(ONWARD)?.getBoundingClientRect();
    this.scene = view;
    this.#draw = draw;
    this.#pauses.sceneShown();
    this.redraw();
    guardRepeat();
    if (onward && !this.root.querySelector(ONWARD)) guardPlace(onward);
  }

  redraw() {
    const width = this.dockWidth;
    const draw = () => patch(this.root, this.#draw(), !hasSidebar() && this.hint.draw());
    glide(this.root, () => {
      draw();
      patch(
        byId("banners"),
        drawBanners(this) || levelNote(this.latest),
        practiceNote(this.latest),
        dailyNote(this.scene),
        hintsTaken(this.latest),
        this.guide.draw(),
      );
      makeRoom();
      // The first drawing has no dock to measure.
      if (this.dockWidth !== width) draw();
      fitScreen(this.root);
    });
    point(this.root, this.advised, this.guide.about);
    this.#sheets?.draw();
    keepFocus(this.root, this.scene?.step ?? 0);
    noticeScene(this.root, this.latest);
  }

  /** Leave the scene up until it has had this long, or until `hurry`. @param {number} ms */
  pause(ms) {
    return this.#pauses.wait(ms, this.ownPlayer?.stand_in === "deal");
  }

  /** Until a button is pressed, unless that would keep others or a clock waiting. @param {number} ms */
  pauseToRead(ms) {
    return this.pause(playsAlone(this.latest) && !this.latest.clock ? Infinity : ms);
  }

  hurry() {
    this.#pauses.hurry();
  }

  /** Make a move against the view it was chosen from. @param {View} view @param {string} move @param {boolean} auto whether nobody chose it */
  async move(view, move, auto = false) {
    if (view.step !== this.latest.step) return;
    this.hurry();
    await this.#send(`move ${view.step}`, () =>
      this.#connection?.move({ version: view.version, move, auto }),
    );
  }

  /** @param {string} route @param {object} body @returns whether the room agreed */
  post(route, body = {}) {
    return this.#send(route + JSON.stringify(body), async () => {
      /** @type {() => Promise<View<Deal>>} */
      const send = () => call(`/tables/${this.id}/${route}`, body);
      const answer = this.#posted.get(route)?.then(send, send) ?? send();
      this.#posted.set(route, answer);
      this.#receive(await answer);
      guardRepeat();
    });
  }

  /** Go to the next table without waiting for this one's scenes, and open it if need be. */
  async playAgain() {
    if (this.latest.rematch) this.#leaving = true;
    else await this.post("rematch"); // The first view that names it sets `#leaving`.
    this.#followRematch();
  }

  /** Fetch the finished deals again from this one on. @param {number} number */
  async refreshFinished(number = Infinity) {
    this.#finished.splice(Math.max(0, number - 1));
    this.#outdated ||= number < Infinity;
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#finished.length < finishedCount(this.latest)) {
      this.#outdated = false;
      // If this fails, the next view asks again.
      /** @type {FinishedDeal<Deal>[]} */
      const deals = await listAt(`/tables/${this.id}/deals?after=${this.#finished.length}`);
      if (this.#outdated) continue;
      if (deals.length === 0) break;
      this.#finished.push(...deals);
      this.redraw();
    }
    this.#fetching = false;
  }

  /** @param {string} what @param {() => unknown} send */
  async #send(what, send) {
    if (this.#sending.has(what)) return false;
    this.#sending.add(what);
    try {
      await send();
      return true;
    } catch (error) {
      // A stale move needs no words: the newer view is on its way.
      if (!(error instanceof Refusal && error.code === "stale-version")) toast(messageOf(error));
      return false;
    } finally {
      this.#sending.delete(what);
    }
  }

  /** @param {View<Deal>} view */
  #receive(view) {
    const before = /** @type {View<Deal> | null} */ (this.latest);
    if (before && view.version < before.version) return;
    this.latest = view;
    this.deadline =
      view.seconds_left === null ? null : performance.now() + view.seconds_left * 1000;
    // Someone who slept through several matches is led on through each of them.
    const following = before ? !before.rematch : draftOf("following") === this.id;
    if (!before) keepDraft("following", null);
    if (following && view.rematch && view.seat) this.#leaving = true;
    if (!this.#showing) this.#followRematch();
    const undone = view.cause === "undo" && view.step !== before?.step;
    this.refreshFinished(undone ? view.deal.number : Infinity);
    this.#chat.catchUp();
    this.clubSeats.catchUp();
    const seen = this.#asSeen(view);
    if (!isNews(this.#queued, seen)) {
      this.#pauses.fitTheClock();
      return this.redraw();
    }
    // Someone who was alone may be sitting on a result with no time limit.
    if (before && playsAlone(before) && !playsAlone(view)) this.hurry();
    this.#queued = seen;
    this.#queue.push(seen);
    this.#pauses.fitTheClock();
    if (!this.#showing) this.#showQueue();
  }

  /** Everyone goes to the next table, once they have seen this one to its end. */
  #followRematch() {
    if (!this.#leaving) return;
    this.#leaving = false;
    const { rematch } = this.latest;
    keepDraft("following", rematch);
    keepPuzzlesBefore(String(rematch), puzzlesBefore(this.id));
    location.assign(`/t/${rematch}`);
  }

  /** The view for drawing: a newcomer watches until the next deal, and a stand-in has the moves. @param {View<Deal>} view */
  #asSeen(view) {
    const hasMoves = !this.ownPlayer?.stand_in;
    const seat = view.dealt_in ? view.seat : null;
    return { ...view, seat, legal: hasMoves ? view.legal : [], table: this };
  }

  async #showQueue() {
    this.#showing = true;
    try {
      for (let view = this.#next(); view; view = this.#next()) {
        if (view.deal) await this.#showDeal(view);
        else this.show(() => lobby(this));
        this.view = view;
        this.root.dataset.step = String(view.step);
        this.#sheets?.draw();
      }
    } finally {
      this.#showing = false;
      this.#followRematch();
    }
  }

  /** @param {View<Deal>} view */
  async #showDeal(view) {
    const follows = this.view?.deal && this.view.step + 1 === view.step;
    const played = view.cause === "move" || view.cause === "deal";
    const unread = !follows && this.#spare > 0 && (await unreadBefore(view));
    if (unread) await this.game.present(null, unread);
    if (!view.practice) markUnread(view);
    const before = follows && played ? this.view : null;
    if (before?.turn) {
      if (before.legal.length === 0) await this.pause(this.game.turnMs(before));
      announce(this.game.moveText(before, view));
    }
    await this.game.present(before, view);
    if (view.turn === null) markUnread(null);
  }

  #next() {
    const behind = (this.#queue.at(-1)?.deal?.number ?? 0) - (this.view?.deal?.number ?? 0);
    if (behind > MOST_DEALS_BEHIND) this.#queue.splice(0, this.#queue.length - 1);
    return this.#queue.shift();
  }
}

/** @param {View | null} view */
function finishedCount(view) {
  return view?.deal ? view.deal.number - (view.turn ? 1 : 0) : 0;
}

/** Whether a view needs a scene of its own, or only tells who is here and what was said. @param {View | null} before @param {View} view */
function isNews(before, view) {
  if (before?.step !== view.step) return true;
  const movesChange = view.legal.length !== before.legal.length;
  return view.turn !== null && (movesChange || view.seat !== before.seat);
}
