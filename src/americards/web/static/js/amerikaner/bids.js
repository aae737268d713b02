// A bid in words, at a table and on a scorepad.

import { t } from "../lib/words.js";

/** For a narrow column: "7", "Am.", "Solo". @param {Wire.Contract | Wire.PadBid} terms */
export function shortTitle({ title, is_number }) {
  return is_number || title.length <= 4 ? title : `${title.slice(0, 2)}.`;
}

/** How a side did. @param {string} names @param {number} taken @param {number} bid */
export function tricksText(names, taken, bid) {
  return taken > bid
    ? t("{names}: {taken} tricks on a bid of {bid}.", { names, taken, bid })
    : t("{names}: {taken} of {bid} tricks.", { names, taken, bid });
}

/** @param {Wire.Contract | Wire.PadBid} terms @param {boolean | null} made */
export function outcomeTitle({ title }, made) {
  const [won, lost] = {
    Amerikaner: [t("Amerikaner made!"), t("Amerikaner failed")],
    Solo: [t("Solo made!"), t("Solo failed")],
  }[title] ?? [t("Contract made"), t("Contract failed")];
  return made ? won : lost;
}
