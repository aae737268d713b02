// Playing by keyboard: the focus goes where the next choice is, and the arrows move along a row.

const CHOICES = [
  ".panel .primary",
  ".panel button",
  "[data-advised]",
  ".playable",
  "button:is([data-key=pass], [data-key=check], [data-key=call])",
  ".controls .primary:enabled",
  ".hand [aria-pressed]",
  "[data-key=next]",
];
const ROWS = ".hand, .bids, .choices, .sizing, .buttons, .advice";
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
let byKeyboard = false;

addEventListener("pointerdown", () => {
  byKeyboard = false;
});

addEventListener("keydown", (event) => {
  byKeyboard = true;
  const { target, key } = event;
  // A held key must not play card after card as the focus moves on.
  if (event.repeat && key === "Enter") event.preventDefault();
  const row = target instanceof HTMLButtonElement && key in STEPS && target.closest(ROWS);
  if (!row) return;
  const buttons = [...row.querySelectorAll("button")].filter((button) => !button.disabled);
  buttons.at((buttons.indexOf(target) + STEPS[key]) % buttons.length)?.focus();
  event.preventDefault();
});

/** After a redraw: keep what lies under a panel out of reach, and the focus on something to do. @param {HTMLElement} root */
export function keepFocus(root) {
  const covered = root.querySelector(".overlay") !== null;
  for (const part of root.querySelectorAll(":scope > :not(.overlay)")) {
    part.toggleAttribute("inert", covered);
  }
  const focused = document.activeElement;
  const lost = focused === document.body || focused?.closest('[inert], [aria-disabled="true"]');
  if (!byKeyboard || !lost || document.querySelector("dialog[open]")) return;
  const choices = CHOICES.map((choice) => root.querySelector(choice));
  const next = document.querySelector(".guide button") ?? choices.find(Boolean);
  if (next instanceof HTMLElement) next.focus();
}
