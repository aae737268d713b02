// Giving a member's place to a phone, by a QR code.

import { call } from "../lib/api.js";
import { button, PRIMARY } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { linkField, localWarning, qrPicture } from "../lib/link.js";
import { compareNames } from "../lib/names.js";
import { t } from "../lib/words.js";

/** @import { EveningPage } from "./page.js" */

/** @param {EveningPage} page @param {Wire.Attendee} member @param {() => void} back */
async function showCode(page, { id, name, has_device: hadDevice }, back) {
  /** @type {Wire.Link} */
  const { url, qr } = await call(`${page.clubPath}/members/${id}/link`, {});
  const draw = () => {
    const taken = !hadDevice && page.view.present.find((each) => each.id === id)?.has_device;
    const line = taken
      ? t("✓ {name} now has a device.", { name })
      : t("Let {name} scan this. It works once, within a day.", { name });
    return h(
      "div.invite",
      {},
      h("p", { role: "status", class: { good: taken } }, line),
      !taken && [
        hadDevice &&
          h(
            "p.warning",
            {},
            t("When it is used, the device that holds the place now is shut out of the club."),
          ),
        localWarning(url),
        qrPicture(qr),
        linkField(url),
        !hadDevice && !page.member && button(t("This is me"), () => claim(page, id, name)),
      ],
      button(t("Back to the list"), back, taken ? PRIMARY : {}),
    );
  };
  page.open({ title: name, draw });
}

/** @param {EveningPage} page @param {string} id @param {string} name */
function claim(page, id, name) {
  if (!confirm(t("Take the place of {name} on the roster as your own?", { name }))) return;
  page.act(async () => {
    await call(`${page.clubPath}/claim`, { member: id });
    location.reload();
  });
}

/** @param {EveningPage} page @param {string[]} [only] these members */
export function givePlaces(page, only) {
  const again = () => givePlaces(page, only);
  const row = (/** @type {Wire.Attendee} */ member) => {
    const { id, name, has_device: hasDevice } = member;
    const named = { "aria-description": name };
    const show = () => page.act(() => showCode(page, member, again));
    return h(
      "li",
      { "data-key": id },
      h("span", {}, h("bdi", {}, name), !hasDevice && h("small", {}, t("no device"))),
      hasDevice
        ? button(t("New device"), show, named)
        : button(t("QR code"), show, { ...named, ...PRIMARY }),
    );
  };
  const draw = () => {
    const members = page.view.present.filter(({ id, you }) => !you && (only?.includes(id) ?? true));
    members.sort((a, b) => +a.has_device - +b.has_device || compareNames(a.name, b.name));
    return [
      h("p", {}, t("The phone that scans a member’s code gets their place, seat and results.")),
      h("ul.places", {}, members.map(row)),
    ];
  };
  page.open({ title: t("Give a place by QR code"), draw });
}
