// A line for each player. Lines differ by dashes as well as colour, and are named where they end.
// The lines stretch to any width; the text is HTML, so it keeps its size.

import { h, patch } from "../lib/dom.js";
import { figures } from "../lib/figures.js";
import { compareNames, shortNames } from "../lib/names.js";
import { figure, t } from "../lib/words.js";

/** A line: its value at the start and after each step, or null for a gap. @typedef {Pick<Wire.Contender, "name" | "you" | "totals">} Series */

const STYLES = 8;
const LABEL_HEIGHT = 17;
const LABEL_LETTERS = 8;
const SIZE = 1000;
const short = new Intl.NumberFormat(document.documentElement.lang, {
  notation: "compact",
  maximumSignificantDigits: 4,
});

/**
 * @param {Series[]} series
 * @param {{ title: string, step: string, label: (step: number) => string }} words
 * `step` says what the steps are, and `label` names one in the table of figures
 */
export function chart(series, words) {
  const steps = series[0].totals.length - 1;
  const values = series.flatMap(({ totals }) => totals.filter((total) => total !== null));
  const ticks = ticksFor(
    values.reduce((a, b) => Math.min(a, b), 0),
    values.reduce((a, b) => Math.max(a, b), 1),
  );
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  /** From the top, as a fraction. @param {number} value */
  const down = (value) => (high - value) / (high - low);
  const height = Math.max(150, series.length * LABEL_HEIGHT);
  const lasts = series.map(({ totals }) => totals.filter((total) => total !== null).at(-1) ?? 0);
  const places = spread(lasts.map(down), LABEL_HEIGHT / height);
  const told = series.map(({ name }, at) => `${name}: ${figure(lasts[at])}`).join(", ");
  // By name, so that a group's players keep their lines from one chart to the next.
  const order = [...series].sort(
    (a, b) => Number(b.you) - Number(a.you) || compareNames(a.name, b.name),
  );
  const styleOf = (/** @type {Series} */ each) => order.indexOf(each) % STYLES;
  const plot = h(
    "svg.plot",
    { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none", "aria-hidden": true },
    ticks.map((tick) =>
      h("path.rule", { d: `M0 ${down(tick) * SIZE}H${SIZE}`, class: { zero: tick === 0 } }),
    ),
    series.map((each) => line(each, styleOf(each), pathOf(each.totals, down))),
  );
  const marks = ticks.map((tick) => short.format(tick).replace("-", "−"));
  const heights = ticks.map((tick, at) => h("span", { vars: { at: down(tick) } }, marks[at]));
  const labels = shortNames(
    series.map(({ name }) => name),
    innerWidth < 600 ? LABEL_LETTERS : 2 * LABEL_LETTERS,
  );
  const ends = series.map((each, at) =>
    h(
      "span",
      { vars: { at: places[at] } },
      sample(each, styleOf(each)),
      h("bdi", { title: each.name }, labels[at]),
    ),
  );
  const along = ticksFor(0, steps)
    .filter((step) => step > 0 && step <= steps)
    .map((step) => h("span", { vars: { at: step / steps } }, figure(step)));
  const vars = { height: `${height}px`, mark: longest(marks), label: longest(labels) };
  return h(
    "div.chart",
    {},
    h(
      "div.drawing",
      { role: "img", "aria-label": `${words.title}. ${told}`, vars },
      h("div.heights", {}, heights),
      plot,
      h("div.ends", {}, ends),
      h("div.along", {}, along),
      h("div.unit", {}, words.step),
    ),
    inFigures(series, words),
  );
}

/** @param {string[]} texts */
function longest(texts) {
  return Math.max(...texts.map(({ length }) => length));
}

/** @param {Series} each @param {number} style @param {string} d */
function line({ you }, style, d) {
  return h(`path.line.line-${style}`, { d, class: { own: you } });
}

/** @param {Series} each @param {number} style */
function sample(each, style) {
  return h(
    "svg.sample",
    { viewBox: "0 0 22 8", "aria-hidden": true },
    line(each, style, "M0 4H22"),
  );
}

/** @param {Series["totals"]} totals @param {(value: number) => number} down */
function pathOf(totals, down) {
  const point = (/** @type {number} */ total, /** @type {number} */ at) =>
    `${((at * SIZE) / (totals.length - 1)).toFixed(1)} ${(down(total) * SIZE).toFixed(1)}`;
  const pen = (/** @type {number} */ at) => (at === 0 || totals[at - 1] === null ? "M" : "L");
  return totals.map((total, at) => (total === null ? "" : pen(at) + point(total, at))).join("");
}

/** Round whole numbers that span this range. @param {number} low @param {number} high */
function ticksFor(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.ceil(high / step) - first + 1;
  return Array.from({ length }, (_, at) => (first + at) * step);
}

/** Places from 0 to 1, moved until they are `gap` apart. @param {number[]} wanted @param {number} gap */
function spread(wanted, gap) {
  const places = [...wanted];
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  let edge = -gap;
  for (const at of order) edge = places[at] = Math.max(places[at], edge + gap);
  edge = 1 + gap;
  for (const at of order.reverse()) edge = places[at] = Math.min(places[at], edge - gap);
  return places;
}

/**
 * The same as a table, which is built when it is asked for.
 * @param {Series[]} series
 * @param {Parameters<typeof chart>[1]} words
 */
function inFigures(series, { title, step, label }) {
  /** @param {Event} event */
  const onclick = (event) => {
    const names = series.map(({ name }) => h("bdi", {}, name));
    const rows = series[0].totals.slice(1).map((_, at) => {
      const totals = series.map((each) => each.totals[at + 1]);
      return [label(at + 1), ...totals.map((total) => (total === null ? "–" : figure(total)))];
    });
    const box = /** @type {Element} */ (event.currentTarget).nextElementSibling;
    if (box) patch(box, figures(title, [step, ...names], rows));
  };
  return h("details", {}, h("summary", { onclick }, t("The chart in figures")), h("div"));
}
