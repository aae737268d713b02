// A hint on request: the coach's best few moves for the turn on screen.

import { call, messageOf, Refusal } from "../lib/api.js";
import { byId, h, icon } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { chanceText, figuresText, pointsText, reasonSaid, reasonShown } from "./weighed.js";

const BULB = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z";

export class Hint {
  /** The hint that is open. Until there are choices it has a message. @type {{ step: number, choices: Wire.Weighed[], picked: number, message: string } | null} */
  #open = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get #current() {
    const { scene } = this.#table;
    return scene?.legal.length && scene.step === this.#open?.step ? this.#open : null;
  }

  /** The move that is being looked at. */
  get move() {
    return this.#current?.choices[this.#current.picked]?.move ?? null;
  }

  /** @param {View} view */
  button(view) {
    const [first, second] = view.legal;
    const chooses = second || (first && !first.startsWith("play"));
    if (!chooses || !this.#table.latest.hints || view.guide) return null;
    const onclick = () => (this.#current?.choices.length ? this.close() : this.#ask(view));
    const props = { onclick, "aria-expanded": this.#current !== null };
    return h("button.ask-hint", props, icon(BULB), t("Hint"));
  }

  /** @param {View} view */
  async #ask({ id, step, version }) {
    const open = { step, choices: [], picked: 0, message: t("The coach is thinking…") };
    this.#open = open;
    this.#table.redraw();
    byId("sidebar").scrollTop = 0;
    try {
      /** @type {Wire.Hint} */
      const { choices } = await call(`/tables/${id}/hint`, { version });
      Object.assign(open, { choices });
    } catch (error) {
      // A stale request needs no words: the newer view is on its way.
      const stale = error instanceof Refusal && error.code === "stale-version";
      if (stale && this.#open === open) this.#open = null;
      open.message = messageOf(error);
    }
    this.#table.redraw();
  }

  close() {
    this.#open = null;
    this.#table.redraw();
  }

  draw() {
    const open = this.#current;
    if (!open) return null;
    const close = { "aria-label": t("Close the hint"), onclick: () => this.close() };
    const picked = open.choices[open.picked];
    const choices = open.choices.map((choice, at) => {
      const onclick = () => {
        open.picked = at;
        this.#table.redraw();
      };
      const props = {
        onclick,
        "aria-pressed": choice === picked,
        "data-key": choice.move,
        "aria-label": this.#named(choice),
      };
      const chance = choice.match !== null && h("span", {}, chanceText(choice.match));
      return h(
        /^(play|name|trump) /.test(choice.move) ? "button.beside-card" : "button",
        props,
        h("b", {}, this.#table.game.moveLabel(choice.move).shown),
        h("span.worth", {}, h("span", {}, pointsText(choice.points)), " ", chance),
      );
    });
    return h(
      "div.coach.hint",
      { role: "group", "aria-label": t("Hint") },
      picked ? h("div.advice", {}, choices) : h("p.message", { "data-tell": "" }, open.message),
      h("button.shut", close, icon("M6 6l12 12M18 6L6 18")),
      picked && this.#reason(picked),
    );
  }

  /** @param {Wire.Weighed} choice */
  #named(choice) {
    const { game, latest } = this.#table;
    return `${game.moveLabel(choice.move).said}, ${figuresText(choice, latest.for_chips)}`;
  }

  /** @param {Wire.Weighed} choice */
  #reason(choice) {
    const verdict = {
      best: t("The coach’s choice"),
      close: t("About as good"),
      unclear: t("The coach cannot tell if this is worse"),
      playable: t("Playable"),
      slip: t("Worse"),
      mistake: t("Much worse"),
    }[choice.verdict];
    const key = [
      this.#table.latest.for_chips ? t("Chips, compared with folding") : t("Points this deal"),
      choice.match !== null && t("% to win the match"),
    ];
    return h(
      "p.reason",
      { "data-tell": `${verdict}: ${this.#named(choice)}. ${reasonSaid(choice)}` },
      h("small", { "aria-hidden": true }, key.filter(Boolean).join(" · ")),
      h("b", {}, verdict, ". "),
      reasonShown(choice),
    );
  }
}
