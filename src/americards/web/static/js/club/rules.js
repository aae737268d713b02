// The form for a club's house rules in one game.

import { call } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { setupForm } from "../lib/setup.js";
import { keepDraft } from "../lib/storage.js";

const form = /** @type {HTMLFormElement} */ (byId("rules-form"));
const { club, game, house = "" } = form.dataset;
const { offerClub, read, send } = setupForm(form);
offerClub(JSON.parse(house));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { rules, stack } = read();
  send(async () => {
    await call(`/clubs/${club}/rules`, { game, rules, stack });
    keepDraft(`form ${location.pathname}`, null);
    // Whoever came from the first steps goes on with them.
    const front = `/clubs/${club}`;
    location.replace(document.referrer.split("?")[0].endsWith(front) ? front : `${front}/settings`);
  });
});
