// The seats that a club's evening keeps for its members.

import { call } from "../lib/api.js";
import { t } from "../lib/words.js";
import { club } from "../table/club.js";

/** The seat that is kept for you, from 0. @param {View} view */
export function keptSeat(view) {
  const at = view.club?.reserved.findIndex((member) => club?.your_ids.includes(member ?? "")) ?? -1;
  return at < 0 ? null : at;
}

export class ClubSeats {
  #table;
  /** By member. It is null while a latecomer's is unknown. @type {Map<string, string | null>} */
  #names = new Map(Object.entries(club?.names ?? {}));
  #hasAsked = false;
  #hasSat = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** A full table does not stop a new phone, which takes the seat over from the lost one. */
  get maySit() {
    const view = this.#table.latest;
    const isOpen = view.no_seat === null || view.no_seat === "table-full";
    return view.seat === null && isOpen && view.status !== "over" && keptSeat(view) !== null;
  }

  get awaited() {
    return this.#table.latest.players.flatMap((_, at) => this.awaitedAt(at + 1) ?? []);
  }

  /** The name of the member who has yet to come to a seat. @param {number} seat */
  awaitedAt(seat) {
    const { club, players } = this.#table.latest;
    const [member, { name, bot }] = [club?.reserved[seat - 1], players[seat - 1]];
    return member && (bot || name === null) ? (this.#names.get(member) ?? t("A latecomer")) : null;
  }

  sit() {
    return this.#table.post("seats", { name: club?.you });
  }

  /** For each new view. A member is seated by itself only once, so that they can leave. */
  catchUp() {
    const view = this.#table.latest;
    const kept = keptSeat(view);
    // The place has gone to another device, so what this page knows of the club is out of date.
    if (this.#hasSat && view.seat === null && kept !== null && !this.awaitedAt(kept + 1)) {
      this.#hasSat = false;
      return location.reload();
    }
    if (this.maySit && !this.#hasAsked) this.sit();
    this.#hasSat ||= view.seat !== null;
    this.#hasAsked ||= this.maySit || this.#hasSat;
    const unknown = view.club?.reserved.filter((member) => member && !this.#names.has(member));
    if (!view.club || !unknown?.length || !club?.back) return;
    for (const member of unknown) this.#names.set(member ?? "", null);
    this.#fetchNames(view.club.id);
  }

  /** @param {string} clubId */
  async #fetchNames(clubId) {
    /** @type {Promise<Wire.ClubView>} */
    const answer = call(`/clubs/${clubId}`);
    const members = (await answer.catch(() => null))?.members ?? [];
    for (const { id, name } of members) this.#names.set(id, name);
    this.#table.redraw();
  }
}
