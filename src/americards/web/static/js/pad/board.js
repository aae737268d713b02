// The totals, and the winner.

import { messageOf } from "../lib/api.js";
import { h, toast } from "../lib/dom.js";
import { leaveFor } from "../lib/presses.js";
import { figure, t } from "../lib/words.js";
import { cardRow } from "../table/cards.js";
import { ownClub } from "./club.js";
import { digitsIn, namesIn } from "./columns.js";
import { withLink } from "./live.js";
import { everyone, inDeal } from "./tables.js";
import { dealerText, leftText, outcomeText, winnersText } from "./words.js";

/** The keeper sees them as they sit, and the others as they stand. @param {Wire.PadView} pad */
export function totals(pad) {
  const total = (/** @type {number} */ seat) => pad.totals[seat - 1];
  // A correction may move the win to before somebody left.
  const playing = [...new Set([...pad.seats, ...pad.winners])];
  if (!pad.keeper) playing.sort((a, b) => total(b) - total(a));
  const seats = [...new Set([...playing, ...(pad.keeper ? [] : everyone(pad))])];
  const best = Math.max(...(pad.winners.length > 0 ? pad.winners : playing).map(total));
  const level = playing.every((seat) => total(seat) === best);
  const digits = digitsIn(seats.map(total));
  const columns = seats.length > 4 && digits > 4 ? 3 : seats.length;
  const short = namesIn(pad, columns, 1.5);
  const goal = pad.deals_left === null ? pad.target : Math.max(1, best);
  const player = (/** @type {number} */ seat) => {
    const share = Math.max(0, Math.min(1, total(seat) / goal));
    const away = !playing.includes(seat);
    const leads = !level && !away && total(seat) === best;
    return h(
      "li",
      { "data-key": seat, class: { leads, away }, vars: { share } },
      pad.keeper
        ? short(seat)
        : h("bdi", {}, pad.names[seat - 1], away && h("small", {}, " ", t("has left"))),
      " ",
      h("b", {}, figure(total(seat))),
    );
  };
  const props = {
    "aria-label": t("Totals"),
    tabindex: -1,
    vars: { seats: seats.length, columns, digits },
  };
  return h("ol.totals", props, seats.map(player));
}

/** What to know before the next deal: how many are left, and which cards are out. @param {Wire.PadView} pad */
export function reminders(pad) {
  const [left, out] = [leftText(pad), pad.taken_out];
  if (pad.winners.length > 0 || !(left || out.length > 0)) return null;
  return h(
    "p.reminders",
    {},
    left && h("b", {}, left),
    out.length > 0 && h("span", {}, t("Taken out"), cardRow(out)),
  );
}

/** @param {Wire.PadView} pad */
export function lastDealText(pad) {
  const last = pad.deals.findLast((deal) => deal.counted);
  if (!last) return "";
  const [title, tricks] = outcomeText(inDeal(pad, last.number), last, last.taken ?? 0);
  return `${title.replace(/[^!]$/, "$&.")} ${tricks}`;
}

/** Where the match stands, for those who follow it. @param {Wire.PadView} pad */
export function progress(pad) {
  const next = `${t("Deal {number}", { number: pad.deals.length + 1 })} · ${dealerText(pad)}`;
  return h(
    "div.progress",
    {},
    pad.winners.length === 0 && !pad.club?.ended && h("h2", {}, next),
    h("p", {}, lastDealText(pad)),
    reminders(pad),
  );
}

function endedByOrganiser() {
  const back = ownClub?.evening ? t("Back to the evening") : t("Back to the club");
  return h(
    "section.won",
    { "aria-labelledby": "pad-winner" },
    h("h2", { id: "pad-winner" }, t("The match is over")),
    h("p", {}, t("An organiser has ended it, and it counts as it stands.")),
    ownClub && h("a.button.primary", { href: ownClub.back }, back),
  );
}

/** @param {LivePad} live */
export function ending(live) {
  const { pad } = live;
  if (pad.club?.ended) return endedByOrganiser();
  const [id, label] =
    pad.keeper || pad.next === pad.latest
      ? [pad.next, t("Go to the next match")]
      : [pad.latest, t("Go to the latest match")];
  const onward = id && h("a.button", { href: withLink(`/pad/${id}`, pad) }, label);
  if (pad.winners.length === 0) return onward;
  const again = () =>
    leaveFor("/pad/", live.ask("again")).catch((error) => toast(messageOf(error)));
  const atEvening = ownClub?.evening && !pad.next;
  const back = h("a.button.primary", { href: ownClub?.back }, t("Back to the evening"));
  const playAgain = h("button.primary", { type: "button", onclick: again }, t("Play again"));
  return h(
    "section.won",
    { "aria-labelledby": "pad-winner" },
    h("h2", { id: "pad-winner" }, winnersText(pad)),
    pad.keeper && h("p", {}, t("The result is saved. Any deal can still be corrected.")),
    !pad.keeper &&
      !pad.next &&
      !pad.withdrawn &&
      !atEvening &&
      h("p.waits", {}, t("This page follows when the next match starts.")),
    atEvening ? back : pad.keeper && !pad.next ? playAgain : onward,
  );
}
