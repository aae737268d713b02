// Before the first deal: who has come, and how to ask the others.

import { button } from "../lib/buttons.js";
import { byId, h } from "../lib/dom.js";
import { linkField, localWarning } from "../lib/link.js";
import { listed, t } from "../lib/words.js";
import { club, wayBack } from "../table/club.js";
import { mainButton } from "../table/panels.js";
import { hostAway, isHost } from "../table/seats.js";
import { hintSetting } from "./hints.js";
import { joinForm, playerList, whyNoSeat } from "./players.js";

/** @param {Table} table */
export function lobby(table) {
  if (table.latest.club?.evening) return eveningLobby(table);
  const { seat, host, players, home_game: homeGame, no_seat: noSeat } = table.latest;
  const name = host && players[host - 1].name;
  const hosting = isHost(table.latest);
  const kind = homeGame
    ? t("A home game: come and go between deals.")
    : t("Bots take the seats that are still empty at the start.");
  return h(
    "div.lobby",
    { class: { hosting } },
    h(
      "section.box",
      {},
      h("h2", {}, seat === null && !noSeat ? t("You are invited") : t("Who is playing")),
      club && h("p", {}, t("This match counts for {club}.", { club: club.name })),
      noSeat ? h("p", { "data-tell": "" }, whyNoSeat(table.latest)) : joinForm(table),
      playerList(table),
      h("p.fine", {}, kind),
      hintSetting(table),
      hosting && mainButton(t("Deal the cards"), () => table.post("start")),
      !hosting &&
        name &&
        h("p.empty", {}, t("Waiting for {name} to deal.", { name }), " ", hostAway(table.latest)),
    ),
    h("section.box", {}, h("h2", {}, t("Invite friends")), invitation(table)),
  );
}

/** The seats are drawn, so there is nobody to invite. @param {Table} table */
function eveningLobby(table) {
  const { latest: view, clubSeats, ownPlayer } = table;
  const names = listed(clubSeats.awaited);
  const start = () =>
    confirm(t("Start without {names}? Bots play for them until they come.", { names })) &&
    table.post("start");
  return h(
    "div.lobby",
    {},
    h(
      "section.box",
      {},
      h("h2", {}, t("Who is playing")),
      club && h("p", {}, t("This match counts for {club}.", { club: club.name })),
      !ownPlayer && (joinForm(table) ?? h("p.warning", { "data-tell": "" }, whyNoSeat(view))),
      playerList(table),
      h(
        "p",
        { "data-tell": "" },
        t("Waiting for {names}. The cards are dealt when everyone is here.", { names }),
      ),
      hintSetting(table),
      isHost(view) && button(t("Start without them"), start),
      wayBack(),
    ),
  );
}

/** @param {Table} table */
export function invitation({ id, latest: { code } }) {
  const url = byId("table").dataset.invitation ?? "";
  return h(
    "div.invite",
    {},
    localWarning(url),
    h("img.qr", { src: `/t/${id}/qr.svg`, alt: t("QR code of the link") }),
    linkField(url),
    code &&
      h(
        "p",
        {},
        t("Or enter this code on the home page:"),
        h("b.code", {}, `${code.slice(0, 3)} ${code.slice(3)}`),
      ),
  );
}
