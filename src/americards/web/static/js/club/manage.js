// What an organiser can do to the roster.

import { call } from "../lib/api.js";
import { button, GRAVE } from "../lib/buttons.js";
import { h, icon } from "../lib/dom.js";
import { linkField, localWarning, qrPicture } from "../lib/link.js";
import { byName } from "../lib/names.js";
import { t } from "../lib/words.js";
import { ask, field, input, options, show } from "./ask.js";
import { change, club, home, organises } from "./club.js";
import { namesField } from "./pasted.js";

export function addMembers() {
  const names = namesField(club.members.map(({ name }) => name));
  names.text.required = true;
  names.text.dataset.first = "";
  ask({
    title: t("Add members"),
    fields: names.element,
    action: t("Add"),
    send: () => change("/members", { names: names.read() }),
  });
}

/** @param {Wire.ClubMember} member */
function rename({ id, name }) {
  const typed = input({ value: name, required: true, maxlength: 40, "data-first": true });
  const fields = field(t("Name"), typed, t("Earlier results get the new name too."));
  ask({
    title: t("Rename {name}", { name }),
    fields,
    action: t("Save"),
    send: () => change(`/members/${id}`, { name: typed.value }),
  });
  typed.select();
}

/** @param {Wire.ClubMember} member */
function givePlace({ id, name, has_device: held }) {
  const title = t("A link for {name}", { name });
  const warning =
    held && t("When it is used, the device that holds the place now is shut out of the club.");
  /** @type {Wire.Link} */
  let link;
  ask({
    title,
    says: [
      t("The link gives this place and its results to one device, and replaces any earlier link."),
      warning,
    ],
    action: t("Make a link"),
    async send() {
      link = await call(`${home}/members/${id}/link`, {});
    },
    next() {
      const line = t(
        "Let {name} scan this, or send it to them alone. It works once, within a day.",
        { name },
      );
      show(
        title,
        h("p", {}, line),
        localWarning(link.url),
        qrPicture(link.qr),
        linkField(link.url),
      );
    },
  });
}

/** @param {Wire.ClubMember} member */
function merge({ id, name, has_device: held }) {
  const others = byName(club.members.filter((each) => each.id !== id));
  const into = input({ required: true }, "select.wraps");
  into.append(
    ...options([["", t("Choose…")]], ""),
    ...options(
      others.map((each) => [each.id, each.name]),
      "",
    ),
  );
  const warning = h("p.bad", { role: "status" });
  into.onchange = () => {
    const both = held && others.find((each) => each.id === into.value)?.has_device;
    warning.textContent = both
      ? t(
          "Both have a device. The one that joined last keeps the place, and the other is shut out.",
        )
      : "";
  };
  ask({
    title: t("Merge {name} into another member", { name }),
    says: [
      t(
        "For one person who is listed twice. The results of {name} go to the other member, whose name is kept.",
        { name },
      ),
      t("This cannot be undone."),
    ],
    fields: [field(t("The same person as"), into), warning],
    action: t("Merge"),
    grave: true,
    send: () => change(`/members/${id}/merge`, { into: into.value }),
  });
}

/** @param {Wire.ClubMember} member */
function setActive({ id, name, active }) {
  ask({
    title: active ? t("Make {name} a former member?", { name }) : t("Bring {name} back?", { name }),
    says: [
      active
        ? t("A former member is in no draw. Their results stay, and you can bring them back.")
        : t("They can be drawn to tables again, and can join by the invitation."),
    ],
    action: active ? t("Make a former member") : t("Bring back"),
    grave: active,
    send: () => change(`/members/${id}`, { active: !active }),
  });
}

/** @param {Wire.ClubPerson} person */
function setOrganiser({ id, name, role }) {
  const on = role !== "organiser";
  const off =
    id === club.you.id
      ? t("You stay in the club, and only another organiser can make you one again.")
      : t("They stay in the club as a member.");
  ask({
    title: on
      ? t("Make {name} an organiser?", { name })
      : t("End the role of {name} as organiser?", { name }),
    says: [
      on
        ? t("An organiser runs evenings, corrects results and can remove anyone, you included.")
        : off,
    ],
    action: on ? t("Make organiser") : t("End the role of organiser"),
    grave: !on,
    send: () => change(`/people/${id}/organiser`, { on }),
  });
}

/** @param {Wire.ClubPerson} person */
function remove({ id, name, member }) {
  ask({
    title: t("Remove {name} from the club?", { name }),
    says: [
      t("Their devices are shut out of the club."),
      member && t("Their results stay, as a former member’s."),
      club.link && t("The invitation is replaced by a new one, since they know it."),
    ],
    action: t("Remove from the club"),
    grave: true,
    send: () => change(`/people/${id}/remove`),
  });
}

/** The choices for a place, for whoever holds it, or for both. @param {Wire.ClubMember} [member] @param {Wire.ClubPerson} [person] */
function choicesFor(member, person) {
  const own = person?.id === club.you.id;
  const organiser = person?.role === "organiser";
  const needed = organiser && club.people.filter(({ role }) => role === "organiser").length === 1;
  const retire = member?.active ? t("Make a former member") : t("Bring back");
  return [
    member && button(t("Rename"), () => rename(member)),
    member && !own && button(t("Give the place to a device"), () => givePlace(member)),
    member &&
      club.members.length > 1 &&
      button(t("Merge into another member"), () => merge(member)),
    person &&
      !needed &&
      button(organiser ? t("End the role of organiser") : t("Make organiser"), () =>
        setOrganiser(person),
      ),
    // For a member with a device, the room takes this as a removal.
    member && (!person || organiser || !member.active) && button(retire, () => setActive(member)),
    person && !own && button(t("Remove from the club"), () => remove(person), GRAVE),
  ].filter(Boolean);
}

/** Nothing, if the caller can change nothing about them. @param {Wire.ClubMember} [member] @param {Wire.ClubPerson} [placeless] */
export function manageButton(member, placeless) {
  // Whoever asks for a place may go by its name.
  const name = member?.name ?? t("{name} (no place)", { name: placeless?.name ?? "" });
  const person = placeless ?? club.people.find((each) => each.member === member?.id);
  if (
    organises()
      ? !member && choicesFor(member, person).length === 0
      : member?.id !== club.you.member
  )
    return null;
  const onclick = () =>
    !organises() && member
      ? rename(member)
      : show(name, h("div.menu", {}, choicesFor(member, person)));
  const label = organises() ? t("Manage {name}", { name }) : t("Rename {name}", { name });
  return h(
    "button.manage",
    { type: "button", onclick, "aria-label": label, title: label },
    icon("M4 20l1-4.5L16 4.5l3.5 3.5L8.5 19zM13.5 7l3.5 3.5"),
  );
}
