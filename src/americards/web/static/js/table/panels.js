// Panels over the table, and the parts of them that every game uses.

import { resultLink } from "../daily/table.js";
import { button, PRIMARY } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { figureRow, underTitles } from "../lib/figures.js";
import { figure, t, winText } from "../lib/words.js";
import { wayBack } from "./club.js";
import { matchLinks } from "./replays.js";
import { hostAway, isHost, nameOf, seatsOf } from "./seats.js";

/** @param {string} key @param {string} title @param {...Child} content */
export function panel(key, title, ...content) {
  const heading = h("h2", { "data-tell": "" }, title);
  const box = h(`section.panel.${key}`, { "aria-label": title }, heading, content);
  return h("div.overlay", { "data-key": key }, box);
}

/** The button that most people want next. @param {string} label @param {() => unknown} onclick @param {object} props */
export function mainButton(label, onclick, props = {}) {
  return button(label, onclick, { ...PRIMARY, "data-key": "main", ...props });
}

/** The way on from a deal's result. @param {Table} table @param {View} view @param {object} props */
export function onwardButton(table, { status }, props) {
  const label = status === "over" ? t("Final result") : t("Next deal");
  return button(label, () => table.hurry(), { disabled: table.dealIsHeld, ...props });
}

/**
 * A row for each of these seats.
 * @param {View} view
 * @param {string[]} headings
 * @param {number[]} seats
 * @param {(seat: number) => Child[]} cells the first goes after the name
 */
export function playerTable(view, headings, seats, cells) {
  const row = (/** @type {number} */ seat) => {
    const [note, ...figures] = cells(seat);
    const name = [h("bdi", {}, nameOf(view, seat)), " ", h("small", {}, note)];
    return figureRow([name, ...figures], { class: { mine: seat === view.seat } });
  };
  return h("table.figures.by-player", {}, underTitles([t("Player"), ...headings], seats.map(row)));
}

/** @param {Table} table @param {View} view @param {string} unit */
export function matchOver(table, view, unit) {
  const alone = view.winners.length === 1 && view.winners[0] === view.seat;
  // Of those who end with nothing, whoever lasted longest comes first.
  const lasted = (/** @type {number} */ seat) =>
    table.finished.findLastIndex(({ totals }) => totals[seat - 1] > 0);
  const ranked = seatsOf(view).sort(
    (a, b) => view.totals[b - 1] - view.totals[a - 1] || lasted(b) - lasted(a),
  );
  const totals = playerTable(view, [unit], ranked, (seat) => [null, figure(view.totals[seat - 1])]);
  if (view.daily) {
    const broke = view.for_chips && view.seat !== null && view.totals[view.seat - 1] === 0;
    const title = broke ? t("You are out of chips") : t("That was the last deal");
    return panel("match-over", title, totals, resultLink(view));
  }
  if (view.winners.length === 0) {
    const line = t("An organiser has ended it, and it counts as it stands.");
    return lastPanel(table, t("The match is over"), [h("p", { "data-tell": "" }, line), totals]);
  }
  const names = view.winners.map((seat) => nameOf(view, seat));
  return lastPanel(table, alone ? t("You win!") : winText(names), totals);
}

/** The end of a table, and the way on from it. @param {Table} table @param {string} title @param {Child} result */
export function lastPanel(table, title, result) {
  const { id, seat, host, rematch } = table.latest;
  const evening = Boolean(table.latest.club?.evening);
  const waits = seat !== null && seat !== host && !rematch && !evening;
  const again = rematch || (isHost(table.latest) && !evening);
  return panel(
    "match-over",
    title,
    h("img.rose", { src: "/static/favicon.svg", alt: "" }),
    result,
    waits && h("p", {}, t("The host can start a rematch."), " ", hostAway(table.latest)),
    h(
      "div.buttons",
      {},
      wayBack(evening && !again) ?? h("a.button", { href: "/" }, t("Home")),
      again && mainButton(t("Play again"), () => table.playAgain()),
    ),
    h(
      "p.replay-links",
      {},
      matchLinks(table.latest),
      h("a", { href: `/api/tables/${id}/record`, download: true }, t("Download the record")),
    ),
  );
}
