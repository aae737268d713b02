// The groups that play again and again, and what one's matches add up to.

import { h, patch } from "../lib/dom.js";
import { figures } from "../lib/figures.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { capital, day, figure, signed, t } from "../lib/words.js";
import { chart } from "./chart.js";
import { clubOffer } from "./founding.js";
import { gameTitle, groupTitle, matchCount, who } from "./words.js";

/** @typedef {Omit<Wire.ByBid, "bid">} ContractCounts */

const SHOWN_AT_ONCE = 6;
const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });

/** @param {Wire.GroupListed[]} groups */
export function groupList(groups) {
  const links = groups.map((group) =>
    h(
      "a.panel",
      { href: `/history/groups/${group.id}` },
      h("b", {}, groupTitle(group)),
      h("span.about", {}, `${gameTitle(group)} · ${matchCount(group.matches)} · ${day(group.at)}`),
    ),
  );
  const rest = links.splice(SHOWN_AT_ONCE);
  return h(
    "section.groups",
    {},
    h("h2", {}, t("Your groups")),
    links.length > 0
      ? h("div.panels", {}, links)
      : h("p.about", {}, t("Play with the same people twice, and your results add up here.")),
    rest.length > 0 &&
      h("details", {}, h("summary", {}, t("More groups")), h("div.panels", {}, rest)),
    links.length > 0 && howGrouped(),
  );
}

function howGrouped() {
  const lines = [
    t("A group is the same people at tables, or the same names on scorepads, playing one game."),
    t("Seating, capital letters and bots make no difference."),
    t("A match counts if most of the regulars play, and outnumber one or two guests."),
  ];
  return h(
    "details",
    {},
    h("summary", {}, t("What counts as a group?")),
    h("p", {}, lines.join(" ")),
  );
}

/** @param {Wire.GroupView} group */
export function groupResults(group) {
  const { players, dates, for_chips: forChips } = group;
  const title = forChips ? t("Chips over time") : t("Wins over time");
  const series = players.flatMap(({ name, you, totals }) => (totals ? { name, you, totals } : []));
  const label = (/** @type {number} */ step) => `${figure(step)} · ${day(dates[step - 1])}`;
  const span = [...new Set([day(dates[0]), day(group.at)])].join(" – ");
  const counted = forChips
    ? t("Chips are net of buy-ins. Whoever is most ahead when a home game ends wins it.")
    : t("Points and contracts count in unfinished matches too.");
  return [
    h("p.about", {}, `${gameTitle(group)} · ${matchCount(group.matches)} · ${span}`),
    clubOffer(group),
    h(
      "div.panels.results",
      {},
      panel(t("Standings"), standings(players, forChips), h("p.fine", {}, counted)),
      panel(title, chart(series, { title, step: t("Matches"), label })),
    ),
    players.some(({ bids }) => bids.length > 0) && contracts(group),
    howGrouped(),
  ];
}

/** @param {string} title @param {...Child} children */
export function panel(title, ...children) {
  return h("section.panel", { "data-key": title }, h("h2", {}, title), children);
}

/** @param {Wire.Member[]} players @param {boolean} forChips */
function standings(players, forChips) {
  const titles = [t("Player"), t("Matches"), t("Wins"), forChips ? t("Chips") : t("Points")];
  const rows = players.map((player) => [
    who(player),
    figure(player.matches),
    figure(player.wins),
    forChips ? signed(player.net) : figure(player.net),
  ]);
  return figures(t("Standings"), titles, rows);
}

/** By bid and by partner, for everyone or for one player. @param {Wire.GroupView} group */
function contracts({ id, players }) {
  const key = `contracts-of.${id}`;
  const chosen = players.find(({ name }) => name === draftOf(key));
  const tables = h("div.panels", {}, contractPanels(players, chosen));
  /** @param {Event} event */
  const onchange = (event) => {
    const { selectedIndex } = /** @type {HTMLSelectElement} */ (event.target);
    const player = players[selectedIndex - 1];
    keepDraft(key, player?.name ?? null);
    patch(tables, contractPanels(players, player));
  };
  const options = players.map((each) => h("option", { selected: each === chosen }, each.name));
  const select = h("select", { onchange }, h("option", {}, t("Everyone")), options);
  return [h("label.whose", {}, t("Contracts of"), select), tables];
}

/** @param {Wire.Member[]} players @param {Wire.Member} [chosen] */
function contractPanels(players, chosen) {
  const partners = chosen ? partnersOf(players, chosen) : pairs(players);
  return [
    contractPanel(t("Contracts by bid"), t("Bid"), bids(chosen ? [chosen] : players)),
    contractPanel(t("Results by partner"), chosen ? t("Partner") : t("Partners"), partners),
  ];
}

/** @param {string} title @param {string} heading @param {Child[][]} rows */
export function contractPanel(title, heading, rows) {
  if (rows.length === 0) return panel(title, h("p.about", {}, t("No contracts yet.")));
  return panel(title, figures(title, [heading, t("Made"), "%", t("Points")], rows));
}

/** @param {ContractCounts} counts */
export function contractCells({ contracts: count, made, points }) {
  return [t("{made} of {count}", { made, count }), percent.format(made / count), signed(points)];
}

/** @param {Wire.Member[]} players */
function bids(players) {
  const all = players.flatMap((player) => player.bids);
  const rank = (/** @type {number | string} */ bid) => Number(bid) || Number.MAX_VALUE;
  const made = [...new Set(all.map(({ bid }) => bid))].sort(
    (a, b) => rank(a) - rank(b) || String(a).localeCompare(String(b)),
  );
  return made.map((bid) => {
    const sum = (/** @type {keyof ContractCounts} */ part) =>
      all.reduce((total, each) => total + (each.bid === bid ? each[part] : 0), 0);
    const counts = { contracts: sum("contracts"), made: sum("made"), points: sum("points") };
    return [capital(String(bid)), ...contractCells(counts)];
  });
}

/** @param {Wire.Member[]} players @param {Wire.Member} player */
function partnersOf(players, { partners }) {
  return partners.map((each) => [
    each.partner ? who(players[each.partner - 1]) : t("alone"),
    ...contractCells(each),
  ]);
}

/** Each pair once, with the points of both. @param {Wire.Member[]} players */
function pairs(players) {
  const found = players.flatMap((one, at) =>
    one.partners.flatMap((counts) => {
      if (counts.partner === null || counts.partner <= at) return [];
      const other = players[counts.partner - 1];
      const theirs = other.partners.find(({ partner }) => partner === at + 1)?.points ?? 0;
      const names = [h("bdi", {}, one.name), " + ", h("bdi", {}, other.name)];
      return { ...counts, points: counts.points + theirs, names };
    }),
  );
  return found
    .sort((a, b) => b.points - a.points)
    .map((each) => [each.names, ...contractCells(each)]);
}
