// The ledger of a home game.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";
import { gain } from "../table/panels.js";

/** @import { Table } from "../table/table.js" */

/** @type {Account[]} */
let accounts = [];
let fetchedFor = "";

/** @param {Table<AmericanaDeal>} table */
export function ledger(table) {
  const state = `${table.view?.deal?.number} ${table.view?.turn === null}`;
  if (state !== fetchedFor) {
    fetchedFor = state;
    call(`/tables/${table.id}/ledger`).then(
      (fresh) => {
        if (state !== fetchedFor) return; // a later answer may have come first
        accounts = fresh;
        table.redraw();
      },
      () => {
        fetchedFor = ""; // the next drawing asks again
      },
    );
  }
  const head = [t("Player"), t("Bought"), t("Result")];
  const rows = accounts.map(({ name, you, bought, net }) =>
    h(
      "tr",
      { class: { mine: you } },
      h("th", { scope: "row" }, h("bdi", {}, name)),
      h("td", {}, figure(bought)),
      h("td", {}, gain(net)),
    ),
  );
  const headings = head.map((text) => h("th", { scope: "col" }, text));
  return [
    h("table.figures.by-player", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    h(
      "p.fine",
      {},
      h(
        "a",
        { href: `/api/tables/${table.id}/ledger.csv`, download: true },
        t("Download the ledger"),
      ),
    ),
  ];
}
