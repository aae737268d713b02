import pytest
from playwright.sync_api import expect

from tests.browser.deals import STUD
from tests.browser.visitor import DESKTOP, PHONE
from tests.rooms import Person, play_until, until

# How far a finger can go right and down from a card's corner and still be on that card.
REACH = """(cards) => cards.map((card) => {
  const { left, top } = card.getBoundingClientRect();
  const on = (x, y) => card.contains(document.elementFromPoint(left + x, top + y));
  let [wide, high] = [2, 2];
  while (on(wide, 20)) wide++;
  while (on(20, high)) high++;
  return Math.min(wide, high);
})"""

# The pause that a won trick gets, and its cards. With the clock stopped, it asks for its length.
NOTE_TRICK = """() => {
  const [now, wait] = [Math.ceil(performance.now()), setTimeout];
  performance.now = () => now;
  window.setTimeout = (act, ms) => {
    const cards = document.querySelectorAll(".trick:has(.winning) .card").length;
    if (cards && String(act).includes("hurry")) window.shown = [cards, ms];
    return wait(act, ms);
  };
}"""

OVERLAPS = """() => {
  const boxes = [...document.querySelectorAll(".seat, .pot")].map((e) => e.getBoundingClientRect());
  const off = boxes.filter((b) => b.left < 0 || b.right > innerWidth || b.bottom > innerHeight);
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return off.length + boxes.filter((a) => boxes.some((b) => a !== b && cross(a, b))).length;
}"""


def test_a_twenty_card_hand_is_easy_to_tap_and_the_contract_is_preselected(seat, room):
    north = Person(room.url).open(seats=3)
    others = [Person(room.url, name).join(north) for name in ("East", "South")]
    visitor = seat(north.start())
    page = visitor.page
    visitor.press("13")
    visitor.press("Bid 13")
    for other in others:
        other.move("pass", other.on_turn())
    cards = page.locator(".hand .card")
    expect(cards).to_have_count(20)
    assert min(cards.evaluate_all(REACH)) >= 40
    assert page.locator(".from-kitty").count() == 4
    for at in range(4):
        cards.nth(5 * at).click(position={"x": 15, "y": 20})
    visitor.press("Discard 4 of 4")
    page.get_by_role("button", name="trumps").click()
    page.get_by_role("button", name="Name ").click()
    expect(page.locator(".playable").first).to_be_visible()
    view = north.view()
    marked = page.locator(".playable").evaluate_all("all => all.map(e => `play ${e.dataset.card}`)")
    assert sorted(marked) == sorted(view["legal"])
    trumps = sum(card[1] == view["deal"]["contract"]["trump"] for card in view["hand"])
    assert trumps >= 4  # a long suit, out of sixteen cards


def test_the_last_trick_of_a_deal_stays_in_sight_before_the_score(seat, room):
    north = Person(room.url).open(seats=6).start()
    play_until([north], lambda view: view["legal"] and len(view["hand"]) == 1)
    visitor = seat(north, reduced_motion="no-preference")
    visitor.page.evaluate(NOTE_TRICK)
    visitor.page.locator(".playable").click()
    visitor.page.wait_for_selector(".deal-result")
    assert visitor.page.evaluate("window.shown") == [6, 2000]


def test_a_showdown_gives_side_pots_and_the_reason_for_each(seat, room, rig):
    rig(STUD, stacks=[10, 30, 30])
    room.set_pace(next_deal=600, unattended_deal=600)
    north = Person(room.url).open("americana", 3, rules={"limit": "no-limit"})
    east, south = (Person(room.url, name).join(north) for name in ("East", "South"))
    visitor = seat(south.watch(north.start()))
    page = visitor.page
    east.move("bet 2")
    page.get_by_role("button", name="Pot", exact=True).click()
    expect(page.locator(".controls .primary")).to_have_text("Raise to 9")
    page.get_by_role("slider").fill("29")
    visitor.press("All in 29")
    north.move("call", north.on_turn())
    east.move("call", east.on_turn())
    expect(page.locator(".outcome li")).to_have_text(
        [
            "Main pot: North wins 30" + "flush beats full house",
            "Side pot: East wins 40" + "full house beats high card",
        ]
    )


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("game", ["amerikaner", "americana", "telesina"])
def test_six_seats_with_long_names_fit_the_screen(seat, room, game, size):
    north = Person(room.url, "W" * 40).open(game, 6)
    for _ in range(5):
        Person(room.url, "W" * 40).join(north)
    visitor = seat(north.start(), size=size)
    visitor.page.wait_for_selector(".felt")
    assert until(lambda: visitor.page.locator(".seat").count()) == 6
    assert visitor.page.evaluate(OVERLAPS) == 0
