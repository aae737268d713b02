// Sentences and numbers as people read them.

const { lang } = document.documentElement;
const numbers = new Intl.NumberFormat(lang);
const short = new Intl.NumberFormat(lang, { notation: "compact", maximumSignificantDigits: 3 });
/** English text, and its translation. @type {Map<string, string>} */
const words = new Map(Object.entries(JSON.parse(window.translations ?? "{}")));

/**
 * A sentence in the page's language, with its {blanks} filled.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function t(text, values = {}) {
  return (words.get(text) ?? text).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? figure(value) : value;
  });
}

/**
 * The sentence that fits `count`, which is its {count}.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Record<string, string | number>} values
 */
export function tn(one, many, count, values = {}) {
  return t(Math.abs(count) === 1 ? one : many, { count, ...values });
}

/** @param {number} value */
export function figure(value) {
  const text = numbers.format(value).replace("-", "−");
  // One that is too long for a button may break between its groups.
  return Math.abs(value) < 1e10 ? text : text.replace(/(\d\D)(?=\d)/g, "$1\u200b");
}

/** A figure that fits on a name plate. @param {number} value */
export function brief(value) {
  return value < 100_000 ? figure(value) : short.format(value);
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${figure(value)}` : figure(value);
}

/** "Fox, Otter and Lynx". @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(lang).format(items);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string[]} winners */
export function winText(winners) {
  const names = listed(winners);
  if (winners.length > 1) return t("{names} share the win", { names });
  return t("{name} wins", { name: names });
}

/** A date, from seconds. @param {number} at */
export const day = (at) => new Date(at * 1000).toLocaleString(lang, { dateStyle: "medium" });

/** A date and a time. @param {number} at */
export const moment = (at) =>
  new Date(at * 1000).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
