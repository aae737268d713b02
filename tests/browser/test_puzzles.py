"""Solving puzzles in a browser."""

import re

from playwright.sync_api import expect

from americards.amerikaner import GAME
from americards.games import GAMES
from americards.puzzles.pack import pack_of
from americards.puzzles.puzzle import Shipped
from americards.puzzles.solving import Solver
from tests.browser.test_axe import AXE, Audit
from tests.browser.visitor import DESKTOP, SMALLEST


def moves_of(visitor, game=GAME):
    """The best and the obvious."""
    expect(visitor.button("Skip")).to_be_visible()  # which an answered puzzle lacks
    entry = pack_of(game)[visitor.find("#table").get_attribute("data-puzzle")]
    return [each.move for each in entry.figures[:2]]


def card(visitor, move):
    return visitor.find(f'.hand [data-card="{move[-2:]}"]')


def test_a_wrong_card_a_reload_the_next_and_playing_on(visit):
    anna, posts = visit("/puzzles"), []
    anna.page.on("request", lambda each: each.method == "POST" and posts.append(each.url))
    anna.page.get_by_role("link", name="Defence").click()
    best, obvious = moves_of(anna)
    card(anna, obvious).evaluate("(card) => { card.click(); card.click(); }")
    expect(anna.find("#verdict h2")).to_have_text("Not the best move")
    assert len(posts) == 1
    expect(card(anna, best)).to_have_attribute("data-mark", "right")
    expect(card(anna, obvious)).to_have_attribute("data-mark", "wrong")
    told = anna.text("#verdict")
    assert re.search(r"Rating 1\d\d\d −\d+", told)
    anna.page.reload()
    expect(anna.find("#next")).to_be_focused()
    assert anna.text("#verdict") == told
    anna.page.keyboard.press("Enter")
    best, _ = moves_of(anna)
    card(anna, best).click()
    expect(anna.find("#verdict h2")).to_have_text("Right")
    hand = anna.cards()
    anna.press("Play on")
    expect(anna.find(".practice-note")).to_be_visible()
    assert anna.cards() == hand
    anna.go("/puzzles")
    expect(anna.find("#amerikaner header")).to_contain_text("1 of 2 solved")


def test_playing_on_leads_back_to_the_theme_even_after_a_second_try(visit):
    anna = visit("/puzzles/americana?theme=last-call").rush()
    puzzles = anna.page.url
    anna.press("Fold", "Play on")
    expect(anna.find(".practice-note")).to_be_visible()
    anna.play_until(".practice-over")
    first = anna.page.url
    anna.press("Same position again")
    anna.page.wait_for_url(lambda url: url != first)
    anna.play_until(".practice-over")
    anna.page.get_by_role("link", name="Next puzzle").click()
    expect(anna.find("#asked")).to_be_visible()
    assert anna.page.url == puzzles


def test_the_verdict_on_the_largest_hand_fits_the_smallest_phone(visit, monkeypatch):
    discards = (Shipped(GAME, each) for each in pack_of(GAME).values() if each.theme == "discard")
    largest = next(each for each in discards if len(each.view.hand) >= 20)
    monkeypatch.setattr(Solver, "_choose", lambda *_: largest)
    anna = visit("/puzzles/amerikaner", SMALLEST)
    for each in moves_of(anna)[1].split()[1:]:
        card(anna, each).click(position={"x": 12, "y": 16})
    anna.find(".controls .primary").click()
    expect(anna.find("#verdict h2")).to_have_text("Not the best move")
    assert anna.page.evaluate("document.documentElement.scrollHeight") == SMALLEST["height"]


def test_axe_finds_nothing_in_a_puzzle_of_each_kind(visit):
    audit = Audit() if AXE.exists() else lambda *_: None
    anna = visit("/puzzles/amerikaner?theme=discard")
    for each in moves_of(anna)[0].split()[1:]:
        card(anna, each).click(position={"x": 12, "y": 16})
    anna.page.reload()
    audit(anna, '.hand [aria-pressed="true"]')
    anna.find(".controls .primary").click()
    expect(anna.find("#verdict h2")).to_have_text("Right")
    audit(anna, "#verdict li")
    audit(anna.go("/puzzles"), ".share")
    audit(anna.go("/puzzles/amerikaner?theme=mistakes"), ".no-puzzle")
    wide = visit("/puzzles/amerikaner?theme=last-tricks", DESKTOP)
    audit(wide, ".tricks-so-far")
    wide.go("/puzzles/telesina?theme=last-call")
    skipped = moves_of(wide, GAMES["telesina"]) and wide.find("#table").get_attribute("data-puzzle")
    wide.press("Skip")
    expect(wide.find("#table")).not_to_have_attribute("data-puzzle", skipped)
    wide.press("Fold")
    audit(wide, "#verdict li")
    if AXE.exists():
        audit.passes()
