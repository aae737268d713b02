// The player's own parts of the home page. An installed app may show the same page for days.

import { byId, patch } from "../lib/dom.js";
import { onReturn } from "../lib/sight.js";
import { moment } from "../lib/words.js";

/** Only the browser knows its time zone. @param {Document} page */
function showTimes(page) {
  for (const time of page.querySelectorAll("time")) {
    time.textContent = moment(Number(time.dataset.at));
  }
}

async function refresh() {
  // After Back, a browser would answer this too from its cache.
  const answer = await fetch("/", { cache: "no-cache", signal: AbortSignal.timeout(10_000) });
  if (!answer.ok) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  showTimes(page);
  const { name = "", nickname } = page.documentElement.dataset;
  Object.assign(document.documentElement.dataset, { name, nickname });
  byId("masthead-name").textContent = name;
  for (const fresh of page.querySelectorAll("#above, #below")) {
    byId(fresh.id).className = fresh.className;
    patch(byId(fresh.id), [...fresh.childNodes]);
  }
}

export function keepFresh() {
  showTimes(document);
  onReturn(() => refresh().catch(() => {}));
}
