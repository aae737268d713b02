// The puzzle page. It stands in for a table, so that a game's own scene and controls serve it.

import { call, messageOf, Refusal } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, h, patch, toast } from "../lib/dom.js";
import { guardRepeat, leaveFor, leaveOnce } from "../lib/presses.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { announce } from "../table/attention.js";
import { keepFocus } from "../table/keyboard.js";
import { keepPuzzlesBefore } from "../table/origin.js";
import { mainButton } from "../table/panels.js";
import { fitScreen, makeRoom } from "../table/seats.js";
import { Sheets } from "../table/sheets.js";
import { drawVerdict, markCards, verdictSaid } from "./verdict.js";

/** What this tab has done with a puzzle. @typedef {{ id: string, picked?: object, verdict?: Wire.PuzzleVerdict }} Draft */

const DRAFT = `puzzle.${location.pathname}${location.search}`;

/** @template {AnyDeal} Deal */
class Page {
  root = byId("table");
  advised = null;
  hint = { button: () => null, move: null };
  /** @type {Wire.PuzzleView | null} */
  #puzzle = null;
  /** @type {Draft} */
  #draft = { id: "" };
  #busy = false;
  #shown = 0;
  #game;
  #sheets;

  /** @param {PuzzleGame<Deal>} game */
  constructor(game) {
    this.#game = game;
    const current = () => this.#puzzle && this.latest;
    /** @type {Sheet} */
    const soFar = {
      title: t("The deal so far"),
      label: t("The moves"),
      icon: "M4 12a8 8 0 1 0 3-6.2M4 4v4h4M12 8v4l3 2",
      beside: true,
      wanted: () => Boolean(this.#puzzle?.moves.length),
      draw: () => game.soFar(this.latest, this.#puzzle?.moves ?? []),
    };
    this.#sheets = new Sheets([soFar, ...game.sheets(current)]);
    addEventListener("resize", () => this.redraw());
  }

  /** The puzzle as a table's view. */
  get latest() {
    const puzzle = /** @type {Wire.PuzzleView} */ (this.#puzzle);
    const players = puzzle.names.map((name, at) => ({ name, bot: at + 1 !== puzzle.seat }));
    const legal = this.#draft.verdict ? [] : puzzle.legal;
    const view = { ...puzzle, players, legal, turn: puzzle.seat, step: this.#shown, winners: [] };
    return /** @type {View<Deal>} */ (/** @type {unknown} */ (view));
  }

  /** It has as much of a table as the controls use. */
  get #asTable() {
    return /** @type {Table<Deal>} */ (/** @type {unknown} */ (this));
  }

  get dockWidth() {
    return (this.root.querySelector(".dock") ?? this.root).clientWidth;
  }

  /** @template {object} Picked @param {View} _view @param {Picked} blank @returns {Picked} */
  picked(_view, blank) {
    this.#draft.picked ??= blank;
    return /** @type {Picked} */ (this.#draft.picked);
  }

  /** Take up the puzzle that was on screen before a reload, or else the next. */
  async begin() {
    /** @type {Draft | null} */
    const kept = draftOf(DRAFT);
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    // Whoever comes by a link wants a new puzzle, and not the verdict on the last.
    if (!kept?.verdict || arrival?.type !== "reload") return this.#next(kept);
    const { id, verdict } = kept;
    try {
      // The verdict is asked for again, since the language may have changed.
      /** @type {Wire.PuzzleView} */
      const puzzle = await call(`/puzzles/${id}`);
      /** @type {Wire.PuzzleVerdict} */
      const again = await call(`/puzzles/${id}/answer`, { move: verdict.played.move });
      const { rating, change } = verdict;
      this.#show(puzzle, { id, verdict: { ...again, rating, change } });
    } catch {
      await this.#next();
    }
  }

  /** @param {View} _view @param {string} move */
  move(_view, move) {
    return this.#once(async () => {
      const { id } = this.#draft;
      /** @type {Wire.PuzzleVerdict} */
      const verdict = await call(`/puzzles/${id}/answer`, { move });
      this.#draft = { id, verdict };
      this.redraw();
      guardRepeat();
      if (this.#puzzle) announce(verdictSaid(this.#game, this.#puzzle, verdict));
      byId("next").focus({ preventScroll: true });
      byId("verdict").scrollIntoView({ block: "nearest" });
    });
  }

  redraw() {
    const puzzle = this.#puzzle;
    if (!puzzle) return;
    const { verdict } = this.#draft;
    const width = this.dockWidth;
    document.body.classList.toggle("answered", Boolean(verdict));
    patch(byId("question"), this.#question(puzzle));
    patch(byId("verdict"), verdict && [drawVerdict(this.#game, puzzle, verdict), this.#onward()]);
    patch(this.root, this.#game.stage(this.#asTable, this.latest));
    makeRoom();
    // The first drawing has no dock to measure.
    if (this.dockWidth !== width) patch(this.root, this.#game.stage(this.#asTable, this.latest));
    fitScreen(this.root);
    if (verdict) markCards(this.root, verdict);
    else keepFocus(this.root, this.#shown);
    this.#sheets.draw();
    keepDraft(DRAFT, this.#draft);
  }

  /** @param {Wire.PuzzleView} puzzle */
  #question({ id, question, theme, own, difficulty }) {
    const about = [
      own && t("From your own play"),
      theme?.title,
      difficulty !== null && t("Difficulty {rating}", { rating: String(difficulty) }),
    ];
    const skip = () =>
      this.#once(async () => {
        await call(`/puzzles/${id}/skip`, {});
        await this.#next();
      });
    return [
      h("h2", { id: "asked", tabindex: -1, "data-key": id }, question),
      h("p", {}, about.filter(Boolean).join(" · ")),
      !this.#draft.verdict && button(t("Skip"), skip),
    ];
  }

  #onward() {
    const practise = async () => {
      /** @type {Wire.WithId} */
      const table = await call(`/puzzles/${this.#draft.id}/practice`, {});
      keepPuzzlesBefore(table.id, location.pathname + location.search);
      return table;
    };
    const open = () => leaveFor("/t/", practise());
    return h(
      "div.buttons",
      {},
      button(t("Play on"), () => leaveOnce(byId("play-on"), open), { id: "play-on" }),
      mainButton(t("Next puzzle"), () => this.#once(() => this.#next()), { id: "next" }),
    );
  }

  /** @param {Draft | null} kept */
  async #next(kept = null) {
    const { game = "", asked: theme = "" } = this.root.dataset;
    try {
      /** @type {Wire.PuzzleView} */
      const puzzle = await call(`/puzzles/next?${new URLSearchParams({ game, theme })}`);
      this.#show(puzzle, kept?.id === puzzle.id && !kept.verdict ? kept : { id: puzzle.id });
    } catch (error) {
      const done = error instanceof Refusal && error.code === "none-due";
      if (this.#puzzle && !done) throw error;
      this.#without(done ? null : messageOf(error));
    }
  }

  /** @param {Wire.PuzzleView} puzzle @param {Draft} draft */
  #show(puzzle, draft) {
    [this.#puzzle, this.#draft] = [puzzle, draft];
    this.#shown += 1;
    this.root.dataset.puzzle = puzzle.id;
    this.root.replaceChildren();
    this.redraw();
    guardRepeat();
    byId(draft.verdict ? "next" : "asked").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {string | null} trouble without any, the player's own mistakes have run out */
  #without(trouble) {
    this.#puzzle = null;
    keepDraft(DRAFT, null);
    for (const id of ["question", "verdict"]) patch(byId(id));
    this.#sheets.draw();
    const content = trouble
      ? [h("p", { role: "alert" }, trouble), mainButton(t("Try again"), () => location.reload())]
      : [
          h("h2", {}, t("No mistakes to try again")),
          h(
            "p",
            {},
            t("Mistakes from your reviews come back here, less often as you get them right."),
          ),
          h("a.button.primary", { href: location.pathname }, t("Solve a puzzle")),
        ];
    patch(this.root, h("section.panel.no-puzzle", {}, content));
    guardRepeat();
    /** @type {HTMLElement} */ (this.root.querySelector(".primary")).focus();
  }

  /** One request at a time, so that a double tap sends one. @param {() => Promise<void>} act */
  async #once(act) {
    if (this.#busy) return;
    this.#busy = true;
    await act().catch((error) => toast(messageOf(error)));
    this.#busy = false;
  }
}

/** @template {AnyDeal} Deal @param {PuzzleGame<Deal>} game */
export function openPuzzles(game) {
  new Page(game).begin();
}
