// The room's days. They are dates without a time, so the reader's own zone plays no part.

const { lang } = document.documentElement;

/** @param {string} day such as 2026-05-17 @param {Intl.DateTimeFormatOptions} parts */
export function dayText(day, parts = { day: "numeric", month: "long" }) {
  return new Date(day).toLocaleDateString(lang, { ...parts, timeZone: "UTC" });
}

/** @param {string} day */
export const fullDay = (day) => dayText(day, { weekday: "long", day: "numeric", month: "long" });

/** A day of the month that is so many months on. @param {string} day */
export function inMonth(day, number = 1, months = 0) {
  const [year, month] = day.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + months, number)).toISOString().slice(0, 10);
}

/** "in 7 hours". @param {number} at in seconds */
export function timeUntil(at) {
  const minutes = Math.max(1, Math.ceil((at - Date.now() / 1000) / 60));
  const words = new Intl.RelativeTimeFormat(lang);
  return minutes < 60
    ? words.format(minutes, "minute")
    : words.format(Math.round(minutes / 60), "hour");
}

/** @param {string} game @param {string} day */
export const dayAddress = (game, day) => `/daily/${game}?day=${day}`;
