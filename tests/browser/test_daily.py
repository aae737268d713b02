"""The daily deal, from its page to the table and back to the result."""

import re
from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

from americards.daily import deals
from americards.daily.deals import new_deals
from americards.daily.game import DAILIES
from americards.games import GAMES
from tests.browser.clipping import LANGUAGES, NARROW, clipped, speak
from tests.browser.test_axe import AXE, Audit
from tests.clubs.clubs import Club
from tests.daily.playing import begin, finish, newcomer, own, results, shorten, turn_day
from tests.rooms import is_over


@pytest.fixture(autouse=True)
def _short_days(monkeypatch):
    shorten(monkeypatch)


def test_from_the_page_to_the_table_the_result_and_the_replay(visit):
    visitor = visit("/daily/americana")
    visitor.button("Play today’s deal").dblclick()
    expect(visitor.find(".practice-note")).to_have_text("Daily deal · 1 of 2")
    visitor.press("Menu")
    expect(visitor.find("#sheet .actions button")).to_have_text(["Settings"])
    expect(visitor.find("#sheet .hint-switch, #sheet select")).to_have_count(0)
    visitor.go("/daily").press("Continue")
    visitor.page.wait_for_selector("#table > *", state="attached")
    visitor.play_until(".match-over")
    visitor.page.get_by_role("link", name="See how you compare").click()
    expect(visitor.find("[data-key=field] li")).to_have_count(4)
    expect(visitor.find(".streak")).to_have_text("1 day in a row")
    visitor.press("Share your result")
    expect(visitor.button("Copied")).to_be_visible()
    line = visitor.find(".day textarea").input_value()
    verdict, link = visitor.text(".headline"), f"{visitor.url}/daily/americana"
    assert re.fullmatch(rf"Daily deal: Americana, \w+ \d+ · [🟩🟨⬜]{{3}} {verdict} · {link}", line)
    visitor.page.get_by_role("link", name="Replay", exact=True).click()
    expect(visitor.find("#next-move")).to_be_focused()


def test_whoever_runs_out_of_chips_is_told_so_and_sees_all_the_experts_deals(
    phone, room, monkeypatch
):
    game = GAMES["americana"]
    monkeypatch.setitem(DAILIES._found, game, replace(DAILIES.of(game), deals=12))
    cards = new_deals(game, date(2026, 5, 2), "secret")  # on which the reckless go broke early
    monkeypatch.setattr(
        deals, "new_deals", lambda _, day, __: cards.model_copy(update={"day": day})
    )
    anna = newcomer(room)
    while (view := anna.sees(lambda view: view["legal"] or is_over(view)))["legal"]:
        verb, _, sizes = view["legal"][-1].partition(" ")
        anna.move(f"{verb} {sizes.rpartition('..')[2]}".strip(), view).raise_for_status()
    expert = next(each for each in results(anna)["results"] if each["name"] == "expert")
    visitor = phone(anna, f"/t/{anna.table}")
    expect(visitor.find(".match-over h2")).to_have_text("You are out of chips")
    visitor.page.get_by_role("link", name="See how you compare").click()
    assert len(own(results(anna))["gains"]) < len(expert["gains"])
    expect(visitor.find("[data-key=deals] tbody tr")).to_have_count(len(expert["gains"]))


def test_a_past_day_is_found_in_the_calendar_and_played_as_practice(phone, room):
    anna = finish(newcomer(room))
    played = results(anna)
    turn_day(room, 31)
    visitor = phone(anna, "/daily")
    while not visitor.find(".month .counts").count():
        month = visitor.text("#calendar h2")
        visitor.press("Previous month")
        expect(visitor.find("#calendar h2")).not_to_have_text(month)
    visitor.find(".month .counts").click()
    expect(visitor.find(".score b")).to_contain_text(str(abs(own(played)["score"])))
    visitor.press("Play it as practice")
    expect(visitor.find(".practice-note")).to_contain_text("Practice")
    visitor.page.go_back()
    expect(visitor.button("Continue your practice")).to_be_visible()
    expect(visitor.find(".score b")).to_contain_text(str(abs(own(played)["score"])))


def test_a_page_that_has_not_seen_midnight_continues_the_same_try(phone, room):
    anna = newcomer(room)
    visitor = phone(anna, "/daily")
    expect(visitor.button("Continue")).to_be_visible()
    turn_day(room)
    visitor.press("Continue")
    expect(visitor.page).to_have_url(f"{visitor.url}/t/{anna.table}")


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm ci`")
@pytest.mark.parametrize("game", ["amerikaner", "telesina"])
def test_the_page_passes_axe_and_fits_in_every_language(phone, room, game):
    club, audit = Club(room), Audit()
    anna = club.device("Anna")
    visitor = phone(anna, f"/daily/{game}", size=NARROW)
    audit(visitor, ".month")
    for seed, person in enumerate([anna, club.device("Chiara")]):
        results(finish(begin(person, game), seed), game)
    for language in LANGUAGES:
        speak(visitor, language)
        visitor.page.reload()
        expect(visitor.find(".position")).to_be_visible()
        expect(visitor.find(".month")).to_be_visible()
        assert clipped(visitor.page) == []
    audit(visitor, ".position")
    audit.passes()
    speak(visitor, "en")
    strip = visitor.go(f"/t/{anna.table}/replay").find(".strip")
    expect(strip).to_contain_text("Score as much" if game == "amerikaner" else "Pot limit")
