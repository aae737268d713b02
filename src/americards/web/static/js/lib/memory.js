// What this browser remembers. Storage may be blocked, and the room must work without it.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`americards.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`americards.${key}`, value);
  } catch {
    // It is only a convenience.
  }
}
