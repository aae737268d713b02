// The referee's answer.

import { potName } from "../americana/words.js";
import { h } from "../lib/dom.js";
import { figures } from "../lib/figures.js";
import { capital, figure, listed, signed, t } from "../lib/words.js";
import { cardRow } from "../table/cards.js";

/** @import { JudgedPot, Verdict } from "./types.js" */

/** @param {Verdict} verdict @param {string[]} names */
export function verdictView({ winners, reason, note, hands, pots, payouts }, names) {
  const name = listed(winners.map((seat) => names[seat - 1]));
  const shown = hands.map(
    (hand, at) =>
      hand.name &&
      h(
        "li",
        { class: { winner: winners.includes(at + 1) } },
        cardRow(hand.cards),
        h("span", {}, h("bdi", {}, names[at]), h("small", {}, capital(hand.name))),
      ),
  );
  const title =
    winners.length > 1 ? t("{names} share the win", { names: name }) : t("{name} wins", { name });
  return h(
    "section.verdict",
    {},
    h("h2", {}, pots.length > 1 ? t("The main pot goes to {name}", { name }) : title),
    h("p.reason", {}, `${capital(reason)}.`),
    note && h("p.fine", {}, `${capital(note)}.`),
    h("ul.shown", {}, shown),
    pots.length > 0 && [potList(pots, names), refund(payouts, names), payoutTable(payouts, names)],
  );
}

/** @param {JudgedPot[]} pots @param {string[]} names */
function potList(pots, names) {
  const who = (/** @type {number[]} */ seats) => listed(seats.map((seat) => names[seat - 1]));
  const rows = pots.map(({ chips, seats, winners, reason, odd_chip }, at) => {
    const name = who(winners);
    const won =
      winners.length > 1
        ? t("{names} split {chips}", { names: name, chips })
        : t("{name} wins {chips}", { name, chips });
    const odd = odd_chip && t("The odd chip goes to {name}.", { name: who([odd_chip]) });
    const between = seats.length > 1 && t("Between {names}.", { names: who(seats) });
    return h(
      "li",
      {},
      h("b", {}, `${potName(at, pots.length)}: ${won}`),
      h("small", {}, [between, `${capital(reason)}.`, odd].filter(Boolean).join(" ")),
    );
  });
  return h("ul.awards", {}, rows);
}

/** @param {Verdict["payouts"]} payouts @param {string[]} names */
function refund(payouts, names) {
  return payouts.map(
    ({ refund: chips }, at) =>
      chips > 0 &&
      h("p.refund", {}, t("Uncalled {chips} refunded: {name}", { chips, name: names[at] })),
  );
}

/** @param {Verdict["payouts"]} payouts @param {string[]} names */
function payoutTable(payouts, names) {
  const rows = payouts.map(({ paid, refund, won, net }, at) => [
    h("bdi", {}, names[at]),
    figure(paid),
    h("b", {}, figure(refund + won)),
    h("span", { class: { good: net > 0, bad: net < 0 } }, signed(net)),
  ]);
  return figures(t("Chips"), [t("Player"), t("Put in"), t("Collects"), t("Result")], rows);
}
