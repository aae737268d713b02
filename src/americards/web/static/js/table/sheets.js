// The score sheet and its kin: a button each in the bar, and a place beside a wide table.

import { byId, fromTemplate, h, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const wide = matchMedia("(min-width: 1100px) and (min-height: 600px)");

/** @type {Sheet} */
const MENU = {
  title: t("This table"),
  label: t("Menu"),
  icon: "M4 6h16M4 12h16M4 18h16",
  draw: () => fromTemplate("about-table"),
};

/** @param {string} path */
function icon(path) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));
}

export class Sheets {
  /** @type {Sheet | null} */
  #open = null;
  #sheets;

  /** @param {Sheet[]} sheets */
  constructor(sheets) {
    this.#sheets = [...sheets, MENU];
    const buttons = this.#sheets.map((sheet) => {
      const props = { class: { beside: sheet.beside }, onclick: () => this.#show(sheet) };
      return h("button", props, icon(sheet.icon), sheet.label);
    });
    patch(byId("sheet-buttons"), buttons);
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }

  draw() {
    const beside = this.#sheets.filter((sheet) => sheet.beside && wide.matches);
    patch(
      byId("sidebar"),
      beside.map((sheet) =>
        h("section", {}, h("h2", {}, sheet.title), h("div.sheet", {}, sheet.draw())),
      ),
    );
    if (!this.#open || !dialog.open) return;
    const close = { "aria-label": t("Close"), onclick: () => dialog.close() };
    patch(
      dialog,
      h(
        "header",
        {},
        h("h2", { id: "sheet-title" }, this.#open.title),
        h("button", close, icon("M6 6l12 12M18 6L6 18")),
      ),
      h("div.sheet", {}, this.#open.draw()),
    );
  }

  /** @param {Sheet} sheet */
  #show(sheet) {
    this.#open = sheet;
    dialog.showModal();
    this.draw();
    dialog.querySelector("button")?.focus();
  }
}
