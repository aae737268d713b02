// The list of seats, with what the host and a newcomer can do about each.

import { button } from "../lib/buttons.js";
import { h, labelled } from "../lib/dom.js";
import { nameIfNone, ownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { club } from "../table/club.js";
import { mainButton } from "../table/panels.js";
import { initial, isHost, seatsOf } from "../table/seats.js";
import { keptSeat } from "./club.js";
import { aboutLevels, levelNames } from "./levels.js";

/** Why someone who watches gets no seat, where that needs saying. @param {View} view */
export function whyNoSeat(view) {
  const why = view.no_seat;
  if (view.club?.evening && keptSeat(view) === null) {
    return t("The seats here are kept for those who were drawn to them, so you are watching.");
  }
  if (why === "removed") return t("The host has removed you from this table.");
  if (why === "no-chips") return t("There is no seat with chips for you, so you are watching.");
  return why === "last-deal" ? t("This is the last deal.") : t("You are watching.");
}

/** @param {Table} table */
export function joinForm(table) {
  if (table.latest.club?.evening) {
    const { clubSeats } = table;
    return clubSeats.maySit ? mainButton(t("Take your seat"), () => clubSeats.sit()) : null;
  }
  if (table.ownPlayer || table.latest.no_seat) return null;
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
    nameIfNone(name);
    table.post("seats", { name, seat: "any" });
  };
  const field = { name: "name", required: true, maxlength: 40, value: club?.you ?? ownName() };
  const input = h("input", { ...field, ...labelled(t("Your name")) });
  return h("form.link", { onsubmit }, input, h("button.primary", {}, t("Take a seat")));
}

/** @param {Table} table */
export function playerList(table) {
  const view = table.latest;
  const rows = seatsOf(view).map((seat) => {
    const player = view.players[seat - 1];
    const awaited = table.clubSeats.awaitedAt(seat);
    const name = player.name ?? awaited ?? (view.club?.evening ? t("Bot") : null);
    const kept = player.name ? t("kept for {name}", { name: awaited ?? "" }) : t("not here yet");
    const note = awaited ? kept : notes(view, seat).filter(Boolean).join(" · ");
    return h(
      "li",
      { "data-key": seat, class: { vacant: player.name === null } },
      h(`span.avatar.tint-${seat}`, { "aria-hidden": true }, initial(name ?? `${seat}`)),
      h("span.about", {}, h("bdi.name", {}, name ?? t("Empty")), h("small", {}, note)),
      isHost(view) && seat !== view.seat && hostTools(table, seat),
    );
  });
  const anyBots = view.players.some((player) => player.bot || player.name === null);
  return [h("ul.players", {}, rows), anyBots && !view.club?.evening && aboutLevels()];
}

/** @param {View} view @param {number} seat */
function notes(view, seat) {
  const { name, bot, level, present, sitting_out: out } = view.players[seat - 1];
  const choosesBots = isHost(view) && !view.club?.evening;
  const comes = bot || (name === null && view.status === "waiting");
  return [
    seat === view.seat && t("you"),
    seat === view.host && t("host"),
    comes && level && !choosesBots && (levelNames.get(level) ?? level),
    name !== null && !bot && !present && t("away"),
    out && t("sitting out"),
  ];
}

/** @param {Table} table @param {number} seat */
function hostTools(table, seat) {
  const { players, home_game: homeGame, status } = table.latest;
  const { name, bot, level } = players[seat - 1];
  const drawn = Boolean(table.latest.club?.evening);
  if (name !== null && !bot) {
    const tool = (/** @type {string} */ label, /** @type {() => unknown} */ action) =>
      button(label, action, { "aria-description": name });
    const sure = () => confirm(t("Remove {name} from the table?", { name }));
    return [
      tool(t("Make host"), () => table.post("host", { seat })),
      !drawn && tool(t("Remove"), () => sure() && table.post("remove", { seat })),
    ];
  }
  if (drawn) return null;
  const chosen = bot || status === "waiting" ? level : null;
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target: { value } }) =>
    bot && !value
      ? table.post("remove", { seat })
      : table.post("bots", { seat, level: value || null });
  return h(
    "select",
    { onchange, "aria-label": t("Bot for seat {seat}", { seat }) },
    [...levelNames].map(([value, text]) =>
      h("option", { value, selected: value === chosen }, text),
    ),
    homeGame && h("option", { value: "", selected: chosen === null }, t("No bot")),
  );
}
