"""Keeping the score of real cards in a browser, with others following."""

import re

import pytest
from playwright.sync_api import expect

from americards.amerikaner import Bid, table_bids
from americards.web.features.scorepad import view
from tests.browser.pads import enter, link_in, shows, start_pad, tap
from tests.browser.test_axe import AXE, Audit
from tests.browser.visitor import DESKTOP
from tests.rooms import NAMES


def test_a_five_player_evening_with_a_correction_a_restart_and_a_tv(room, visit):
    keeper = start_pad(visit, 5, target=30)
    keeper.press("Live link")
    tv = visit(link_in(keeper, "#share"), DESKTOP)
    keeper.press("Close")

    enter(keeper, "North", 7, "South", 2, 1, 1)
    shows(tv, 7, 2, 7, 1, 1)
    expect(tv.find(".progress h2")).to_have_text("Deal 2 · East deals")
    expect(tv.find(".entry, .deals button, #open-players:visible")).to_have_count(0)
    enter(keeper, "Thrown in")
    enter(keeper, "East", 8, "Fifth", 2, 1, 1)
    shows(tv, 9, -6, 8, 2, -7)

    tap(keeper, "North", 9, "West", 1)
    room.stop()
    expect(tv.find("#pad-link-state")).to_contain_text("Reconnecting")
    tap(keeper, "0 for the rest")
    keeper.press("Save the deal")
    expect(keeper.find(".problem")).to_contain_text("does not answer")
    room.start()
    keeper.page.reload()
    expect(keeper.find(".outcome")).to_contain_text("North and West: 10 tricks on a bid of 9.")
    keeper.button("Save the deal").dblclick()
    shows(tv, 18, -5, 8, 11, -7)
    expect(tv.find("#pad-link-state")).to_be_empty()

    # West took no trick in the third deal after all. The deal in hand waits meanwhile.
    tap(keeper, "North", 10)
    keeper.press("Correct deal 3", "West 1")
    enter(keeper, 0)
    shows(tv, 18, 11, 8, 10, 9)
    enter(keeper, "Alone", "0 for the rest")
    enter(keeper, "South", "Amerikaner", 2, "0 for the rest")
    for visitor in (keeper, tv):
        shows(visitor, 30, 11, -22, 10, 9)
        expect(visitor.find(".won h2")).to_have_text("North wins")
        expect(visitor.find(".deals tbody tr")).to_have_count(6)

    keeper.press("Correct deal 6", "Remove this deal")
    expect(tv.find(".won")).to_have_count(0)
    enter(keeper, "East", 5, "West", 3, 0, 0)
    keeper.press("Play again")
    expect(keeper.find("#entry-title")).to_have_text("Deal 1")
    expect(tv.page).to_have_url(keeper.page.url)
    expect(tv.find(".totals li")).to_have_text([f"{name} 0" for name in NAMES[:5]])


def test_too_many_tricks_a_lost_answer_and_the_keyboard(visit):
    keeper = start_pad(visit, 4)
    tap(keeper, "North", 7, "South", 9, 5)
    expect(keeper.find(".problem")).to_contain_text("That is 14 tricks, and only 13 are played.")
    keeper.press("Save the deal")
    expect(keeper.find(".problem")).to_contain_text("The others cannot have 14 tricks")
    keeper.press("East 9")
    tap(keeper, 1)

    # The deal arrives, but nothing comes back, and the keeper changes it before trying again.
    def lose_the_answer(route):
        if route.request.method == "POST":
            url = route.request.url.replace("cards.test", "127.0.0.1")
            headers = route.request.all_headers()
            del headers["origin"]
            route.fetch(url=url, headers=headers)
        route.abort()

    keeper.page.route("**/api/pads/**", lose_the_answer)
    keeper.press("Save the deal")
    expect(keeper.find(".problem")).to_contain_text("does not answer")
    keeper.press("East 1")
    tap(keeper, 2)
    keeper.page.unroute_all(behavior="wait")
    expect(keeper.find("#entry-title")).to_have_text("Correct deal 1")
    enter(keeper)
    shows(keeper, -7, 2, -7, 5)

    # East bids 2 with North, and the others take 1 and 0. Focus follows by itself.
    for key in ["ArrowRight", "Enter"] * 2 + ["Enter", "ArrowRight", "Enter", "Enter", "Enter"]:
        keeper.pause_past_a_double_press()
        keeper.page.keyboard.press(key)
    shows(keeper, -5, 4, -6, 5)
    expect(keeper.find(".deals tbody tr")).to_have_count(2)


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm ci`")
def test_a_pass_round_a_new_name_and_a_new_keeper_pass_axe(visit):
    audit, keeper = Audit(), start_pad(visit, 5, preset="Wild")
    enter(keeper, "Pass round", 4, 3, 2, 0)
    shows(keeper, -4, -3, -2, 0, -2)
    enter(keeper, "West", 6, "East", 1, 1, 1)
    keeper.press("Correct deal 2", "Bid 6")
    audit(keeper, ".keys")

    keeper.press("Cancel", "Players")
    keeper.page.get_by_label("Player 1").fill("east")
    keeper.press("Save the players")
    expect(keeper.find("#players .bad")).to_contain_text("Two players are called East")
    keeper.page.get_by_label("Player 1").fill("<b>Nord")
    keeper.press("Save the players")
    expect(keeper.find(".totals bdi").first).to_have_text("<b>Nord")

    keeper.press("Players", "Hand over the pen")
    audit(keeper, "#pen-link .qr")
    other = visit(link_in(keeper, "#pen-link"))
    audit(other, ".pen-offer")
    other.press("Take the pen")
    enter(other, "Fifth", 11, "Alone", "0 for the rest")
    expect(other.page).to_have_url(re.compile(r"/pad/[\w-]+$"))
    shows(keeper, -3, 3, -1, 6, 10)
    expect(keeper.find(".entry, dialog[open]")).to_have_count(0)
    audit(other.go("/pad"), ".unfinished")
    audit.passes()


def test_the_questions_follow_the_bids_that_the_room_lists(visit, monkeypatch):
    def with_two_names(rules, seats):
        *numbers, every = table_bids(rules, seats)
        return *numbers, every._replace(alone=False), every._replace(bid=Bid("solo"))

    monkeypatch.setattr(view, "table_bids", with_two_names)
    keeper = start_pad(visit, 4)
    tap(keeper, "North", "Amerikaner")
    expect(keeper.find("#pad-question")).to_have_text("Who was the partner?")
    keeper.find('.answers [data-key="bid"]').click()
    tap(keeper, "Solo")
    expect(keeper.find("#pad-question")).to_have_text("How many tricks did East take?")
    expect(keeper.find(".answers b")).to_contain_text(["North", "Solo", "Alone"])
