// The puzzles that a practice table was opened from, so that its end can lead back to them.

import { draftOf, keepDraft } from "../lib/storage.js";

/** @param {string} table @returns {string | null} their address */
export function puzzlesBefore(table) {
  return draftOf(`puzzles-before.${table}`);
}

/** @param {string} table @param {string | null} address */
export function keepPuzzlesBefore(table, address) {
  keepDraft(`puzzles-before.${table}`, address);
}
