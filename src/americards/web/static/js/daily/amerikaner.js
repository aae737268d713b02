// Amerikaner on the daily deal's page.

import { bidText, moveLabel } from "../amerikaner/words.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { cardRow, shortName, sorted, suitMark } from "../table/cards.js";
import { openDaily } from "./main.js";
import { spot } from "./parting.js";

/** @param {Parting<Wire.AmerikanerDeal>} parting */
function position({ deal, names, hand }) {
  const { contract, auction, trick, phase } = deal;
  const calls = auction.slice(1 - names.length).map(({ seat, move }) => {
    return spot(names[seat - 1], h("b", {}, bidText(move)));
  });
  const cards = trick.map(({ seat, card }) => spot(names[seat - 1], cardRow([card])));
  const held = sorted([...hand]);
  const suits = [...new Set(held.map((card) => card[1]))].map((suit) =>
    cardRow(held.filter((card) => card[1] === suit)),
  );
  const terms = contract && [
    `${names[contract.caller - 1]}: ${contract.is_number ? t("Bid {bid}", { bid: contract.bid }) : contract.title}`,
    contract.named && ` · ${t("named {card}", { card: shortName(contract.named) })}`,
    contract.trump && [" · ", t("Trumps"), " ", suitMark(contract.trump)],
  ];
  return [
    phase !== "auction" && h("p", {}, terms ?? t("Pass round")),
    phase === "auction" ? calls : cards,
    spot(t("Your hand"), h("div.suits", {}, suits), true),
  ];
}

openDaily({ unit: (count) => tn("point", "points", count), moveLabel, position });
