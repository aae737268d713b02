"""axe finds nothing serious on any page, dialog or phase, in light or in dark."""

import pytest
from playwright.sync_api import expect

from americards.games import GAMES
from tests.browser.deals import (
    EVEN,
    STUD,
    TELESINA,
    TO_THE_LEAD,
    TO_THE_VELA,
    TWOS,
    VELA,
    home_game,
    started,
)
from tests.browser.visitor import DESKTOP, PHONE
from tests.paths import ROOT
from tests.rooms import Person, gather, play, play_until

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
pytestmark = pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm ci`")

RUN = """async (options) => {
  // Half-way through a fade, nothing has its own colour.
  const fades = document.getAnimations().filter((a) => a.effect.getTiming().iterations < Infinity);
  for (const fade of fades) fade.finish();
  // The lesser rules could find nothing that is kept below.
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ resultTypes: ["violations"], rules, ...options });
  return violations.flatMap(({ id, nodes }) => nodes
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
# Nothing but colour differs in the dark.
SCHEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


class Audit:
    def __init__(self):
        self.found = {}

    def __call__(self, visitor, selector):
        """Check the page once it shows this."""
        page = visitor.page
        expect(visitor.find(selector).first).to_be_visible()
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))  # the policy forbids a script tag
        for scheme, options in SCHEMES.items():
            page.emulate_media(color_scheme=scheme)
            for fault in page.evaluate(RUN, options):
                self.found.setdefault(fault, f"{selector} in {scheme}")

    def sheets(self, visitor):
        for button in visitor.find("#sheet-buttons button").all():
            button.click()
            for summary in visitor.find("#sheet summary").all():
                summary.click()
            self(visitor, "#sheet")
            visitor.press("Close")

    def passes(self):
        assert not self.found, "\n".join(f"{at}: {fault}" for fault, at in self.found.items())


@pytest.fixture
def audit(room):
    room.set_pace(next_deal=600, unattended_deal=600)
    return Audit()


def test_the_audit_finds_a_fault_that_shows_only_in_the_dark(visit, audit):
    visitor = visit("/t/gone")
    visitor.find("h1").evaluate("heading => heading.style.color = 'black'")
    audit(visitor, "main")
    assert [(fault.split()[0], at) for fault, at in audit.found.items()] == [
        ("color-contrast", "main in dark")
    ]


def test_the_pages_and_the_settings(seat, room, audit):
    visitor = seat(Person(room.url).open())
    for game in GAMES:
        audit(visitor.go(f"/new/{game}").unfold(), "main")
        audit(visitor.go(f"/rules/{game}"), "main")
    audit(visitor.go("/device"), ".warning")
    audit(visitor.go("/recover"), ".warning")
    visitor.go("/me").press("Make a recovery key")
    audit(visitor, ".key-words")
    audit(visitor.go("/t/gone"), "main")
    visitor.go("/").press("Menu")
    audit(visitor, "#masthead-links")
    visitor.press("Settings", "Move to another device")
    audit(visitor, "#device-link .qr")
    audit.passes()


def test_the_lobby_as_host_and_as_guest(seat, visit, room, audit):
    north, _ = gather(room, 2, seats=4)
    audit(seat(north), ".lobby select")
    audit(visit(f"/t/{north.table}", DESKTOP), ".lobby form")
    audit.passes()


def test_every_phase_of_amerikaner(visit, room, rig, audit):
    rig([" ".join(card for card in hand.split() if card[0] != "2") for hand in EVEN], TWOS)
    north, east, *_ = people = started(room, 4, rules={"kitty": 4}, clock=600)
    visitor = visit(None).rush().sit_as(north)
    audit(visitor, ".bids")
    for moves, selector in [
        (TO_THE_LEAD[:4], ".from-kitty"),
        ([f"discard {TWOS}"], '[data-key="trump"]'),
        (["trump s"], '[data-key="name"]'),
    ]:
        play(people, *moves)
        audit(visitor, selector)
    play_until(people, lambda view: view["seat"] == view["turn"] == 1 and len(view["hand"]) < 11)
    east.do("chat", text="Well played")
    visitor.shows(north.view())
    audit(visitor, ".playable")
    audit.sheets(visitor)
    play_until(people, lambda view: view["turn"] is None)
    audit(visitor, ".deal-result")
    visitor.page.set_viewport_size(DESKTOP)
    audit(visitor, "#sidebar .score-sheet tbody tr")
    audit.passes()


def test_every_phase_of_americana(seat, room, rig, audit):
    rig(STUD, stacks=[10, 30, 30, 30])
    north, east, south = people = home_game(room, 3, 4, rules={"limit": "no-limit"})
    visitor = seat(south)
    audit(visitor, ".advance")
    play(people, "bet 2")
    east.do("undo", version=east.view()["version"])
    audit(visitor, ".banner button")
    play(people, "raise 29", "call", "call")
    audit(visitor, '[data-key="next"]')
    audit.sheets(visitor)
    visitor.page.set_viewport_size(DESKTOP)
    audit(visitor, "#sidebar .recap")
    visitor.page.set_viewport_size(PHONE)
    north.do("close")
    audit(visitor, ".match-over tbody tr")
    audit.passes()


def test_telesina_before_the_vela_and_at_its_showdown(seat, room, rig, audit):
    rig(TELESINA, shared=VELA)
    people = started(room, 3, "telesina", moves=TO_THE_VELA[:-1])
    visitor = seat(people[0])
    audit(visitor, ".shared")
    play(people, *["check"] * 4)
    audit(visitor, '[data-key="next"]')
    audit.sheets(visitor)
    visitor.go(f"/t/{people[0].table}/replay?deal=1&move={len(TO_THE_VELA) + 4}")
    audit(visitor, "#note .outcome .cards")
    audit.passes()


def test_a_folded_seat_a_spectator_and_the_end_of_a_match(seat, visit, room, rig, audit):
    rig(STUD)
    people = started(room, 3, "americana", rules={"max_deals": 1}, moves=["bet 2", "fold"])
    audit(visit(f"/t/{people[0].table}", DESKTOP), ".folded")
    play(people, "fold")
    audit(seat(people[0]), ".match-over")
    audit.passes()


def test_being_out_of_chips(seat, room, rig, audit):
    rig(STUD, stacks=[30, 30, 10])
    moves = "bet 9", "call", "fold"
    *others, south = started(room, 3, "americana", rules={"limit": "no-limit"}, moves=moves)
    for other in others:
        other.do("leave")  # or the panel would go by itself, so as not to keep them waiting
    audit(seat(south), ".out-of-chips")
    audit.passes()
