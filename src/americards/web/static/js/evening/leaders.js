// Who leads the evening.

import { button } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { figureRow, underTitles } from "../lib/figures.js";
import { t } from "../lib/words.js";
import { leaderFigures, leaderTitles, ranked } from "./words.js";

const AT_FIRST = 12;
let showsAll = false;

/** @param {import("./page.js").EveningPage} page */
export function leaders(page) {
  const { view } = page;
  const everyone = ranked(view);
  const shown = everyone.filter(({ you }, at) => showsAll || you || at < AT_FIRST);
  const rows = shown.map((each) => {
    const who = h("span.ranked", {}, h("span.rank", {}, each.rank), " ", h("bdi", {}, each.name));
    const props = { "data-key": each.id, class: { you: each.you } };
    return figureRow([who, ...leaderFigures(view, each)], props);
  });
  const toggle = () => {
    showsAll = !showsAll;
    page.draw();
  };
  const table = h("table", {}, underTitles([t("Player"), ...leaderTitles(view)], rows));
  const empty = view.duplicate
    ? t("Nobody leads until every table has played a deal.")
    : t("Nobody leads until the first match is over.");
  return h(
    "section.leaders",
    {},
    h("h2", {}, t("The evening’s leaders")),
    rows.length > 0 ? h("div.figures", {}, table) : h("p", {}, empty),
    everyone.length > AT_FIRST &&
      button(showsAll ? t("Show fewer") : t("Show everyone"), toggle, { "data-key": "all" }),
  );
}
