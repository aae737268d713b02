// What a deal costs the player: now, by part, and over time.

import { h } from "../lib/dom.js";
import { figures } from "../lib/figures.js";
import { figure, t, tn } from "../lib/words.js";

const { lang } = document.documentElement;
const oneDecimal = new Intl.NumberFormat(lang, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const twoDecimals = new Intl.NumberFormat(lang, { minimumFractionDigits: 2 });
const dates = new Intl.DateTimeFormat(lang, { day: "numeric", month: "short" });

/** A small loss must not look like none. @param {number} lost */
export const amount = (lost) => (lost > 0 && lost < 0.1 ? twoDecimals : oneDecimal).format(lost);

/** @param {number} at */
export const date = (at) => dates.format(at * 1000);

/** @param {Wire.ProgressView} view */
export function trendText({ trend, counted, enough }) {
  if (!trend) {
    const more = tn(
      "It takes {count} more deal to tell whether you are getting better.",
      "It takes {count} more deals to tell whether you are getting better.",
      2 * enough - counted,
    );
    return [t("Too early for a trend"), more];
  }
  const { direction, now, before } = trend;
  const compared = t(
    "{now} in your last {count} deals, against {before} in the {earlier} before.",
    {
      now: amount(now.lost),
      count: now.deals,
      before: amount(before.lost),
      earlier: before.deals,
    },
  );
  if (direction === "better") return [t("You are getting better"), compared];
  if (direction === "worse") return [t("You have been losing more"), compared];
  const looksOther = Math.max(now.lost, before.lost) > 1.5 * Math.min(now.lost, before.lost);
  const verdict = looksOther ? t("Too early to be sure") : t("No clear change");
  return [verdict, `${compared} ${t("Chance alone could explain that.")}`];
}

/** @param {Wire.ProgressView} view @param {Wire.Losses} lately @param {ProgressWords} words */
export function losses(view, lately, words) {
  const [verdict, grounds] = trendText(view);
  const values = { count: lately.deals, margin: amount(lately.margin) };
  const basis = lately.margin
    ? t("in your last {count} deals, give or take {margin}", values)
    : t("in your last {count} deals", values);
  const parts = view.parts.map(({ title }, at) =>
    h(`li.part-${at}`, {}, h("span", {}, title), " ", h("b", {}, amount(lately.parts[at]))),
  );
  return h(
    "section.losses.panel",
    {},
    h("h2", {}, words.title),
    h("p.headline", {}, h("b", {}, amount(lately.lost)), " ", h("span.about", {}, basis)),
    h("ul.parts", {}, parts),
    h(`p.trend.is-${view.trend?.direction ?? "early"}`, {}, h("b", {}, verdict), " ", grounds),
    bars(view, words),
    h("details", {}, h("summary", {}, t("The chart in figures")), inFigures(view, words)),
  );
}

/** The parts are stacked in the order of their list. @param {Wire.ProgressView} view @param {ProgressWords} words */
function bars({ over_time: stretches, counted }, words) {
  const ticks = ticksUpTo(Math.max(...stretches.map(({ lost }) => lost)));
  const top = ticks[ticks.length - 1];
  const bar = (/** @type {Wire.Losses} */ each) =>
    h(
      "div.stack",
      { title: `${period(each)}: ${amount(each.lost)}`, vars: { share: each.lost / top } },
      each.parts.map(
        (lost, at) => lost > 0 && h(`i.part-${at}`, { vars: { share: lost / each.lost } }),
      ),
    );
  const each = t("About {count} deals a bar", { count: Math.round(counted / stretches.length) });
  const told = `${words.title}: ${stretches.map(({ lost }) => amount(lost)).join("; ")}`;
  const [first, last] = [stretches[0].first, stretches[stretches.length - 1].last];
  return h(
    "div.bars",
    { role: "img", "aria-label": told },
    h(
      "div.area",
      {},
      ticks.map((tick) =>
        h("span.tick", { vars: { share: tick / top } }, h("span", {}, figure(tick))),
      ),
      stretches.map(bar),
    ),
    h(
      "p.dates",
      {},
      [date(first), each, date(last)].map((text) => h("span", {}, text)),
    ),
  );
}

/** Round numbers from 0. @param {number} most */
function ticksUpTo(most) {
  const rough = Math.max(most, 0.3) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, at) => at * step);
}

/** @param {Wire.Losses} stretch */
function period({ first, last }) {
  return dates.formatRange(first * 1000, last * 1000);
}

/** @param {Wire.ProgressView} view @param {ProgressWords} words */
function inFigures({ over_time: stretches, parts }, words) {
  const titles = [t("Date"), t("Total"), ...parts.map(({ title }) => title), t("Deals")];
  const rows = stretches.map((each) => [
    period(each),
    ...[each.lost, ...each.parts].map(amount),
    figure(each.deals),
  ]);
  return figures(words.title, titles, rows);
}
