// The replay page. A game's replay.js opens it.

import { call, messageOf } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { glide } from "../table/motion.js";
import { mainButton } from "../table/panels.js";
import { lists, progress } from "./lists.js";
import { note } from "./note.js";
import { Replay } from "./replay.js";
import { Review } from "./review.js";
import { offerSharing } from "./share.js";
import { choosers, listenToKeys, steps } from "./steps.js";
import { decisionSaid, summary } from "./verdicts.js";

const root = byId("replay");

/** @param {Replay} replay @param {Review} review */
function drawReview(replay, review) {
  const { deal, move, seat } = replay.place;
  const decision = review.at(move);
  // Drawing the felt again would cut short the cards' motion.
  const scene = `${deal} ${move} ${seat} ${replay.open} ${decision?.best} ${innerWidth} ${innerHeight}`;
  const table = byId("table");
  root.toggleAttribute("data-reviewing", replay.scope !== null);
  if (table.dataset.scene !== scene) {
    table.dataset.scene = scene;
    glide(table, () => patch(table, replay.game.stage(replay, decision)));
  }
  patch(byId("note"), note(replay, review));
  patch(byId("progress"), progress(replay, review));
  patch(byId("lists"), lists(replay, review));
  const reviewed = replay.scope !== null && review.complete;
  root.toggleAttribute("data-reviewed", reviewed);
  const next = decision && `. ${decisionSaid(replay, decision)}`;
  patch(
    byId("announcer"),
    h("p", {}, replay.game.told(replay), next),
    h("p", {}, reviewed && summary(review.decisions())),
  );
}

/** Keep the current move in sight in its list, without scrolling the page. */
function follow() {
  const current = root.querySelector('.move[aria-current="true"]');
  const list = current?.closest(".list");
  if (!(current instanceof HTMLElement) || !list) return;
  if (document.activeElement?.matches(".move")) current.focus({ preventScroll: true });
  const [inner, outer] = [current, list].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    list.scrollTop += inner.top - outer.top - outer.height / 2;
  }
}

/** @param {ReplayGame<AnyDeal>} game */
async function open(game) {
  const { api = "", link = "" } = root.dataset;
  const replay = new Replay(game, api, await call(`${api}/replay`));
  const review = new Review(replay);
  await replay.begin();
  review.changed = () => drawReview(replay, review);
  replay.changed = () => {
    patch(byId("choosers"), choosers(replay));
    patch(byId("steps"), steps(replay));
    review.changed();
    follow();
    review.goOn();
  };
  replay.changed();
  addEventListener("resize", replay.changed);
  listenToKeys(replay, review);
  if (document.getElementById("share-button")) offerSharing(replay, link);
  byId("next-move").focus({ preventScroll: true });
}

/** @template {AnyDeal} Deal @param {ReplayGame<Deal>} game */
export function openReplay(game) {
  open(game).catch((error) => {
    const again = mainButton(t("Try again"), () => location.reload());
    patch(byId("note"), h("p.bad", { role: "alert" }, messageOf(error)), again);
    again.focus();
  });
}
