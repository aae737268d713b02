// Picking a club's members for a scorepad.

import { h } from "../lib/dom.js";
import { compareNames, nameKey } from "../lib/names.js";
import { t } from "../lib/words.js";

const MOST_BUTTONS = 24;

/** @param {string[]} names @param {string} name */
export const isAmong = (names, name) => names.some((each) => nameKey(each) === nameKey(name));

/**
 * Suggestions for a field whose `list` is "roster", and for a small club a button for each member.
 * @param {string[]} members
 * @param {string[] | null} picked the names whose buttons are pressed, if they stay so
 * @param {(name: string) => void} pick
 */
export function rosterPicker(members, picked, pick) {
  const names = [...members].sort(compareNames);
  const button = (/** @type {string} */ name) => {
    const props = { type: "button", "aria-pressed": picked && isAmong(picked, name) };
    return h("button", { ...props, onclick: () => pick(name) }, h("bdi", {}, name));
  };
  const free = names.filter((name) => !picked?.includes(name));
  return [
    names.length <= MOST_BUTTONS &&
      h("div.roster", { role: "group", "aria-label": t("Members") }, names.map(button)),
    h(
      "datalist",
      { id: "roster" },
      free.map((value) => h("option", { value })),
    ),
  ];
}
