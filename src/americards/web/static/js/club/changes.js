// The whole log of changes.

import { call } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, catchFocus, h, patch } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { t } from "../lib/words.js";
import { home, load } from "./club.js";
import { changeList } from "./log.js";

const A_PAGE = 50;

/** @param {Wire.ClubChange[]} newer those that are shown already */
async function show(newer) {
  const last = newer.at(-1);
  /** @type {Wire.ClubChange[]} */
  const older = await call(`${home}/changes${last ? `?before=${last.number}` : ""}`);
  const all = [...newer, ...older];
  patch(
    byId("changes"),
    all.length > 0
      ? changeList(all, true)
      : h("div.empty", {}, h("b", {}, t("Nothing has been changed"))),
    older.length === A_PAGE &&
      h(
        "p.under",
        {},
        button(t("Older"), () => load(() => show(all))),
      ),
  );
  if (last) catchFocus(byId("changes").querySelectorAll("li")[newer.length] ?? byId("changes"));
  guardRepeat();
}

load(() => show([]));
