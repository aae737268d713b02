// Saying which member one is, or giving a new name.

import { Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { byName, isFound, nameKey } from "../lib/names.js";
import { ownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { field, input } from "./ask.js";

export const SEARCH_FROM = 16; // members

/** @param {(sought: string) => void} find */
export function searchField(find) {
  return h("input.search", {
    type: "search",
    autocomplete: "off",
    "aria-label": t("Search for a name"),
    placeholder: t("Search for a name"),
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => find(target.value),
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => key !== "Enter",
  });
}

/** @param {Wire.InvitedPlace[]} members */
export function placePicker(members) {
  const places = byName(members);
  const named = (/** @type {string} */ name) =>
    places.find((each) => nameKey(each.name) === nameKey(name));
  const own = named(ownName());
  const radios = places.map((each) =>
    input({ type: "radio", name: "place", checked: each === own }),
  );
  const name = input({
    maxlength: 40,
    value: places.length ? "" : ownName(),
    autocapitalize: "words",
  });
  const labels = places.map((each, at) =>
    h(
      "label",
      {},
      radios[at],
      h("span", {}, h("bdi", {}, each.name), each.has_device && h("small", {}, t("Has a device"))),
    ),
  );
  /** @param {string} sought */
  const find = (sought) => {
    for (const [at, label] of labels.entries()) label.hidden = !isFound(places[at].name, sought);
  };
  const list = h(
    "fieldset.places",
    {
      oninput: (/** @type {{ target: Element }} */ { target }) =>
        target.matches("[type=radio]") && Object.assign(name, { value: "" }),
    },
    h("legend", {}, t("Which of these are you?")),
    places.length >= SEARCH_FROM && searchField(find),
    h("div", {}, labels),
  );
  name.oninput = () => {
    for (const radio of radios) radio.checked = false;
  };

  /** Whoever types a name that is on the roster means that place. */
  function chosen() {
    const typed = name.value.trim();
    const place = places.find((_, at) => radios[at].checked) ?? named(typed);
    return { place, name: place?.name ?? typed };
  }

  function read() {
    if (chosen().name) return chosen();
    throw new Refusal(
      "bad-name",
      places.length ? t("Choose your name, or type it.") : t("Type your name."),
    );
  }

  const title = places.length ? t("Not on the list? Type your name") : t("Your name");
  return { element: [places.length > 0 && list, field(title, name)], chosen, read };
}
