// What a device leaves behind when it becomes another player.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { seatName } from "../lib/player.js";
import { listed, t, tn } from "../lib/words.js";

/** "2 tables and 1 club", or nothing. @param {Wire.Belongings} own */
export function belongings({ tables, pads, records, clubs, daily, puzzles, reviews }) {
  const parts = [
    tables ? tn("{count} table", "{count} tables", tables) : "",
    pads ? tn("{count} scorepad", "{count} scorepads", pads) : "",
    records ? tn("{count} stored record", "{count} stored records", records) : "",
    clubs ? tn("{count} club", "{count} clubs", clubs) : "",
    daily ? tn("{count} daily deal", "{count} daily deals", daily) : "",
    puzzles ? tn("{count} puzzle", "{count} puzzles", puzzles) : "",
    reviews ? tn("{count} reviewed match", "{count} reviewed matches", reviews) : "",
  ];
  return listed(parts.filter(Boolean));
}

/** Say so in `place`, if there is anything. @param {Element} place */
export async function warnOfLeaving(place) {
  /** @type {Wire.Belongings | null} */
  const own = await /** @type {Promise<Wire.Belongings>} */ (call("/me/belongings")).catch(
    () => null,
  );
  const things = own && belongings(own);
  if (!things) return place.replaceChildren();
  const name = own.name ?? seatName();
  const text = t(
    "This device is now {name}, with {things}. As another player it leaves that behind.",
    {
      name,
      things,
    },
  );
  const way = own.has_key
    ? t("That player’s own recovery key leads back.")
    : h("a", { href: "/me#key" }, t("Make a recovery key for it first"));
  place.replaceChildren(h("p.warning", {}, text, " ", way));
}
