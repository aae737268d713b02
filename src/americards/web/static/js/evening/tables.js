// The tables of a round.

import { button } from "../lib/buttons.js";
import { h, icon } from "../lib/dom.js";
import { figure, t, tn } from "../lib/words.js";
import { comparison } from "./duplicate.js";
import { manageTable } from "./manage.js";
import { takeBack } from "./organising.js";
import {
  heldBackText,
  isOpen,
  kindTitle,
  progressText,
  roundTitle,
  sitterName,
  tableTitle,
} from "./words.js";

/** @import { EveningPage } from "./page.js" */

const MORE = "M5 11v2M12 11v2M19 11v2M4 12h2M11 12h2M18 12h2";
/** The earlier rounds that are unfolded. The others are not drawn. @type {Set<number>} */
const unfolded = new Set();

/** @param {EveningPage} page @param {Wire.EveningTable} table @param {Wire.ClubSitter} seat */
function seatNote({ view }, table, seat) {
  if (seat.bot) return seat.name && t("bot");
  if (!seat.member) return t("guest");
  if (!isOpen(table)) return null;
  const attendee = view.present.find(({ id }) => id === seat.member);
  if (!attendee) return table.members.includes(seat.member) && t("gone home");
  if (seat.here) return null;
  if (table.status === "playing") return t("a bot plays");
  return attendee.has_device ? t("not here yet") : t("no device");
}

/** @param {EveningPage} page @param {Wire.EveningTable} table @param {Wire.ClubSitter} seat */
function seatRow(page, table, seat) {
  const state = seatNote(page, table, seat);
  // Until there is a total, the state stands in its place.
  const waits = table.status === "waiting";
  const note = [seat.you && t("you"), !waits && state].filter(Boolean).join(" · ");
  const missing = !seat.here && !seat.bot;
  const seated = table.kind === "table" && seat.here;
  const mark = (/** @type {string} */ sign, /** @type {string} */ label) =>
    h("span.sign", { role: "img", "aria-label": label, title: label }, sign);
  return h(
    "li",
    { class: { you: seat.you, won: seat.won, faint: missing || seat.bot } },
    h("span.who", {}, h("bdi", {}, sitterName(seat)), note && [" ", h("span.note", {}, note)]),
    seat.won && mark("★", t("Winner")),
    waits && state && h("span.note.state", {}, state),
    waits ? seated && mark("✓", t("Seated")) : h("b", {}, figure(seat.total)),
  );
}

/** @param {EveningPage} page @param {Wire.EveningRound} round @param {Wire.EveningTable} table */
function tableLink({ clubPath, member }, round, table) {
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    h("a", { href, "aria-label": `${label}: ${tableTitle(table)}` }, label);
  const [isOwn, closed] = [table.members.includes(member), round.compared && !round.over];
  if (closed && !isOwn) return null;
  if (!isOpen(table) && !closed)
    return link(`${clubPath}/matches/${table.id}`, t("See the result"));
  if (table.kind === "pad") return link(`/pad/${table.id}`, t("Scorepad"));
  return link(`/t/${table.id}`, isOwn ? t("Go to the table") : t("Watch"));
}

/** @param {EveningPage} page @param {Wire.EveningRound} round @param {Wire.EveningTable} table */
function tableCard(page, round, table) {
  const title = tableTitle(table);
  const manage = {
    class: { more: true },
    "aria-label": t("Manage table {number}", { number: table.number }),
  };
  const props = { "data-key": table.number, "data-status": table.status, "aria-label": title };
  const progress = h("span.progress", {}, progressText(page.view, table));
  const header = h("header", {}, h("h3", {}, title), progress);
  if (table.status === "gone") return h("article.table-card", props, header);
  return h(
    "article.table-card",
    props,
    header,
    h(
      "ol",
      {},
      table.seats.map((seat) => seatRow(page, table, seat)),
    ),
    h(
      "footer",
      {},
      !round.compared && h("span", {}, kindTitle(table.kind)),
      tableLink(page, round, table),
      page.organises &&
        isOpen(table) &&
        button(icon(MORE), () => manageTable(page, round.number, table.number), manage),
    ),
  );
}

/** @param {EveningPage} page @param {Wire.EveningRound} round */
function roundBody(page, round) {
  const cards = round.tables.map((table) => tableCard(page, round, table));
  const held = heldBackText(round);
  return [
    held && h("p.held-back", {}, held),
    h("div.table-cards", {}, cards),
    round.compared && comparison(page, round),
  ];
}

/** @param {Wire.EveningRound} round */
function roundState({ tables, over }) {
  if (over) return t("Finished");
  const open = tables.filter(isOpen).length;
  return tn("{count} table to finish", "{count} tables to finish", open);
}

/** @param {EveningPage} page */
export function latestRound(page) {
  const round = page.view.rounds[page.view.rounds.length - 1];
  const untouched = round.tables.every(({ status }) => status === "waiting" || status === "gone");
  const beside =
    page.organises && untouched
      ? button(t("Take the draw back"), () => takeBack(page))
      : h("span", {}, roundState(round));
  return h(
    "section.round",
    { "data-key": round.number },
    h("header", {}, h("h2", {}, roundTitle(round)), beside),
    roundBody(page, round),
  );
}

/** @param {EveningPage} page */
export function earlierRounds(page) {
  const fold = (/** @type {Wire.EveningRound} */ round) => {
    const ontoggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) => {
      if (target.open) unfolded.add(round.number);
      else unfolded.delete(round.number);
      page.draw();
    };
    const open = unfolded.has(round.number);
    return h(
      "details.fold",
      { "data-key": round.number, ontoggle, open },
      h("summary", {}, h("b", {}, roundTitle(round)), h("small", {}, roundState(round))),
      open && h("div.round", {}, roundBody(page, round)),
    );
  };
  const folds = page.view.rounds.slice(0, -1).reverse().map(fold);
  return folds.length > 0 && h("section", {}, h("h2", {}, t("Earlier rounds")), folds);
}
