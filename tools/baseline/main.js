// Lists what the pages under a folder use and the oldest supported browsers lack.
// The linters made for this miss CSS functions, shorthands, needed prefixes and methods.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { inTemplate } from "./markup.js";
import { inScript } from "./scripts.js";
import { inStyles } from "./styles.js";
import { lacking } from "./support.js";

const READERS = new Map([
  [".css", inStyles],
  [".html", inTemplate],
  [".js", inScript],
]);

// A browser that lacks one of these ignores it, and the page works as well.
const HARMLESS = new Set([
  ":-moz-range-thumb",
  ":-webkit-slider-thumb",
  "-webkit-tap-highlight-color",
  "autocapitalize=",
  "autocorrect=",
  "cursor",
  "field-sizing",
  "font-family",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "title=",
]);

/** @param {string} path */
function faultsIn(path) {
  try {
    const uses = READERS.get(extname(path))?.(readFileSync(path, "utf8")) ?? [];
    return uses.flatMap(({ line, name, feature, prefixes }) => {
      const browsers = HARMLESS.has(name.split(": ")[0]) ? [] : lacking(feature, prefixes);
      return browsers.length ? `${path}:${line}: ${name} is not in ${browsers.join(", ")}` : [];
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [`${path}: the syntax is too new: ${error.message}`];
  }
}

const paths = readdirSync(process.argv[2], { recursive: true, encoding: "utf8" })
  .filter((name) => READERS.has(extname(name)))
  .map((name) => join(process.argv[2], name));
const faults = new Set(paths.sort().flatMap(faultsIn));
for (const fault of faults) console.log(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
