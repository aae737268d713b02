"""The progress page, from a newcomer's to a full one."""

import re

import pytest
from playwright.sync_api import expect

from americards.progress import tracker
from americards.room.errors import RoomError
from americards.room.thinking.reviewer import Reviewer
from tests.browser.clipping import LANGUAGES, NARROW, clipped, speak
from tests.browser.test_axe import Audit, pytestmark  # noqa: F401 - it skips these too
from tests.history.stored import known
from tests.progress.reviewing import careless, lend_reviewer, play_days, usual


@pytest.fixture
def north(room):
    return known(room)


@pytest.fixture
def visitor(visit, north):
    visitor = visit(None, NARROW)
    cookie = {"name": "americards", "value": north.http.cookies["americards"], "url": visitor.url}
    visitor.page.context.add_cookies([cookie])
    return visitor


def test_a_newcomer_is_invited_to_play_and_a_room_without_a_coach_says_so(room, north, visitor):
    audit = Audit()
    audit(visitor.go("/progress"), "#nothing")
    visitor.press("Play Amerikaner")
    expect(visitor.page).to_have_url(re.compile("/t/"))

    play_days(room, north, [careless] * 2, "americana")
    audit(visitor.go("/progress/americana"), ".no-coach")
    expect(visitor.find(".record tbody tr").first).to_contain_text("Casual bot 2 deals")
    expect(visitor.find(".reviewing")).to_have_count(0)
    audit.passes()


def test_from_too_little_to_a_trend_a_theme_and_a_replay(room, north, visitor, monkeypatch):
    monkeypatch.setattr(tracker, "TURN_SECONDS", 600)
    lend_reviewer(monkeypatch)
    page, find, audit, ask = visitor.page, visitor.find, Audit(), Reviewer.ask

    async def busy(*_):
        raise RoomError("coach-busy", "the expert is busy")

    monkeypatch.setattr(Reviewer, "ask", busy)
    play_days(room, north, [careless] * 2)
    expect(visitor.go("/progress/amerikaner").find(".reviewing")).to_contain_text("is busy")
    visitor.press("Stop")
    expect(find(".reviewing")).to_contain_text("The review is stopped.")
    audit(visitor, ".too-little")
    monkeypatch.setattr(Reviewer, "ask", ask)
    visitor.press("Go on")
    expect(find(".too-little")).to_contain_text("2 of 10 deals reviewed. Play 8 more")
    expect(find("main nav [aria-current]")).to_be_focused()

    play_days(room, north, [careless] * 9 + [usual] * 11)
    page.reload()
    expect(find(".trend")).to_contain_text("You are getting better")
    expect(find("#announcer")).to_contain_text("You are getting better")
    expect(find(".practise a")).to_have_attribute("href", re.compile(r"/amerikaner\?theme=\w"))
    find(".losses summary").press("Enter")
    expect(find(".losses tbody tr")).to_have_count(4)
    audit(visitor, ".worst")
    audit.passes()
    for language in reversed(LANGUAGES):
        speak(visitor, language)
        page.reload()
        expect(find(".worst a")).to_have_count(6)
        assert clipped(page) == []

    monkeypatch.setattr("americards.coach.open_result", lambda *_: None)
    find(".worst a").first.click()
    expect(find("#note .verdict").first).to_have_class(re.compile("is-mistake"))
