// Runs in the page, for clipping.py.
({ names, sideways, inSight }) => {
  const SLACK = 1; // pixels
  const LONGEST_WORD = 16; // a longer one may be broken
  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
  const panel = document.querySelector(".overlay");
  const found = new Set();
  const once =
    (find, known = new Map()) =>
    (element) =>
      (known.has(element) ? known : known.set(element, find(element))).get(element);
  const css = once((element) => getComputedStyle(element));
  const within = (element, selector) => selector && element.closest(selector);
  const report = (fault, text, element) => {
    const path = [element.parentElement, element].map((each) =>
      each.id ? `#${each.id}` : [each.localName, ...each.classList].join("."),
    );
    found.add(`${fault}: "${text.trim().slice(0, 60)}" in ${path.join(" > ")}`);
  };

  const isRead = (element) =>
    (dialog
      ? dialog.contains(element)
      : !panel?.parentElement.contains(element) || panel.contains(element)) &&
    !element.closest(".unseen, .flying, option, textarea") &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.1);
  }

  /** A line's box is taller than its ink. */
  const ink = ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6);
  const pastSides = (a, b, slack = SLACK) => a.left < b.left - slack || a.right > b.right + slack;
  const pastEnds = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  /** The element and the ancestors that can clip it. */
  function* frames(element) {
    let escapes = false;
    for (let each = element; each !== document.body; each = each.parentElement) {
      const { position, display } = css(each);
      if (escapes && position === "static") continue;
      if (display !== "inline" && display !== "contents") yield each;
      if (position === "fixed") return;
      escapes = position === "absolute";
    }
  }

  /** What keeps this box from being seen whole, even by scrolling. */
  function cut(element, box) {
    let [across, down] = [box, box];
    let isBoxed = false;
    for (const frame of frames(element)) {
      const { overflowX, overflowY, textOverflow, backgroundColor, position } = css(frame);
      const edge = frame.getBoundingClientRect();
      if (within(element, sideways) && scrolls(overflowX)) across = edge;
      if (scrolls(overflowY)) {
        const isReversed = css(frame).flexDirection === "column-reverse";
        if (!isReversed && down.top + frame.scrollTop < edge.top - SLACK) return "out of reach";
        down = edge;
      }
      if (overflowX !== "visible" && pastSides(across, edge)) return "cut";
      if (overflowY !== "visible" && pastEnds(down, edge)) return "cut";
      const isShortened = textOverflow === "ellipsis" && frame.scrollWidth > frame.clientWidth;
      if (isShortened && overflowX !== "visible") return "cut";
      if (!isBoxed && (frame.matches("td, th, button") || backgroundColor !== "rgba(0, 0, 0, 0)")) {
        if (pastSides(across, edge) || pastEnds(down, edge)) return "spills out";
        isBoxed = true;
      }
      if (position === "absolute") isBoxed = true;
      if (position === "fixed" && pastEnds(down, screen)) return "off the screen";
    }
    return pastSides(across, screen) || down.top + scrollY < -SLACK ? "off the screen" : null;
  }

  const isInSight = (element, box) =>
    !pastEnds(box, screen) &&
    !pastSides(box, screen) &&
    [...frames(element)].every((frame) => {
      const edge = frame.getBoundingClientRect();
      return css(frame).overflow === "visible" || !(pastEnds(box, edge) || pastSides(box, edge));
    });

  /** What floats over the page passes, or is scrolled from under. */
  const layerOf = once((element) => {
    const canScroll = (each) =>
      each === document.documentElement || scrolls(css(each).overflowY)
        ? each.scrollHeight > each.clientHeight
        : canScroll(each.parentElement);
    const floats = (each) =>
      css(each).position === "fixed" ||
      (css(each).position === "sticky" && canScroll(each.parentElement));
    let each = element;
    while (each && !floats(each)) each = each.parentElement;
    return each;
  });

  function coverOf(element, box) {
    const paints = (each) =>
      each instanceof SVGGeometryElement ||
      each.matches("img, use") ||
      css(each).backgroundImage !== "none" ||
      css(each).backgroundColor !== "rgba(0, 0, 0, 0)";
    for (const x of [box.left + 2, box.left + box.width / 2, box.right - 2]) {
      if (document.elementFromPoint(x, box.top + box.height / 2) === element) continue;
      const stack = document.elementsFromPoint(x, box.top + box.height / 2);
      const cover = stack
        .slice(0, Math.max(0, stack.indexOf(element)))
        .find(
          (each) => paints(each) && css(each).opacity !== "0" && layerOf(each) === layerOf(element),
        );
      if (cover) return cover;
    }
    return null;
  }

  /** The letters of a shortened name that can be seen. */
  function legible(nodes) {
    const letters = nodes.flatMap((node) => {
      const frame = [...frames(node.parentElement)].find(
        (each) => css(each).overflowX !== "visible",
      );
      const edge = frame?.getBoundingClientRect() ?? screen;
      const endsInDots = frame?.scrollWidth > frame?.clientWidth && css(frame).display !== "flex";
      const dots = endsInDots ? parseFloat(css(frame).fontSize) : 0;
      const isSeen = (box) => box.right <= edge.right - dots + SLACK && !pastEnds(ink(box), edge);
      return node.data.split("").filter((_, at) => rectsOf(node, at, at + 1).every(isSeen));
    });
    return letters.join("").trim();
  }

  function readFields() {
    for (const field of [...document.querySelectorAll("select, input")].filter(isRead)) {
      const box = field.getBoundingClientRect();
      const fault = cut(field, box);
      if (fault) report(fault, field.value, field);
      if (field instanceof HTMLSelectElement) {
        if (css(field).whiteSpace === "normal") continue; // it wraps
        // Any of them may be chosen. A select is by nature as wide as its longest.
        const copy = field.cloneNode();
        copy.style.cssText = "position: fixed; width: auto; min-width: 0; max-width: none";
        field.after(copy);
        for (const { text } of within(field, names) ? [] : field.options) {
          copy.replaceChildren(new Option(text));
          if (copy.getBoundingClientRect().width > box.width + SLACK) report("cut", text, field);
        }
        copy.remove();
      } else if (field.type === "number" && field.scrollWidth > field.clientWidth) {
        report("cut", field.value, field);
      } else if (field.placeholder && !field.value) {
        const { fontSize, fontFamily, paddingLeft, paddingRight } = css(field);
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.font = `${fontSize} ${fontFamily}`;
        const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        if (pen.measureText(field.placeholder).width > room)
          report("cut", field.placeholder, field);
      }
    }
  }

  function readNames(nodes) {
    const seen = new Map();
    for (const [name, parts] of Map.groupBy(nodes, (node) => within(node.parentElement, names))) {
      if (!name) continue;
      const [whole, shown] = [name.textContent.trim(), legible(parts)];
      if (shown.length < Math.min(3, whole.length)) report("cut to nothing", whole, name);
      else if ((seen.get(shown) ?? whole) !== whole) report("looks like another", whole, name);
      seen.set(shown, whole);
    }
  }

  function readLines(nodes) {
    const lines = [];
    for (const node of nodes) {
      const element = node.parentElement;
      const boxes = rectsOf(node).map(ink);
      for (const box of boxes) {
        const fault = cut(element, box);
        if (fault && !(fault === "cut" && within(element, names)))
          report(fault, node.data, element);
        if (!fault) lines.push({ node, element, box });
      }
      if (boxes.length < 2 || within(element, names) || css(element).hyphens === "auto") continue;
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}−+]+/gu)) {
        const rows = new Set(rectsOf(node, index, index + word.length).map(({ top }) => top));
        if (rows.size > 1 && word.length <= LONGEST_WORD) report("broken word", word, element);
      }
    }
    return lines;
  }

  /** Of the lines that are on the screen as it is scrolled. */
  function readCovers(lines) {
    for (const [at, { node, element, box }] of lines.entries()) {
      const cover = coverOf(element, box);
      if (cover) report(`covered by ${cover.closest("[class]")?.classList}`, node.data, element);
      for (const other of lines.slice(at + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > SLACK && down > SLACK && layerOf(element) === layerOf(other.element))
          report(`overlaps "${other.node.data.trim().slice(0, 20)}"`, node.data, element);
      }
    }
  }

  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations < Infinity) animation.finish();
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  for (let node; (node = walker.nextNode()); ) {
    if (node.data.trim() && isRead(node.parentElement)) nodes.push(node);
  }
  readFields();
  readNames(nodes);
  for (const element of inSight ? [...document.querySelectorAll(inSight)].filter(isRead) : []) {
    if (!isInSight(element, element.getBoundingClientRect()))
      report("out of sight", element.textContent, element);
  }
  const lines = readLines(nodes);
  const start = scrollY;
  const height = dialog ? 0 : document.documentElement.scrollHeight - screen.height;
  const stops = [start];
  for (let top = 0; height > 0 && top < height + screen.height * 0.9; top += screen.height * 0.9)
    stops.push(top);
  for (const top of stops) {
    scrollTo({ top, behavior: "instant" });
    const moved = lines.map((line) => {
      const { x, y, width, height } = line.box;
      const shift = layerOf(line.element) ? 0 : start - scrollY;
      return { ...line, box: new DOMRect(x, y + shift, width, height) };
    });
    readCovers(
      moved.filter(({ element, box }) => !pastEnds(box, screen) && isInSight(element, box)),
    );
  }
  scrollTo({ top: start, behavior: "instant" });
  return [...found];
};
