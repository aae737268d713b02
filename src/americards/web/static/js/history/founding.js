// Making a group a club.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { leaveFor, leaveOnce } from "../lib/presses.js";
import { listed, t } from "../lib/words.js";

const LONGEST_NAME = 40;

/** "Anna, Bjørn and Chiara", or "Anna, Bjørn +4" if that is too long. @param {string[]} names */
export function clubName(names) {
  const firsts = names.map((name) => name.split(" ")[0]);
  const some = firsts.map((_, at) => `${firsts.slice(0, -at - 1).join(", ")} +${at + 1}`);
  const tries = [listed(names), listed(firsts), ...some.slice(0, -1)];
  return tries.find((name) => name.length <= LONGEST_NAME) ?? firsts[0];
}

/** @param {Wire.GroupView} group */
export function clubOffer({ id, names }) {
  if (names.length < 2) return null;
  const found = () =>
    leaveFor("/clubs/", call(`/history/groups/${id}/club`, { name: clubName(names) }, 60_000));
  const button = h("button.primary", { type: "button" }, t("Make this a club"));
  button.onclick = () => leaveOnce(button, found);
  const line = t("A club adds a ladder, evenings and seasons. Its members see these results too.");
  return h("p.founding", {}, button, h("span.about", {}, line));
}
