// The daily deal's page. A game's script in this folder opens it.

import { call, messageOf, Refusal } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { showCalendar } from "./calendar.js";
import { dayPanel } from "./day.js";
import { others } from "./others.js";
import { partingPart } from "./parting.js";
import { byDeal, field } from "./results.js";

const ASK_AGAIN_MS = 2500;
const { game: name = "" } = byId("daily").dataset;
const day = new URLSearchParams(location.search).get("day");
const address = `/daily?${new URLSearchParams({ game: name, ...(day && { day }) })}`;
let timer = 0;
/** @type {Wire.DailyView | null} */
let shown = null;

/** @param {DailyGame} game @param {Wire.DailyView} view */
function draw(game, view) {
  const done = view.results.length > 0;
  patch(byId("day"), dayPanel(game, view));
  patch(byId("results"), done && [field(view), partingPart(game, view)]);
  patch(byId("others"), done && [byDeal(view), others(view)]);
  if (shown?.pending.length && !view.pending.length) {
    byId("news").textContent = t("The bots have finished.");
  }
  if (shown?.status !== view.status || shown.today !== view.today) showCalendar(view);
  shown = view;
}

/** @param {DailyGame} game */
async function show(game) {
  const again = () => show(game);
  let wait = ASK_AGAIN_MS;
  try {
    /** @type {Wire.DailyView} */
    const view = await call(address);
    draw(game, view);
    if (!view.pending.length) wait = Math.max(10 * wait, view.turns_at * 1000 - Date.now());
  } catch (error) {
    const fault = h("p", { role: "alert" }, messageOf(error));
    const mayPass = !(error instanceof Refusal && error.code === "bad-day");
    const retry =
      mayPass && h("button.primary", { type: "button", onclick: again }, t("Try again"));
    const today = day && h("a", { href: `/daily/${name}` }, t("Go to today’s deal"));
    if (!shown) return patch(byId("day"), h("div.lead", {}, fault, retry, today));
  }
  clearTimeout(timer);
  timer = setTimeout(() => document.hidden || again(), wait);
}

/** @template Deal @param {DailyGame<Deal>} own */
export function openDaily(own) {
  const game = /** @type {DailyGame} */ (/** @type {unknown} */ (own));
  // The back button, or a phone that wakes, may bring the page back on another day.
  document.addEventListener("visibilitychange", () => document.hidden || show(game));
  show(game);
}
