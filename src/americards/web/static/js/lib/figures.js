// A table of figures.

import { h } from "./dom.js";

/**
 * Each row begins with its own heading. A wide table scrolls, by keyboard too.
 * @param {string} label
 * @param {Child[]} titles
 * @param {Child[][]} rows
 */
export function figures(label, titles, rows) {
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  const body = rows.map(([first, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "div.figures",
    { tabindex: 0, role: "group", "aria-label": label },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)),
  );
}
