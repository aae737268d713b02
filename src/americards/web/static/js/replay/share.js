// The dialog that gives a link to a replay, says what it shows, and offers the record.

import { call, messageOf } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, h, patch } from "../lib/dom.js";
import { linkField, localWarning } from "../lib/link.js";
import { guardRepeat, openDialog } from "../lib/presses.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { mainButton } from "../table/panels.js";

/** @param {Replay} replay @param {string} ownLink of a stored record; a table has none yet */
export function offerSharing(replay, ownLink) {
  const box = byId("sharing");
  const { deals, removable } = replay.index;
  const hasHoles = replay.played.holes.length > 0;
  const hasSecrets = hasHoles && deals.some(({ seat }) => seat);
  // Without the box no card goes out: the visitor may be dealt in after this page was loaded.
  let ownCards = hasSecrets && recall("share-cards") !== "no";
  let [link, problem] = [ownLink, ""];

  /** @param {() => Promise<void>} act */
  const attempt = (act) => async () => {
    problem = "";
    await act().catch((error) => {
      problem = messageOf(error);
    });
    draw();
    box.querySelector("button")?.focus();
    guardRepeat();
  };
  const make = attempt(async () => {
    const asked = ownCards;
    /** @type {Wire.StoredRecord} */
    const { url } = await call(`${replay.api}/share`, { own_cards: asked });
    // The box may have been unticked meanwhile, and this link would give the cards away.
    if (asked === ownCards) link = url;
  });
  const remove = attempt(async () => {
    if (!confirm(t("Remove this replay for everyone who has the link?"))) return;
    await call(`${replay.api}/remove`, {});
    location.assign("/replay");
  });
  const choose = () => {
    [link, ownCards] = ["", !ownCards];
    remember("share-cards", ownCards ? "" : "no");
    draw();
  };

  function shows() {
    if (ownLink) return t("Whoever has the link sees the names and every card in this record.");
    if (!hasHoles) return t("The link shows the names and every hand of each finished deal.");
    return ownCards
      ? t(
          "The link shows each finished deal with the names and your own hole cards, also those you never showed.",
        )
      : t(
          "The link shows each finished deal with the names, and only the hole cards that were shown.",
        );
  }

  function draw() {
    const tick = h("input", { type: "checkbox", checked: ownCards, onchange: choose });
    const file = ownLink ? "record" : `share/record?own_cards=${ownCards}`;
    patch(
      box,
      h("p.shows", {}, shows(), " ", !ownLink && t("It does not lead to the table or its chat.")),
      hasSecrets && h("label", {}, tick, t("Include my hole cards")),
      link ? linkField(link + replay.query()) : mainButton(t("Make a link"), make),
      link && localWarning(link),
      link && h("p.fine", {}, t("It opens at this position.")),
      h("p.bad", { role: "alert" }, problem),
      h("a", { href: `/api${replay.api}/${file}`, download: true }, t("Download the record")),
      removable && button(t("Remove this replay"), remove),
    );
  }

  byId("share-button").removeAttribute("disabled");
  byId("share-button").addEventListener("click", () => {
    draw();
    openDialog("share");
  });
}
