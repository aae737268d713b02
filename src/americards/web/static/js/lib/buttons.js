// A button that does something on the page.

import { h } from "./dom.js";

export const PRIMARY = { class: { primary: true } };
export const GRAVE = { class: { grave: true } };

/** Its text is its key, unless `props` has another. @param {Child} label @param {(event: { currentTarget: HTMLElement }) => unknown} onclick @param {object} props */
export function button(label, onclick, props = {}) {
  const key = typeof label === "string" ? label : null;
  return h("button", { type: "button", "data-key": key, onclick, ...props }, label);
}
