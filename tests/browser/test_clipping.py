"""No text is clipped on a small phone, in any language. The pad, the referee, the history and the
replay have such tests of their own."""

import re

import pytest
from playwright.sync_api import expect

from americards.games import GAMES
from tests.browser.clipping import LANGUAGES, NARROW, clipped, sizes_in, speak
from tests.browser.deals import EVEN, TELESINA, TWOS, VELA, suit
from tests.browser.visitor import DESKTOP, PHONE
from tests.coaching import lend_coach
from tests.rooms import Person, is_over, play, play_until

NAMES = (
    *("Kristoffer A", "Kristoffer B", "Maria Vittoria Buonaventura Castiglioni"),
    *("Maria Vittoria Buonaventura Dallapiccola", "W" * 40, "Magnhild"),
)
ON_ITS_SIDE = {"width": 740, "height": 360}
LAPTOPS = DESKTOP, {"width": 1366, "height": 768}, {"width": 1440, "height": 900}
# Each hand beats the next, so that every pot has another winner.
SIX_HANDS = [
    *("As Ah Ad Ac 7s", "Ks Kh Kd Kc 7h", "Qs Qh Qd Qc 7d"),
    *("Js Jh Jd Jc 7c", "Ts Th Td 9s 9h", "8s 8h 8d Tc 9d"),
]
# With the vela, a flush, a full house, a straight and two pair are among them.
LONG_NAMED_HANDS = [*TELESINA, "Kh Kc 8s 8c 7h", "Ts Tc Td 9s 7c", "Js Jc Ad 9h Qh"]
STACKS = [12_345, 23_456, 34_567, 98_765, 456_789, 987_654]
MUST_BE_IN_SIGHT = (
    "#banners button, .dock .buttons > *, .primary:is(.dock *, .panel *), .hand .card"
)
OTHER_FAULTS = """() => [
  ...[...document.querySelectorAll("select, textarea, input")]
    .filter((field) => !["checkbox", "radio", "range"].includes(field.type))
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => `iOS zooms in on the small text of a field in .${field.parentNode.className}`),
  ...[...document.querySelectorAll("html, dialog, .overlay")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `${box.localName} scrolls sideways`),
]"""
BELOW_THE_SCREEN = """() => document.querySelector(".felt")
  && document.documentElement.scrollHeight - innerHeight"""
FOLLOW_THE_GUIDE = """() => {
  const advised = document.querySelector("[data-advised]");
  const isPicked = advised?.ariaPressed === "true";
  const next = isPicked ? document.querySelector(".controls .primary") : advised;
  (document.querySelector(".guide button") ?? next)?.click();
}"""


class Readers:
    """One person's phone, once in each language."""

    def __init__(self, visit):
        self.visitors = {language: visit(None, NARROW).rush() for language in LANGUAGES}
        for language, visitor in self.visitors.items():
            speak(visitor, language)
            visitor.page.add_init_script("localStorage['americards.aid'] = 'on'")
        self.found = {}

    def __iter__(self):
        return iter(self.visitors.values())

    def sit_as(self, person):
        for visitor in self:
            visitor.sit_as(person)

    def go(self, path):
        for visitor in self:
            visitor.go(path)

    def catch_up(self, person):
        view = person.view()
        for visitor in self:
            visitor.shows(view)

    def click(self, selector):
        for visitor in self:
            visitor.find(selector).first.click()

    def read(self, selector, *, sizes=(NARROW, PHONE), may_scroll=False):
        """Read the page once it shows this."""
        for language, visitor in self.visitors.items():
            page = visitor.page
            expect(visitor.find(selector).first).to_be_visible()
            for size in sorted(
                sizes_in(language, sizes), key=lambda each: each != page.viewport_size
            ):
                if page.viewport_size != size:
                    page.set_viewport_size(size)
                    page.evaluate("new Promise(requestAnimationFrame)")
                self.note(language, selector, may_scroll=may_scroll)

    def note(self, language, state, *, may_scroll):
        page = self.visitors[language].page
        faults = clipped(page, names=".name", in_sight=MUST_BE_IN_SIGHT)
        if not may_scroll and (below := page.evaluate(BELOW_THE_SCREEN)):
            faults.append(f"the table is {below}px too tall")
        for fault in (*faults, *page.evaluate(OTHER_FAULTS)):
            self.found.setdefault(fault, f"{state} in {language} at {page.viewport_size['width']}")

    def read_sheets(self):
        for at in range(next(iter(self)).find("#sheet-buttons button").count()):
            self.click(f"#sheet-buttons button:nth-child({at + 1})")
            for visitor in self:
                visitor.find("#sheet details").evaluate_all("all => all.map(d => d.open = true)")
            self.read("#sheet")
            self.click("#sheet header button")

    def see_everything(self):
        assert not self.found, "\n".join(f"{at}: {fault}" for fault, at in self.found.items())


@pytest.fixture
def readers(visit, room):
    room.set_pace(next_deal=600, unattended_deal=600)
    return Readers(visit)


def gathered(room, count, game, seats=None, **settings):
    host = Person(room.url, NAMES[0]).open(game, seats or count, **settings)
    return [host, *(Person(room.url, name).join(host) for name in NAMES[1:count])]


def test_the_pages_and_the_settings(readers, room):
    readers.sit_as(gathered(room, 6, "amerikaner")[0])
    for game in GAMES:
        for page in ("rules", "learn", "new"):
            readers.go(f"/{page}/{game}")
            readers.read("main")
        for visitor in readers:
            visitor.unfold()
        readers.read("main")
    for path in ("/device", "/me", "/recover", "/t/gone", "/nowhere"):
        readers.go(path)
        readers.read("main")
    readers.go("/")
    readers.read("#your-tables a")
    readers.click("[data-opens=preferences]")
    readers.click("#device-link button")
    readers.read("#device-link .qr")
    readers.see_everything()


def test_the_lobby_as_guest_and_as_host(readers, room):
    host, *_ = gathered(room, 5, "americana", 6, home_game=True)
    readers.go(f"/t/{host.table}")
    readers.read(".lobby form")
    readers.sit_as(host)
    readers.click(".about-levels summary")
    readers.read(".lobby select")
    readers.see_everything()


@pytest.mark.parametrize("seats", [3, 6])
def test_every_phase_of_amerikaner(readers, room, rig, monkeypatch, seats):
    cards = " ".join(map(suit, "shdc")).split()
    rig([" ".join(cards[at::seats]) for at in range(seats)], TWOS)
    lend_coach(room, monkeypatch)
    rules = {"kitty": 4, "target": 500}
    first, second, *_ = people = gathered(room, seats, "amerikaner", rules=rules, hints=True)
    first.start()
    readers.sit_as(first)
    readers.read(".bids")
    readers.click(".ask-hint")
    readers.read(".advice")
    readers.click(".hint .shut")
    readers.click(".more-bids")
    readers.read(".bids .named")
    play(people, "bid 5", "bid 6", *["pass"] * (seats - 2), "bid 7", "pass")
    readers.read(".from-kitty")
    play(people, f"discard {TWOS}")
    readers.read('[data-key="trump"]')
    play(people, "trump s")
    readers.read('[data-key="name"]')
    play_until(people, lambda view: len(view["deal"]["trick"]) == seats - 1)
    second.do("chat", text="Well played")
    readers.catch_up(first)
    readers.read(".trick .card")
    readers.go("/healthz")  # drawing every card of the deal would take long
    play_until(people, lambda view: view["turn"] is None)
    readers.sit_as(first)
    readers.read(".deal-result")
    if seats == 6:
        readers.read_sheets()
    readers.see_everything()


def test_a_failed_amerikaner_and_the_end_of_the_match(readers, room, rig):
    rig(EVEN)
    people = gathered(room, 4, "amerikaner", rules={"target": 1})
    people[0].start()
    play(people, "bid 1", "bid 2", "pass", "pass")
    readers.sit_as(people[0])
    readers.read(".bids", sizes=(ON_ITS_SIDE,))
    readers.read(".bids", sizes=(DESKTOP,))
    play(people, "bid 3", "bid amerikaner")
    play_until(people, lambda view: len(view["deal"]["trick"]) == 3)
    readers.catch_up(people[0])
    readers.read(".trick .card")
    readers.go("/healthz")
    play_until(people, is_over)
    readers.sit_as(people[0])
    readers.read(".match-over")
    readers.click("#sheet-buttons button:nth-child(2)")
    readers.read(".score-sheet")
    readers.see_everything()


def go_all_in(people):
    while turn := people[0].view()["turn"]:
        legal = people[turn - 1].view()["legal"]
        most = [re.sub(r"\d+\.\.", "", move) for move in legal if ".." in move]
        play(people, *(most or ["call"]))


@pytest.mark.parametrize(("seats", "unit"), [(2, 10**10), (6, 1)])
def test_every_phase_of_americana(readers, room, rig, monkeypatch, seats, unit):
    lend_coach(room, monkeypatch)
    rig(SIX_HANDS, stacks=[stack * unit for stack in STACKS[:seats]])
    rules = {"limit": "no-limit", "ante": 100 * unit, "ante_doubles_every": 10, "max_deals": 100}
    first, second, *_ = people = gathered(room, seats, "americana", rules=rules, hints=True)
    first.start()
    play(people, f"bet {1000 * unit}")
    readers.sit_as(second)
    readers.read(".sizing")
    readers.click(".ask-hint")
    readers.read(".advice")
    play(people, *["call"] * (seats - 1))
    readers.catch_up(second)
    readers.read(".advance")
    play(people, *["check"] * 2 * seats, f"bet {11_245 * unit}")
    readers.catch_up(second)
    readers.read(".controls .buttons")
    go_all_in(people)
    readers.read('[data-key="next"]')
    readers.read_sheets()
    readers.see_everything()


@pytest.mark.parametrize("seats", [2, 6])
def test_telesina_from_the_vela_to_a_showdown_of_every_hand(readers, room, rig, monkeypatch, seats):
    """The first two have chips left to bet with, and the others are all in."""
    lend_coach(room, monkeypatch)
    rig(LONG_NAMED_HANDS, shared=VELA, stacks=[987_654, 987_654, *STACKS[:4]][:seats])
    people = gathered(room, seats, "telesina", rules={"limit": "no-limit"}, hints=True)
    people[0].start()
    play(people, "bet 100000", *["call"] * (seats - 1), *["check"] * 6)
    readers.sit_as(people[1])
    sizes = NARROW, PHONE, ON_ITS_SIDE
    readers.read(".shared .turned", sizes=sizes)
    readers.click(".ask-hint")
    readers.read(".advice", sizes=(*sizes, *LAPTOPS) if seats == 6 else sizes)
    go_all_in(people)
    readers.read('[data-key="next"]', sizes=sizes)
    if seats == 6:
        readers.read_sheets()
    readers.see_everything()


def test_five_pots_on_the_felt_and_then_paid(readers, room, rig):
    """The first two have chips left to bet with, and the host folds, so has a card to show."""
    unit = 10**8
    rig(SIX_HANDS[::-1], stacks=[stack * unit for stack in (987_654, 987_654, *STACKS[:4])])
    host, *_ = people = gathered(room, 6, "americana", rules={"limit": "no-limit"}, home_game=True)
    host.start()
    play(people, "bet 2", f"raise {500_000 * unit}", *["call"] * 5)
    readers.sit_as(host)
    readers.read(".pot:nth-child(5)")
    play(people, "check", "bet 10", "fold")
    readers.read(".controls .outcome ~ .buttons > :nth-child(3)")
    host.do("pause", on=True)
    readers.read(".banner")
    host.do("pause", on=False)
    host.do("close")
    readers.read(".match-over tbody tr")
    readers.see_everything()


def test_the_banners(readers, room, rig):
    rig(SIX_HANDS, stacks=[987_654] * 6)
    settings = {"home_game": True, "bots": [None] * 5, "rules": {"limit": "no-limit"}}
    host, _, third, fourth, _ = people = gathered(room, 5, "americana", 6, **settings)
    host.start()
    play(people, "bet 2", "call", "call")
    readers.go(f"/t/{host.table}")
    readers.read(".banner form")
    readers.sit_as(fourth)
    third.do("undo", version=third.view()["version"])
    readers.read(".banner button + button", may_scroll=True)
    fourth.do("sit-out", on=True)
    readers.read(".banner + .banner", may_scroll=True)
    readers.see_everything()


def test_being_out_of_chips(readers, room, rig):
    rig(SIX_HANDS[::-1], stacks=[10, 30, 30])
    host, *others = people = gathered(room, 3, "americana", rules={"limit": "no-limit"})
    host.start()
    play(people, "bet 9", "call", "call")
    play_until(people, lambda view: view["turn"] is None)
    for other in others:
        other.do("leave")  # or the panel would go by itself, so as not to keep them waiting
    readers.sit_as(host)
    readers.read(".out-of-chips")
    readers.see_everything()


@pytest.mark.parametrize("game", GAMES)
def test_each_step_of_a_guided_deal(readers, game):
    """Each step in Italian, whose words are the longest, and the first in every language."""
    readers.go(f"/learn/{game}")
    readers.click("#start-lesson")
    readers.read(".guide button", sizes=[NARROW], may_scroll=True)
    learner, seen = readers.visitors["it"], set()
    while not learner.find(".practice-over").count():
        learner.page.wait_for_selector(".guide button, [data-advised], .practice-over")
        if (text := learner.text(".guide p")) not in seen:
            seen.add(text)
            readers.note("it", "the guide", may_scroll=True)
        learner.page.evaluate(FOLLOW_THE_GUIDE)
    assert len(seen) > 5
    readers.note("it", "the result", may_scroll=False)
    readers.see_everything()
