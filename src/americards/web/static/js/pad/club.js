// The club that a scorepad counts for: the way back to it, its guests, and taking its pen.

import { call, messageOf } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { agreesToTakePen } from "../lib/clubs.js";
import { byId, h, patch, toast } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { listed, t, tn } from "../lib/words.js";

/** Null for a reader who is not in the club. @type {Wire.ClubOnPad | null} */
export const ownClub = JSON.parse(byId("pad").dataset.club ?? "null");

let taking = false;

/** @param {LivePad} live */
async function takePen(live) {
  const { id, club, deals } = live.pad;
  if (taking || !agreesToTakePen(deals.length > 0)) return;
  taking = true;
  await call(`/clubs/${club?.id}/matches/${id}/pen`, {}).catch((error) => toast(messageOf(error)));
  await live.refresh(0);
  taking = false;
  guardRepeat();
}

/** @param {LivePad} live */
export function drawClub(live) {
  const { club, names, keeper } = live.pad;
  if (!club) return patch(byId("pad-club"));
  const guests = names.filter((_, at) => club.members[at] === null);
  const where = ownClub?.evening ? t("Back to the evening") : t("Back to the club");
  const back = { href: ownClub?.back, title: where, "aria-label": `${club.name}: ${where}` };
  const line = tn("Guest: {names}", "Guests: {names}", guests.length, { names: listed(guests) });
  patch(
    byId("pad-club"),
    ownClub
      ? h("a", back, "← ", h("bdi", {}, club.name))
      : h("span", {}, t("This match counts for {club}.", { club: club.name })),
    guests.length > 0 && h("span", {}, line),
    club.may_take_pen && !keeper && !club.ended && button(t("Take the pen"), () => takePen(live)),
  );
}
