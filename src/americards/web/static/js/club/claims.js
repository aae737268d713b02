// Asking for a place, and an organiser's answer.

import { messageOf } from "../lib/api.js";
import { button, PRIMARY } from "../lib/buttons.js";
import { h, toast } from "../lib/dom.js";
import { nameIfNone } from "../lib/player.js";
import { guardRepeat } from "../lib/presses.js";
import { recall, remember } from "../lib/storage.js";
import { t, tn } from "../lib/words.js";
import { ask, keepFocus } from "./ask.js";
import { change, claims, club, home, memberWith, organises, reread, say } from "./club.js";
import { placePicker } from "./picker.js";

let sending = false;

/** For what needs no question first. @param {string} route @param {object} body @param {string} done */
async function send(route, body, done) {
  if (sending) return;
  sending = true;
  try {
    await change(route, body);
    say(done);
  } catch (error) {
    toast(messageOf(error));
    await reread().catch(() => {});
  }
  sending = false;
  keepFocus();
  guardRepeat();
}

/** @param {Wire.ClubMember} member */
function heldWarning({ id, has_device: held }) {
  if (id === club.you.member) return t("This is your own place. If you consent, you lose it.");
  return (
    held &&
    t("Another device holds this place. If you consent, that device is shut out of the club.")
  );
}

/** @param {Wire.ClubPerson} person */
function claimNotice(person) {
  const member = memberWith(person.claim);
  if (!member) return null;
  const { name } = member;
  const route = `/people/${person.id}/claim`;
  const answer = (/** @type {boolean} */ agree) => ({ member: member.id, agree });
  const warning = heldWarning(member);
  const title = t("Give the place of {name} to this person?", { name });
  const consent = () =>
    warning
      ? ask({
          title,
          says: [warning],
          action: t("Consent"),
          grave: true,
          send: () => change(route, answer(true)),
        })
      : send(route, answer(true), t("{name} has their place.", { name }));
  const refuse = () =>
    ask({
      title: t("Refuse them the place of {name}?", { name }),
      says: [
        t(
          "They stay in the club without a place, and can see its results. To shut them out, remove them under Members.",
        ),
      ],
      action: t("Refuse"),
      grave: true,
      send: () => change(route, answer(false)),
    });
  const text =
    person.name === name
      ? t("Somebody has joined as {name}. Is it them?", { name })
      : t("{person} asks for the place of {name}.", { person: person.name, name });
  return h(
    "div.notice",
    { "data-key": person.id, tabindex: -1 },
    h("p", {}, h("b", {}, text), warning && h("small.bad", {}, warning)),
    h("p.choices", {}, button(t("Refuse"), refuse), button(t("Consent"), consent, PRIMARY)),
  );
}

export function claimNotices(most = Infinity) {
  const rest = claims().length - most;
  const more = tn(
    "{count} more person asks for a place",
    "{count} more people ask for a place",
    rest,
  );
  return [
    claims().slice(0, most).map(claimNotice),
    rest > 0 && h("a", { href: `${home}/members` }, more),
  ];
}

function choosePlace() {
  // An organiser gets theirs unasked, and must not shut anybody out by a slip.
  const picker = placePicker(
    club.members.filter((each) => each.active && !(organises() && each.has_device)),
  );
  ask({
    title: t("Your place"),
    fields: picker.element,
    action: t("This is me"),
    async send() {
      const { place, name } = picker.read();
      await change("/claim", place ? { member: place.id } : { name });
      await nameIfNone(name);
    },
  });
}

/** For whoever has no place. @param {() => void} [declined] lets an organiser who does not play put it away */
export function placeNotice(declined) {
  const { member, claim } = club.you;
  const key = `no-place.${club.id}`;
  const mayDecline = declined && organises();
  const askedKey = `asked-for.${club.id}`;
  const asked = memberWith(recall(askedKey));
  if (claim || (member && asked)) remember(askedKey, claim ?? "");
  if (member || (mayDecline && recall(key))) return null;
  const name = memberWith(claim)?.name;
  const notice = (/** @type {Child} */ text, /** @type {Child[]} */ ...choices) =>
    h("div.notice", { "data-key": "place" }, h("p", {}, text), h("p.choices", {}, choices));
  if (name) {
    const stop = () => {
      remember(askedKey, "");
      send("/claim", { member: null }, t("You have no place on the roster."));
    };
    const text = h(
      "b",
      {},
      t("Waiting for an organiser to confirm that you are {name}.", { name }),
    );
    return notice(
      [text, h("small", {}, t("You can look around meanwhile."))],
      button(t("That is not me"), stop),
    );
  }
  const decline = () => {
    remember(key, "yes");
    declined?.();
    keepFocus();
    guardRepeat();
  };
  const why = asked
    ? t("An organiser has not given you the place of {name}.", { name: asked.name })
    : t("You have no place on the roster.");
  return notice(
    [
      h("b", {}, organises() ? t("Do you play too?") : why),
      h("small", {}, t("With a place, you are drawn to tables and your results count.")),
    ],
    mayDecline && button(t("I do not play"), decline),
    button(t("Choose my place"), choosePlace),
  );
}
