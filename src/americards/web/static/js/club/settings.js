// A club's name, seasons and downloads, and the ways out of it.

import { call } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { t, tn } from "../lib/words.js";
import { ask, input, onSubmit, show } from "./ask.js";
import { change, club, home, keepFresh, organises, reread, watch } from "./club.js";
import { asked, seasonSelect } from "./filters.js";
import { seasonList } from "./seasons.js";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

function drawDownloads() {
  const season = asked().get("season") ?? "";
  patch(byId("filters"), h("div.filters", {}, seasonSelect(season, drawDownloads, true)));
  for (const link of byId("downloads").querySelectorAll("a")) {
    link.search = String(new URLSearchParams({ ...(season && { season }), zone }));
  }
}

/** @param {HTMLElement} form */
function offerRenaming(form) {
  const field = /** @type {HTMLInputElement} */ (byId("new-name"));
  field.oninput = () => patch(byId("name-state"));
  onSubmit(form, async () => {
    if (field.value !== club.name) await change("", { name: field.value });
    field.value = club.name;
    patch(byId("name-state"), t("Saved."));
  });
}

/** @param {string} route */
async function goBy(route) {
  await call(home + route, {});
  location.replace("/clubs");
}

/** @param {string} title @param {string} why */
function explain(title, why) {
  show(
    title,
    h("p", {}, why),
    h("p.choices", {}, h("a.button", { href: `${home}/members` }, t("Go to the members"))),
  );
}

function leave() {
  const title = t("Leave {club}?", { club: club.name });
  if (organises() && club.people.filter(({ role }) => role === "organiser").length === 1) {
    return explain(
      title,
      t("You are the only organiser. Make somebody else one first, or delete the club."),
    );
  }
  ask({
    title,
    says: [
      t("You will no longer see the club, and need an invitation to come back."),
      club.you.member && t("Your results stay, as a former member’s."),
    ],
    action: t("Leave the club"),
    grave: true,
    leaves: true,
    send: () => goBy("/leave"),
  });
}

function dissolve() {
  const title = t("Delete {club}?", { club: club.name });
  const others = club.people.length - 1;
  if (others > 0) {
    const still = tn(
      "{count} other person is still in the club.",
      "{count} other people are still in the club.",
      others,
    );
    return explain(
      title,
      `${still} ${t("It can be deleted when they have left, or have been removed.")}`,
    );
  }
  ask({
    title,
    says: [
      t(
        "Its roster, evenings, results and ladders are deleted for good. Download what you want to keep first.",
      ),
    ],
    fields: h(
      "label.tick",
      {},
      input({ type: "checkbox", required: true }),
      t("I understand that this cannot be undone."),
    ),
    action: t("Delete the club"),
    grave: true,
    leaves: true,
    send: () => goBy("/remove"),
  });
}

watch(() => {
  patch(byId("seasons"), seasonList());
  drawDownloads();
});
keepFresh(reread);
byId("zone").textContent = t("CSV files, with times in the zone {zone}.", { zone });
if (organises()) offerRenaming(byId("name-form"));
document.getElementById("delete")?.addEventListener("click", dissolve);
byId("leave").addEventListener("click", leave);
