// The progress page. A game's module here opens it.

import { openTable } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { seatName } from "../lib/player.js";
import { leaveOnce } from "../lib/presses.js";
import { t, tn } from "../lib/words.js";
import { losses, trendText } from "./losses.js";
import { practise, record, worstMoves } from "./panels.js";
import { Reviews } from "./reviews.js";

const { game = "", match = "" } = byId("your-progress").dataset;

/** @param {Event} event */
function play({ currentTarget }) {
  const open = () => openTable(JSON.parse(match), seatName(), { start: true });
  leaveOnce(/** @type {Element} */ (currentTarget), open);
}

/** How far the reviews have come, or what holds them up. @param {Reviews} reviews */
function reviewing(reviews) {
  const { view, holdup, stopped, due } = reviews;
  if (!(due || holdup)) return null;
  const { latest = 0, waiting = 0, unread = 0 } = view?.backlog ?? {};
  const counts = { number: latest - waiting + 1, all: latest };
  const working = unread
    ? t("Reading your history…")
    : t("Reviewing deal {number} of {all}…", counts);
  const label = stopped ? (due ? t("Go on") : t("Try again")) : t("Stop");
  const meter = { value: latest - waiting, max: latest || 1, "aria-label": t("The review") };
  return h(
    "div.reviewing.panel",
    {},
    h("p", {}, holdup || (stopped ? t("The review is stopped.") : working)),
    due && h("progress", meter),
    h("button", { type: "button", onclick: () => reviews.stop(!stopped) }, label),
  );
}

/** @param {Wire.ProgressView} view */
function tooLittle({ counted, enough, backlog }) {
  if (backlog.coach === "unavailable") {
    const why = t("This room runs without the coach, so it cannot review your deals.");
    return h("section.no-coach.panel", {}, h("h2", {}, t("No reviews here")), h("p", {}, why));
  }
  const more = enough - counted - backlog.waiting;
  const mustPlay = more > 0 && !backlog.unread;
  const told = t("{counted} of {enough} deals reviewed.", { counted, enough });
  const marks = Array.from({ length: enough }, (_, at) => h("i", { class: { in: at < counted } }));
  return h(
    "section.too-little.panel",
    {},
    h("h2", {}, t("Too little to tell yet")),
    h("div.marks", { "aria-hidden": true }, marks),
    h(
      "p",
      {},
      told,
      " ",
      mustPlay && tn("Play {count} more deal.", "Play {count} more deals.", more),
    ),
    mustPlay && h("button.primary", { type: "button", onclick: play }, t("Play a match")),
  );
}

/** @param {Wire.ProgressView} view */
function leftOut({ backlog: { helped, failed, waiting, coach }, lately }) {
  const lines = [
    helped > 0 &&
      tn(
        "{count} deal is left out for a hint, an undo or a move made for you.",
        "{count} deals are left out for a hint, an undo or a move made for you.",
        helped,
      ),
    failed > 0 &&
      tn("{count} deal could not be reviewed.", "{count} deals could not be reviewed.", failed),
    lately &&
      waiting > 0 &&
      coach === "unavailable" &&
      t("This room runs without the coach, so it cannot review your deals."),
  ].filter(Boolean);
  return lines.length > 0 && h("p.left-out.about", {}, lines.join(" "));
}

/** @param {Wire.ProgressView} view @param {Reviews} reviews @param {ProgressWords} words */
function findings(view, reviews, words) {
  const { lately } = view;
  const main = lately ? losses(view, lately, words) : tooLittle(view);
  const worst = view.worst.length > 0 && worstMoves(view, words);
  return [
    h("div.column", { "data-key": "main" }, reviewing(reviews), main, leftOut(view)),
    h("div.column", { "data-key": "side" }, lately && practise(view), record(view, words)),
    worst,
  ];
}

/** For a screen reader, which must not hear of every deal. @param {Reviews} reviews */
function news({ view, holdup, due }) {
  if (holdup || !view) return holdup;
  if (due) return t("Reviewing your latest deals…");
  return view.lately ? trendText(view).join(". ") : view.counted > 0 && t("Too little to tell yet");
}

/** @param {ProgressWords} words */
export function openProgress(words) {
  const reviews = new Reviews(game, () => {
    const { view } = reviews;
    const hasPlayed = view && view.counted + view.backlog.latest + view.backlog.unread > 0;
    const hadFocus = document.activeElement?.closest(".reviewing");
    patch(byId("findings"), hasPlayed ? findings(view, reviews, words) : reviewing(reviews));
    patch(byId("announcer"), news(reviews));
    byId("nothing").hidden = Boolean(hasPlayed || !view);
    byId("method").hidden = !hasPlayed;
    if (hadFocus && !hadFocus.isConnected) {
      const own = document.querySelector("#your-progress nav [aria-current]");
      if (own instanceof HTMLElement) own.focus({ preventScroll: true });
    }
  });
  byId("first-match").onclick = play;
  // This is also how a page comes back with the back button.
  document.addEventListener("visibilitychange", () => document.hidden || reviews.refresh());
  reviews.refresh();
}
