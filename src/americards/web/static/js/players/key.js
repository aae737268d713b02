// A new recovery key, with the ways to keep it. The room cannot show it again.

import { button, PRIMARY } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { copy, qrPicture } from "../lib/link.js";
import { seatName } from "../lib/player.js";
import { day, t } from "../lib/words.js";

/** @param {Wire.RecoveryKey} made */
function about({ url }) {
  const values = { name: seatName(), date: day(Date.now() / 1000) };
  return [
    t("Americards recovery key for {name}, made {date}.", values),
    t("Scan the code, or type the words at {address}", { address: url.split("#")[0] }),
  ];
}

/** @param {Wire.RecoveryKey} made */
function save(made) {
  const text = [about(made)[0], "", made.key, "", made.url, ""].join("\r\n");
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  h("a", { href, download: "americards-key.txt" }).click();
}

/** @param {Wire.RecoveryKey} made @param {() => void} done */
export function newKey(made, done) {
  const words = made.key.split(" ").map((word) => h("li", {}, word));
  const field = /** @type {HTMLInputElement} */ (
    h("input.unseen", { readonly: true, value: made.key, tabindex: -1, "aria-hidden": true })
  );
  return [
    h(
      "p.warning",
      { tabindex: -1 },
      t(
        "Keep this somewhere other than this device. It is shown only once, and whoever has it can play as you.",
      ),
    ),
    h(
      "div.paper",
      {},
      h("ol.key-words", { translate: "no" }, words),
      qrPicture(made.qr, t("QR code of the key")),
      h("p.fine", {}, about(made).join(" ")),
    ),
    h(
      "div.choices",
      {},
      field,
      button(t("Copy the words"), ({ currentTarget }) => copy(field, currentTarget), {
        "aria-live": "polite",
      }),
      button(t("Save as a file"), () => save(made)),
      button(t("Print"), () => print()),
      button(t("I have kept it"), done, PRIMARY),
    ),
  ];
}
