// The ladder.

import { matchCount } from "../history/words.js";
import { h } from "../lib/dom.js";
import { figure, signed, t, tn } from "../lib/words.js";
import { home } from "./club.js";

export const TOP = 20; // rows, until all are asked for
const FORM = 5;

/** @param {Wire.LadderRow} row */
export function rating({ rating, uncertainty, rated }) {
  if (!rated) return h("small", {}, t("Not rated"));
  return [h("b", {}, Math.round(rating)), " ", h("small", {}, `±${Math.round(uncertainty)}`)];
}

/** @param {Wire.RecentFinish} finish */
export const finishMark = ({ place, won }) => h("i.finish", { class: { won } }, place);

/** @param {Wire.LadderRow} row */
function form(row) {
  const latest = row.form.slice(-FORM);
  const places = latest.map(({ place }) => place).join(", ");
  const said = t("Latest places: {places}", { places });
  return h("span.form", { role: "img", "aria-label": said }, latest.map(finishMark));
}

/** @param {Wire.LadderRow} row */
export const contractsMade = ({ made, contracts: count }) =>
  count ? t("{made} of {count}", { made, count }) : "–";

/** @param {Wire.LadderView} ladder @param {boolean} whole */
export function ladderTable({ players, game, season, for_chips: forChips }, whole) {
  const contracts = players.some((row) => row.contracts > 0);
  const titles = [
    t("Matches"),
    t("Wins"),
    forChips ? t("Chips") : t("Points"),
    contracts && t("Contracts"),
    t("Form"),
  ].filter(Boolean);

  /** @param {Wire.LadderRow} row */
  function line(row) {
    const href = `${home}/members/${row.id}?game=${game}&season=${season.number}`;
    const note = (row.you && t("you")) || (!row.active && t("former"));
    const points = forChips ? signed(row.points) : figure(row.points);
    const brief = [
      matchCount(row.matches),
      tn("{count} win", "{count} wins", row.wins),
      forChips ? points : tn("{count} pt", "{count} pts", row.points),
    ];
    const wide = [
      figure(row.matches),
      figure(row.wins),
      points,
      contracts && contractsMade(row),
      form(row),
    ];
    return h(
      "tr",
      { "data-key": row.id, class: { own: row.you, first: row.place === 1 && !row.provisional } },
      h("td.place", {}, h("span", {}, row.place)),
      h(
        "th",
        { scope: "row" },
        h("a", { href }, h("bdi", {}, row.name)),
        note && [" ", h("span.tag", {}, note)],
        h(
          "small.slim",
          {},
          brief.map((part) => [h("span", {}, part), " "]),
        ),
      ),
      h("td.rating", {}, rating(row), h("span.slim", {}, form(row))),
      wide.filter(Boolean).map((cell) => h("td.broad", {}, cell)),
    );
  }

  const shown = players.filter((row) => whole || row.place <= TOP || row.you);
  const provisional = shown.filter((row) => row.provisional);
  const divider = h(
    "th",
    { scope: "rowgroup", colspan: 3 + titles.length },
    t("Provisional: too few rated matches so far"),
  );
  return h(
    "table.ladder",
    { "aria-labelledby": "ladder-title" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h(
          "th.place",
          { scope: "col" },
          h("span", { "aria-hidden": true }, "#"),
          h("span.unseen", {}, t("Place")),
        ),
        h("th", { scope: "col" }, t("Member")),
        h("th", { scope: "col" }, t("Rating")),
        titles.map((title) => h("th.broad", { scope: "col" }, title)),
      ),
    ),
    h("tbody", {}, shown.filter((row) => !row.provisional).map(line)),
    provisional.length > 0 &&
      h("tbody.provisional", {}, h("tr.divider", {}, divider), provisional.map(line)),
  );
}

/** For whoever would have to scroll to find their row. @param {Wire.LadderView} ladder */
export function ownLine({ players, game, season }) {
  const own = players.find((row) => row.you && row.place > 5);
  if (!own) return null;
  const href = `${home}/members/${own.id}?game=${game}&season=${season.number}`;
  const text = t("You are number {place} of {count}", { place: own.place, count: players.length });
  return h("a.own-line", { href }, h("span", {}, text), h("span.rating", {}, rating(own)));
}
