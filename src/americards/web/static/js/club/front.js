// A club's first page: what waits for you, what is going on, the ladder and the evenings.

import { matchCount } from "../history/words.js";
import { call, listAt } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, h, patch } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { capital, t } from "../lib/words.js";
import { showOffer } from "../players/offer.js";
import { claimNotices, placeNotice } from "./claims.js";
import { club, home, keepFresh, load, organises, reread, watch } from "./club.js";
import { filters, forChoice } from "./filters.js";
import { ladderTable, ownLine, TOP } from "./ladder.js";
import { seatLink } from "./listing.js";
import { eveningLine, firstSteps, goingOn, isTonight, starts } from "./now.js";
import { addResult } from "./result.js";

const EVENINGS_AT_FIRST = 5;
const EVENINGS_A_PAGE = 20;

/** @type {Wire.LadderView | undefined} */
let ladder;
/** @type {Wire.ClubTable[]} */
let tables = [];
/** Those of each page that has been read. @type {Wire.ListedEvening[][]} */
const pages = [[]];
/** @type {Wire.OwnSeat | null | undefined} */
let seat;
let wholeLadder = false;
let allEvenings = false;

function readLadder() {
  const read = (/** @type {URLSearchParams} */ query) => call(`${home}/standings?${query}`);
  return forChoice(read, (answer) => {
    ladder = /** @type {Wire.LadderView} */ (answer);
  });
}

async function readAll() {
  /** @type {[Promise<Wire.ClubTable[]>, Promise<Wire.ListedEvening[]>, Promise<Wire.ListedClub[]>, Promise<void>]} */
  const all = [call(`${home}/in-play`), call(`${home}/evenings`), listAt("/clubs"), readLadder()];
  const [inPlay, evenings, clubs] = await Promise.all(all);
  [tables, pages[0], seat] = [inPlay, evenings, clubs.find(({ id }) => id === club.id)?.seat];
  draw();
}

/** The button that asked is gone, so the first of the new lines takes the focus. @param {string} lines @param {number} at */
function showMore(lines, at) {
  draw();
  guardRepeat();
  /** @type {HTMLElement | undefined} */ (document.querySelectorAll(lines)[at])?.focus();
}

/** @param {Wire.LadderView} shown */
function ladderPart(shown) {
  const { players, game, season, matches } = shown;
  if (players.length === 0) {
    const add = () => addResult(game, () => load(readAll));
    return h(
      "div.empty",
      {},
      h(
        "b",
        {},
        t("No matches of {game} in {season}", { game: capital(game), season: season.name }),
      ),
      h(
        "p",
        {},
        t("Every match at the club’s tables and on its scorepads counts here once it is over."),
      ),
      organises() && button(t("Add a past match"), add),
    );
  }
  const showAll = () => {
    wholeLadder = true;
    showMore(".ladder a", TOP);
  };
  const href = `${home}/matches?game=${game}&season=${season.number}`;
  return [
    ownLine(shown),
    ladderTable(shown, wholeLadder),
    h(
      "p.under",
      {},
      !wholeLadder &&
        players.length > TOP &&
        button(t("Show all {count}", { count: players.length }), showAll),
      h("a", { href }, matchCount(matches)),
    ),
  ];
}

function eveningsPart() {
  const all = [...new Map(pages.flat().map((each) => [each.id, each])).values()];
  const shown = allEvenings ? all : all.slice(0, EVENINGS_AT_FIRST);
  const older = async () => {
    const at = pages.length;
    if (allEvenings) pages[at] = await call(`${home}/evenings?page=${at + 1}`);
    allEvenings = true;
    showMore("#evenings li a", shown.length);
  };
  const more = shown.length < all.length || pages[pages.length - 1].length === EVENINGS_A_PAGE;
  return [
    h("h2", {}, t("Evenings")),
    all.length > 0
      ? h("ul.lines", {}, shown.map(eveningLine))
      : h(
          "p.about",
          {},
          t("None yet. At an evening an organiser ticks who has come, and the tables are drawn."),
        ),
    more &&
      h(
        "p.under",
        {},
        button(t("Older"), () => load(older)),
      ),
  ];
}

function draw() {
  if (!ladder) return;
  const begun = byId("front").dataset.played === "true" || ladder.matches + pages[0].length > 0;
  const guided = organises() && !begun;
  const choose = () => load(() => readLadder().then(draw));
  patch(
    byId("notices"),
    seat && seatLink(seat),
    claimNotices(2),
    placeNotice(draw),
    guided && firstSteps(ladder.game),
  );
  const tonight = pages[0].find(isTonight);
  patch(
    byId("now"),
    goingOn(tonight, tables, () => load(readAll)),
    starts(ladder.game, guided, Boolean(tonight)),
  );
  patch(byId("filters"), filters(ladder, choose));
  patch(byId("ladder"), ladderPart(ladder));
  patch(byId("evenings"), eveningsPart());
  byId("front").hidden = false;
}

showOffer(byId("key-offer"), byId("key-offer").dataset.player ?? "");
// A place that is given changes whose row and whose table are "yours".
watch(() => load(readAll));
watch(draw);
keepFresh(() => Promise.all([reread(), readAll()]));
