// A club's dates and marks in words.

import { h } from "../lib/dom.js";
import { capital, t } from "../lib/words.js";

/** "Friday 4 December", with the year unless it is this one. @param {number} at */
export function longDay(at) {
  const date = new Date(at * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const { lang } = document.documentElement;
  return capital(
    date.toLocaleDateString(lang, { weekday: "long", day: "numeric", month: "long", year }),
  );
}

/** The day here, as a date field has it. @param {number} at */
export function fieldDay(at = Date.now() / 1000) {
  const date = new Date(at * 1000);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {(string | false | null | undefined)[]} texts */
export const tags = (...texts) => texts.map((text) => text && [" ", h("span.tag", {}, text)]);

/** @param {Wire.ClubMatch} match */
export function marks({ left_out: leftOut, corrected, rated, kind, deals }) {
  return tags(
    leftOut && t("Left out"),
    corrected && t("Corrected"),
    !rated && !leftOut && t("Not rated"),
    kind === "added" && !deals && t("Added"),
  );
}

/** @param {Wire.ClubMember} member @param {Wire.ClubPerson} you */
export function memberTags({ id, organiser, active }, you) {
  return tags(id === you.member && t("you"), organiser && t("organiser"), !active && t("former"));
}
