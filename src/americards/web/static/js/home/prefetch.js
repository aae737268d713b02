// While the player reads the home page, the browser's cache is filled with what a table needs.

import { recall, remember } from "../lib/storage.js";

const AT_ONCE = 5; // of a browser's six connections, so that a tap finds one free
const READING_MS = 2000;

/** Safari has no `<link rel="prefetch">`. @param {HTMLElement} home */
export async function fetchTableFiles({ dataset: { static: folder = "", tableFiles = "" } }) {
  if (recall("fetched") === folder) return;
  // What an earlier visit left is mostly other games' files, which must not hold up a quick tap.
  if (recall("fetching") === folder) await new Promise((go) => setTimeout(go, READING_MS));
  remember("fetching", folder);
  const waiting = tableFiles.split(" ");
  async function fetchInTurn() {
    for (let path = waiting.shift(); path; path = waiting.shift()) {
      await (await fetch(folder + path)).arrayBuffer();
    }
  }
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
    remember("fetched", folder);
  } catch {
    // The table fetches what it lacks.
  }
}
