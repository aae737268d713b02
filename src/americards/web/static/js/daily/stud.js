// The stud games on the daily deal's page.

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { moveName } from "../stud/words.js";
import { BACK, cardRow } from "../table/cards.js";
import { openDaily } from "./main.js";
import { spot } from "./parting.js";

/** @param {Parting<Wire.StudDeal>} parting */
function position({ deal, names, hand }) {
  const { live, boards, bets, pots, shared, to_call: toCall } = deal;
  const pot = [...bets, ...pots.map(({ chips }) => chips)].reduce((sum, chips) => sum + chips);
  const rivals = live.slice(1).map((seat) => {
    const bet = bets[seat - 1] > 0 && ` · ${t("{chips} in", { chips: bets[seat - 1] })}`;
    return spot([names[seat - 1], bet], cardRow([BACK, ...boards[seat - 1]]));
  });
  const price = toCall > 0 && ` · ${t("{chips} to call", { chips: toCall })}`;
  return [
    h("p", {}, t("Pot {chips}", { chips: pot }), price),
    rivals,
    shared.length > 0 && spot(deal.shared_title, cardRow([...shared])),
    spot(t("Your hand"), cardRow([...hand]), true),
  ];
}

openDaily({
  unit: (count) => tn("chip", "chips", count),
  moveLabel: (move) => ({ shown: moveName(move), said: moveName(move) }),
  position,
});
