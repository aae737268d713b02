// The people round a scorepad: their names and starting totals, and who has the pen.

import { messageOf } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { linkField, localWarning, qrPicture } from "../lib/link.js";
import { guardRepeat, openDialog } from "../lib/presses.js";
import { t } from "../lib/words.js";
import { copyText } from "./sharing.js";

const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

/** Why the pen could not be taken with this key. @type {Map<string | null, string>} */
const refusedKeys = new Map();

/** @param {LivePad} live */
export function setUpDialogs(live) {
  byId("open-players").addEventListener("click", () => {
    drawPlayers(live);
    drawHandover(live);
    openDialog("players");
  });
}

/** @param {LivePad} live */
function drawPlayers(live) {
  const { names, dealer, seats, start } = live.pad;
  const form = /** @type {HTMLFormElement} */ (byId("players-form"));
  const problem = h("p.bad", { role: "alert" });
  const field = (/** @type {string} */ value, /** @type {number} */ at) =>
    h(
      "label.setting",
      {},
      t("Player {seat}", { seat: at + 1 }),
      h("input", { name: "player", value, maxlength: 40, spellcheck: "false" }),
    );
  const total = (/** @type {string} */ name, /** @type {number} */ at) =>
    h(
      "label.setting",
      {},
      h("span", {}, t("{name} starts from", { name })),
      h("input", { name: "start", type: "number", value: start[at] }),
    );
  const options = seats.map((seat) =>
    h("option", { value: seat, selected: seat === dealer }, names[seat - 1]),
  );
  form.replaceChildren(
    ...names.map(field),
    h("label.setting", {}, t("Deals next"), h("select.wraps", { name: "dealer" }, options)),
    h("details", {}, h("summary", {}, t("Starting totals")), names.map(total)),
    problem,
    h("button.primary", {}, t("Save the players")),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    const typed = new FormData(form);
    // Only what was changed here: the pad may have moved on since the form was drawn.
    const chosen = Number(typed.get("dealer"));
    const body = {
      names: merged(live.pad.names, names, typed.getAll("player").map(String)),
      start: merged(live.pad.start, start, typed.getAll("start").map(Number)),
      dealer: chosen === dealer ? null : chosen,
    };
    try {
      await live.write("players", body);
      dialog("players").close();
      guardRepeat();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
}

/** @template Value @param {Value[]} now @param {Value[]} drawn @param {Value[]} typed */
function merged(now, drawn, typed) {
  return now.map((value, at) => (typed[at] === drawn[at] ? value : typed[at]));
}

/** @param {LivePad} live */
function drawHandover(live) {
  const box = byId("pen-link");
  const button = h("button", { type: "button" }, t("Hand over the pen"));
  button.onclick = async () => {
    // A second link would void the first, whichever of them is shown.
    button.toggleAttribute("disabled", true);
    try {
      /** @type {Wire.Link} */
      const { url, qr } = await live.ask("pen");
      const line = t(
        "Open this on the other phone within ten minutes. It then keeps the score, and this one follows.",
      );
      box.replaceChildren(localWarning(url) ?? "", h("p", {}, line), qrPicture(qr), linkField(url));
      box.querySelector("button")?.focus();
      guardRepeat();
      await live.refresh();
    } catch (error) {
      button.toggleAttribute("disabled", false);
      box.replaceChildren(button, h("p.bad", { role: "alert" }, messageOf(error)));
    }
  };
  box.replaceChildren(button);
}

/** What depends on who has the pen. @param {LivePad} live */
export function drawPen(live) {
  const { keeper } = live.pad;
  byId("open-players").hidden = !keeper;
  if (!keeper) dialog("players").close();
  const key = new URLSearchParams(location.hash.slice(1)).get("pen");
  if (key && keeper) history.replaceState(null, "", location.pathname + location.search);
  const onclick = () =>
    live.send("pen/take", { key }).catch((error) => {
      const renew = error.code === "no-link" ? ` ${t("Ask the keeper for a new one.")}` : "";
      refusedKeys.set(key, messageOf(error) + renew);
      drawPen(live);
    });
  const offer = h(
    "div.pen-offer",
    {},
    h("p", {}, t("You are asked to keep the score from this phone.")),
    h("button.primary", { type: "button", onclick }, t("Take the pen")),
    refusedKeys.has(key) && h("p.problem", { role: "alert" }, refusedKeys.get(key)),
  );
  if (live.pad.withdrawn) patch(byId("pad-pen"), h("p.warning", {}, copyText()));
  else patch(byId("pad-pen"), key && !keeper ? offer : null);
}
