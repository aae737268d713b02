// What the whole table knows of hints: whether they are allowed, and who has taken one.

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { isHost, playsAlone, seatsOf } from "../table/seats.js";

/** A switch for the host, and a line for the others. @param {Table} table */
export function hintSetting(table) {
  const { hints, club, host } = table.latest;
  if (club?.duplicate) {
    return h("p.fine", {}, t("Duplicate: every table gets these deals, and there are no hints."));
  }
  if (club?.hints_barred) return h("p.fine", {}, t("This match began without hints."));
  const unrated = club && [" ", t("A match that allows hints is not rated.")];
  if (!isHost(table.latest)) {
    const line = hints ? [t("The host allows hints."), unrated] : t("The host allows no hints.");
    return host !== null && h("p.fine", {}, line);
  }
  const onclick = () => table.post("hints", { on: !hints });
  return h(
    "button.hint-switch",
    { onclick, role: "switch", "aria-checked": hints },
    h("span", {}, t("Allow hints"), h("small", {}, t("Everyone sees who takes one."), unrated)),
  );
}

/** @param {View} view */
export function hintsTaken(view) {
  const takers = seatsOf(view).flatMap((seat) => {
    const count = view.hints_taken[seat - 1];
    return count > 0 ? [`${view.names[seat - 1]} (${count})`] : [];
  });
  if (takers.length === 0 || playsAlone(view)) return null;
  return h("p.hints-taken", {}, t("Hints in this deal: {names}", { names: listed(takers) }));
}
