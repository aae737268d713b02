// Names in narrow columns. Cutting off their ends would make "Kristoffer A" look like "Kristoffer B".

import { h } from "./dom.js";

const ALWAYS_SEEN = 3; // letters

/** @param {string} text */
const lettersOf = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];

/** @param {string[]} word @param {number} room */
function cut(word, room) {
  if (word.length <= room) return word.join("");
  const start = word.slice(0, Math.max(2, room - 1)).join("");
  return `${start.replace(/-$/, "")}.`;
}

/**
 * "Kris. A", or "Kristo." for a single word.
 * @param {string} name
 * @param {number} most
 * @param {number} tail how many letters the last word keeps
 */
function shortened(name, most, tail) {
  if (lettersOf(name).length <= most) return name;
  const [first, ...others] = name.split(/\s+/).map(lettersOf);
  if (others.length === 0) return cut(first, most);
  const spare = most - first.length - 1;
  if (spare > 3) {
    const rest = lettersOf(others.map((word) => word.join("")).join(" "));
    return `${first.join("")} ${cut(rest, spare).replace(" .", "")}`;
  }
  const last = others[others.length - 1].slice(0, tail);
  return `${cut(first, most - 1 - last.length)} ${last.join("")}`;
}

/**
 * Each name in `most` letters, or in as many more as it takes to tell it from the others.
 * @param {string[]} names
 * @param {number} most
 */
export function shortNames(names, most) {
  return names.map((name) => {
    const others = names.filter((other) => other !== name);
    for (let room = most; ; room += 1) {
      for (const tail of [1, 2, 3]) {
        const short = shortened(name, room, tail);
        if (others.every((other) => shortened(other, room, tail) !== short)) return short;
      }
    }
  });
}

/** A short name, which a screen reader says in full. @param {string} name @param {string} short */
export function nameTag(name, short) {
  if (short === name) return h("bdi", {}, name);
  return [h("bdi", { title: name, "aria-hidden": true }, short), h("span.unseen", {}, name)];
}

/** How many letters two names begin with alike. @param {string[]} letters @param {string} other */
function inCommon(letters, other) {
  const theirs = lettersOf(other.toLowerCase());
  const differs = letters.findIndex((letter, at) => letter.toLowerCase() !== theirs[at]);
  return differs < 0 ? letters.length : differs;
}

/**
 * For a place of unknown width. The styles shorten it, and keep the letter that tells: "Kris… B".
 * @param {string} name
 * @param {(string | null)[]} names everyone's
 * @param {string} [title] the name in full
 */
export function fittedName(name, names, title = name) {
  const letters = lettersOf(name);
  const others = names.filter((other) => other !== name);
  const shared = Math.max(0, ...others.map((other) => inCommon(letters, other ?? "")));
  if (shared < ALWAYS_SEEN || shared === letters.length) return h("bdi.name", { title }, name);
  const from = letters[shared - 1] === " " ? shared - 1 : shared;
  const to = letters[shared] === " " ? shared + 2 : shared + 1;
  const part = (/** @type {number} */ start, end = letters.length) =>
    h("span", {}, letters.slice(start, end).join(""));
  return h("bdi.name.alike", { title }, h("span", {}, part(0, from), part(from, to)), part(to));
}

/** The same for names that differ only in case, spacing or encoding. @param {string} name */
export const nameKey = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

export const { compare: compareNames } = new Intl.Collator(document.documentElement.lang);

/** @template {{ name: string }} Named @param {Named[]} all */
export const byName = (all) => [...all].sort((a, b) => compareNames(a.name, b.name));

/** Without what a keyboard may lack. @param {string} text */
const plain = (text) =>
  nameKey(text).normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ø", "o").replaceAll("æ", "ae");

/** Whether a search finds this name. @param {string} name @param {string} sought */
export const isFound = (name, sought) => plain(name).includes(plain(sought));
