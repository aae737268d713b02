// The link that lets people join.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { linkField, localWarning } from "../lib/link.js";
import { t } from "../lib/words.js";
import { ask, show } from "./ask.js";
import { change, club, home } from "./club.js";

export function invite() {
  const { link } = club;
  const title = t("Invite to the club");
  const set = (/** @type {boolean} */ on) => () => change("/link", { on });
  if (!link) {
    const says = [t("The invitation is withdrawn, so nobody can join.")];
    return ask({ title, says, action: t("Make a new link"), send: set(true), next: invite });
  }
  const says = [t("The link and its QR code stop working. Those who have joined stay.")];
  const renew = () =>
    ask({
      title: t("Replace the link?"),
      says,
      action: t("Make a new link"),
      grave: true,
      send: set(true),
      next: invite,
    });
  const withdraw = () =>
    ask({
      title: t("Withdraw the link?"),
      says,
      action: t("Withdraw"),
      grave: true,
      send: set(false),
      next: invite,
    });
  show(
    title,
    h(
      "p",
      {},
      t(
        "Anyone with this link can join and see the results. Whoever picks a name on the roster needs your consent.",
      ),
    ),
    localWarning(link),
    // A page keeps the pictures that it has loaded, and the link may be another by now.
    h("img.qr", { src: `${home}/qr.svg?${Date.now()}`, alt: t("QR code of the link") }),
    linkField(link),
    h("p.choices", {}, button(t("Make a new link"), renew), button(t("Withdraw"), withdraw)),
  );
}
