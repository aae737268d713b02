// What differs between the games' replays.

import * as americana from "./americana.js";
import * as amerikaner from "./amerikaner.js";

/** @param {import("./replay.js").Replay} replay */
export function gameOf({ index }) {
  return /** @type {typeof amerikaner} */ ({ americana, amerikaner }[index.game]);
}
