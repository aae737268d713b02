// The totals, and the winner.

import { messageOf } from "../lib/api.js";
import { h, toast } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";
import { seatsOf } from "./draft.js";
import { dealerText, outcomeText, winText } from "./words.js";

/** @import { LivePad } from "./live.js" */

/** The keeper sees them as they sit, and the others as they stand. @param {Pad} pad */
export function totals(pad) {
  const total = (/** @type {number} */ seat) => pad.totals[seat - 1];
  const seats = seatsOf(pad);
  if (!pad.keeper) seats.sort((a, b) => total(b) - total(a));
  const best = Math.max(...pad.totals);
  const level = pad.totals.every((each) => each === best);
  const player = (/** @type {number} */ seat) => {
    const share = Math.max(0, Math.min(1, total(seat) / pad.target));
    const leads = !level && total(seat) === best;
    return h(
      "li",
      { "data-key": seat, class: { leads }, vars: { share } },
      h("bdi", {}, pad.names[seat - 1]),
      " ",
      h("b", {}, figure(total(seat))),
    );
  };
  const props = { "aria-label": t("Totals"), vars: { seats: seats.length } };
  return h("ol.totals", props, seats.map(player));
}

/** @param {Pad} pad */
export function lastDealText(pad) {
  const last = pad.deals.findLast((deal) => deal.counted);
  if (!last) return "";
  const [title, tally] = outcomeText(pad, last, last.taken ?? 0);
  return `${title.replace(/[^!]$/, "$&.")} ${tally}`;
}

/** Where the match stands, for those who follow it. @param {Pad} pad */
export function progress(pad) {
  const next = `${t("Deal {number}", { number: pad.deals.length + 1 })} · ${dealerText(pad)}`;
  return h(
    "div.progress",
    {},
    pad.winners.length === 0 && h("h2", {}, next),
    h("p", {}, lastDealText(pad)),
  );
}

/** @param {LivePad} live */
export function ending(live) {
  const { pad } = live;
  const onward = pad.next && h("a.button", { href: `/pad/${pad.next}` }, t("Go to the next match"));
  if (pad.winners.length === 0) return onward;
  // It takes the place of the save button, so it ignores the rest of a double tap.
  const again = async (/** @type {MouseEvent} */ { detail }) => {
    if (detail > 1) return;
    try {
      location.assign(`/pad/${(await live.ask("again")).id}`);
    } catch (error) {
      toast(messageOf(error));
    }
  };
  return h(
    "section.won",
    { "aria-labelledby": "pad-winner" },
    h("h2", { id: "pad-winner" }, winText(pad)),
    pad.keeper && h("p", {}, t("The result is saved. Any deal can still be corrected.")),
    pad.keeper && !pad.next
      ? h("button.primary", { type: "button", onclick: again }, t("Play again"))
      : onward,
  );
}
