// The pages that an invitation and the link to a place open, and the offer of a place to a regular.

import { call, messageOf, Refusal } from "../lib/api.js";
import { button } from "../lib/buttons.js";
import { byId, h, patch } from "../lib/dom.js";
import { nameIfNone, ownName } from "../lib/player.js";
import { leaveOnce } from "../lib/presses.js";
import { t } from "../lib/words.js";
import { onSubmit } from "./ask.js";
import { placePicker } from "./picker.js";

const page = byId("entrance");
const home = `/clubs/${encodeURIComponent(page.dataset.club ?? "")}`;
const key = location.hash.slice(1);

/** @param {string} above @param {string} title @param {...Child} children */
function show(above, title, ...children) {
  const head = h("header", {}, h("p", {}, above), h("h1.page-title", {}, h("bdi", {}, title)));
  page.replaceChildren(head, h("div.stack", {}, children));
}

/** @param {Child} fields @param {Child} last @param {() => Promise<string>} enter gives their name */
function entryForm(fields, last, enter) {
  const form = h(
    "form.panel.asking",
    {},
    fields,
    h("div.entering", {}, h("p.bad", { role: "alert" }), last),
  );
  const send = async () => {
    await nameIfNone(await enter());
    location.replace(home);
  };
  onSubmit(form, send, { leaves: true });
  return form;
}

/** @param {string} name @param {string} [member] */
async function join(name, member) {
  await call(`${home}/join`, { key, name: (member && ownName()) || name, member });
  return name;
}

/** @param {Wire.InvitedPlace[]} members */
function joinForm(members) {
  const picker = placePicker(members);
  const [note, submit] = [h("p.about", { role: "status" }), h("button.primary")];
  const form = entryForm(picker.element, [note, submit], () => {
    const { name, place } = picker.read();
    return join(name, place?.id);
  });
  function draw() {
    const { name, place } = picker.chosen();
    form.classList.toggle("named", name !== "");
    submit.textContent = name ? t("Join as {name}", { name }) : t("Join the club");
    const free = place ? t("An organiser will confirm that it is you.") : "";
    const held = t("Another device holds this place. An organiser can move it to this one.");
    const byKey = h("a", { href: "/recover" }, t("I have a recovery key"));
    patch(note, place?.has_device ? [held, " ", byKey] : free || null);
  }
  form.addEventListener("input", draw);
  draw();
  return form;
}

async function invitation() {
  /** @type {Wire.Invitation} */
  const { name, members, joined, returning } = await call(`${home}/invitation`, { key });
  if (joined) return location.replace(home);
  const back = (/** @type {string} */ name) =>
    entryForm(
      h("p", {}, t("Welcome back. Your place and your results have been kept.")),
      h("button.primary", {}, t("Join as {name}", { name })),
      () => join(name),
    );
  show(t("You are invited"), name, returning ? back(returning) : joinForm(members));
}

async function place() {
  /** @type {Wire.OfferedPlace} */
  const { club, name } = await call(`${home}/place`, { key });
  const line = t("This link gives you the place of {name}, with its results. It works once.", {
    name,
  });
  const take = () => call(`${home}/place/take`, { key }).then(() => name);
  const submit = h("button.primary", {}, t("Join as {name}", { name }));
  show(t("You are invited"), club, entryForm(h("p", {}, line), submit, take));
}

/** @param {{ club: string, name: string, by: string }} offer */
function offered({ club, name, by }) {
  const answer = (/** @type {boolean} */ accept) => call(`${home}/offer`, { accept });
  const decline = h("button", { type: "button" }, t("No thanks"));
  decline.onclick = () => leaveOnce(decline, () => answer(false).then(() => location.replace("/")));
  const lines = [
    t("A group that you play with has become a club, and {by} is its organiser.", { by }),
    t("The place of {name} has your results from that group, and is yours if you want it.", {
      name,
    }),
  ].map((line) => h("p", {}, line));
  const choices = [h("button.primary", {}, t("Join as {name}", { name })), decline];
  const accept = () => answer(true).then(() => name);
  show(t("You are invited"), club, entryForm(lines, choices, accept));
}

async function open() {
  try {
    if (!key)
      throw new Refusal(
        "no-link",
        t("The end of the link is missing. Copy all of it, or ask for it again."),
      );
    await (page.dataset.way === "join" ? invitation() : place());
  } catch (error) {
    const passing =
      error instanceof Refusal && !["no-link", "no-club", "removed"].includes(error.code);
    const way = passing
      ? button(t("Try again"), open)
      : h("a.button", { href: "/clubs" }, t("All your clubs"));
    const why = h("p", { role: "alert" }, messageOf(error));
    const title = passing ? t("The link could not be opened") : t("This link does not work");
    show("", title, h("div.panel.asking", {}, why, h("p.choices", {}, way)));
  }
}

// A new link to the same club differs only after the #.
addEventListener("hashchange", () => location.reload());
if (page.dataset.offer) offered(JSON.parse(page.dataset.offer));
else open();
