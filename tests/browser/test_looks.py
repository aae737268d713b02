"""Colours, motion and language."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import EVEN, SUITS, TO_THE_LEAD, started
from tests.rooms import play

LIGHT, DARK = "rgb(244, 237, 220)", "rgb(14, 43, 33)"

# The ink of each suit, where the deck's symbols set it. A page has only those in use.
INKS = """() => [..."shdc"].map((suit) => {
  const { color, fill } = getComputedStyle(document.querySelector(`.deck .ink-${suit}`));
  return color + fill;
})"""

COUNT_MOTIONS = """() => {
  window.motions = 0;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) { motions++; return animate.apply(this, how); };
}"""


def test_the_four_colour_deck_gives_each_suit_its_own_and_is_remembered(seat, room, rig):
    rig(EVEN)
    visitor = seat(started(room, 1, seats=4)[0])
    visitor.page.wait_for_selector(".hand .card")
    spades, hearts, diamonds, clubs = visitor.page.evaluate(INKS)
    assert spades == clubs != hearts == diamonds
    visitor.prefer("Deck", "Four colours")
    visitor.page.reload()
    visitor.page.wait_for_selector(".hand .card")
    assert len(set(visitor.page.evaluate(INKS))) == 4


@pytest.mark.parametrize(
    ("device", "setting", "moves"),
    [
        ("no-preference", "As the device", True),
        ("no-preference", "Reduced", False),
        ("reduce", "As the device", False),
    ],
)
def test_cards_glide_unless_motion_is_reduced(seat, room, rig, device, setting, moves):
    rig(SUITS)
    people = started(room, 4, moves=TO_THE_LEAD)
    visitor = seat(people[3], reduced_motion=device)
    visitor.prefer("Motion", setting)
    visitor.page.evaluate(COUNT_MOTIONS)
    play(people, "play 3s")
    expect(visitor.find(".trick .card")).to_have_count(1)
    assert (visitor.page.evaluate("motions") > 0) == moves


def test_the_theme_follows_the_device_until_one_is_chosen(visit):
    visitor = visit(color_scheme="dark")
    ground = expect(visitor.find("body"))
    ground.to_have_css("background-color", DARK)
    visitor.page.emulate_media(color_scheme="light")
    ground.to_have_css("background-color", LIGHT)
    visitor.prefer("Theme", "Dark")
    visitor.go("/rules/americana")
    ground.to_have_css("background-color", DARK)


def test_the_language_follows_the_browser_and_can_be_switched(seat, room):
    visitor = seat(started(room, 1, seats=4)[0], locale="nb-NO")
    expect(visitor.find(".prompt")).to_have_text("Din tur til å melde")
    visitor.press("Meny", "Innstillinger")
    visitor.page.get_by_label("Språk").select_option(label="Italiano")
    expect(visitor.find(".prompt")).to_have_text("Tocca a te dichiarare")
    expect(visitor.find("html")).to_have_attribute("lang", "it")
    expect(visitor.go("/").find("h1")).to_have_text("Rieccoti, North")
