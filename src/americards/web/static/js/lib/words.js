// Sentences and numbers as people read them.

const numbers = new Intl.NumberFormat(document.documentElement.lang);

/**
 * A sentence with its {blanks} filled.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function t(text, values = {}) {
  return text.replace(/\{(\w+)\}/g, (_, name) => {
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
  return numbers.format(value).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${figure(value)}` : figure(value);
}

/** "Fox, Otter and Lynx". @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
