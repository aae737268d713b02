// A replay: where it stands, how it gets elsewhere, and the address that keeps the place.

import { call, messageOf } from "../lib/api.js";
import { toast } from "../lib/dom.js";

const DEALS_KEPT = 12;
const ADDRESS_MS = 150; // browsers refuse an address that changes as fast as a held key repeats
const EMPTY_SEAT = "–";

/** @template {AnyDeal} [Deal=AnyDeal] */
export class Replay {
  /** @type {ReplayPlace} */
  place = { deal: 1, move: 1, seat: 1 };
  /** The deal at `place`. Set before anything is drawn. */
  played = /** @type {Wire.ReplayedDeal} */ (/** @type {unknown} */ (null));
  /** Whether every card that the record holds lies open. */
  open = false;
  /** What is being reviewed. @type {"deal" | "match" | null} */
  scope = null;
  /** @type {"review" | "moves"} */
  list = "review";
  /** Whether the place was chosen, so that a finished review must not jump away from it. */
  chosen = false;
  changed = () => {};
  /** Where it is going, which is `place` unless a deal is on its way. */
  #wanted = this.place;
  /** @type {Map<string, Promise<Wire.ReplayedDeal>>} */
  #deals = new Map();
  #timer = 0;

  /** @param {ReplayGame<Deal>} game @param {string} api @param {Wire.ReplayIndex} index */
  constructor(game, api, index) {
    this.game = game;
    this.api = api;
    this.index = index;
  }

  /** Go to the place in the address. What is out of range becomes the nearest that is not. */
  async begin() {
    const query = new URLSearchParams(location.search);
    const given = (/** @type {string} */ key) => Number.parseInt(query.get(key) ?? "", 10) || 0;
    const { deals, seat: usual } = this.index;
    const deal = within(given("deal"), deals.length);
    const { seat: own, names } = deals[deal - 1];
    const seat = within(given("seat") || own || usual, names.length);
    const review = this.index.no_review ? null : query.get("review");
    const whole = review === "match" || (review === "1" && !given("deal"));
    if (review === "1" || whole) this.scope = whole && deals.length > 1 ? "match" : "deal";
    this.open = query.get("cards") === "all";
    if (query.get("list") === "moves") this.list = "moves";
    await this.#reach({ deal, move: given("move"), seat });
    this.chosen = given("move") > 0;
  }

  get listed() {
    return this.index.deals[this.place.deal - 1];
  }

  get frame() {
    return this.played.frames[this.place.move - 1];
  }

  /** The move about to be made. @returns {Wire.Action | undefined} */
  get next() {
    return this.played.moves[this.place.move - 1];
  }

  /** The position in the shape that the live table's felt is drawn from. */
  get view() {
    const { turn, totals, deal } = this.frame;
    const names = this.listed.names.map((name) => (name === EMPTY_SEAT ? null : name));
    const players = names.map((name) => ({ name }));
    const { seat } = this.listed;
    const { rules, daily } = this.index;
    const rest = { near: this.place.seat, rules, daily, hand: [], legal: [] };
    const enough = { turn, totals, deal, names, players, seat, ...rest };
    return /** @type {View<Deal>} */ (/** @type {unknown} */ (enough));
  }

  /** Where the player at `place` sat in a deal, if they were there. @param {number} deal */
  seatIn(deal) {
    const { seat } = this.place;
    const { names, seat: own } = this.index.deals[deal - 1];
    if (seat === this.listed.seat) return own;
    const name = this.listed.names[seat - 1];
    return names[seat - 1] === name ? seat : names.indexOf(name) + 1 || null;
  }

  /** @param {Partial<ReplayPlace>} change */
  async go(change) {
    this.chosen = true;
    try {
      await this.#reach({ ...this.#wanted, ...change });
    } catch (error) {
      this.#wanted = this.place;
      toast(messageOf(error));
      this.changed();
    }
  }

  /** @param {number} deal @param {number} move */
  goToDeal(deal, move = 1) {
    return this.go({ deal, move, seat: this.seatIn(deal) ?? this.place.seat });
  }

  /** One move on or back, and past a deal's end into the next. @param {1 | -1} way */
  step(way) {
    const { deal, move } = this.#wanted;
    if (deal !== this.place.deal) return;
    if (this.played.frames[move - 1 + way]) this.go({ move: move + way });
    else if (this.index.deals[deal - 1 + way]) this.goToDeal(deal + way, way > 0 ? 1 : Infinity);
  }

  /** @param {Partial<Pick<Replay, "open" | "scope" | "list">>} change */
  set(change) {
    Object.assign(this, change);
    this.#settle();
  }

  /** @param {number} deal @param {number} seat */
  load(deal, seat) {
    const path = `${this.api}/replay/${deal}?seat=${seat}`;
    /** @type {Promise<Wire.ReplayedDeal>} */
    const loading = this.#deals.get(path) ?? call(path);
    loading.catch(() => this.#deals.delete(path));
    this.#deals.set(path, loading);
    if (this.#deals.size > DEALS_KEPT) this.#deals.delete([...this.#deals.keys()][0]);
    return loading;
  }

  /** The place, as the query of an address. */
  query() {
    const { deal, move, seat } = this.place;
    return `?deal=${deal}&move=${move}&seat=${seat}${this.open ? "&cards=all" : ""}`;
  }

  keepAddress() {
    clearTimeout(this.#timer);
    const review = this.scope ? `&review=${this.scope === "match" ? "match" : 1}` : "";
    const list = this.list === "moves" ? "&list=moves" : "";
    history.replaceState(null, "", this.query() + review + list);
  }

  /** @param {ReplayPlace} wanted */
  async #reach(wanted) {
    this.#wanted = wanted;
    const same = this.played && wanted.deal === this.place.deal && wanted.seat === this.place.seat;
    const played = same ? this.played : await this.load(wanted.deal, wanted.seat);
    if (wanted !== this.#wanted) return;
    this.played = played;
    this.place = { ...wanted, move: within(wanted.move, played.frames.length) };
    this.#wanted = this.place;
    this.#settle();
  }

  #settle() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.keepAddress(), ADDRESS_MS);
    this.changed();
  }
}

/** @param {number} number @param {number} most */
function within(number, most) {
  return Math.max(1, Math.min(number, most));
}
