// The questions that make up a deal, one at a time, and the answers so far.

import { h } from "../lib/dom.js";
import { nameTag, shortNames } from "../lib/names.js";
import { capital, t } from "../lib/words.js";
import { suitMark } from "../table/cards.js";
import { namesIn } from "./columns.js";
import { counters, entryOf, stepOf, termsOf, uncounted, withTricks } from "./draft.js";
import { kindText } from "./words.js";

/** @typedef {(answers: Partial<PadDraft>) => void} Answer */
/** @typedef {{ label: Child, answers: Partial<PadDraft>, chosen?: boolean, wide?: boolean }} Key */

// The letters of a name that fit on a key, with three keys in a row and with two.
const [IN_THREE, IN_TWO] = [7, 12];

/** @param {Wire.PadView} pad @param {PadDraft} draft @param {PadStep} step @returns {[string, Key[]]} */
function asking(pad, draft, step) {
  const name = (/** @type {number | null} */ seat) => pad.names[(seat ?? 0) - 1];
  const short = shortNames(pad.names, IN_TWO);
  const tag = (/** @type {number} */ seat) => nameTag(name(seat), short[seat - 1]);
  if (step === "caller") {
    const callers = pad.seats.map((caller) => {
      const partner = draft.partner === caller ? null : draft.partner;
      const answers = { kind: /** @type {const} */ ("contract"), caller, partner };
      return { label: tag(caller), answers, chosen: entryOf(draft, pad).caller === caller };
    });
    const others = pad.kinds.slice(1).map((kind) => {
      return {
        label: kindText(kind, pad),
        answers: { kind },
        chosen: draft.kind === kind,
        wide: true,
      };
    });
    return [t("Who won the bidding?"), [...callers, ...others]];
  }
  if (step === "bid") {
    const keys = pad.bids.map(({ bid, title, is_number }) => {
      return { label: title, answers: { bid }, chosen: draft.bid === bid, wide: !is_number };
    });
    return [t("What did {name} bid?", { name: name(draft.caller) }), keys];
  }
  if (step === "partner") {
    const keys = [...pad.seats.filter((seat) => seat !== draft.caller), 0].map((partner) => {
      const label = partner ? tag(partner) : capital(t("alone"));
      return { label, answers: { partner }, chosen: draft.partner === partner, wide: !partner };
    });
    return [t("Who was the partner?"), keys];
  }
  /** @type {Key[]} */
  const keys = Array.from({ length: pad.hand_size + 1 }, (_, count) => {
    const chosen = draft.tricks[step - 1] === count;
    return { label: count, answers: withTricks(draft, [step], count), chosen };
  });
  const rest = uncounted(draft, pad);
  if (rest.length > 1 && rest.includes(step)) {
    keys.push({ label: t("0 for the rest"), answers: withTricks(draft, rest, 0), wide: true });
  }
  return [t("How many tricks did {name} take?", { name: name(step) }), keys];
}

/** @param {KeyboardEvent} event */
function moveByArrows({ key, target }) {
  const { previousElementSibling, nextElementSibling } = /** @type {HTMLElement} */ (target);
  const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[key];
  if (next instanceof HTMLElement) next.focus();
}

/** @param {Wire.PadView} pad @param {PadDraft} draft @param {PadStep} step @param {Answer} answer */
export function question(pad, draft, step, answer) {
  const [text, keys] = asking(pad, draft, step);
  const buttons = keys.map(({ label, answers, chosen = false, wide }) => {
    const onclick = () => answer(answers);
    const props = { type: "button", class: { wide }, "aria-pressed": chosen, onclick };
    return h("button", props, label);
  });
  const names = step === "caller" || step === "partner";
  const long = names && pad.seats.some((seat) => pad.names[seat - 1].length > IN_THREE);
  return h(
    "div.question",
    { "data-key": step, role: "group", "aria-labelledby": "pad-question" },
    h("h3", { id: "pad-question" }, text),
    h("div.keys", { class: { names, long }, onkeydown: moveByArrows }, buttons),
  );
}

/** What is entered so far. Each answer opens its question again. @param {Wire.PadView} pad @param {PadDraft} draft @param {Answer} answer */
export function answers(pad, draft, answer) {
  const [now, entry] = [stepOf(draft, pad), entryOf(draft, pad)];
  /** @param {PadStep} step @param {Child} title @param {Child} value @param {boolean} [fixed] */
  const chip = (step, title, value, fixed = false) => {
    const onclick = () => answer({ reopened: step });
    const props = { type: "button", "data-key": step, "aria-current": step === now, onclick };
    const disabled = fixed || (value === null && step !== now);
    return h(
      "button",
      { ...props, disabled },
      h("small", {}, title),
      " ",
      h("b", {}, value ?? "–"),
    );
  };
  const inThird = namesIn(pad, 3, 6);
  const name = (/** @type {number | null} */ seat) => (seat ? inThird(seat) : null);
  const { title = null, alone = false } = termsOf(draft, pad) ?? {};
  const partner = alone || draft.partner === 0 ? capital(t("alone")) : name(draft.partner);
  const contract =
    draft.kind === "contract"
      ? [
          chip("caller", t("Caller"), name(draft.caller)),
          chip("bid", t("Bid"), title),
          chip("partner", t("Partner"), partner, alone),
        ]
      : chip("caller", t("No contract"), kindText(draft.kind, pad));
  const seats = counters(draft, pad);
  const counter = namesIn(
    pad,
    draft.kind === "pass-round" ? pad.seats.length : seats.length || 1,
    3,
  );
  const tricks = seats.map((seat) => chip(seat, counter(seat), entry.tricks[seat - 1]));
  if (draft.kind === "pass-round") {
    const [last, known] = [pad.seats[pad.seats.length - 1], uncounted(draft, pad).length === 0];
    tricks.push(chip(last, counter(last), known ? entry.tricks[last - 1] : null, true));
  }
  return [
    h("div.answers", {}, contract),
    tricks.length > 0 && h("div.answers", { role: "group", "aria-label": t("Tricks") }, tricks),
  ];
}

/** They are never asked for: a tap notes them, and another takes that back. @param {PadDraft} draft @param {Answer} answer */
export function trumps(draft, answer) {
  if (draft.kind !== "contract") return null;
  const keys = /** @type {const} */ (["s", "h", "d", "c", "none"]).map((trump) => {
    const chosen = draft.trump === trump;
    const onclick = () => answer({ trump: chosen ? undefined : trump });
    const props = { type: "button", "aria-pressed": chosen, onclick };
    const none = [h("small", {}, t("NT")), h("span.unseen", {}, ` (${t("no trumps")})`)];
    return h("button", props, trump === "none" ? none : suitMark(trump));
  });
  const title = h("small", { id: "pad-trumps" }, t("Trumps, if you like"));
  return h("div.trump-keys", { role: "group", "aria-labelledby": "pad-trumps" }, title, keys);
}
