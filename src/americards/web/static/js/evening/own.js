// A member's own table, and the way to it.

import { call } from "../lib/api.js";
import { button, PRIMARY } from "../lib/buttons.js";
import { agreesToTakePen } from "../lib/clubs.js";
import { h } from "../lib/dom.js";
import { seatName } from "../lib/player.js";
import { listed, t } from "../lib/words.js";
import { isOpen, penText, progressText, roundTitle, sitterName, tableTitle } from "./words.js";

/** @import { EveningPage } from "./page.js" */

/** @param {EveningPage} page @param {Wire.EveningTable} table */
export function takePen(page, table) {
  if (!agreesToTakePen(table.status === "playing" && table.pen !== null)) return;
  page.act(async () => {
    await call(`${page.clubPath}/matches/${table.id}/pen`, {});
    location.assign(`/pad/${table.id}`);
  });
}

/** @param {EveningPage} page @param {Wire.EveningTable} table */
function wayIn(page, table) {
  if (table.kind === "pad") {
    const mayTake = !table.pen?.you && (table.status === "waiting" || !table.pen || page.organises);
    return [
      h("a.button.primary", { href: `/pad/${table.id}` }, t("Open the scorepad")),
      mayTake && button(t("Take the pen"), () => takePen(page, table)),
    ];
  }
  const own = table.seats.find((seat) => seat.you);
  const sit = () =>
    page.act(async () => {
      await call(`/tables/${table.id}/seats`, { name: own?.name ?? seatName() });
      location.assign(`/t/${table.id}`);
    });
  return button(own?.here ? t("Back to your seat") : t("Take your seat"), sit, PRIMARY);
}

/** @param {EveningPage} page @param {Wire.EveningRound} round @param {Wire.EveningTable} table */
function ownTable(page, round, table) {
  const people = table.seats.filter((seat) => !seat.you && !seat.bot).map(sitterName);
  const bots = table.seats.some((seat) => seat.bot);
  const company = bots ? [...people, t("bots")] : people;
  return h(
    "section.own-table.felt",
    { "data-key": table.id, "aria-label": t("Your table") },
    h(
      "div",
      {},
      h("small", {}, `${roundTitle(round)} · ${progressText(page.view, table)}`),
      h("h2", {}, t("You are at table {number}", { number: table.number })),
      h("p", {}, t("With {names}.", { names: listed(company) }), " ", penText(table)),
    ),
    h("div.way-in", {}, wayIn(page, table)),
  );
}

/** The unfinished tables where the visitor is drawn, the latest first. @param {EveningPage} page */
function ownTables({ view, member }) {
  const drawn = view.rounds.flatMap((round) => round.tables.map((table) => ({ round, table })));
  const own = drawn.filter(({ table }) => isOpen(table) && table.members.includes(member));
  // One that never began has been overtaken by the next draw.
  return own
    .filter(({ round, table }) => round === view.rounds.at(-1) || table.status === "playing")
    .reverse();
}

/** For somebody who has no table to go to. @param {EveningPage} page */
function withoutTable({ view, member, organises, isPast }) {
  if (isPast) return null;
  const own = view.present.find(({ you }) => you);
  if (own?.waiting) {
    return view.tables.some(({ status, members }) => status === "gone" && members.includes(member))
      ? t("Your table has been cancelled. Your next one will show here when it is drawn.")
      : t("You are waiting for a table. It will show here.");
  }
  if (own) return t("Your match is over. Your next table will show here when it is drawn.");
  if (organises || view.rounds.at(-1)?.over) return null;
  return member
    ? t("You are not in the draw. Tell an organiser if you have come.")
    : t("You have no place on the roster yet, so you are not in the draw.");
}

/** @param {EveningPage} page */
export function own(page) {
  const tables = ownTables(page).map(({ round, table }) => ownTable(page, round, table));
  const line = tables.length === 0 && withoutTable(page);
  return line ? h("p.own-line", {}, line) : tables;
}

/** For a screen reader. @param {EveningPage} page */
export function ownNews(page) {
  const [now] = ownTables(page);
  return now ? `${roundTitle(now.round)}, ${tableTitle(now.table)}` : withoutTable(page);
}
