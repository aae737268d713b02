// The club that this table counts for, and the way back to it.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @type {Wire.ClubAtTable | null} */
export const club = JSON.parse(document.getElementById("table")?.dataset.club ?? "null");

/** Null for anyone who is not in the club. */
export function wayBack(primary = false) {
  if (!club?.back) return null;
  const label = club.evening ? t("Back to the evening") : t("Back to the club");
  return h("a.button", { href: club.back, class: { primary } }, label);
}
