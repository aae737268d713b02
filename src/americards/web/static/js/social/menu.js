// The menu: what you can do besides moving, the players, the invitation and the house rules.

import { button } from "../lib/buttons.js";
import { fromTemplate, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { club } from "../table/club.js";
import { canReplay, matchLinks } from "../table/replays.js";
import { closeSheet } from "../table/sheets.js";
import { hintSetting } from "./hints.js";
import { invitation } from "./lobby.js";
import { joinForm, playerList } from "./players.js";

/** @param {Table} table @returns {Sheet} */
export function menu(table) {
  const part = (/** @type {string} */ title, /** @type {Child} */ content) =>
    h("details", { "data-key": title }, h("summary.fold-row", {}, title), content);
  return {
    title: t("This table"),
    label: t("Menu"),
    icon: "M4 6h16M4 12h16M4 18h16",
    draw: () => [
      club && h("p", {}, t("This match counts for {club}.", { club: club.name })),
      table.latest.status !== "waiting" && joinForm(table),
      h(
        "div.actions",
        {},
        actions(table),
        button(t("Settings"), closeSheet, { "data-opens": "preferences" }),
      ),
      table.latest.daily && h("p.fine", {}, t("One try, with no hints or undo.")),
      table.latest.status !== "waiting" &&
        !table.latest.daily && [
          hintSetting(table),
          part(t("Players"), playerList(table)),
          !(table.latest.practice || table.latest.club?.evening) &&
            part(t("Invite friends"), invitation(table)),
        ],
      part(t("House rules"), fromTemplate("house-rules")),
      table.finished.length > 0 &&
        canReplay(table.latest) &&
        h(
          "ul.links",
          { "data-key": "replays" },
          matchLinks(table.latest).map((link) => h("li", {}, link)),
        ),
      fromTemplate("table-links"),
    ],
  };
}

/** @param {Table} table */
function actions(table) {
  const { latest: view, ownPlayer } = table;
  if (!ownPlayer || view.daily) return null;
  const playing = view.status === "playing";
  const hosting = playing && view.seat === view.host;
  const home = playing && view.home_game;
  const at = (view.seat ?? 0) - 1;
  const holdsCards = view.dealt_in && view.turn !== null && view.hand.length > 0;
  const unseenHand = home && holdsCards && !table.showsLatestDeal;
  const sitOut = unseenHand ? t("Sit out after the next deal") : t("Sit out");
  /** @param {string} label @param {string} route @param {object} [body] @param {object} [props] */
  const act = (label, route, body, props) =>
    button(label, () => table.post(route, body).then((done) => done && closeSheet()), props);
  const leave = async () => {
    const question = unseenHand
      ? t("The next deal has begun, so your ante is in the pot. Give up your seat?")
      : t("Give up your seat at this table?");
    if (playing && !confirm(question)) return;
    if (await table.post("leave")) location.assign(club?.back ?? "/");
  };
  const canUndo = view.undo?.seat === view.seat && !view.paused;
  const inDeal = holdsCards && table.showsLatestDeal && !ownPlayer.stand_in;
  const full = ownPlayer.topping_up || !view.can_top_up;
  const finish = { on: true, deal: table.scene?.deal.number };
  return [
    playing && act(t("Undo my move"), "undo", { version: view.version }, { disabled: !canUndo }),
    playing && act(t("Let a bot finish the deal"), "finish", finish, { disabled: !inDeal }),
    home &&
      act(ownPlayer.sitting_out ? t("Deal me in") : sitOut, "sit-out", {
        on: !ownPlayer.sitting_out,
      }),
    home &&
      act(t("Top up to {chips}", { chips: view.start[at] }), "top-up", {}, { disabled: full }),
    hosting && act(view.paused ? t("Resume") : t("Pause"), "pause", { on: !view.paused }),
    hosting && home && (view.closing ? act(t("Play on"), "close", { on: false }) : ending(table)),
    button(t("Leave the table"), leave),
  ];
}

/** @param {Table} table */
export function ending(table) {
  const later = table.showsLatestDeal ? t("End after this deal") : t("End after the next deal");
  const end = async () => {
    const question = t("End the game for everyone? A deal that has begun is played to its end.");
    if (confirm(question) && (await table.post("close"))) closeSheet();
  };
  return button(
    table.latest.turn === null && table.showsLatestDeal ? t("End the game") : later,
    end,
  );
}
