// A scorepad: written on by its keeper, and followed by everyone else.

import { messageOf } from "../lib/api.js";
import { byId, patch, toast } from "../lib/dom.js";
import { stayAwake } from "../lib/sight.js";
import { draftOf, keepDraft } from "../lib/storage.js";
import { figure, t } from "../lib/words.js";
import { ending, lastDealText, progress, reminders, totals } from "./board.js";
import { ChangeDialog } from "./changes.js";
import { drawClub, ownClub } from "./club.js";
import { EntryPanel } from "./entry.js";
import { LivePad, withLink } from "./live.js";
import { drawPen, setUpDialogs } from "./people.js";
import { drawLink, keepButton, setUpSharing } from "./sharing.js";
import { sheet } from "./sheet.js";
import { winnersText } from "./words.js";

const live = new LivePad(JSON.parse(byId("pad-data").textContent ?? ""), changed);
const entry = new EntryPanel(live, draw);
const changes = new ChangeDialog(live);
/** The pad that was the latest when this tab last looked. A phone may reload it on waking. */
let followed = draftOf("pad-followed");

function draw() {
  const { pad, trouble } = live;
  const page = byId("pad");
  page.classList.toggle("following", !pad.keeper);
  page.dataset.version = String(pad.version);
  const away = t("Reconnecting… every saved deal is safe.");
  patch(byId("pad-link-state"), trouble && (trouble.code === "offline" ? away : trouble.message));
  byId("delete-pad").hidden = !pad.keeper;
  const end = !(pad.keeper && entry.correcting) && ending(live);
  patch(
    byId("pad-board"),
    pad.keeper ? [totals(pad), reminders(pad), end] : [end, totals(pad), progress(pad)],
  );
  patch(
    byId("pad-sheet"),
    sheet(
      pad,
      entry.correcting,
      (number) => entry.correct(number),
      (line) => changes.open(line),
    ),
  );
  patch(byId("pad-more"), changes.buttons(), keepButton(live));
  entry.draw();
  drawClub(live);
  drawLink(pad);
  drawPen(live);
}

/** @param {Wire.PadView} before */
function changed(before) {
  const { pad } = live;
  // The room has a page that says what became of it. An evening's goes when its draw is changed.
  if (live.isGone) return ownClub?.evening ? location.replace(ownClub.back) : location.reload();
  entry.settle();
  draw();
  if (news(pad) !== news(before)) byId("pad-news").textContent = news(pad);
  if (pad.keeper !== before.keeper) entry.focus();
  followOn(pad);
}

/** A TV goes on from match to match by itself. Whoever opens an earlier one stays there. @param {Wire.PadView} pad */
export function followOn(pad) {
  if (pad.keeper || (pad.latest && followed !== pad.id)) return;
  followed = pad.latest ?? pad.id;
  keepDraft("pad-followed", followed);
  if (pad.latest) location.assign(withLink(`/pad/${pad.latest}`, pad));
}

async function deletePad() {
  const question = t(
    "Delete this scorepad for everyone? It leaves the history, and cannot be brought back.",
  );
  if (!confirm(question)) return;
  try {
    await live.ask("remove", { version: live.pad.version });
  } catch (error) {
    toast(messageOf(error));
  }
  await live.refresh();
}

/** For a screen reader. @param {Wire.PadView} pad */
function news(pad) {
  const standing = pad.names.map((name, at) => `${name} ${figure(pad.totals[at])}`).join(", ");
  return `${lastDealText(pad)} ${standing}. ${pad.winners.length > 0 ? winnersText(pad) : ""}`;
}

setUpDialogs(live);
setUpSharing(live);
byId("delete-pad").addEventListener("click", deletePad);
addEventListener("hashchange", draw);
addEventListener("resize", draw);
stayAwake(() => !live.pad.keeper);
changed(live.pad);
entry.focus();
changes.resume();
if (!live.pad.withdrawn) live.follow();
