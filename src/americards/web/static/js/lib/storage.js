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

/** For a device that is no longer its player's. The settings come back from their cookie. */
export function forgetAll() {
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // Then nothing was kept.
  }
}

/** What this tab had half done before a reload, Back or a change of language. @param {string} key */
export function draftOf(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`americards.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function keepDraft(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(`americards.${key}`);
    else sessionStorage.setItem(`americards.${key}`, JSON.stringify(value));
  } catch {
    // As above.
  }
}
