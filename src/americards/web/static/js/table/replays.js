// Links from a table to the replay and the review of its finished deals.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {string} id @param {number} deal */
export function replayAddress(id, deal, review = false) {
  return `/t/${id}/replay?deal=${deal}${review ? "&review=1" : ""}`;
}

/** A daily deal has no replay until it is finished. @param {View} view */
export const canReplay = ({ daily, status }) => !daily || status === "over";

/**
 * While the match goes on it opens in a new tab, so that nobody drops out to look.
 * @param {View} view
 * @param {number} deal
 * @param {Child} label
 * @param {{ review?: boolean } & Record<string, unknown>} props
 */
export function replayLink(view, deal, label, { review = false, ...props } = {}) {
  if (!canReplay(view)) return review ? null : label;
  const { id, status } = view;
  const target = status === "over" ? null : "_blank";
  return h("a", { href: replayAddress(id, deal, review), target, ...props }, label);
}

/** @param {View} view @param {number} deal */
export function dealLinks(view, deal) {
  if (!canReplay(view)) return null;
  return h(
    "p.replay-links",
    {},
    replayLink(view, deal, t("Replay this deal")),
    replayLink(view, deal, t("Review this deal"), { review: true }),
  );
}

/** @param {View} view */
export function matchLinks(view) {
  return [
    replayLink(view, 1, t("Replay the match")),
    replayLink(view, 1, t("Review the whole match"), { href: `/t/${view.id}/replay?review=1` }),
  ];
}
