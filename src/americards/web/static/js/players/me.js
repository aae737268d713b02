// A player's own page: their name, recovery key, devices and data.

import { call, messageOf } from "../lib/api.js";
import { button, PRIMARY } from "../lib/buttons.js";
import { byId, h, patch, toast } from "../lib/dom.js";
import { ownName, rename } from "../lib/player.js";
import { guardRepeat, openDialog } from "../lib/presses.js";
import { forgetAll } from "../lib/storage.js";
import { moment, t } from "../lib/words.js";
import { belongings } from "./belongings.js";
import { newKey } from "./key.js";
import { showDeviceLink } from "./link.js";

const LOOK_MS = 3000; // for the device that a link on screen is about to add
const LINK_MS = 600_000;
const FORGET_MS = 300_000;

/** @type {Wire.Belongings | null} */
let me = null;
/** @type {Wire.ListedDevice[]} */
let devices = [];
let showsKey = false;
let busy = false;
let linkEnds = 0;

/** One thing at a time, so that a double tap does it once. @param {() => Promise<unknown>} action */
const once = (action) => async () => {
  if (busy) return;
  busy = true;
  try {
    await action();
  } catch (error) {
    toast(messageOf(error));
    await refresh();
  } finally {
    busy = false;
    guardRepeat();
  }
};

/** @param {string} id @param {string} text @param {"good" | "bad" | ""} mood */
function tell(id, text, mood = "good") {
  Object.assign(byId(id), { textContent: text, className: mood });
}

async function refresh() {
  try {
    /** @type {Wire.Belongings} */
    const now = await call("/me/belongings");
    if (me && now.id !== me.id) return location.reload(); // signed out, or changed in another tab
    const before = devices;
    [me, devices] = [now, await call("/me/devices")];
    const hasGrown = devices.some(({ id }) => before.every((old) => old.id !== id));
    // The first list may come after a link has been made.
    if (linkEnds && before.length > 0 && hasGrown) {
      dropLink();
      tell("device-state", t("The device has been added."));
    }
    tell("trouble", "", "bad");
    drawDevices();
    if (!showsKey) drawKey();
  } catch (error) {
    tell("trouble", messageOf(error), "bad");
  }
}

function drawKey() {
  const text = me?.has_key
    ? t("You have a key. If you have lost it, or someone else may have seen it, make a new one.")
    : t(
        "Ten words that bring everything back on a new device, if you lose this one or clear its cookies.",
      );
  const make = me?.has_key
    ? button(t("Make a new key"), makeKey)
    : button(t("Make a recovery key"), makeKey, PRIMARY);
  patch(byId("key-state"), h("p", {}, text), h("div.choices", {}, make));
}

const makeKey = once(async () => {
  if (me?.has_key && !confirm(t("Make a new key? The one that you have stops working."))) return;
  const done = () => {
    showsKey = false;
    drawKey();
    byId("key-state").querySelector("button")?.focus();
    guardRepeat();
  };
  byId("key-state").replaceChildren(...newKey(await call("/me/recovery", {}), done));
  showsKey = true;
  if (me) me.has_key = true;
  byId("key-state").querySelector("p")?.focus({ preventScroll: true });
  byId("key").scrollIntoView();
});

/** @param {Wire.ListedDevice} device */
const labelOf = ({ label }) => label || t("Unknown device");

function drawDevices() {
  const rows = devices.map((device) => {
    const { id, seen, current } = device;
    const note = current ? t("This device") : t("Last seen {time}", { time: moment(seen) });
    const props = { type: "button", "aria-describedby": `device-${id}` };
    return h(
      "li",
      { "data-key": id },
      h("span", { id: `device-${id}` }, h("b", {}, labelOf(device)), h("small", {}, note)),
      h("button", { ...props, onclick: once(() => signOut(device)) }, t("Sign out")),
    );
  });
  patch(byId("device-list"), rows);
  byId("sign-out-others").hidden = devices.length < 3;
}

/** @param {Wire.ListedDevice} device */
function questionAbout(device) {
  if (!device.current) return t("Sign out {device}?", { device: labelOf(device) });
  const things = me && !me.has_key && devices.length === 1 && belongings(me);
  return things
    ? t("You have no recovery key and no other device. Sign out, and lose {things} for good?", {
        things,
      })
    : t("Sign out this device?");
}

/** @param {Wire.ListedDevice} device */
async function signOut(device) {
  if (!confirm(questionAbout(device))) return;
  await call(`/me/devices/${device.id}/sign-out`, {});
  if (device.current) {
    forgetAll();
    location.replace("/");
  } else await signedOut();
}

async function signedOut() {
  dropLink();
  await refresh();
  const advice = t("If someone else has had a device of yours, make a new recovery key too.");
  tell("device-state", `${t("Signed out.")} ${advice}`, "");
  byId("add-device").focus();
}

function dropLink() {
  linkEnds = 0;
  byId("new-device").replaceChildren();
}

byId("sign-out-others").onclick = once(async () => {
  if (!confirm(t("Sign out every device but this one?"))) return;
  await call("/me/devices/sign-out-others", {});
  await signedOut();
});

byId("add-device").onclick = once(async () => {
  tell("device-state", "");
  await showDeviceLink(byId("new-device"));
  linkEnds = Date.now() + LINK_MS;
});

setInterval(() => {
  if (linkEnds > Date.now()) refresh();
  else dropLink();
}, LOOK_MS);

const nameField = /** @type {HTMLInputElement} */ (byId("own-name"));
nameField.oninput = () => tell("name-state", "");
byId("name-form").onsubmit = async (event) => {
  event.preventDefault();
  try {
    await rename(nameField.value);
    nameField.value = ownName();
    tell("name-state", t("Your name is saved."));
  } catch (error) {
    tell("name-state", messageOf(error), "bad");
  }
};

const understood = /** @type {HTMLInputElement} */ (byId("understood"));
const allowForgetting = () => byId("forget-me").toggleAttribute("disabled", !understood.checked);
understood.onchange = allowForgetting;
byId("ask-to-forget").onclick = () => {
  understood.checked = false;
  allowForgetting();
  tell("forget-state", "");
  openDialog("forget");
};
byId("forget-me").onclick = once(async () => {
  tell("forget-state", t("Taking you out of your tables…"), "");
  try {
    await call("/me/forget", { id: me?.id ?? "" }, FORGET_MS);
  } catch (error) {
    return tell("forget-state", messageOf(error), "bad");
  }
  forgetAll();
  me = null;
  /** @type {HTMLDialogElement} */ (byId("forget")).close();
  const title = h("h1.page-title", { tabindex: -1 }, t("You have been forgotten"));
  const home = h("a.button.primary", { href: "/" }, t("Back to the card room"));
  const text = t("This device is now a newcomer to the room.");
  dropLink();
  byId("masthead-name").replaceChildren();
  for (const part of document.querySelectorAll(".me > *")) part.setAttribute("hidden", "");
  document.querySelector(".me")?.append(title, h("p.lead", {}, text), h("div.choices", {}, home));
  title.focus();
});

addEventListener("pageshow", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
