// The move where you and the expert parted.

import { h } from "../lib/dom.js";
import { signed, t } from "../lib/words.js";
import { bots, ownResult, part } from "./results.js";

/** Some cards, and whose they are. @param {Child} name @param {Child} content */
export function spot(name, content, wide = false) {
  return h("div.spot", { class: { wide } }, h("span", {}, name), content);
}

/** The deal where it cost the most, or else where it gained the most. @param {DailyGame} game @param {Wire.DailyView} view */
export function partingPart(game, view) {
  if (view.pending.length) return null;
  const title = t("Where you and the expert parted");
  const costly = view.partings.some(({ cost }) => cost > 0);
  const [parting] = [...view.partings].sort((a, b) => (costly ? b.cost - a.cost : a.cost - b.cost));
  if (!parting) return part("parting", title, h("p", {}, t("Nowhere: you chose just as it did.")));
  const { number, move, where } = parting;
  /** @param {string} who @param {string} chosen @param {Wire.DailyResult | undefined} result */
  const choice = (who, chosen, result) => {
    const made = result?.gains?.[number - 1] ?? 0;
    const amount = `${signed(made)} ${game.unit(made)}`;
    return h(
      "div",
      {},
      h("dt", {}, who),
      h("dd.move", {}, game.moveLabel(chosen).shown),
      h("dd.made", {}, t("{amount} in this deal", { amount })),
    );
  };
  const replay = `/t/${view.table}/replay?deal=${number}&move=${move}`;
  return part(
    "parting",
    title,
    h("p.where", {}, t("Deal {number}", { number }), where && ` · ${where}`),
    h("div.felt.position", {}, game.position(parting)),
    h(
      "dl.choices",
      {},
      choice(t("You"), parting.played, ownResult(view)),
      choice(t("The expert"), parting.expert, bots(view).at(-1)),
    ),
    h(
      "p.fine",
      {},
      t("These results include later moves and luck. The review judges only this move."),
    ),
    view.table &&
      h(
        "p.ways",
        {},
        h("a.button", { href: `${replay}&review=1` }, t("Review this move")),
        h("a.button", { href: replay }, t("Replay")),
      ),
  );
}
