// All a club's matches.

import { call } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { club, home, keepFresh, load } from "./club.js";
import { asked, filters, forChoice } from "./filters.js";
import { matchesByDay } from "./match-list.js";
import { addResult } from "./result.js";

let lastGame = club.games[0].game;

/** @param {Wire.ClubMatches} listed */
function draw(listed) {
  lastGame = listed.matches[0]?.game ?? lastGame;
  const line = t(
    "Every match at the club’s tables and on its scorepads counts here once it is over.",
  );
  const empty = h("div.empty.panel", {}, h("b", {}, t("No matches yet")), h("p", {}, line));
  patch(byId("matches"), listed.total > 0 ? matchesByDay(listed) : empty);
}

const read = () => forChoice((query) => call(`${home}/matches?${query}`), draw);

function show() {
  patch(byId("filters"), filters(null, show));
  load(read);
}

document
  .getElementById("add-match")
  ?.addEventListener("click", () => addResult(asked().get("game") ?? lastGame, show));
show();
keepFresh(read);
