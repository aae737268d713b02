// The link that adds a device.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { linkField, localWarning, qrPicture } from "../lib/link.js";
import { t } from "../lib/words.js";

/** @param {Element} place */
export async function showDeviceLink(place) {
  /** @type {Wire.Link} */
  const { url, qr } = await call("/device-links", {});
  const line = t(
    "Open this on your other device within ten minutes. Keep it private: it gives your seats to whoever uses it.",
  );
  place.replaceChildren(h("p", {}, line), localWarning(url) ?? "", qrPicture(qr), linkField(url));
  place.querySelector("button")?.focus();
}
