// One member's season.

import { contractCells, contractPanel } from "../history/groups.js";
import { call } from "../lib/api.js";
import { byId, h, patch } from "../lib/dom.js";
import { capital, figure, signed, t } from "../lib/words.js";
import { club, home, load, memberWith, watch } from "./club.js";
import { filters, forChoice } from "./filters.js";
import { contractsMade, finishMark, rating } from "./ladder.js";
import { manageButton } from "./manage.js";
import { matchesOfMember } from "./match-list.js";
import { memberTags } from "./words.js";

const { member: id = "" } = byId("member").dataset;

/** @param {Wire.LadderRow} row @param {boolean} forChips */
function tiles(row, forChips) {
  /** @param {string} title @param {Child} value */
  const tile = (title, value) => h("div", {}, h("dt", {}, title), h("dd", {}, value));
  return h(
    "dl.tiles",
    {},
    tile(row.provisional && row.rated ? t("Provisional rating") : t("Rating"), rating(row)),
    tile(t("On the ladder"), t("No. {place}", { place: row.place })),
    tile(t("Matches"), figure(row.matches)),
    tile(t("Wins"), figure(row.wins)),
    forChips ? tile(t("Chips"), signed(row.points)) : tile(t("Points"), figure(row.points)),
    row.contracts > 0
      ? tile(t("Contracts made"), contractsMade(row))
      : tile(t("Deals"), figure(row.deals)),
  );
}

/** @param {Wire.LadderRow} row */
function form(row) {
  const finishes = row.form.map((finish) => {
    const { place, of, change } = finish;
    const moved = change === null ? null : Math.round(change) || 0;
    return h(
      "li",
      {},
      h(
        "span",
        { role: "img", "aria-label": t("Place {place} of {of}", { place, of }) },
        finishMark(finish),
      ),
      h(
        "small",
        { class: { good: (moved ?? 0) > 0, bad: (moved ?? 0) < 0 } },
        moved === null ? "–" : signed(moved),
      ),
    );
  });
  return [
    h("h3", {}, t("Form")),
    h(
      "p.about",
      {},
      t("The place in each of the latest matches, the newest last, and what it did to the rating."),
    ),
    h("ol.finishes", {}, finishes),
  ];
}

/** @param {Wire.MemberSeason} shown */
function contracts({ bids, partners, game, season }) {
  /** @param {Wire.ClubPartner} partner */
  const who = ({ id: other, name }) => {
    const text = name === null ? t("alone") : h("bdi", {}, name);
    return other
      ? h("a", { href: `${home}/members/${other}?game=${game}&season=${season.number}` }, text)
      : text;
  };
  if (bids.length + partners.length === 0) return null;
  return h(
    "div.halves",
    {},
    contractPanel(
      t("Results by partner"),
      t("Partner"),
      partners.map((each) => [who(each), ...contractCells(each)]),
    ),
    contractPanel(
      t("Contracts by bid"),
      t("Bid"),
      bids.map((each) => [capital(String(each.bid)), ...contractCells(each)]),
    ),
  );
}

/** @param {[Wire.MemberSeason, Wire.ClubMatches]} both */
function draw([shown, matches]) {
  const { row, game, season } = shown;
  const member = memberWith(shown.id);
  const none = t("No matches of {game} in {season}", { game: capital(game), season: season.name });
  patch(
    byId("member"),
    h(
      "section.panel",
      {},
      h(
        "header.bar",
        {},
        h(
          "div.who",
          {},
          h("h2", {}, h("bdi", {}, shown.name), member && memberTags(member, club.you)),
          member && manageButton(member),
        ),
        filters(shown, show),
      ),
      row ? [tiles(row, shown.for_chips), form(row)] : h("div.empty", {}, h("b", {}, none)),
    ),
    contracts(shown),
  );
  patch(byId("matches"), matches.total > 0 && matchesOfMember(matches));
}

/** @param {URLSearchParams} query @returns {Promise<[Wire.MemberSeason, Wire.ClubMatches]>} */
async function read(query) {
  /** @type {Wire.MemberSeason} */
  const shown = await call(`${home}/members/${id}?${query}`);
  const chosen = `member=${shown.id}&game=${shown.game}&season=${shown.season.number}`;
  return [shown, await call(`${home}/matches?${chosen}&page=${query.get("page") ?? 1}`)];
}

function show() {
  return load(() => forChoice(read, draw));
}

watch(show);
addEventListener("pageshow", ({ persisted }) => persisted && show());
if (location.hash === "#matches") {
  const arrival = new MutationObserver(() => {
    arrival.disconnect();
    byId("matches").scrollIntoView();
  });
  arrival.observe(byId("matches"), { childList: true });
}
