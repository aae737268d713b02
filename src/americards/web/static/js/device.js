// The page that a link to another device opens.

import { call, messageOf } from "./lib/api.js";
import { byId, toast } from "./lib/dom.js";

byId("move-here").addEventListener("click", async () => {
  try {
    await call("/device-links/use", { key: location.hash.slice(1) });
    location.replace("/");
  } catch (error) {
    toast(messageOf(error));
  }
});
