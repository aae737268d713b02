// Getting about in a replay: the choosers, the buttons and the arrow keys.

import { byId, h, icon } from "../lib/dom.js";
import { shortNames } from "../lib/names.js";
import { signed, t } from "../lib/words.js";
import { nameOf, seatsOf } from "../table/seats.js";

const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M12 9a3 3 0 0 0 0 6a3 3 0 0 0 0-6";

/** @param {(value: number) => unknown} act */
function withValue(act) {
  return (/** @type {{ target: HTMLInputElement }} */ { target }) => act(Number(target.value));
}

/** @param {Replay} replay */
export function choosers(replay) {
  const { view, place, open } = replay;
  const deals = replay.index.deals.map(({ gains }, at) => {
    const gain = gains?.[(replay.seatIn(at + 1) ?? 0) - 1];
    const title = t("Deal {number}", { number: at + 1 });
    const props = { value: at + 1, selected: at + 1 === place.deal };
    return h("option", props, gain ? `${title} (${signed(gain)})` : title);
  });
  const names = shortNames(
    seatsOf(view).map((seat) => nameOf(view, seat)),
    innerWidth < 600 ? 9 : 20,
  );
  const seats = seatsOf(view).map((seat) =>
    h("option", { value: seat, selected: seat === place.seat }, names[seat - 1]),
  );
  const toDeal = withValue((deal) => replay.goToDeal(deal));
  const toSeat = withValue((seat) => replay.go({ seat }));
  const toggle = { "aria-pressed": open, onclick: () => replay.set({ open: !open }) };
  return [
    h("select.deal", { "aria-label": t("Which deal"), onchange: toDeal }, deals),
    h("select.seen-from", { "aria-label": t("Seen from"), onchange: toSeat }, seats),
    h(
      "button",
      { type: "button", title: t("All cards"), ...toggle },
      icon(EYE),
      h("span", {}, t("All cards")),
    ),
  ];
}

/** @param {Replay} replay */
export function steps(replay) {
  const { deal, move } = replay.place;
  const last = replay.played.frames.length;
  const text = replay.next ? replay.game.part(replay.next) : t("The end");
  const counted = replay.next && t("Move {move} of {last}", { move, last: last - 1 });
  const slider = {
    type: "range",
    min: 1,
    max: last,
    value: move,
    "aria-label": t("Position"),
    "aria-valuetext": counted ? `${text}. ${counted}` : text,
    oninput: withValue((to) => replay.go({ move: to })),
  };
  const over = move === last && deal === replay.index.deals.length;
  return [
    arrow(t("Start of the deal"), "M17 6l-7 6 7 6M7 6v12", move === 1, () =>
      replay.go({ move: 1 }),
    ),
    arrow(t("Previous move"), "M15 5l-7 7 7 7", move === 1 && deal === 1, () => replay.step(-1)),
    h("div.slider", {}, h("input", slider), h("span", { "aria-hidden": true }, text)),
    arrow(t("Next move"), "M9 5l7 7-7 7", over, () => replay.step(1), "next-move"),
    arrow(t("End of the deal"), "M7 6l7 6-7 6M17 6v12", move === last, () =>
      replay.go({ move: last }),
    ),
  ];
}

/** Never `disabled`, which would drop the focus. @param {string} name @param {string} d @param {boolean} idle @param {() => unknown} onclick @param {string} [id] */
export function arrow(name, d, idle, onclick, id) {
  const props = { id, "aria-label": name, title: name, "aria-disabled": idle, onclick };
  return h("button", { type: "button", ...props }, icon(d));
}

/** Go to a move that a list or the review offers. @param {Replay} replay @param {ReplayPlace} place */
export async function visit(replay, { deal, move, seat }) {
  await replay.go({ deal, move, seat });
  reveal();
}

/** On a phone, bring the felt and the note on it into sight together. */
export function reveal() {
  const [felt, note] = [byId("table"), byId("note")].map((each) => each.getBoundingClientRect());
  if (felt.top >= 0 && note.bottom <= innerHeight) return;
  const fromTop = note.bottom + scrollY <= innerHeight;
  scrollTo(0, fromTop ? 0 : felt.top + scrollY);
}

/** @param {Replay} replay @param {Review} review @param {"before" | "after"} way */
export function stepToFault(replay, review, way) {
  const fault = review.tour()[way];
  if (fault) visit(replay, fault);
}

/** @param {Replay} replay @param {Review} review */
export function listenToKeys(replay, review) {
  /** @type {Record<string, () => unknown>} */
  const keys = {
    ArrowLeft: () => replay.step(-1),
    ArrowRight: () => replay.step(1),
    "Shift+ArrowUp": () => stepToFault(replay, review, "before"),
    "Shift+ArrowDown": () => stepToFault(replay, review, "after"),
    Home: () => replay.go({ move: 1 }),
    End: () => replay.go({ move: Infinity }),
  };
  addEventListener("keydown", (event) => {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const act = keys[event.shiftKey ? `Shift+${key}` : key];
    const taken = target instanceof Element && target.closest("dialog, input");
    if (taken || altKey || ctrlKey || metaKey || !act) return;
    event.preventDefault();
    act();
  });
}
