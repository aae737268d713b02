"""Hints, the memory aid, the guided deals and practice, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.deals import EVEN, STUD, SUITS, TO_THE_LEAD, started
from tests.browser.test_axe import AXE, Audit
from tests.clubs.clubs import Club
from tests.coaching import lend_coach
from tests.room.table.test_practice import RISING, practise
from tests.rooms import Person, play

FITS = "document.documentElement.scrollHeight <= innerHeight"


def test_a_first_deal_of_amerikaner_by_keyboard_leads_to_a_real_match(visit):
    learner = visit("/rules/amerikaner")
    page = learner.page
    page.get_by_role("link", name="Learn by playing a guided deal").click()
    learner.press("Start the guided deal")
    learner.button("Go on").press("Enter")
    while not learner.find(".practice-over").count():
        page.wait_for_selector(".guide button:focus, [data-advised], .practice-over")
        assert page.evaluate(FITS)
        if learner.find(".controls [data-advised]:not(:focus)").count():
            page.focus("[data-advised]")
        if learner.find(".guide button:focus, [data-advised]:focus").count():
            page.keyboard.press("Enter")
    heard = " ".join(learner.heard())
    assert heard.index("the auction") < heard.index("worth 9") < heard.index("each score it: 9")
    review = page.get_by_role("link", name="Review this deal").get_attribute("href")
    assert review == f"/t/{learner.view()['id']}/replay?deal=1&review=1"
    learner.press("Play a real match", "Hint")
    expect(learner.find(".hint")).to_contain_text("This room runs without the coach.")


def test_a_learner_who_folds_is_told_why_it_ended_and_can_start_again(visit):
    learner = visit("/learn/americana")
    learner.press("Start the guided deal", "Bet 2", "Check", "Fold")
    expect(learner.find(".guide")).to_contain_text("You folded")
    learner.press("Go on", "Start again")
    expect(learner.find(".guide")).to_contain_text("the ante")
    expect(learner.find(".pot")).to_have_attribute("data-explained", "")


def test_the_table_form_allows_hints(visit):
    host = visit("/new/amerikaner").unfold()
    host.page.get_by_role("switch", name="Hints").check()
    host.press("Play against bots")
    expect(host.button("Hint")).to_be_visible()


def test_a_clubs_match_that_began_without_hints_has_no_switch_for_them(room, seat):
    club = Club(room)
    anna = club.device("Anna")
    club.device("Dag").join(anna.open(club=club.id))
    host = seat(anna.start())
    host.press("Menu")
    expect(host.find("#sheet")).to_contain_text("This match began without hints.")
    expect(host.page.get_by_role("switch")).to_have_count(0)


def test_a_hint_points_at_a_card_and_the_others_are_told(room, seat, rig, monkeypatch):
    lend_coach(room, monkeypatch)
    rig(SUITS)
    people = started(room, 4, moves=TO_THE_LEAD)
    north, east = seat(people[0]), seat(people[1])
    expect(north.button("Hint")).to_have_count(0)
    north.press("Menu")
    north.page.get_by_role("switch", name="Allow hints").click()
    north.press("Close", "Hint")
    expect(north.find(".advice button")).to_have_text(["+5.0 30.0%", "+4.0 28.0%", "+3.0 26.0%"])
    assert (north.cards("[data-advised]"), north.page.evaluate(FITS)) == (["As"], True)
    north.find(".advice button").nth(1).click()
    expect(north.find(".reason b")).to_have_text("The coach cannot tell if this is worse.")
    north.find(".advice button").last.click()
    assert north.cards("[data-advised]") == ["Qs"]
    figures = "+5.0 points in this deal, 30.0% to win the match"
    assert (
        f"The coach’s choice: ace of spades, {figures}. 9 makes 78% of the time." in north.heard()
    )
    expect(east.find(".hints-taken")).to_have_text("Hints in this deal: North (1)")
    expect(east.find("#announcer")).to_contain_text("North took a hint.")
    north.find("[data-advised]").click(position={"x": 10, "y": 10})
    expect(north.find(".hint")).to_have_count(0)

    play(people, "play 2s", "play 2d", "play 2c")
    expect(east.button("Memory")).to_have_count(0)
    east.prefer("Memory aid", "On")
    east.press("Memory")
    expect(east.find(".voids li")).to_have_text(["South", "West"])
    expect(east.find(".card-count tbody td").first).to_have_text("Q")


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm ci`")
def test_a_hint_sets_the_bet_and_axe_finds_nothing(room, seat, rig, monkeypatch):
    lend_coach(room, monkeypatch)
    rig(STUD)
    people = started(room, 3, "americana", moves=["bet 2"], hints=True)
    south, audit = seat(people[2]), Audit()
    south.press("Hint")
    expect(south.find("[data-advised]")).to_have_text("Raise to 9")
    audit(south, ".advice")
    south.press("Close the hint")
    south.prefer("Memory aid", "On")
    south.press("Memory")
    audit(south, ".sightings")
    south.go("/learn/amerikaner").press("Start the guided deal")
    audit(south, ".guide button")
    assert audit.found == {}


def test_practice_opens_at_the_position_and_offers_it_again(room, seat):
    west = practise(room, RISING, 2, 5, 2)
    visitor = seat(west)
    expect(visitor.find(".practice-note")).to_have_text(
        "Practice: one deal, from a chosen position"
    )
    visitor.press("Fold", "Same position again")
    expect(visitor.page).not_to_have_url(re.compile(re.escape(west.table)))
    expect(visitor.find(".prompt")).to_have_text("Your turn: 6 to call")
    assert visitor.cards(".dock .card") == ["Kd", "Ks", "Qs"]


def test_a_result_outlasts_a_reload_and_leads_to_the_replay(room, seat, rig):
    rig(EVEN)
    room.set_pace(next_deal=600, unattended_deal=600)
    north = Person(room.url).open().start()
    north.do("finish", on=True)
    north.sees(lambda view: view["turn"] is None)
    visitor = seat(north)
    expect(visitor.find(".deal-result")).to_be_visible()
    result = visitor.text(".deal-result")
    room.restart(next_deal=0, unattended_deal=0)
    north.sees(lambda view: view["deal"]["number"] == 2)
    visitor.page.reload()
    expect(visitor.find(".deal-result")).to_have_text(result, use_inner_text=True)
    link = visitor.page.get_by_role("link", name="Replay this deal")
    expect(link).to_have_attribute("href", f"/t/{north.table}/replay?deal=1")
    visitor.press("Next deal")
    expect(visitor.find(".deal-result")).to_have_count(0)
    visitor.page.reload()
    visitor.page.wait_for_selector("#table[data-step] .hand .card")
    expect(visitor.find(".deal-result")).to_have_count(0)
