// Under your cards: the betting controls on your turn, and the outcome at the end of a deal.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { mainButton, onwardButton } from "../table/panels.js";
import { replayLink } from "../table/replays.js";
import { nameOf, playsAlone, prompt } from "../table/seats.js";
import { advanceButtons } from "./advance.js";
import { moveName, outcome, sharedText } from "./words.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {{ verb: string, least: number, most: number }} Offer */
/** The amount picked so far, and the advice that last set it. @typedef {{ to: number, advised: string | null }} Bet */

/** @param {Table<Wire.StudDeal>} table @param {Scene} scene @param {Bet} bet */
export function controls(table, scene, bet) {
  const { view } = scene;
  const { result } = view.deal;
  if (result && scene.awarded.length > 0) {
    const after = scene.done && afterDeal(table, view, result);
    return h("div.controls", {}, outcome(view, result, scene.awarded), after);
  }
  const at = (view.seat ?? 0) - 1;
  const broke = view.deal.start[at] === 0 && !view.home_game && playsAlone(table.latest);
  const waiting = !result && view.deal.live.includes(at + 1) && view.deal.stacks[at] > 0;
  // A learner makes every move on their turn, where the guide explains it.
  const ahead = waiting && !view.guide && advanceButtons(table, view);
  const again = button(t("Start again"), () => table.playAgain());
  return h(
    "div.controls",
    {},
    h("div.asking", {}, prompt(view, promptText(scene)), table.hint.button(view)),
    view.legal.length > 0 ? turn(table, view, bet) : ahead,
    broke && h("div.buttons", { "data-key": "again" }, again),
  );
}

/** @param {Table<Wire.StudDeal>} table @param {View<Wire.StudDeal>} view @param {Wire.Ending} result */
function afterDeal(table, view, { shown }) {
  const { seat, hand, deal } = view;
  const since = table.finished[deal.number - 1]?.deal.result?.shown ?? shown;
  const hidden = seat !== null && hand.length > 0 && !since.includes(seat);
  return h(
    "div.buttons",
    { "data-key": "after" },
    hidden && !playsAlone(table.latest) && showButton(table, deal),
    !view.practice &&
      replayLink(view, deal.number, t("Review this deal"), {
        review: true,
        class: { button: true },
      }),
    onwardButton(table, view, { "data-key": "next" }),
  );
}

/** @param {Table<Wire.StudDeal>} table @param {Wire.StudDeal} deal */
export function showButton(table, { number }) {
  return button(t("Show my card"), () => table.post("show", { deal: number }));
}

/** @param {Scene} scene */
function promptText({ view, reached, turning }) {
  const { turn, legal, deal } = view;
  if (turning) return sharedText(deal, reached);
  if (turn === null) return deal.result?.order.length ? t("Showdown") : "";
  if (turn !== view.seat) return t("{name} to act", { name: nameOf(view, turn) });
  if (legal.length === 0) return "";
  if (legal.includes("call")) return t("Your turn: {chips} to call", { chips: deal.to_call });
  return legal.includes("check") ? t("Your turn: check or bet") : t("Your turn: bring it in");
}

/** @param {string[]} legal @returns {Offer | null} */
function offerIn(legal) {
  const found = legal.join().match(/(bet|raise) (\d+)\.\.(\d+)/);
  return found && { verb: found[1], least: Number(found[2]), most: Number(found[3]) };
}

/** @param {Table<Wire.StudDeal>} table @param {View<Wire.StudDeal>} view @param {Bet} bet */
function turn(table, view, bet) {
  const { legal, deal } = view;
  const at = (view.seat ?? 0) - 1;
  const allIn = deal.stacks[at] + deal.bets[at];
  const offer = offerIn(legal);
  const plain = (/** @type {string} */ move, /** @type {string} */ label) =>
    legal.includes(move) && button(label, () => table.move(view, move), { "data-key": move });
  const chips = deal.to_call;
  const call = chips === deal.stacks[at] ? t("Call all in") : t("Call {chips}", { chips });
  const buttons = [plain("fold", t("Fold")), plain("check", t("Check")), plain("call", call)];
  if (!offer) return h("div.buttons", {}, buttons);
  if (table.advised !== bet.advised) {
    bet.advised = table.advised;
    bet.to = Number(bet.advised?.split(" ")[1] ?? bet.to);
  }
  bet.to ||= offer.least;
  const to = Math.min(Math.max(Math.round(bet.to), offer.least), offer.most);
  const move = `${offer.verb} ${to}`;
  const label = to === allIn ? t("All in {to}", { to }) : moveName(move);
  const send = () => table.move(view, move);
  const pick = (/** @type {number} */ amount) => {
    bet.to = amount;
    table.redraw();
  };
  return [
    offer.least < offer.most && sizing(deal, offer, allIn, to, bet.to, pick),
    h("div.buttons", {}, buttons, mainButton(label, send)),
  ];
}

/**
 * @param {Wire.StudDeal} deal
 * @param {Offer} offer
 * @param {number} allIn
 * @param {number} to the bet as it would be made
 * @param {number} typed which may be out of range while it is half written
 * @param {(amount: number) => void} pick
 */
function sizing(deal, { least, most }, allIn, to, typed, pick) {
  const labels = new Map([[least, t("Min")]]);
  for (const { fraction, to: amount } of deal.sizes.filter((size) => size.to > least)) {
    labels.set(amount, fraction === "1" ? t("Pot") : t("{fraction} pot", { fraction }));
  }
  if (most === allIn || !labels.has(most))
    labels.set(most, most === allIn ? t("All in") : t("Max"));
  const sizes = [...labels].map(([amount, label]) =>
    button(label, () => pick(amount), { "aria-pressed": amount === to }),
  );
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (target.valueAsNumber > 0) pick(target.valueAsNumber);
  };
  const field = { min: least, max: most, oninput, "aria-label": t("Amount") };
  return [
    h("div.sizing", {}, sizes),
    h(
      "div.sizing",
      {},
      h("input", { ...field, type: "range", value: to, "data-key": "slider" }),
      h("input", {
        ...field,
        type: "number",
        value: typed,
        inputmode: "numeric",
        vars: { digits: String(most).length },
      }),
    ),
  ];
}
