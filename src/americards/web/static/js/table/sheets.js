// The score sheet and its kin: a button each in the bar, and a place beside a wide table.

import { byId, h, icon, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const wide = matchMedia("(min-width: 1100px) and (min-height: 600px)");

export const hasSidebar = () => wide.matches;

export function closeSheet() {
  dialog.close();
}

export class Sheets {
  /** @type {Sheet | null} */
  #open = null;
  #sheets;
  #hint;

  /** @param {Sheet[]} sheets @param {() => Child} hint which heads them beside a wide table */
  constructor(sheets, hint = () => null) {
    this.#sheets = sheets;
    this.#hint = hint;
  }

  draw() {
    const sheets = this.#sheets.filter((sheet) => sheet.wanted?.() ?? true);
    const beside = sheets.filter((sheet) => sheet.beside && wide.matches);
    const section = (/** @type {Sheet} */ { title, draw, first }) => {
      const props = { "data-key": title, "aria-label": title, class: { first } };
      return h("section.beside", props, h("h2", {}, title), h("div.sheet", {}, draw()));
    };
    patch(byId("sidebar"), wide.matches && this.#hint(), beside.map(section));
    if (this.#open && dialog.open) this.#drawDialog(this.#open);
    const buttons = sheets
      .filter((sheet) => !beside.includes(sheet))
      .map((sheet) => {
        const unread = sheet.unread?.() ?? 0;
        const props = { "data-key": sheet.label, onclick: () => this.#show(sheet) };
        return h("button", props, icon(sheet.icon), sheet.label, unread > 0 && h("b", {}, unread));
      });
    patch(byId("sheet-buttons"), buttons);
  }

  /** @param {Sheet} sheet */
  #drawDialog({ title, draw }) {
    const close = { "aria-label": t("Close"), onclick: closeSheet };
    patch(
      dialog,
      h(
        "header",
        {},
        h("h2", { id: "sheet-title" }, title),
        h("button", close, icon("M6 6l12 12M18 6L6 18")),
      ),
      h("div.sheet", { "data-key": title }, draw()),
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
