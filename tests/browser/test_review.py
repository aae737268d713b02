"""A review on a phone, with verdicts that are made up so that their reasons are long."""

import re

import pytest
from playwright.sync_api import expect

from americards import coach, format_record
from americards.coach.game import COACHES
from americards.room.thinking.reviewer import Reviewer
from tests.browser.clipping import clipped, speak
from tests.browser.test_axe import AXE, Audit
from tests.coaching import LONG, SHORT, made_up
from tests.played import played

PHONES = {"width": 390, "height": 844}, {"width": 320, "height": 568}


@pytest.fixture(autouse=True)
def _every_other_move_is_a_mistake(monkeypatch):
    async def ask(self, client, question, match, deal, number=None):
        if number is None:
            return None
        (seat, move), before = deal.moves[number - 1], list(match.steps(deal))[number - 1]
        other = next((each for each in before.legal_moves() if each != move), move)
        other = other.to(other.most) if hasattr(other, "to") else other
        faulty = other != move and coach.decisions_in(match, deal, seat).index(number) % 2
        knows_match = not match.game.for_chips
        own = made_up(move, number if faulty else 0, SHORT, knows_match)
        choices = (made_up(other, 0, LONG, knows_match), own) if faulty else (own,)
        where = COACHES.of(match.game).where(before.view(seat))
        found = move, choices[0].move, own.loss, 0, own.verdict, choices, None, where
        return coach.Decision(deal.number, number, seat, *found)

    monkeypatch.setattr(Reviewer, "ask", ask)


def reviewing(visit, record, language="en"):
    visitor = visit("/replay")
    visitor.page.set_viewport_size(PHONES[0])
    visitor.page.get_by_label("Or paste a record").fill(format_record(record))
    visitor.press("Show the replay")
    visitor.page.wait_for_url("**/r/**")
    speak(visitor, language)
    visitor.page.goto(visitor.page.url.partition("?")[0] + "?deal=1&seat=1&review=1")
    visitor.page.wait_for_selector("[data-reviewed] .weighed .coming:not(.advised)")
    return visitor


@pytest.mark.parametrize(
    ("game", "seats", "language"), [("amerikaner", 4, "it"), ("telesina", 6, "nb")]
)
def test_the_position_the_better_move_and_both_reasons_share_a_screen(visit, game, seats, language):
    visitor = reviewing(visit, played(game, seats, deals=1, seed=2), language)
    for size in PHONES:
        visitor.page.set_viewport_size(size)
        visitor.find(".faults button").first.dispatch_event("click")
        for part in ".felt", ".dock", ".faults-steps", ".weighed":
            expect(visitor.find(part)).to_be_in_viewport(ratio=0.99)
        assert clipped(visitor.page, names=".name") == []


def test_the_flagged_moves_are_stepped_through_by_keyboard_and_told_by_their_tricks(visit):
    visitor = reviewing(visit, played("amerikaner", deals=1))
    keys, count = visitor.page.keyboard, visitor.find(".faults-steps span")
    places = visitor.find(".faults .where > span:last-child").all_inner_texts()
    assert all(re.fullmatch(r"Trick \d+", each) for each in places)
    expect(visitor.button("Previous flagged move")).to_have_attribute("aria-disabled", "true")
    keys.press("Shift+ArrowDown")
    expect(count).to_have_text(f"2 of {len(places)}")
    expect(visitor.find("#note h2")).to_have_text(f"Mistake {places[1]}")
    expect(visitor.find(".slider span")).to_have_text(places[1])
    expect(visitor.find("#announcer")).to_contain_text(
        "East has no hearts and can trump your 10 of"
    )
    expect(visitor.find(".weighed .advised .figure")).to_have_text(["+5.0", "30.0%"])
    assert not re.search(r"[Mm]ove \d", visitor.text("main"))
    if AXE.exists():
        (audit := Audit())(visitor, ".opinion")
        assert audit.found == {}

    keys.press("ArrowLeft")
    expect(visitor.find(".tour > p")).to_have_text(f"{len(places)} flagged moves")
    visitor.button("Previous flagged move").press("Enter")
    expect(count).to_have_text(f"2 of {len(places)}")
    expect(visitor.button("Previous flagged move")).to_be_focused()
    visitor.press("Next flagged move")
    expect(count).to_have_text(f"3 of {len(places)}")
