// An evening's live board, for its members and its organisers.

import { byId, patch } from "../lib/dom.js";
import { day, tn } from "../lib/words.js";
import { offerKey } from "../players/offer.js";
import { leaders } from "./leaders.js";
import { organising, waiting } from "./organising.js";
import { own, ownNews } from "./own.js";
import { EveningPage } from "./page.js";
import { earlierRounds, latestRound } from "./tables.js";
import { duplicateText } from "./words.js";

const page = new EveningPage(draw);

function draw() {
  const { view } = page;
  const players = tn("{count} player", "{count} players", view.present.length);
  patch(
    byId("evening-about"),
    [day(view.at), players, duplicateText(view)].filter(Boolean).join(" · "),
  );
  patch(byId("own"), own(page));
  patch(byId("organising"), page.organises && organising(page), waiting(page));
  patch(byId("round"), latestRound(page));
  patch(byId("leaders"), leaders(page));
  patch(byId("earlier"), earlierRounds(page));
  patch(byId("evening-news"), ownNews(page));
}

draw();
page.live.follow();
offerKey(byId("key-offer"));
