// Building elements, and changing the page to match them without losing focus or motion.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "use", "path"]);
const SET_ELSEWHERE = new Set(["open", "inert"]);
const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit", "onkeydown"]);

/**
 * An element. Text children stay text, whoever wrote them.
 * @param {string} spec a tag and its classes: "button.primary"
 * @param {Record<string, any>} props attributes, handlers, and `vars` for custom properties
 * @param {...Child} children
 */
export function h(spec, props = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = /** @type {HTMLElement} */ (
    SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag)
  );
  const { class: flags = {}, vars = {}, ...attributes } = props;
  element.classList.add(...classes, ...Object.keys(flags).filter((name) => flags[name]));
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  if (tag === "use") addDrawing(props.href.slice(1));
  return element;
}

/** @typedef {{ drawings: string[], places: Record<string, number> }} Deck */
/** @type {Deck | undefined} */
let deck;

/** Put one of the deck's drawings in the page, with those that it is made of. @param {string} id */
function addDrawing(id) {
  if (document.getElementById(id)) return;
  deck ??= /** @type {Deck} */ (JSON.parse(window.deckDrawings ?? ""));
  const lacking = new Set([deck.drawings[deck.places[id]] ?? ""]);
  for (const drawing of lacking) {
    for (const [, part] of drawing.matchAll(/<use href="#([\w-]+)"/g)) {
      if (!document.getElementById(part)) lacking.add(deck.drawings[deck.places[part]]);
    }
  }
  document.querySelector(".deck > defs")?.insertAdjacentHTML("beforeend", [...lacking].join(""));
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || child === false) return [];
  if (child instanceof DocumentFragment) return [...child.childNodes];
  return [child instanceof Node ? child : document.createTextNode(String(child))];
}

/** Elements with the same tag, first class and key are the same thing. @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName}.${node.classList[0]}#${node.getAttribute("data-key")}`;
}

/**
 * Give `parent` these children, keeping the elements it already has wherever they match.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes].filter((node) => node !== toastBox);
  const wanted = nodes(children).map((fresh) => {
    const at = spare.findIndex((old) => identity(old) === identity(fresh));
    return at < 0 ? fresh : update(spare.splice(at, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const [kept, next] = /** @type {HTMLElement[]} */ ([old, fresh]);
  for (const { name } of [...kept.attributes]) {
    if (!next.hasAttribute(name) && !SET_ELSEWHERE.has(name)) kept.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (kept.getAttribute(name) === value) continue;
    // The content security policy forbids the style attribute, but not the style object.
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
    if (name === "value" && kept instanceof HTMLInputElement) kept.value = value;
  }
  for (const name of HANDLERS) Object.assign(kept, { [name]: next[name] });
  const chosen = next instanceof HTMLSelectElement ? next.value : null;
  patch(kept, [...next.childNodes]);
  if (kept instanceof HTMLSelectElement && kept.value !== chosen) kept.value = chosen ?? "";
  return kept;
}

/** For a field whose only label is in it. @param {string} label */
export const labelled = (label) => ({ "aria-label": label, placeholder: label });

/** @param {string} path */
export function icon(path) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** If what had the focus has gone from the page, this gets it. @param {Element | null} heir */
export function catchFocus(heir) {
  const isLost = document.activeElement?.matches("body, dialog:not([open]) *");
  if (!isLost || !(heir instanceof HTMLElement)) return;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

/** A copy of what the server put in a template element. @param {string} id */
export function fromTemplate(id) {
  return document.importNode(/** @type {HTMLTemplateElement} */ (byId(id)).content, true);
}

const toastBox = byId("toast");
let toastTimer = 0;

/** Tell of something that went wrong. @param {string} message */
export function toast(message) {
  // An open dialog covers everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toastBox);
  toastBox.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastBox.replaceChildren(), 4000);
}
