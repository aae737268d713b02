// What the pages of tables, scorepads and clubs share about a club's matches.

import { byId, patch } from "./dom.js";
import { t } from "./words.js";

/**
 * The choice of club in the form for a table or a scorepad.
 * @param {HTMLFormElement} form
 * @param {(club: Wire.ClubChoice | undefined) => void} take fills in what goes with a club
 * @returns a function that gives the chosen club
 */
export function clubChoice(form, take) {
  const field = /** @type {HTMLSelectElement | null} */ (form.querySelector("#club"));
  /** @type {Wire.ClubChoice[]} */
  const clubs = JSON.parse(field?.dataset.clubs ?? "[]");
  const chosen = () => clubs.find(({ id }) => id === field?.value);
  if (!field) return chosen;
  const explain = () => {
    const hints = form.querySelector("#hints") && [
      " ",
      t("A match that allows hints is not rated."),
    ];
    const counts = [t("The result goes on the club’s ladder."), hints];
    patch(byId("club-help"), chosen() ? counts : t("The result goes on no ladder."));
  };
  // Before the form itself hears of the change.
  field.addEventListener("input", () => take(chosen()));
  form.addEventListener("input", explain);
  if (chosen()) take(chosen());
  explain();
  return chosen;
}

/** Once a pad is begun, somebody is using its pen. @param {boolean} begun */
export function agreesToTakePen(begun) {
  const question = t("Take the pen? The phone that keeps the score now can then only follow it.");
  return !begun || confirm(question);
}

/** What an organiser's "End now" does. @param {Wire.ClubTable} table */
export function endingText({ kind, status, deals }) {
  if (kind === "pad" ? deals === 0 : status === "waiting") {
    return t("Nothing has been played, so nothing counts.");
  }
  return kind === "pad"
    ? t("It counts as it stands, and the highest total wins.")
    : t("The room plays out the deal in hand, and the highest total wins.");
}
