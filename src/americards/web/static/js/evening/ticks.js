// Ticking members off a list, and adding a newcomer to the roster on the way.

import { call, messageOf } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { h, labelled } from "../lib/dom.js";
import { byName, isFound, nameKey } from "../lib/names.js";
import { t } from "../lib/words.js";

const LONG = 20; // members, from which the list gets a search

/** @typedef {{ id: string, name: string }} Named */

/** @param {string} name */
const isWide = (name) => name.length > 18 || /[^\s-]{10}/.test(name);

/** Add a name to the roster, unless it is there already. @param {Wire.ClubView} club @param {string} name */
async function enrol(club, name) {
  const known = club.members.find((each) => nameKey(each.name) === nameKey(name));
  if (known?.active) return known.id;
  const question = t("{name} is a former member. Make them a member again?", { name });
  if (known && !confirm(question)) return null;
  const before = new Set(club.members.map(({ id }) => id));
  /** @type {Wire.ClubView} */
  const now = await (known
    ? call(`/clubs/${club.id}/members/${known.id}`, { active: true })
    : call(`/clubs/${club.id}/members`, { names: [name] }));
  club.members = now.members;
  return known?.id ?? now.members.findLast(({ id }) => !before.has(id))?.id ?? null;
}

export class Ticks {
  #chosen;
  #members;
  #changed;
  #club;
  #typed = "";
  #problem = "";
  #adding = false;

  /**
   * @param {() => Named[]} members who can be ticked
   * @param {() => void} changed
   * @param {{ chosen?: string[], club?: Wire.ClubView }} more with a club, newcomers can be added
   */
  constructor(members, changed, { chosen = [], club } = {}) {
    this.#members = members;
    this.#changed = changed;
    this.#chosen = new Set(chosen);
    this.#club = club;
  }

  get chosen() {
    return this.#members().flatMap(({ id }) => (this.#chosen.has(id) ? [id] : []));
  }

  /** @param {string[]} ids */
  choose(ids) {
    this.#chosen = new Set(ids);
    this.#changed();
  }

  /** @param {...[label: string, ids: string[]]} shortcuts */
  draw(...shortcuts) {
    const members = byName(this.#members());
    const long = members.length >= LONG;
    const shown = long ? this.#found(members) : members;
    const shortcut = (/** @type {[string, string[]]} */ [label, ids]) =>
      button(label, () => this.choose(ids));
    // A few wide ticks fit among narrow ones, but many would leave gaps.
    const allWide = members.filter(({ name }) => isWide(name)).length > members.length / 4;
    return h(
      "div.ticks",
      { class: { long } },
      shortcuts.length > 0 && h("div.shortcuts", {}, shortcuts.map(shortcut)),
      long && this.#field(long),
      h(
        "div.names",
        {},
        shown.map((member) => this.#tick(member, allWide || isWide(member.name))),
      ),
      long && shown.length === 0 && h("p.nobody", { role: "status" }, t("Nobody has that name.")),
      !long && this.#club && this.#field(long),
      h("p.bad", { role: "alert" }, this.#problem),
    );
  }

  /** @param {Named[]} members */
  #found(members) {
    return members.filter(({ name }) => isFound(name, this.#typed));
  }

  /** @param {Named} member @param {boolean} wide */
  #tick({ id, name }, wide) {
    const onclick = () => {
      if (!this.#chosen.delete(id)) this.#chosen.add(id);
      this.#changed();
    };
    const props = { type: "button", role: "checkbox", "aria-checked": this.#chosen.has(id) };
    return h(
      "button.tick",
      { ...props, "data-key": id, "aria-label": name, class: { wide }, onclick },
      h("bdi", {}, name),
    );
  }

  /** @param {boolean} searches */
  #field(searches) {
    const finds = this.#club ? t("Find or add a name") : t("Find a name");
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      [this.#typed, this.#problem] = [target.value, ""];
      this.#changed();
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const found = searches ? this.#found(this.#members()) : [];
      if (found.length === 1) this.#take(found[0].id);
      else if (found.length === 0) this.#add();
    };
    const field = { maxlength: 40, autocapitalize: "words", spellcheck: "false", oninput };
    const label = labelled(searches ? finds : t("A newcomer’s name"));
    const add = { type: "button", disabled: !this.#typed.trim(), onclick: () => this.#add() };
    return h(
      "div.link",
      {},
      h("input", { ...field, ...label, value: this.#typed, onkeydown }),
      this.#club && !(searches && add.disabled) && h("button", add, t("Add")),
    );
  }

  /** @param {string} id */
  #take(id) {
    this.#typed = "";
    this.choose([...this.#chosen, id]);
  }

  async #add() {
    const name = this.#typed.trim();
    if (this.#adding || !name || !this.#club) return;
    this.#adding = true;
    try {
      const id = await enrol(this.#club, name);
      const isListed = this.#members().some((member) => member.id === id);
      if (id && isListed) this.#take(id);
      else if (id) this.#problem = t("{name} is here already.", { name });
    } catch (error) {
      this.#problem = messageOf(error);
    }
    this.#adding = false;
    this.#changed();
  }
}
