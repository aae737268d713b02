// Names out of whatever is pasted: lines, commas, a numbered list, or cells from a spreadsheet.

import { Refusal } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { nameKey } from "../lib/names.js";
import { listed, t, tn } from "../lib/words.js";
import { field, input } from "./ask.js";

const LONGEST_NAME = 40;
const MARKER = /^(#?\d+\s*[.):–-]\s*|#?\d+\s+|[-–—*•·◦▪]\s*)/;
const MAIL = /\S+@\S+\.\S+/g;
const PHONE = /\+?\d[\d -]{6,}\d/g;
const HEADING =
  /^((first|last|full) )?names?$|^(for|etter)?navn$|^(cog)?nom[ei]$|^(nr|no|n)\.?$|:$/i;
const AND = /\s+(?:and|og|e|&)\s+/;

/** The parts of a line that may be names. @param {string} line */
function cellsOf(line) {
  const parts = line.split(/[\t,;]/);
  const last = line.includes(",") ? (parts.pop() ?? "").split(AND) : [];
  return [...parts, ...last]
    .map((cell) =>
      cell
        .replace(MAIL, "")
        .replace(PHONE, "")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim(),
    )
    .map((cell) =>
      cell
        .replace(/^"(.*)"$|^"([^"]*)$|^([^"]*)"$/, "$1$2$3")
        .replace(MARKER, "")
        .trim(),
    )
    .filter((cell) => /[\p{L}\p{So}]/u.test(cell));
}

/**
 * Several lines of several cells may be a first name and a surname, or a row of people.
 * @param {string} text
 * @param {boolean} [byLine] whether each line is one person; by default it is guessed
 */
export function namesIn(text, byLine) {
  const rows = text
    .split(/[\r\n\u2028]+/)
    .map(cellsOf)
    .filter((cells) => cells.length > 0);
  if (rows.length > 1 && HEADING.test(rows[0][0])) rows.shift();
  const unsure = rows.length > 1 && rows.some((cells) => cells.length > 1);
  const joined =
    unsure && (byLine ?? (text.includes("\t") || rows.every(({ length }) => length === 2)));
  const names = joined ? rows.map((cells) => cells.slice(0, 2).join(" ")) : rows.flat();
  return { names, unsure, joined };
}

/** A field for a list, which shows how it is read. @param {string[]} taken the roster's names */
export function namesField(taken = []) {
  const text = input(
    { id: "pasted", rows: 5, autocapitalize: "words", spellcheck: "false" },
    "textarea",
  );
  const byLine = input({ type: "checkbox" });
  const choice = h("label.tick", { hidden: true }, byLine, t("Each line is one person"));
  const count = h("p.about", { role: "status" });
  const preview = h("ul.names");
  /** @type {boolean | undefined} */
  let chosen;

  function sorted() {
    const { names, unsure, joined } = namesIn(text.value, chosen);
    const seen = new Set(taken.map(nameKey));
    /** @type {string[]} */
    const again = [];
    const fresh = names.filter((name) =>
      seen.has(nameKey(name)) ? !again.push(name) : seen.add(nameKey(name)),
    );
    return { fresh, again: [...new Set(again)], unsure, joined };
  }

  const tooLong = (/** @type {string} */ name) => [...name].length > LONGEST_NAME;

  function draw() {
    const { fresh, again, unsure, joined } = sorted();
    choice.hidden = !unsure;
    byLine.checked = joined;
    const twice = t("Already listed: {names}. If that is somebody else, add a letter.", {
      names: listed(again),
    });
    patch(
      count,
      fresh.length > 0 && tn("{count} name.", "{count} names.", fresh.length),
      again.length > 0 && [" ", h("b", {}, twice)],
    );
    preview.replaceChildren(
      ...fresh.map((name) => h("li", { class: { bad: tooLong(name) } }, h("bdi", {}, name))),
    );
  }

  function read() {
    const { fresh } = sorted();
    const name = fresh.find(tooLong);
    if (!name) return fresh;
    const values = { name: name.slice(0, 2 * LONGEST_NAME), most: LONGEST_NAME };
    throw new Refusal(
      "bad-name",
      t("“{name}” is too long. A name has at most {most} characters.", values),
    );
  }

  text.addEventListener("input", draw);
  byLine.addEventListener("input", () => {
    chosen = byLine.checked;
    draw();
  });
  const help = t("Type or paste them, one to a line or with commas. Nobody needs a device.");
  return {
    element: h("div.asking", {}, field(t("Members’ names"), text, help), choice, count, preview),
    text,
    draw,
    read,
  };
}
