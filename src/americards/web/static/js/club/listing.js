// Your clubs, with what waits for you in each.

import { call } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { onReturn } from "../lib/sight.js";
import { t, tn } from "../lib/words.js";

/** @param {number} count */
export const memberCount = (count) => tn("{count} member", "{count} members", count);

/** @param {number} count */
export const claimCount = (count) =>
  tn("{count} person asks for a place", "{count} people ask for a place", count);

/** @param {Wire.OwnSeat} seat */
export function seatLink({ id, kind, number }) {
  return h(
    "a.ready",
    { href: kind === "pad" ? `/pad/${id}` : `/t/${id}` },
    h("b", {}, t("Your table is ready")),
    h("span", {}, t("Table {number}", { number })),
  );
}

/** @param {Wire.ListedClub} club */
function row({ id, name, members, organiser, claims, seat, offer }) {
  const about = [memberCount(members), organiser && t("organiser")].filter(Boolean).join(" · ");
  const waiting = claimCount(claims);
  return h(
    "li",
    { "data-key": id },
    h(
      "a",
      { href: `/clubs/${id}` },
      h("b", {}, h("bdi", {}, name)),
      h("span", {}, about),
      claims > 0 && h("strong", {}, waiting),
      offer && h("strong", {}, t("You are invited")),
    ),
    seat && seatLink(seat),
  );
}

/** The page comes with them, so that they push no button from under a finger. @param {HTMLElement} place */
export function showClubs(place) {
  /** @param {Wire.ListedClub[]} clubs */
  function draw(clubs) {
    const urgency = (/** @type {Wire.ListedClub} */ { seat, claims, offer }) =>
      seat ? 2 : Number(Boolean(claims || offer));
    clubs.sort((a, b) => urgency(b) - urgency(a));
    patch(place, h("ul.club-list", {}, clubs.map(row)));
    place.hidden = clubs.length === 0;
  }
  draw(JSON.parse(place.dataset.clubs ?? "[]"));
  const refresh = () =>
    call("/clubs").then(
      (all) => draw(/** @type {Wire.ListedClub[]} */ (all)),
      () => {},
    );
  onReturn(refresh);
}
