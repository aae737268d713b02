// An evening's board for a TV across a room. It needs no input, and turns its own pages.

import { byId, h, icon, patch } from "../lib/dom.js";
import { nameTag, shortNames } from "../lib/names.js";
import { stayAwake } from "../lib/sight.js";
import { brief, capital, figure, t } from "../lib/words.js";
import { fit } from "./fit.js";
import { LiveEvening } from "./live.js";
import * as words from "./words.js";

const PAGE_MS = 10_000;
const MOST_LEADERS = 12;
const LETTER = 0.56; // its usual width, by its height
const ICONS = {
  full: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  hold: "M9 5v14M15 5v14",
  turn: "M8 5l11 7-11 7z",
};

const root = byId("screen");
const live = new LiveEvening(root.dataset.api ?? "", draw, () => location.reload());
let [turned, isHeld] = [0, false];

/** @typedef {{ round: Wire.EveningRound, table: Wire.EveningTable }} Shown */

/** The latest round's, and those of earlier rounds that play on. @returns {Shown[]} */
function tablesShown() {
  const rounds = [...live.view.rounds].reverse();
  return rounds.flatMap((round, age) =>
    round.tables
      .filter((table) => !age || table.status === "playing")
      .map((table) => ({ round, table })),
  );
}

/** @param {string} spec @param {string} mark @param {string} label */
const sign = (spec, mark, label) => h(spec, { role: "img", "aria-label": label }, mark);

/** @param {Shown} shown @param {(name: string) => Child} named */
function tableCard({ round, table }, named) {
  const row = (/** @type {Wire.ClubSitter} */ seat, /** @type {number} */ at) => {
    const line = round.compared?.find(
      (each) =>
        each.table === table.number &&
        (seat.member ? each.member === seat.member : each.bot && each.seat === at + 1),
    );
    const missing = !seat.here && !seat.bot;
    const sits = table.kind === "table" && seat.here;
    const figures = [
      h("b", {}, brief(seat.total)),
      Boolean(round.compared?.length) && h("b.ahead", {}, line && words.score(line.score)),
    ];
    return h(
      "li",
      { class: { won: seat.won, faint: seat.bot || (missing && table.status === "playing") } },
      h("span.who", {}, named(words.sitterName(seat))),
      seat.won && sign("span.sign", "★", t("Winner")),
      table.status === "waiting"
        ? [
            sits && sign("span.good", "✓", t("Seated")),
            missing && sign("span.faint", "…", t("not here yet")),
          ]
        : figures,
    );
  };
  const isLatest = round === live.view.rounds.at(-1);
  const progress = words.progressText(live.view, table);
  return h(
    "section.board-table",
    { "data-key": `${round.number} ${table.number}`, "data-status": table.status },
    h(
      "header",
      {},
      h("h2", {}, words.tableTitle(table)),
      h("span", {}, isLatest ? progress : words.roundTitle(round)),
    ),
    h("ol", {}, table.seats.map(row)),
  );
}

/** @param {string[]} names @param {number} letters */
function namer(names, letters) {
  const short = shortNames(names, Math.max(4, Math.floor(letters)));
  return (/** @type {string} */ name) => nameTag(name, short[names.indexOf(name)]);
}

function drawTables() {
  const box = byId("screen-tables");
  const all = tablesShown();
  const seats = all.flatMap(({ table }) => table.seats);
  const lines = Math.max(3, ...all.map(({ table }) => table.seats.length));
  const digits = Math.max(2, ...seats.map(({ total }) => brief(total).length));
  // What a line needs beside the name: the margins, the total, a star or a duplicate score.
  const taken = 3.2 + digits * 0.62 + (live.view.rounds.at(-1)?.compared?.length ? 2.8 : 0);
  const letters = Math.min(14, Math.max(0, ...seats.map(({ name }) => name?.length ?? 0)));
  const card = { width: Math.max(12.5, taken + letters * LETTER), height: lines * 1.4 + 3.1 };
  const room = { width: box.clientWidth, height: box.clientHeight };
  const { columns, rows, size, each, pages } = fit(all.length, room, card);
  const page = turned % pages;
  const shown = all.slice(page * each, (page + 1) * each);
  const names = shown.flatMap(({ table }) => table.seats.map(words.sitterName));
  const named = namer(names, (room.width / columns / size - taken) / LETTER);
  const cards = shown.map((table) => tableCard(table, named));
  patch(box, h("div.board-tables", { vars: { columns, rows, lines, size: `${size}px` } }, cards));
  return { page, pages };
}

function leaders() {
  const { view } = live;
  const best = words.ranked(view).slice(0, MOST_LEADERS);
  const names = best.map(({ name }) => name);
  const named = namer(names, view.duplicate ? 15 : 12);
  const cells = (/** @type {string} */ tag, /** @type {Child[]} */ contents) =>
    contents.map((content) => h(tag, {}, content));
  const rows = best.map((each) =>
    h(
      "tr",
      { class: { first: each.rank === 1 } },
      h("td.rank", {}, figure(each.rank)),
      h("th", { scope: "row" }, named(each.name)),
      cells("td", words.leaderFigures(view, each)),
    ),
  );
  const titles = h(
    "tr",
    {},
    h("th", { colspan: 2 }, h("h2", {}, t("Leaders"))),
    cells("th", words.leaderTitles(view)),
  );
  return rows.length > 0 && h("table", {}, h("thead", {}, titles), h("tbody", {}, rows));
}

/** @param {string} label @param {string} path @param {() => unknown} onclick */
const tool = (label, path, onclick) =>
  h("button", { type: "button", "aria-label": label, title: label, onclick }, icon(path));

/** @param {{ page: number, pages: number }} paging */
function tools({ page, pages }) {
  const hold = () => {
    isHeld = !isHeld;
    draw();
  };
  const fill = () => document.documentElement.requestFullscreen?.().catch(() => {});
  return [
    pages > 1 && [
      h("span.pages", {}, `${page + 1} / ${pages}`),
      isHeld ? tool(t("Resume"), ICONS.turn, hold) : tool(t("Pause"), ICONS.hold, hold),
    ],
    document.fullscreenEnabled &&
      !document.fullscreenElement &&
      tool(t("Full screen"), ICONS.full, fill),
  ];
}

function draw() {
  const { view } = live;
  const round = view.rounds[view.rounds.length - 1];
  const about = [capital(view.game), words.roundTitle(round), words.duplicateText(view)];
  const waiting = view.present.filter((each) => each.waiting).map(({ name }) => name);
  const line = t("Waiting for a table: {names}", { names: words.someNames(waiting, 8) });
  patch(byId("screen-club"), view.club);
  patch(byId("screen-about"), about.filter(Boolean).join(" · "));
  patch(byId("screen-leaders"), leaders());
  const held = words.heldBackText(round);
  patch(
    byId("screen-foot"),
    waiting.length > 0 && h("p.waiting", {}, line),
    held && h("p", {}, held),
  );
  // Last, since the tables get the room that is left.
  patch(byId("screen-tools"), tools(drawTables()));
}

setInterval(() => {
  if (isHeld || document.hidden || !root.querySelector(".pages")) return;
  turned += 1;
  draw();
}, PAGE_MS);
addEventListener("resize", draw);
document.addEventListener("fullscreenchange", draw);
stayAwake();
draw();
live.follow();
