// The note on the position: the expert's opinion of the move to come, or how the deal ended.

import { call, messageOf } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { h, toast } from "../lib/dom.js";
import { gain } from "../lib/figures.js";
import { seatName } from "../lib/player.js";
import { guardRepeat, leaveFor } from "../lib/presses.js";
import { listed, t, tn } from "../lib/words.js";
import { mainButton } from "../table/panels.js";
import { nameOf, seatsOf } from "../table/seats.js";
import { opinion } from "./opinion.js";
import { isFault } from "./review.js";
import { arrow, stepToFault } from "./steps.js";
import { badge, whereText } from "./verdicts.js";

let opening = false;

/** @param {Replay} replay @param {Review} review */
export function note(replay, review) {
  const { view, place, next } = replay;
  const decision = review.at(place.move);
  if (view.turn === null) return [heading(replay, review), ending(replay)];
  const mayTry = !replay.index.no_review && !replay.game.isOut?.(replay);
  return [
    heading(replay, review, decision),
    decision ? opinion(replay, decision) : h("div.told", {}, coming(replay)),
    mayTry &&
      (decision && isFault(decision) ? mainButton : button)(
        t("Try again from here"),
        () => tryAgain(replay),
        { "data-key": "try", title: next && t("Play on against bots, from just before this move") },
      ),
  ];
}

/** The verdict, beside the way to the other faults. @param {Replay} replay @param {Review} review @param {Wire.Reviewed} [decision] */
function heading(replay, review, decision) {
  const { faults, at, before, after } = review.tour();
  if (!decision && faults.length === 0) return null;
  const title = decision
    ? h(
        "h2",
        {},
        badge(decision, decision === review.worst),
        " ",
        h("span", {}, whereText(replay, decision)),
      )
    : h("p", {}, tn("{count} flagged move", "{count} flagged moves", faults.length));
  const count = at >= 0 && t("{number} of {all}", { number: at + 1, all: faults.length });
  const step = (/** @type {"before" | "after"} */ way) => () => stepToFault(replay, review, way);
  return h(
    "div.tour",
    {},
    title,
    faults.length === 0 && review.complete && h("p", {}, t("No flagged moves")),
    faults.length > 0 &&
      h(
        "div.faults-steps",
        { role: "group", "aria-label": t("Flagged moves") },
        arrow(t("Previous flagged move"), "M6 15l6-6 6 6", !before, step("before")),
        h("span", {}, count),
        arrow(t("Next flagged move"), "M6 9l6 6 6-6", !after, step("after"), "next-fault"),
      ),
  );
}

/** @param {Replay} replay */
function coming(replay) {
  const { view, next, place, played, open } = replay;
  const name = h("bdi", {}, nameOf(view, view.turn ?? 0));
  if (!next) return [h("h2", {}, t("The record stops here")), h("p", {}, t("On turn:"), " ", name)];
  const own = next.seat === place.seat;
  const known = own || open;
  const forced =
    own &&
    !replay.index.no_review &&
    !played.decisions.includes(place.move) &&
    played.holes[place.seat - 1] !== null;
  return [
    h("h2", {}, t("On turn:"), " ", name),
    known && h("p.next", {}, t("Next move"), ": ", h("b", {}, replay.game.label(next.move))),
    forced && h("p", {}, t("There was no other move to make.")),
    h(
      "p.keys",
      {},
      t("The left and right arrow keys step through the deal."),
      " ",
      replay.scope && t("Shift with up and down steps through the flagged moves."),
    ),
  ];
}

/** @param {Replay} replay */
function ending(replay) {
  const { view, place, index } = replay;
  const gains = seatsOf(view).map((seat) => {
    const change = replay.listed.gains?.[seat - 1];
    return change ? h("li", {}, h("bdi", {}, nameOf(view, seat)), " ", gain(change)) : null;
  });
  const onward = () => {
    guardRepeat(); // "Try again from here" takes its place
    replay.step(1);
  };
  const more = place.deal < index.deals.length;
  const names = listed(index.winners.map((seat) => replay.listed.names[seat - 1]));
  return [
    h(
      "div.told",
      {},
      replay.game.result(replay),
      h("ul.gains", {}, gains),
      !more && names && h("p", {}, t("The match goes to {names}.", { names })),
    ),
    more && button(t("Next deal"), onward, { "data-key": "try" }),
  ];
}

/** @param {Replay} replay */
async function tryAgain(replay) {
  if (opening) return;
  opening = true;
  const { move, seat } = replay.place;
  const { names, seat: own } = replay.listed;
  const name = (own && names[own - 1]) || seatName();
  try {
    const body = { record: replay.played.record, deal: 1, move, seat, name };
    replay.keepAddress();
    await leaveFor("/t/", call("/practice", body));
  } catch (error) {
    toast(messageOf(error));
  } finally {
    opening = false;
  }
}
