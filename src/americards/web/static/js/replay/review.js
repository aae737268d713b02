// A review under way. It asks about one decision at a time, so it can show progress and stop.

import { call, messageOf, Refusal } from "../lib/api.js";
import { guardRepeat } from "../lib/presses.js";
import { reveal, visit } from "./steps.js";

const AGAIN_MS = 2000;
const PATIENCE_MS = 30_000; // the room holds a request for 8 s before it says that the coach is busy
const PASSING = ["coach-busy", "coach-warming-up"];

/** @param {Wire.Reviewed} decision */
export function isFault({ verdict }) {
  return verdict === "mistake" || verdict === "slip";
}

export class Review {
  /** Why it waits, or why it has stopped. */
  holdup = "";
  stopped = false;
  running = false;
  changed = () => {};
  /** The moves that were a choice, by deal and seat. @type {Map<string, number[]>} */
  #choices = new Map();
  /** By deal and move. @type {Map<string, Wire.Reviewed>} */
  #judged = new Map();
  /** By deal. @type {Map<number, Wire.OpenHands | null>} */
  openHands = new Map();
  #replay;
  /** @type {Wire.Reviewed | undefined} */
  #visited;

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
  }

  /** The verdict on a move of the deal on screen, if it was the near seat's. @param {number} move */
  at(move) {
    const { deal, seat } = this.#replay.place;
    const found = this.#judged.get(`${deal} ${move}`);
    return found?.seat === seat ? found : undefined;
  }

  /** Those judged so far: the faults from the gravest down, and the rest as played. */
  decisions() {
    const order = ["slip", "mistake"];
    return this.#parts()
      .flatMap(({ deal, moves = [] }) =>
        moves.flatMap((move) => this.#judged.get(`${deal} ${move}`) ?? []),
      )
      .sort((a, b) => order.indexOf(b.verdict) - order.indexOf(a.verdict) || b.gravity - a.gravity);
  }

  /** The faults, where the one on screen is among them, and those to step to from here. */
  tour() {
    const faults = this.decisions().filter(isFault);
    const here = this.at(this.#replay.place.move);
    const at = here ? faults.indexOf(here) : -1;
    if (at >= 0) this.#visited = here;
    const last = this.#visited ? faults.indexOf(this.#visited) : -1;
    // From a move beside it, back is to the fault that was last looked at.
    return { faults, at, before: faults[at < 0 ? last : at - 1], after: faults[last + 1] };
  }

  /** In decisions for one deal, and in deals for a match. */
  progress() {
    const parts = this.#parts().map(({ deal, moves }) => ({
      done: moves?.filter((move) => this.#judged.has(`${deal} ${move}`)).length ?? 0,
      all: moves?.length ?? 1,
    }));
    if (this.#replay.scope === "deal") return parts[0];
    const shares = parts.map(({ done, all }) => (all ? done / all : 1));
    return { done: shares.reduce((sum, share) => sum + share, 0), all: parts.length };
  }

  get complete() {
    return !this.#nextQuestion();
  }

  /** Known once everything is judged. */
  get worst() {
    return this.complete ? this.decisions().find(isFault) : undefined;
  }

  /** @param {"deal" | "match"} scope */
  start(scope) {
    this.stopped = false;
    this.holdup = "";
    this.#replay.set({ scope, list: "review" });
    guardRepeat();
  }

  stop() {
    this.stopped = true;
    this.holdup = "";
    this.changed();
    guardRepeat();
  }

  /** Ask whatever is still unknown. */
  async goOn() {
    if (this.running || this.stopped || this.complete) return;
    this.running = true;
    for (let ask = this.#nextQuestion(); ask && !this.stopped; ask = this.#nextQuestion()) {
      this.changed();
      await this.#attempt(ask);
    }
    this.running = false;
    this.changed();
    const { worst } = this;
    if (!this.#replay.chosen && worst) await visit(this.#replay, worst);
    else if (this.#replay.chosen && scrollY === 0 && this.at(this.#replay.place.move)) reveal();
  }

  /** @param {() => Promise<unknown>} ask */
  async #attempt(ask) {
    try {
      await ask();
      this.holdup = "";
    } catch (error) {
      this.holdup = messageOf(error);
      if (!(error instanceof Refusal && PASSING.includes(error.code))) this.stopped = true;
      this.changed();
      if (!this.stopped) await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
    }
  }

  /** The deals in scope, with the reviewed player's seat and, once known, their decisions. */
  #parts() {
    const replay = this.#replay;
    if (!replay.scope) return [];
    const all = replay.index.deals.map((_, at) => at + 1);
    return (replay.scope === "match" ? all : [replay.place.deal]).flatMap((deal) => {
      const seat = replay.seatIn(deal);
      return seat ? { deal, seat, moves: this.#choices.get(`${deal} ${seat}`) } : [];
    });
  }

  /** The deal on screen comes first. @returns {(() => Promise<unknown>) | undefined} */
  #nextQuestion() {
    const replay = this.#replay;
    /** @template Answer @param {string} path @returns {Promise<Answer>} */
    const ask = (path) => call(replay.api + path, undefined, PATIENCE_MS);
    const shown = replay.place.deal;
    const parts = this.#parts().sort((a, b) => Number(b.deal === shown) - Number(a.deal === shown));
    for (const { deal, seat, moves } of parts) {
      if (!moves) {
        return async () =>
          this.#choices.set(`${deal} ${seat}`, (await replay.load(deal, seat)).decisions);
      }
      const move = moves.find((each) => !this.#judged.has(`${deal} ${each}`));
      if (move) {
        return async () =>
          this.#judged.set(`${deal} ${move}`, await ask(`/review/${deal}/${move}`));
      }
      if (deal === shown && replay.game.solvesOpenHands && !this.openHands.has(deal)) {
        return async () => this.openHands.set(deal, await ask(`/open-hands/${deal}`));
      }
    }
    return undefined;
  }
}
