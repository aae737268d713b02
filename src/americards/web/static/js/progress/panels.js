// What to practise, the worst moves, and the record against the bots.

import { h } from "../lib/dom.js";
import { figureRow, underTitles } from "../lib/figures.js";
import { t, tn } from "../lib/words.js";
import { pointsText } from "../table/weighed.js";
import { date } from "./losses.js";

/** It gives no loss, since a theme may share its name with a part that is wider. @param {Wire.ProgressView} view */
export function practise({ game, practise: theme }) {
  const why = theme
    ? [
        t("Of the puzzle themes, this one has cost you the most lately."),
        t("{faults} of your last {decisions} such decisions were slips or mistakes.", {
          faults: theme.faults,
          decisions: theme.decisions,
        }),
      ]
    : [t("No kind of decision goes wrong often enough to single out.")];
  const href = `/puzzles/${game}${theme ? `?${new URLSearchParams({ theme: theme.key })}` : ""}`;
  return h(
    "section.practise.panel",
    {},
    h("h2", {}, h("small", {}, t("Practise next")), " ", theme?.title ?? t("A bit of everything")),
    h("p", {}, why.join(" ")),
    h("a.button.primary", { href }, t("Solve puzzles")),
  );
}

/** @param {Wire.ProgressView} view @param {ProgressWords} words */
export function worstMoves({ worst, parts }, words) {
  const move = (/** @type {string} */ role, /** @type {string} */ notation) => {
    const { shown, said } = words.label(notation);
    const drawn = h("b", { role: "img", "aria-label": said }, shown);
    return h("span.made", {}, h("small", {}, role), " ", drawn, " ");
  };
  const row = (/** @type {Wire.WorstMove} */ each) => {
    const part = parts.find(({ key }) => key === each.part)?.title;
    const verdict = each.verdict === "mistake" ? t("Mistake") : t("Slip");
    const content = [
      h("span.what", {}, h(`b.is-${each.verdict}`, {}, verdict), ` ${part} · ${date(each.at)} `),
      move(t("Played"), each.played),
      move(t("Better"), each.best),
    ];
    const href = `/t/${each.table}/replay?deal=${each.deal}&move=${each.move}&review=1`;
    const key = { "data-key": `${each.table} ${each.at} ${each.deal}` };
    return h("li", key, each.table ? h("a", { href }, content) : h("div", {}, content));
  };
  return h(
    "section.worst.panel",
    {},
    h("h2", {}, t("Your worst recent moves")),
    h("ol", {}, worst.map(row)),
  );
}

/** @param {Wire.ProgressView} view @param {ProgressWords} words */
export function record({ levels }, words) {
  const row = (/** @type {Wire.LevelRecord} */ each) => {
    const { title, matches, won, deals, lead, standing } = each;
    const played = deals ? tn("{count} deal", "{count} deals", deals) : t("Not played");
    const said = {
      ahead: t("You are ahead"),
      behind: t("You are behind"),
      unclear: t("Too early to tell"),
    };
    const flags = { good: standing === "ahead", bad: standing === "behind" };
    return figureRow([
      [title, " ", h("small", {}, played)],
      matches ? t("{won} of {matches}", { won, matches }) : "–",
      deals
        ? [h("b", { class: flags }, pointsText(lead)), " ", h("small", {}, said[standing])]
        : "–",
    ]);
  };
  const rows = levels.filter(({ level, deals }) => deals || level !== "random").map(row);
  const lead = [words.lead, " ", h("small", {}, t("more than the bots"))];
  const titles = [t("Level"), t("Matches won"), lead];
  return h(
    "section.record.panel",
    {},
    h("h2", {}, t("Against the bots")),
    levels.some(({ deals }) => deals)
      ? h("div.figures", {}, h("table", {}, underTitles(titles, rows)))
      : h("p", {}, t("Your matches against bots will be counted here. Daily deals are not.")),
  );
}
