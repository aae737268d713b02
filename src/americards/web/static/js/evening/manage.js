// What an organiser can do about one table.

import { button } from "../lib/buttons.js";
import { endingText } from "../lib/clubs.js";
import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { takePen } from "./own.js";
import { givePlaces } from "./places.js";
import { isOpen, missingAt, penText, progressText, sitterName, tableTitle } from "./words.js";

/** @import { EveningPage } from "./page.js" */

/** @param {string} title @param {string} help @param {() => unknown} onclick */
const choice = (title, help, onclick, grave = false) =>
  button([h("b", {}, title), " ", h("small", {}, help)], onclick, {
    class: { choice: true, grave },
    "data-key": title,
  });

/** @param {EveningPage} page @param {Wire.EveningTable} table @param {boolean} isLatest */
function choices(page, table, isLatest) {
  const { number, id, kind, status } = table;
  /** @param {string | false} question @param {() => Promise<void>} request */
  const run = (question, request) => () =>
    (!question || confirm(question)) && page.act(() => request().then(() => page.close()));
  const names = listed(missingAt(table).map(sitterName));
  const start = run(
    t("Start without {names}? Bots play for them until they come.", { names }),
    () => page.ask(`matches/${id}/start`),
  );
  const anySits = kind === "table" && table.seats.some((seat) => seat.here);
  const change = run(
    anySits && t("Those who have sat down must leave the online table. Go on?"),
    () => page.live.send(`tables/${id}`, { kind: kind === "pad" ? "table" : "pad" }),
  );
  const stop = (/** @type {string} */ question) =>
    run(question, () => page.ask(`matches/${id}/stop`));
  const ending = endingText(table);
  const waits = status === "waiting";
  const switches = waits && isLatest && !page.view.duplicate;
  return [
    waits &&
      kind === "table" &&
      choice(t("Start with bots"), t("Bots play for those who have not sat down."), start),
    kind === "pad" &&
      !table.pen?.you &&
      choice(t("Take the pen"), t("Keep this table’s score on this device."), () =>
        takePen(page, table),
      ),
    switches &&
      (kind === "pad"
        ? choice(t("Play online instead"), t("Everyone plays on their own device."), change)
        : page.hasPads &&
          choice(t("Play with real cards instead"), t("One phone keeps the score."), change)),
    kind === "table" &&
      choice(t("Give a place by QR code"), t("For a member with no device, or a lost one."), () =>
        givePlaces(page, table.members),
      ),
    waits
      ? choice(
          t("Cancel this table"),
          ending,
          stop(`${t("Cancel table {number}?", { number })} ${ending}`),
          true,
        )
      : choice(
          t("End the match now"),
          ending,
          stop(`${t("End the match at table {number}?", { number })} ${ending}`),
          true,
        ),
  ];
}

/** @param {EveningPage} page @param {number} round @param {number} number */
export function manageTable(page, round, number) {
  const draw = () => {
    const { rounds } = page.view;
    const table = rounds[round - 1]?.tables[number - 1];
    if (!table) return h("p", {}, t("This draw has been taken back."));
    const about = [listed(table.seats.map(sitterName)), progressText(page.view, table)];
    return [
      h("p", {}, about.filter(Boolean).join(" · "), ". ", penText(table)),
      isOpen(table) && choices(page, table, round === rounds.length),
    ];
  };
  page.open({ title: tableTitle({ number }), draw });
}
