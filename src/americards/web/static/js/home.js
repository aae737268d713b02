// The home page: one click starts a game.

import { messageOf, playBots } from "./lib/api.js";
import { toast } from "./lib/dom.js";
import { recall } from "./lib/memory.js";

for (const button of document.querySelectorAll("button")) {
  const { settings } = button.dataset;
  if (!settings) continue;
  button.addEventListener("click", async () => {
    button.disabled = true;
    try {
      await playBots(JSON.parse(settings), recall("name"));
    } catch (error) {
      toast(messageOf(error));
      button.disabled = false;
    }
  });
  // The back button may bring the page back just as it was left.
  addEventListener("pageshow", () => {
    button.disabled = false;
  });
}
