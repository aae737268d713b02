// The two lists beside a replay: the review, worst first, and the moves as they were made.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { nameTag, shortNames } from "../lib/names.js";
import { guardRepeat } from "../lib/presses.js";
import { capital, t } from "../lib/words.js";
import { nameOf, seatsOf } from "../table/seats.js";
import { reasonShown } from "../table/weighed.js";
import { isFault } from "./review.js";
import { visit } from "./steps.js";
import { badge, costs, mark, openHandsText, summary, whereText } from "./verdicts.js";

const NAME_LETTERS = 11; // over a move in the list

/** @param {Replay} replay @param {Review} review */
export function lists(replay, review) {
  const tab = (/** @type {Replay["list"]} */ list, /** @type {string} */ title) =>
    button(title, () => replay.set({ list }), { "aria-pressed": replay.list === list });
  const draw = replay.list === "review" ? findings : moves;
  return [
    h("div.tabs", {}, tab("review", t("The review")), tab("moves", t("The moves"))),
    h("div.list", { "data-key": replay.list }, draw(replay, review)),
  ];
}

/** How far the review has come, or what holds it up. @param {Replay} replay @param {Review} review */
export function progress({ scope }, review) {
  if (!scope || review.complete) return null;
  const { done, all } = review.progress();
  const counted = { number: Math.min(Math.floor(done) + 1, all), all };
  const working =
    done === all
      ? t("Solving the deal with open hands…")
      : scope === "deal"
        ? t("Reviewing decision {number} of {all}…", counted)
        : t("Reviewing deal {number} of {all}…", counted);
  const [label, act] = review.stopped
    ? [t("Go on"), () => review.start(scope)]
    : [t("Stop"), () => review.stop()];
  return [
    h("p.holdup", { role: "status" }, review.holdup),
    !review.holdup && h("p", {}, review.stopped ? t("The review is stopped.") : working),
    h("progress", { value: done, max: all || 1, "aria-label": t("The review") }),
    button(label, act, { "data-key": "run" }),
  ];
}

/** @param {Replay} replay @param {ReplayPlace} place */
function jump(replay, place) {
  guardRepeat();
  visit(replay, place);
}

/** @param {Replay} replay @param {Review} review */
function findings(replay, review) {
  const { scope, place, index } = replay;
  if (index.no_review) return h("p.summary", {}, `${capital(index.no_review)}.`);
  const offer = (/** @type {"deal" | "match"} */ what, /** @type {string} */ title) =>
    button(title, () => review.start(what), {
      "aria-pressed": scope === what,
      class: { primary: !scope },
    });
  const decisions = review.decisions();
  const faults = decisions.filter(isFault);
  const sound = decisions.filter((each) => !isFault(each) && each.deal === place.deal);
  const { worst } = review;
  const solved = scope && review.openHands.get(place.deal);
  const rows = (/** @type {Wire.Reviewed[]} */ some) =>
    some.map((each) => finding(replay, each, each === worst));
  const several = index.deals.length > 1;
  return [
    h(
      "div.scopes",
      {},
      offer("deal", t("Review this deal")),
      several && offer("match", index.daily ? t("Review every deal") : t("Review the whole match")),
    ),
    h("p.summary", {}, heading(replay, review, decisions)),
    faults.length > 0 && h("ol.faults", {}, rows(faults)),
    solved && [h("h3", {}, t("Luck or play?")), h("p.open-hands", {}, openHandsText(solved))],
    sound.length > 0 && [
      h(
        "h3",
        {},
        faults.length > 0 ? t("Other decisions in this deal") : t("Decisions in this deal"),
      ),
      h("ol.sound", {}, rows(sound)),
    ],
    decisions.length > 0 &&
      h(
        "p.fine",
        {},
        t(
          "Each figure is an average over the cards that the player could not see. A move is unclear when the difference may be chance.",
        ),
      ),
  ];
}

/** @param {Replay} replay @param {Review} review @param {Wire.Reviewed[]} decisions */
function heading(replay, review, decisions) {
  const { scope, view, place } = replay;
  if (!scope) return t("See each decision beside the expert’s, with the worst move first.");
  const name = h("bdi", {}, nameOf(view, place.seat));
  if (decisions.length > 0)
    return [name, " · ", !review.complete && `${t("So far")} `, summary(decisions)];
  if (!review.complete) return null;
  return replay.game.isUnknown?.(replay)
    ? t("This player’s hole card was never shown, so their moves cannot be judged.")
    : t("This player had no decision to make.");
}

/** @param {Replay} replay @param {Wire.Reviewed} decision @param {boolean} worst */
function finding(replay, decision, worst) {
  const { label } = replay.game;
  const { deal, move, played, best, choices } = decision;
  const here = deal === replay.place.deal && move === replay.place.move;
  const props = {
    type: "button",
    "aria-current": here,
    onclick: () => jump(replay, decision),
  };
  const where = h("span", {}, whereText(replay, decision));
  return h(
    "li",
    { "data-key": `${deal} ${move}` },
    h(
      "button.finding",
      props,
      h("span.where", {}, badge(decision, worst), " ", where),
      isFault(decision) &&
        h(
          "span.cost",
          {},
          costs(replay, decision).map((text) => h("span", {}, text, " ")),
        ),
      h(
        "span.pair",
        {},
        h("b", {}, label(played)),
        best !== played &&
          h(
            "span",
            {},
            isFault(decision) ? t("Better") : t("Expert"),
            ": ",
            h("b", {}, label(best)),
          ),
      ),
      isFault(decision) && h("small", {}, reasonShown(choices[0])),
    ),
  );
}

/** Choosing a move goes to just before it. @param {Replay} replay @param {Review} review */
function moves(replay, review) {
  const { view, played, place, game } = replay;
  const entry = (/** @type {number} */ move, /** @type {Child} */ content) => {
    const props = {
      "aria-current": move === place.move,
      onclick: () => jump(replay, { ...place, move }),
    };
    // One stop for Tab: the arrows go along the list.
    const tabindex = move === place.move ? 0 : -1;
    return h("button.move", { type: "button", tabindex, ...props }, content);
  };
  const names = seatsOf(view).map((seat) => nameOf(view, seat));
  const short = shortNames(names, NAME_LETTERS);
  const numbered = played.moves.map((action, at) => ({ action, move: at + 1 }));
  const rounds = [...new Set(played.moves.map(game.part))].map((part) => {
    const entries = numbered
      .filter(({ action }) => game.part(action) === part)
      .map(({ action, move }) => {
        const decision = review.at(move);
        const name = nameTag(names[action.seat - 1], short[action.seat - 1]);
        const what = h("b", {}, game.listed(replay, action), decision && mark(decision));
        return entry(move, [name, " ", what]);
      });
    return [h("h3", {}, part), h("div.round", {}, entries)];
  });
  return [rounds, h("div.round.last", {}, entry(played.frames.length, t("The end")))];
}
