// A link to pass on: a field that copies it, and its QR code.

import { h } from "./dom.js";
import { t } from "./words.js";

/** Copy a field's text, and say so on the button. @param {HTMLInputElement} field @param {HTMLElement} button */
export async function copy(field, button) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // A page on the home network is plain HTTP, where there is no navigator.clipboard.
  const copied = await (navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => document.execCommand("copy"),
  ) ?? document.execCommand("copy"));
  if (!copied) return; // the text stays selected, to be copied by hand
  button.textContent = t("Copied");
  button.focus();
}

/** A chat app's preview of the link is then in its sender's language. @param {string} address */
function inOwnLanguage(address) {
  const { lang } = document.documentElement;
  if (lang === "en") return address;
  const url = new URL(address);
  url.searchParams.set("lang", lang);
  return url.href;
}

/** @param {string} url */
export function linkField(url) {
  const onclick = (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget: button }) =>
    copy(/** @type {HTMLInputElement} */ (button.previousElementSibling), button);
  return h(
    "div.link",
    {},
    h("input", { readonly: true, value: inOwnLanguage(url), "aria-label": t("Link") }),
    h("button", { type: "button", onclick, "aria-live": "polite" }, t("Copy link")),
  );
}

/** @param {string[]} rows of 1 for dark and 0 for light */
export function qrPicture(rows, label = t("QR code of the link")) {
  const dark = rows.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = rows.length + 6;
  return h(
    "svg.qr",
    { viewBox: `-3 -3 ${size} ${size}`, role: "img", "aria-label": label },
    h("path", { d: dark.join(""), "shape-rendering": "crispEdges" }),
  );
}

/** Says so if the link is of no use to anyone else. @param {string} url */
export function localWarning(url) {
  const local = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
  if (!local.test(new URL(url).hostname)) return null;
  const text = t(
    "Only this computer can open this link. For friends on your network, start the room with americards --lan.",
  );
  return h("p.warning", {}, text);
}
