// The live link, its withdrawal, and keeping the match in one's own history.

import { messageOf } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { linkField, localWarning } from "../lib/link.js";
import { guardRepeat, openDialog } from "../lib/presses.js";
import { t } from "../lib/words.js";
import { withLink } from "./live.js";

/** The live link that is on show. */
let shown = "";

/** @param {LivePad} live */
export function setUpSharing(live) {
  byId("open-share").addEventListener("click", () => {
    byId("link-news").textContent = "";
    openDialog("share");
  });
  const button = byId("withdraw-link");
  button.addEventListener("click", async () => {
    const question = t(
      "Withdraw the live link and make a new one? The other phones and screens stop following until they open the new link.",
    );
    if (!confirm(question)) return;
    button.toggleAttribute("disabled", true);
    byId("link-news").textContent = await live
      .send("link", {})
      .then(() => t("The old link is withdrawn. This is the new one."), messageOf);
    button.toggleAttribute("disabled", false);
    button.focus();
  });
}

/** @param {Wire.PadView} pad */
export function drawLink(pad) {
  byId("open-share").hidden = pad.withdrawn;
  byId("withdraw-link").hidden = !pad.keeper;
  const path = withLink(`/pad/${pad.id}`, pad);
  if (path === shown || pad.withdrawn) return;
  shown = path;
  // So that a reload works after the pen is handed over, and the address can be passed on.
  if (pad.link) history.replaceState(null, "", path + location.hash);
  const box = byId("live-link");
  const url = box.dataset.address + path;
  const line = t(
    "Open this on the other phones or a TV. They follow the score, and cannot change it.",
  );
  const src = withLink(`/pad/${pad.id}/qr.svg`, pad);
  box.replaceChildren(
    localWarning(url) ?? "",
    h("p", {}, line),
    h("img.qr", { src, alt: t("QR code of the live link") }),
    linkField(url),
  );
}

/** @param {LivePad} live */
export function keepButton(live) {
  const { kept, keeper, you, names } = live.pad;
  const onclick = () => {
    drawKeep(live);
    openDialog("keep");
  };
  let label = kept ? t("In your history") : t("Keep in my history");
  if (keeper)
    label = you ? t("You are {name}", { name: names[you - 1] }) : t("Which player are you?");
  return h("button", { type: "button", "data-key": "keep", onclick }, label);
}

/** @param {LivePad} live */
function drawKeep(live) {
  const { kept, keeper, withdrawn, you, names } = live.pad;
  const form = /** @type {HTMLFormElement} */ (byId("keep-form"));
  const problem = h("p.bad", { role: "alert" });
  const attempt = async (/** @type {() => Promise<void>} */ request) => {
    try {
      await request();
      /** @type {HTMLDialogElement} */ (byId("keep")).close();
      guardRepeat();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  const takeOut = async () => {
    await live.ask("keep/remove");
    if (withdrawn) location.assign("/history");
    else await live.refresh(0);
  };
  const options = [t("I would rather not say"), ...names].map((name, seat) =>
    h("option", { value: seat, selected: seat === you }, name),
  );
  const line = t("This match goes in your history, and so do those that follow by “Play again”.");
  const keeping = [
    h("p", {}, line),
    h(
      "label.setting.whole",
      {},
      t("Which player are you?"),
      h("select.wraps", { name: "seat" }, options),
    ),
  ];
  const out = { type: "button", onclick: () => attempt(takeOut) };
  form.replaceChildren(
    h(
      "div",
      {},
      withdrawn ? h("p", {}, copyText()) : keeping,
      problem,
      !withdrawn && h("button.primary", {}, kept ? t("Save") : t("Keep this match")),
      kept && !keeper && h("button.remove", out, t("Take it out of my history")),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => live.send("keep", { seat: Number(new FormData(form).get("seat")) || null }));
  };
}

export function copyText() {
  return t(
    "The live link has been withdrawn. This is your copy from then. Ask the keeper for the new link to see more.",
  );
}
