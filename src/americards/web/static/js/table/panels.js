// Panels over the table that both games use: the wait for players, and the end of the match.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { figure, listed, t } from "../lib/words.js";
import { nameOf, seatsOf } from "./seats.js";

/** @import { Table } from "./table.js" */

/** @param {string} key @param {...Child} content */
export function panel(key, ...content) {
  return h("div.overlay", { "data-key": key }, h(`section.panel.${key}`, {}, content));
}

/** @param {string} label @param {() => unknown} onclick @param {Record<string, any>} props */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", "data-key": label, onclick, ...props }, label);
}

/** The button that most people want next. @param {string} label @param {() => unknown} onclick @param {Record<string, any>} props */
export function mainButton(label, onclick, props = {}) {
  return button(label, onclick, { class: { primary: true }, "data-key": "main", ...props });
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
    return h(
      "tr",
      { class: { mine: seat === view.seat } },
      h("th", { scope: "row" }, h("bdi", {}, nameOf(view, seat)), " ", h("small", {}, note)),
      figures.map((cell) => h("td", {}, cell)),
    );
  };
  const head = [t("Player"), ...headings].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table.figures.by-player",
    {},
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, seats.map(row)),
  );
}

/** @param {Table<any>} table @param {View} view @param {string} unit */
export function matchOver(table, view, unit) {
  const names = listed(view.winners.map((seat) => nameOf(view, seat)));
  const alone = view.winners[0] === view.seat ? t("You win!") : t("{name} wins", { name: names });
  const ranked = seatsOf(view).sort((a, b) => view.totals[b - 1] - view.totals[a - 1]);
  return panel(
    "match-over",
    h("img.rose", { src: "/static/favicon.svg", alt: "" }),
    h("h2", {}, view.winners.length > 1 ? t("{names} share the win", { names }) : alone),
    playerTable(view, [unit], ranked, (seat) => [null, figure(view.totals[seat - 1])]),
    h(
      "div.buttons",
      {},
      h("a.button", { href: "/" }, t("Home")),
      mainButton(t("Play again"), () => table.playAgain()),
    ),
    h("a", { href: `/api/tables/${view.id}/record`, download: true }, t("Download the record")),
  );
}

/** @param {Table<any>} table @param {View} view */
export function lobby(table, view) {
  const canSit = view.seat === null && view.players.some((player) => !player.name);
  const sit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
    remember("name", name);
    table.post("seats", { name });
  };
  const name = { name: "name", required: true, maxlength: 40, "aria-label": t("Your name") };
  return panel(
    "lobby",
    h("h2", {}, t("Waiting to start")),
    playerTable(view, [], seatsOf(view), (seat) => [seat === view.host && t("host")]),
    h("p", {}, t("Bots take the seats that are empty when the host starts.")),
    canSit &&
      h(
        "form.buttons",
        { onsubmit: sit },
        h("input", { ...name, placeholder: t("Your name"), size: 8, value: recall("name") }),
        h("button.primary", {}, t("Take a seat")),
      ),
    view.seat === view.host && mainButton(t("Deal the cards"), () => table.post("start", {})),
  );
}
