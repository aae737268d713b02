// The panel at the top: the way into the day's deal, or your result and a line to share.

import { call } from "../lib/api.js";
import { byId, h, icon } from "../lib/dom.js";
import { copy } from "../lib/link.js";
import { leaveOnce } from "../lib/presses.js";
import { capital, signed, t, tn } from "../lib/words.js";
import { BACK, face } from "../table/cards.js";
import { dayAddress, dayText, timeUntil } from "./days.js";
import { bots, ownResult } from "./results.js";

const FLAME =
  "M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5c.3 1.5 1 2.3 1.8 2.5C10 8.5 10.5 5.5 12 3z";

/** @param {DailyGame} game @param {Wire.DailyView} view */
export function dayPanel(game, view) {
  const { day, today, streak, unfinished } = view;
  const own = ownResult(view);
  return [
    h(
      "header",
      {},
      h("h2", {}, capital(dayText(day, { weekday: "short", day: "numeric", month: "short" }))),
      streak > 0 && h("p.streak", {}, icon(FLAME), streakText(streak)),
    ),
    own ? outcome(game, view, own) : invitation(view),
    unfinished &&
      unfinished !== day &&
      h("a", { href: dayAddress(view.game, unfinished) }, t("Finish yesterday’s deal")),
    day !== today && h("a", { href: `/daily/${view.game}` }, t("Go to today’s deal")),
  ];
}

/** @param {number} streak */
const streakText = (streak) => tn("{count} day in a row", "{count} days in a row", streak);

/** @param {Wire.DailyView} view @param {string} label */
function playButton({ game, day, today, status }, label, primary = true) {
  // Midnight may have passed unseen: a new try is then the new day's, but a begun one is not.
  const wish = day === today && status === "new" ? { game } : { game, day };
  const play = async () => {
    /** @type {Wire.DailyTable} */
    const { table } = await call("/daily", wish);
    location.assign(`/t/${table}`);
  };
  const onclick = (/** @type {{ currentTarget: Element }} */ { currentTarget }) =>
    leaveOnce(currentTarget, play);
  return h("button.play", { type: "button", class: { primary }, onclick }, label);
}

/** @param {Wire.DailyView} view */
function invitation(view) {
  const isToday = view.day === view.today;
  const begin = isToday ? t("Play today’s deal") : t("Play it as practice");
  const about = isToday
    ? t("Everyone gets the same cards, seat and opponents. Then you see how you compare.")
    : t("A past day is practice. It counts for no streak or ranking.");
  const playing = view.status === "playing";
  return h(
    "div.lead",
    { "data-key": "invitation" },
    h(
      "div.fan",
      {},
      [BACK, BACK, BACK].map((card) => face(card)),
    ),
    h("p.headline", {}, t("{deals} deals, about five minutes", { deals: view.deals })),
    h("p", {}, playing ? t("Your table is waiting, just as you left it.") : about),
    (playing || view.can_play) && playButton(view, playing ? t("Continue") : begin),
    isToday && terms(view),
  );
}

/** A friend's line may bring somebody who has never played. @param {Wire.DailyView} view */
function terms({ game, status, streak }) {
  return h(
    "p.small.with-link",
    {},
    h("span", {}, t("One try, with no hints or undo.")),
    status === "new" && !streak && h("a", { href: `/learn/${game}` }, t("Learn to play")),
  );
}

/** @param {DailyGame} game @param {Wire.DailyView} view @param {Wire.DailyResult} own */
function outcome(game, view, own) {
  const isToday = view.day === view.today;
  const counts = own.who === "you" && !view.late;
  const playing = view.status === "playing";
  const practise = playing ? t("Continue your practice") : t("Play it as practice");
  const note = own.who === "you" ? t("It was finished too late to count.") : t("Practice");
  return h(
    "div.lead",
    { "data-key": "outcome" },
    h("p.score", {}, h("b", {}, signed(own.score)), " ", game.unit(own.score)),
    h("p.headline", {}, view.pending.length ? t("The bots are still playing") : verdict(view, own)),
    !counts && h("p.small", {}, note),
    counts && view.pending.length === 0 && sharing(view, own),
    isToday && untilTomorrow(view),
    !isToday && (playing || view.can_play) && playButton(view, practise, false),
  );
}

/** @param {Wire.DailyView} view */
function untilTomorrow({ game, turns_at: turnsAt }) {
  return h(
    "p.small.with-link",
    {},
    h("span", {}, t("New cards {when}.", { when: timeUntil(turnsAt) })),
    h("a", { href: `/puzzles#${game}` }, t("Solve a puzzle")),
  );
}

/** @param {Wire.DailyView} view @param {Wire.DailyResult} own */
function verdict(view, { score }) {
  const all = bots(view).map((bot) => bot.score);
  const beaten = all.filter((other) => other < score).length;
  const best = Math.max(...all);
  if (score > best) return t("Ahead of every bot");
  if (score === best) return t("Level with the best bot");
  if (beaten > 0) return t("Ahead of {beaten} of {bots} bots", { beaten, bots: all.length });
  return all.includes(score) ? t("Level with a bot") : t("The bots did better");
}

/** It has no score, which would tell others what the cards are worth. @param {Wire.DailyView} view @param {Wire.DailyResult} own */
function sharing(view, own) {
  const { title, link } = byId("daily").dataset;
  const marks = bots(view).map(({ score }) =>
    own.score > score ? "🟩" : own.score === score ? "🟨" : "⬜",
  );
  const parts = [
    `${t("Daily deal")}: ${title}, ${dayText(view.day)}`,
    `${marks.join("")} ${verdict(view, own)}`,
    view.streak > 1 && view.day === view.today && streakText(view.streak),
    link,
  ];
  const text = parts.filter(Boolean).join(" · ");
  const onclick = (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget: button }) => {
    const copyIt = () => {
      const field = /** @type {HTMLInputElement} */ (button.nextElementSibling);
      field.hidden = false;
      field.style.height = `${field.scrollHeight + 2}px`;
      return copy(field, button);
    };
    const unlessCancelled = (/** @type {Error} */ { name }) =>
      name === "AbortError" ? undefined : copyIt();
    return navigator.share?.({ text })?.catch(unlessCancelled) ?? copyIt();
  };
  const props = {
    readonly: true,
    hidden: true,
    "aria-label": t("A line to share, without spoilers"),
  };
  return [
    h(
      "button.share.primary",
      { type: "button", onclick, "aria-live": "polite" },
      t("Share your result"),
    ),
    h("textarea", props, text),
  ];
}
