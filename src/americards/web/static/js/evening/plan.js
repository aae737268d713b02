// How the tables of a draw will come out, as the room works it out.

import { call, Refusal } from "../lib/api.js";
import { listed, t, tn } from "../lib/words.js";

/** @typedef {{ game: string, people: number, kind: string, duplicate: number | null }} Terms */

/** @param {Wire.PlannedTable[]} tables */
function planText(tables) {
  const sizes = [...new Set(tables.map(({ seats }) => seats))].map((seats) => {
    const count = tables.filter((table) => table.seats === seats).length;
    return tn("{count} table of {seats}", "{count} tables of {seats}", count, { seats });
  });
  const bots = tables.reduce((sum, { members, seats }) => sum + seats - members, 0);
  if (bots === 0) return listed(sizes);
  return tn("{tables}, with {count} bot", "{tables}, with {count} bots", bots, {
    tables: listed(sizes),
  });
}

export class Plan {
  /** By query. @type {Map<string, string>} */
  #known = new Map();
  #shown = "";
  #wanted = "";
  #asking = false;
  #club;
  #changed;

  /** @param {string} club @param {() => void} changed */
  constructor(club, changed) {
    this.#club = club;
    this.#changed = changed;
  }

  /** The last text stays until the room has answered. @param {Terms} terms */
  text({ game, people, kind, duplicate }) {
    this.#wanted = "";
    if (people < 2) {
      this.#shown = t("Tick at least two.");
      return this.#shown;
    }
    const query = `game=${game}&people=${people}&kind=${kind}`;
    this.#wanted = duplicate ? `${query}&duplicate=${duplicate}` : query;
    this.#shown = this.#known.get(this.#wanted) ?? this.#shown;
    if (!this.#known.has(this.#wanted)) this.#ask(this.#wanted, people);
    return this.#shown;
  }

  /** One question at a time, however fast the ticks come. @param {string} query @param {number} people */
  async #ask(query, people) {
    if (this.#asking) return;
    this.#asking = true;
    const who = tn("{count} player", "{count} players", people);
    try {
      /** @type {Wire.PlannedTable[]} */
      const tables = await call(`/clubs/${this.#club}/draw?${query}`);
      this.#known.set(query, `${who}: ${planText(tables)}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Any other refusal is told when the tables are drawn.
      this.#known.set(query, error.code === "bad-evening" ? error.message : who);
    }
    this.#asking = false;
    this.#changed();
  }
}
