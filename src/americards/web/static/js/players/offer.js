// The offer of a recovery key, to a player who has something to lose.

import { call } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { guardRepeat } from "../lib/presses.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";

/** Fill an empty element with the offer, if it is due. @param {Element} place */
export async function offerKey(place) {
  try {
    /** @type {Wire.Belongings} */
    const { id, needs_key: needsKey } = await call("/me/belongings");
    showOffer(place, needsKey ? id : "");
  } catch {
    // Another page will offer it.
  }
}

/** @param {Element} place @param {string} player their id, or nothing if no offer is due */
export function showOffer(place, player) {
  if (!player || recall("key-declined") === player) return place.replaceChildren();
  const decline = () => {
    remember("key-declined", player);
    place.replaceChildren();
    guardRepeat();
  };
  place.replaceChildren(
    h(
      "aside.key-offer",
      { "aria-label": t("Recovery key") },
      h("p", {}, t("A recovery key brings everything back if you lose this device.")),
      h("a.button", { href: "/me#key" }, t("Get a key")),
      button(t("No thanks"), decline),
    ),
  );
}
