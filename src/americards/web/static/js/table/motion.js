// Cards and chips in motion. The page's own layout says where things are; this moves them there.

const EASE = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const GLIDE_MS = 320;
const FLY_MS = 420;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

function still() {
  return reduced.matches || document.documentElement.dataset.motion === "reduced";
}

/** The element that stands for a place: "seat-2", "pot". @param {string} name */
export function anchor(name) {
  return document.querySelector(`[data-anchor="${name}"]`);
}

/** The move that takes the middle of one box to the middle of another. @param {DOMRect} from @param {DOMRect} to */
function shift(from, to) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return { css: `translate(${x}px, ${y}px)`, distance: Math.hypot(x, y) };
}

/**
 * Change the page, and let each thing with `data-moves` glide from where it was.
 * A new one comes from the place that its `data-from` names. A page's first scene is just there.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function glide(root, change) {
  if (still() || !root.firstElementChild) return change();
  const movers = () => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-moves]")]);
  const before = new Map(
    movers().map((each) => [each.dataset.moves, each.getBoundingClientRect()]),
  );
  change();
  const moved = movers();
  for (const mover of moved) for (const running of mover.getAnimations()) running.cancel();
  const boxes = moved.map((mover) => mover.getBoundingClientRect());
  // All is measured first, since a measure after each `animate` would lay the page out again.
  const starts = moved.map(
    ({ dataset }) =>
      before.get(dataset.moves) ?? anchor(dataset.from ?? "")?.getBoundingClientRect(),
  );
  let arrivals = 0;
  moved.forEach((mover, at) => {
    const was = before.get(mover.dataset.moves);
    const from = starts[at];
    if (!from) return;
    const { css, distance } = shift(boxes[at], from);
    if (was && distance < 1) return;
    const start = was
      ? { transform: `${css} scale(${was.width / boxes[at].width})` }
      : { transform: `${css} scale(0.4)`, opacity: 0 };
    const delay = was ? 0 : 28 * arrivals++;
    mover.animate([start, { transform: "none", opacity: 1 }], {
      duration: GLIDE_MS,
      delay,
      easing: EASE,
      fill: "backwards",
    });
  });
}

/**
 * Send copies of elements to a place, just before a redraw takes the real ones away.
 * @param {Iterable<Element>} elements
 * @param {string} place
 */
export function flyTo(elements, place) {
  const target = anchor(place)?.getBoundingClientRect();
  if (!target || still()) return;
  for (const element of elements) {
    const box = element.getBoundingClientRect();
    if (box.width === 0) continue; // hidden for want of room
    const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
    copy.classList.add("flying");
    copy.inert = true;
    copy.style.cssText = `left:${box.x}px; top:${box.y}px; --size:${box.width}px`;
    document.body.append(copy);
    const end = `${shift(box, target).css} scale(0.5)`;
    const frames = [{}, { opacity: 1, offset: 0.75 }, { transform: end, opacity: 0 }];
    const flight = copy.animate(frames, { duration: FLY_MS, easing: "ease-in-out" });
    flight.onfinish = () => copy.remove();
  }
}
