// The page that a link to another device opens. The link works once.

import { call } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { leaveOnce } from "./lib/presses.js";
import { warnOfLeaving } from "./players/belongings.js";

async function moveHere() {
  await call("/device-links/use", { key: location.hash.slice(1) });
  location.replace("/");
}

// Nobody agrees before they have been told what they leave.
byId("move-here").setAttribute("disabled", "");
warnOfLeaving(byId("left-behind")).then(() => byId("move-here").removeAttribute("disabled"));
byId("move-here").addEventListener("click", () => leaveOnce(byId("move-here"), moveHere));
