"""The hand has the room, the likely bids come first, and a hint covers nothing."""

from playwright.sync_api import expect

from tests.browser.deals import EVEN, calls, started
from tests.browser.visitor import SMALLEST
from tests.coaching import lend_coach
from tests.rooms import mover

TALL, WIDE = {"width": 390, "height": 844}, {"width": 1440, "height": 900}
ON_ITS_SIDE = {"width": 740, "height": 360}
TO_FOLLOW = "bid 7", "pass", "pass", "pass", "trump s", "name 3s", "play 2s", "play 3s"

# What is off the screen, or under the hint.
HIDDEN = """() => {
  const hint = document.querySelector(".hint").getBoundingClientRect();
  const parts = document.querySelectorAll(".bar button, .seat, .card, .pot, .controls button");
  const hidden = [...parts].filter((part) => {
    const { top, right, bottom, left, width } = part.getBoundingClientRect();
    const under = Math.min(right, hint.right) - Math.max(left, hint.left) > 1
      && Math.min(bottom, hint.bottom) - Math.max(top, hint.top) > 1;
    return width ? under || bottom > innerHeight : part.matches(".bar *");
  });
  const scrolls = document.documentElement.scrollHeight > innerHeight;
  return [...hidden.map((part) => part.className), ...(scrolls ? ["the page scrolls"] : [])];
}"""
# Whether a finger lands on each card at both ends of its left edge.
UNBURIED = """(cards) => cards.every((card) => {
  const { left, top, bottom } = card.querySelector(".face").getBoundingClientRect();
  return [top + 6, bottom - 6].every((y) => card.contains(document.elementFromPoint(left + 33, y)));
})"""


def resize(visitor, size):
    visitor.page.set_viewport_size(size)
    visitor.page.evaluate("new Promise(requestAnimationFrame)")


def width(visitor, selector):
    return visitor.find(selector).first.bounding_box()["width"]


def test_the_hand_is_large_and_a_hint_covers_nothing(room, seat, rig, monkeypatch):
    lend_coach(room, monkeypatch)
    rig(EVEN)
    south = seat(started(room, 4, moves=TO_FOLLOW, hints=True)[2], size=TALL)
    playable, barred = (south.find(f".{each} .face").first for each in ("playable", "barred"))
    assert playable.bounding_box()["height"] > 1.1 * barred.bounding_box()["height"]
    expect(barred).to_have_css("filter", "none")
    place = playable.bounding_box()
    last, after = (south.find(each).last.bounding_box() for each in (".playable", ".playable + *"))
    assert after["x"] > last["x"] + 0.8 * last["width"]
    south.press("Hint")
    expect(south.find(".advice")).to_be_visible()
    assert south.find(".playable").first.bounding_box()["x"] == place["x"]
    for size, least in (TALL, 84), (WIDE, 120), (SMALLEST, 41), (ON_ITS_SIDE, 41):
        resize(south, size)
        assert south.page.evaluate(HIDDEN) == [], size
        assert width(south, ".hand .card") >= least, size
        assert south.find(".hand .card").evaluate_all(UNBURIED), size


def test_seventeen_cards_and_the_likely_bids_fit_the_smallest_phone(room, seat):
    north, *_ = started(room, 3, rules={"kitty": 0, "redeal": "off"})
    visitor = seat(north, size=SMALLEST)
    expect(visitor.find(".bids button")).to_have_text(["11", "12", "13", "14", "15", "More"])
    assert visitor.page.evaluate("document.documentElement.scrollHeight") == SMALLEST["height"]
    assert visitor.find(".hand .card").evaluate_all(UNBURIED)
    visitor.button("More bids").dblclick()
    expect(visitor.find(".bids button")).to_have_count(18)
    expect(visitor.button("Pick a bid")).to_be_disabled()
    visitor.press("Amerikaner")
    visitor.page.reload()
    assert calls(north) == []
    visitor.press("Bid Amerikaner")
    assert north.sees(lambda view: view["deal"]["contract"])["deal"]["contract"]["amerikaner"]


def test_a_hint_brings_out_a_bid_that_is_not_likely(room, seat, rig, monkeypatch):
    lend_coach(room, monkeypatch)
    rig(EVEN)
    north = seat(started(room, 4, hints=True)[0], size=SMALLEST)
    north.press("Hint")
    expect(north.find(".bids [data-advised]")).to_have_text("Amerikaner")
    north.find(".advice button").last.click()
    expect(north.find(".bids button")).to_have_text(["6", "7", "8", "9", "12", "More"])
    assert north.page.evaluate(HIDDEN) == []


def test_the_smallest_phone_shows_a_hint_or_every_bid_whichever_was_asked_for_last(
    room, seat, rig, monkeypatch
):
    lend_coach(room, monkeypatch)
    deck = " ".join(EVEN).replace("2c", "").split()
    rig([" ".join(deck[at::3]) for at in range(3)])
    people = started(room, 3, hints=True, rules={"kitty": 0, "redeal": "off"})
    north = seat(people[0], size=SMALLEST)
    north.press("More bids", "Hint")
    expect(north.find(".advice")).to_be_visible()
    assert north.page.evaluate(HIDDEN) == []
    north.press("More bids")
    expect(north.find(".bids button")).to_have_count(18)
    expect(north.find(".hint")).to_have_count(0)


def test_six_boards_fill_the_felt_and_a_hint_covers_none(room, seat, monkeypatch):
    lend_coach(room, monkeypatch)
    moves = "bet 2", *["call"] * 5, *["check"] * 12
    visitor = seat(mover(started(room, 6, "telesina", moves=moves, hints=True))[0], size=WIDE)
    for size, least in (WIDE, 76), (TALL, 48):
        resize(visitor, size)
        assert width(visitor, ".felt .board .card") >= least, size
    visitor.press("Hint")
    expect(visitor.find(".advice")).to_be_visible()
    for size in TALL, WIDE, SMALLEST, ON_ITS_SIDE:
        resize(visitor, size)
        assert visitor.page.evaluate(HIDDEN) == [], size
