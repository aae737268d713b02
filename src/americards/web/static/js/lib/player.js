// The player's name, which the room keeps for all their devices.

import { call } from "./api.js";

const { dataset } = document.documentElement;

/** Empty until they have given one. */
export const ownName = () => dataset.name ?? "";

/** What they are called at a table: their name, or until then the room's nickname for them. */
export const seatName = () => dataset.name || (dataset.nickname ?? "");

/** @param {string} name */
export async function rename(name) {
  /** @type {Wire.Me} */
  const me = await call("/me", { name });
  dataset.name = me.name ?? "";
  document.getElementById("masthead-name")?.replaceChildren(dataset.name);
}

/** A name that is given at a table names a player who has none. @param {string} name */
export async function nameIfNone(name) {
  // Whatever is wrong with it, the table says.
  if (name.trim() && !ownName()) await rename(name).catch(() => {});
}
