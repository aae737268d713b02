// A month of daily deals, with your results. Each past day can be played as practice.

import { call, messageOf } from "../lib/api.js";
import { byId, h, icon, patch, toast } from "../lib/dom.js";
import { capital, signed, t } from "../lib/words.js";
import { dayAddress, dayText, fullDay, inMonth } from "./days.js";

const A_MONDAY = "2024-01-01";
let wanted = "";

/** @param {Wire.DailyView} view @param {string} month its first day */
export async function showCalendar(view, month = inMonth(view.day)) {
  wanted = month;
  try {
    /** @type {Wire.DailyMonth} */
    const played = await call(`/daily/month?game=${view.game}&day=${month}`);
    if (wanted !== month) return;
    patch(byId("calendar"), calendar(view, month, played));
    byId("calendar").hidden = false;
  } catch (error) {
    toast(messageOf(error));
  }
}

/** @param {Wire.DailyView} view @param {string} month @param {Wire.DailyMonth} played */
function calendar(view, month, played) {
  /** @param {number} step @param {string} label @param {string} path */
  const turn = (step, label, path) => {
    const to = inMonth(month, 1, step);
    const ends = to > view.today; // it stays in the order of tabs, or the focus would be lost
    const onclick = () => ends || showCalendar(view, to);
    const props = { type: "button", "aria-label": label, "aria-disabled": ends, onclick };
    return h("button", { ...props, "data-key": step }, icon(path));
  };
  const blanks = (new Date(month).getUTCDay() + 6) % 7;
  const length = Number(inMonth(month, 0, 1).slice(8));
  const weekdays = Array.from({ length: 7 }, (_, at) =>
    h(
      "li.weekday",
      { "aria-hidden": true },
      dayText(inMonth(A_MONDAY, at + 1), { weekday: "narrow" }),
    ),
  );
  const days = Array.from({ length }, (_, at) =>
    h("li", at ? {} : { vars: { column: blanks + 1 } }, cell(view, inMonth(month, at + 1), played)),
  );
  return [
    h(
      "header",
      {},
      h(
        "h2",
        { "aria-live": "polite" },
        capital(dayText(month, { month: "long", year: "numeric" })),
      ),
      turn(-1, t("Previous month"), "M15 5l-7 7 7 7"),
      turn(1, t("Next month"), "M9 5l7 7-7 7"),
    ),
    h("ol.month", {}, weekdays, days),
    view.day === view.today &&
      h("p.fine", {}, t("A past day is practice. It counts for no streak or ranking.")),
  ];
}

/** @param {Wire.DailyView} view @param {string} day @param {Wire.DailyMonth} played */
function cell(view, day, { first, days }) {
  const own = days.find((each) => each.day === day);
  const number = h("span", { "aria-hidden": true }, Number(day.slice(8)));
  if (day > view.today || (day < first && !own)) return h("div", {}, number);
  const score = typeof own?.score === "number" && signed(own.score);
  const state = own?.status === "playing" ? t("Unfinished") : own && !own.counts && t("Practice");
  const props = {
    href: day === view.today ? `/daily/${view.game}` : dayAddress(view.game, day),
    class: { counts: own?.counts, played: own, today: day === view.today },
    "aria-current": day === view.day ? "date" : null,
  };
  const said = h("span.unseen", {}, [fullDay(day), state].filter(Boolean).join(", "));
  return h("a", props, number, said, own && h("small", { "aria-hidden": !score }, score || "…"));
}
