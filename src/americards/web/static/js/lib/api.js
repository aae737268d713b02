// Calls to the room.

import { capital, t } from "./words.js";

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * GET, or POST when there is a body. Every failure is a `Refusal` with a message for people.
 * @template [Answer=unknown]
 * @param {string} path
 * @param {object} [body] sent as JSON, unless it is a file's bytes
 * @returns {Promise<Answer>}
 */
export async function call(path, body, patienceMs = 10_000) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const post = { method: "POST", ...(body instanceof Blob ? { body } : json) };
  let response;
  let answer;
  try {
    response = await fetch(`/api${path}`, {
      ...(body && post),
      signal: AbortSignal.timeout(patienceMs),
    });
    answer = await response.json();
  } catch {
    throw new Refusal("offline", t("The card room does not answer. Try again in a moment."));
  }
  if (!response.ok) throw refusalIn(answer);
  return answer;
}

/** A list that can wait: if this fails, it is empty. @template Item @param {string} path @returns {Promise<Item[]>} */
export function listAt(path) {
  return /** @type {Promise<Item[]>} */ (call(path)).catch(() => []);
}

/** @param {Wire.Refusal} answer */
export function refusalIn({ code, message }) {
  return new Refusal(code, capital(message).replace(/[^.?]$/, "$&."));
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** The address of the table that this page is leaving for. @type {Promise<string> | null} */
let opening = null;

// The back button may bring the page back just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) opening = null;
});

/** @param {Omit<Wire.NewTable, "name">} settings @param {string} given @param {boolean} deal */
async function newTable(settings, given, deal) {
  const name = given || document.documentElement.dataset.nickname;
  /** @type {Wire.TableView} */
  const { id } = await call("/tables", { ...settings, name, deal });
  return `/t/${id}`;
}

/**
 * Open a table and go there. A second tap, on any button, leads to the same table.
 * @param {Omit<Wire.NewTable, "name">} settings
 * @param {string} name
 * @param {{ start: boolean }} how whether to deal at once, with bots in the other seats
 */
export async function openTable(settings, name, { start }) {
  opening ??= newTable(settings, name, start);
  try {
    location.assign(await opening);
  } catch (error) {
    opening = null;
    throw error;
  }
}
