// The club that a page is about, kept up to date.

import { call, messageOf, Refusal } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, h, patch } from "../lib/dom.js";
import { onReturn } from "../lib/sight.js";
import { t } from "../lib/words.js";
import { claimCount } from "./listing.js";

const REFRESH_MS = 15_000;

/** @type {Wire.ClubView} */
export let club = JSON.parse(byId("club").dataset.club ?? "");
/** The address of its pages, and of its routes under /api. */
export const home = `/clubs/${club.id}`;

/** @type {(() => void)[]} */
const drawings = [];
let changes = 0;

export const organises = () => club.you.role === "organiser";
export const claims = () => club.people.filter((person) => organises() && person.claim);
/** @param {string | null} id */
export const memberWith = (id) => club.members.find((member) => member.id === id);

/** Draw something now, and again whenever the club has changed. @param {() => void} draw */
export function watch(draw) {
  drawings.push(draw);
  draw();
}

/** @param {Wire.ClubView} view */
function take(view) {
  if (JSON.stringify(view) === JSON.stringify(club)) return;
  document.title = document.title.replace(club.name, () => view.name);
  club = view;
  for (const draw of drawings) draw();
}

/** A request that is answered with the club. @param {string} route @param {object} body */
export async function change(route, body = {}) {
  /** @type {Wire.ClubView} */
  const view = await call(home + route, body);
  changes += 1;
  take(view);
}

export async function reread() {
  const before = changes;
  /** @type {Wire.ClubView} */
  const view = await call(home);
  if (before === changes) take(view); // or it may be older than the answer to a change
}

/** For a screen reader. @param {string} text */
export function say(text) {
  byId("said").textContent = text;
}

/** Fetch and draw what the page shows. If that fails, offer to try again. @param {() => Promise<unknown>} job */
export async function load(job) {
  try {
    await job();
    patch(byId("trouble"));
  } catch (error) {
    const again = button(t("Try again"), () => load(job));
    patch(byId("trouble"), h("div.notice", {}, h("p.bad", {}, messageOf(error)), again));
  }
}

/** Do this again on coming back to the page, and now and then while it is in sight. @param {() => Promise<unknown>} job */
export function keepFresh(job) {
  async function refresh() {
    if (document.hidden) return;
    try {
      await job();
      patch(byId("trouble"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The room has a page that says why.
      if (["not-member", "no-club"].includes(error.code)) location.reload();
    }
  }
  setInterval(refresh, REFRESH_MS);
  onReturn(refresh);
}

watch(() => {
  byId("club-name").textContent = club.name;
  const { length } = claims();
  const said = claimCount(length);
  patch(
    byId("claim-count"),
    length > 0 && h("b.count", { role: "img", "aria-label": said }, length),
  );
});
