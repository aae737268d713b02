// What an organiser can do about the evening: who is here, its rounds, and its screen.

import { call } from "../lib/api.js";
import { button, PRIMARY } from "../lib/buttons.js";
import { h } from "../lib/dom.js";
import { linkField, localWarning } from "../lib/link.js";
import { t, tn } from "../lib/words.js";
import { givePlaces } from "./places.js";
import { Plan } from "./plan.js";
import { Ticks } from "./ticks.js";
import { isOpen, kindTitle, missingAt, sitterName, someNames } from "./words.js";

/** @import { EveningPage } from "./page.js" */

/** @param {{ id: string }[]} members */
const idsOf = (members) => members.map(({ id }) => id);

/** The main button, which stays in sight under a long list. @param {...Child} parts */
const foot = (...parts) => h("div.task-foot", {}, parts);

/** With the roster as it is now. @param {EveningPage} page @param {(club: Wire.ClubView) => void} open */
function withRoster(page, open) {
  page.act(async () => open(await call(page.clubPath)));
}

/** Seat them, and say where. Those who get no table are listed as waiting. @param {EveningPage} page @param {string} route @param {string[]} members */
async function seat(page, route, members, more = {}) {
  await page.live.send(route, { members, ...more });
  const lines = page.view.tables.flatMap(({ number, seats }) => {
    const names = seats.filter(({ member }) => members.includes(member ?? "")).map(sitterName);
    if (names.length === 0) return [];
    return t("Table {number} has room for {names}.", { number, names: someNames(names) });
  });
  page.news = lines.join(" ") || t("No table has room just now.");
}

/** @param {EveningPage} page @param {Wire.ClubView} club */
function latecomers(page, club) {
  const absent = () => {
    const here = new Set(idsOf(page.view.present));
    return club.members.filter(({ id, active }) => active && !here.has(id));
  };
  const ticks = new Ticks(absent, page.draw, { club });
  const send = () =>
    page.act(() => seat(page, "latecomers", ticks.chosen).then(() => page.close()));
  const help = page.view.duplicate
    ? t("They take bots’ seats, or wait for the next round.")
    : t("They join a table that has room. Three or more get a table of their own.");
  const draw = () => [
    h("p", {}, help),
    ticks.draw(),
    foot(button(t("Find them a seat"), send, { ...PRIMARY, disabled: ticks.chosen.length === 0 })),
  ];
  page.open({ title: t("Who has come late?"), draw });
}

/** @param {EveningPage} page */
function goneHome(page) {
  const ticks = new Ticks(() => page.view.present, page.draw);
  const send = () =>
    page.act(async () => {
      const { present } = page.view;
      const gone = present.filter(({ id }) => ticks.chosen.includes(id));
      const members = idsOf(present.filter((each) => !gone.includes(each)));
      await page.live.send("present", { members });
      page.news = t("Gone home: {names}.", { names: someNames(gone.map(({ name }) => name)) });
      page.close();
    });
  const disabled = () => ticks.chosen.length === 0;
  const draw = () => [
    h(
      "p",
      {},
      t("They are left out of the next draw. Their results stay, and so does their table."),
    ),
    ticks.draw(),
    foot(button(t("Mark as gone home"), send, { ...PRIMARY, disabled: disabled() })),
  ];
  page.open({ title: t("Who has gone home?"), draw });
}

/** @param {EveningPage} page @param {Wire.ClubView} club */
function nextRound(page, club) {
  const { game, duplicate, present, rounds } = page.view;
  let { kind } = page.view;
  const active = () => club.members.filter((member) => member.active);
  const ticks = new Ticks(active, page.draw, { chosen: idsOf(present), club });
  const plan = new Plan(page.clubId, page.draw);
  const send = () =>
    page.act(async () => {
      await page.live.send("rounds", { after: rounds.length, members: ticks.chosen, kind });
      page.news = "";
      page.close();
    });
  const way = (/** @type {Wire.ClubTable["kind"]} */ each) => {
    const choose = () => {
      kind = each;
      page.draw();
    };
    return button(kindTitle(each), choose, { "aria-pressed": each === kind });
  };
  const draw = () => {
    if (page.view.rounds.length !== rounds.length) {
      return h("p", { role: "status" }, t("The draw has just changed. Close this to see it."));
    }
    const open = page.view.tables.filter(isOpen).length;
    const unfinished = tn(
      "{count} table has not finished. It plays on, and its players are drawn again if they are ticked.",
      "{count} tables have not finished. They play on, and their players are drawn again if they are ticked.",
      open,
    );
    const people = ticks.chosen.length;
    const ways = { role: "group", "aria-label": t("How is it played?") };
    return [
      open > 0 && h("p.caution", {}, unfinished),
      page.hasPads && !duplicate && h("div.either", ways, way("pad"), way("table")),
      ticks.draw(),
      foot(
        h("p", { role: "status" }, plan.text({ game, people, kind, duplicate })),
        button(t("Draw the tables"), send, { ...PRIMARY, disabled: people < 2 }),
      ),
    ];
  };
  page.open({ title: t("Who plays round {round}?", { round: rounds.length + 1 }), draw });
}

/** @param {EveningPage} page */
export function takeBack(page) {
  const round = page.view.rounds.length;
  const question =
    round === 1
      ? t("Take the draw back? Its tables go, and so does this evening.")
      : t("Take back the draw of round {round}? Its tables go.", { round });
  if (!confirm(question)) return;
  page.news = "";
  page.act(() => page.live.send(`rounds/${round}/remove`));
}

/** @param {EveningPage} page */
function screenLink(page) {
  const set = (/** @type {boolean} */ on) => page.act(() => page.live.send("board", { on }));
  const withdraw = () =>
    confirm(t("Withdraw the link? Every screen that uses it stops showing the board.")) &&
    set(false);
  const help = t(
    "Open it on a TV, or any screen that is not in the club. It shows names and scores to whoever has it, and no cards.",
  );
  const draw = () => {
    const url = page.view.board;
    const picture = url && {
      src: `${new URL(url).pathname}/qr.svg`,
      alt: t("QR code of the link"),
    };
    return [
      h("p", {}, help),
      url && picture
        ? h(
            "div.invite",
            {},
            localWarning(url),
            h("img.qr", picture),
            linkField(url),
            button(t("Withdraw this link"), withdraw),
          )
        : button(t("Make a link"), () => set(true), PRIMARY),
    ];
  };
  page.open({ title: t("Link for a screen"), draw });
}

/** Those who have no table. An organiser can do something about it. @param {EveningPage} page */
export function waiting(page) {
  const { present, duplicate } = page.view;
  const members = present.filter((each) => each.waiting);
  if (members.length === 0) return null;
  const names = someNames(
    members.map(({ name }) => name),
    12,
  );
  const ids = idsOf(members);
  // Those who are too few for the game play online, with bots.
  const few = ids.length < Number(page.root.dataset.fewest);
  const ownTable = () => page.act(() => seat(page, "tables", ids, few ? { kind: "table" } : {}));
  return h(
    "div.caution",
    { "data-key": "waiting" },
    h("p", {}, t("Waiting for a table: {names}", { names })),
    page.organises && [
      button(t("Find them a seat"), () => page.act(() => seat(page, "latecomers", ids))),
      !duplicate &&
        button(few ? t("An online table with bots") : t("A table of their own"), ownTable),
    ],
  );
}

/** @param {EveningPage} page */
function withoutDevice(page) {
  const awaited = new Set(page.view.tables.flatMap(missingAt).map(({ member }) => member));
  const members = page.view.present.filter((each) => awaited.has(each.id) && !each.has_device);
  const names = someNames(members.map(({ name }) => name));
  return (
    members.length > 0 &&
    h(
      "div.caution",
      { "data-key": "devices" },
      h("p", {}, t("No device to play on: {names}", { names })),
      button(t("Give them QR codes"), () => givePlaces(page, idsOf(members))),
    )
  );
}

/** @param {EveningPage} page */
export function organising(page) {
  const { rounds } = page.view;
  const next = () => withRoster(page, (club) => nextRound(page, club));
  return [
    h(
      "section.tools",
      { "aria-label": t("Run the evening") },
      button(t("Next round"), next, rounds.at(-1)?.over ? PRIMARY : {}),
      button(t("Latecomers"), () => withRoster(page, (club) => latecomers(page, club))),
      button(t("Gone home"), () => goneHome(page)),
      button(t("QR codes"), () => givePlaces(page)),
      button(t("Link for a screen"), () => screenLink(page)),
    ),
    h("p.news", { role: "status" }, page.news),
    withoutDevice(page),
  ];
}
