// The roster.

import { button, PRIMARY } from "../lib/buttons.js";
import { byId, h, icon, patch } from "../lib/dom.js";
import { byName, isFound } from "../lib/names.js";
import { t } from "../lib/words.js";
import { claimNotices, placeNotice } from "./claims.js";
import { club, home, keepFresh, organises, reread, watch } from "./club.js";
import { invite } from "./invitation.js";
import { memberCount } from "./listing.js";
import { addMembers, manageButton } from "./manage.js";
import { SEARCH_FROM, searchField } from "./picker.js";
import { memberTags, tags } from "./words.js";

const TICK = "M4 13l5 5L20 7";

let sought = "";

/** @param {Wire.ClubMember} member */
function memberLine(member) {
  const device = member.has_device ? [icon(TICK), t("Has a device")] : t("No device");
  return h(
    "li",
    { "data-key": member.id },
    h(
      "a",
      { href: `${home}/members/${member.id}` },
      h("span", {}, h("b", {}, h("bdi", {}, member.name)), memberTags(member, club.you)),
      h("small", { class: { good: member.has_device } }, device),
    ),
    manageButton(member),
  );
}

/** @param {Wire.ClubPerson} person */
function personLine(person) {
  const marks = tags(
    person.id === club.you.id && t("you"),
    person.role === "organiser" && t("organiser"),
  );
  const name = h("div", {}, h("span", {}, h("b", {}, h("bdi", {}, person.name)), marks));
  return h("li", { "data-key": person.id }, name, manageButton(undefined, person));
}

/** @param {string} title @param {string} about @param {HTMLElement[]} lines */
function part(title, about, lines) {
  if (lines.length === 0) return null;
  return h(
    "section.panel",
    { "data-key": title },
    h("h2", {}, title),
    h("p.about", {}, about),
    h("ul.lines.roster", {}, lines),
  );
}

/** @param {string} text */
function find(text) {
  sought = text;
  draw();
}

function draw() {
  const searches = club.members.length >= SEARCH_FROM;
  const wanted = (/** @type {{ name: string }} */ { name }) => !searches || isFound(name, sought);
  const active = club.members.filter((each) => each.active);
  const found = byName(club.members).filter(wanted);
  const lines = found.filter((each) => each.active).map(memberLine);
  const devices = t("{count} with a device", {
    count: active.filter((each) => each.has_device).length,
  });
  const none = active.length > 0 ? t("No member has such a name.") : t("The roster is empty.");
  patch(
    byId("members"),
    claimNotices(),
    placeNotice(),
    h(
      "section.panel",
      {},
      h(
        "header.bar",
        {},
        h("div", {}, h("h2", {}, memberCount(active.length)), h("p.about", {}, devices)),
        organises() &&
          h(
            "p.choices",
            {},
            button(t("Invite"), invite, PRIMARY),
            button(t("Add members"), addMembers),
          ),
      ),
      searches && searchField(find),
      h("p.about", { role: "status" }, lines.length === 0 && none),
      h("ul.lines.roster", {}, lines),
    ),
    part(
      t("Without a place"),
      t("They can see the club, and are in no draw."),
      byName(club.people)
        .filter((each) => !each.member && wanted(each))
        .map(personLine),
    ),
    part(
      t("Former members"),
      t("Their results stay on the ladder."),
      found.filter((each) => !each.active).map(memberLine),
    ),
  );
}

watch(draw);
keepFresh(reread);
