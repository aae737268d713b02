"""Americana as a home game."""

from playwright.sync_api import expect

from tests.browser.deals import STUD, home_game
from tests.browser.late import late
from tests.browser.visitor import DESKTOP
from tests.rooms import play


def test_a_folded_card_is_seen_only_once_its_owner_shows_it(seat, room, rig):
    rig(STUD)
    room.set_pace(next_deal=600)
    people = home_game(room, 2, moves=["bet 2", "fold"])
    north, east = seat(people[0]), seat(people[1], size=DESKTOP)
    norths = east.find(".recap li").filter(has_text="North").get_by_role("img")
    expect(norths).to_have_accessible_name("face-down card, 8 of clubs")
    north.press("Show my card")
    expect(norths).to_have_accessible_name("7 of clubs, 8 of clubs")
    expect(east.find(".chat li").last).to_have_text("North shows 7♣\ufe0e from the last deal.")
    expect(north.button("Show my card")).to_be_hidden()


def test_a_card_that_is_shown_while_its_deal_is_fetched_is_in_the_recap(visit, room, rig):
    rig(STUD)
    room.set_pace(next_deal=600)
    north, east = home_game(room, 2, moves=["bet 2", "fold"])
    visitor = visit(None, DESKTOP)
    with late(visitor, "/deals", only_answer=True) as is_held:
        visitor.sit_as(east)
        is_held()
        north.do("show", deal=1)
        expect(visitor.find(".chat li").last).to_contain_text("North shows")
    norths = visitor.find(".recap li").filter(has_text="North").get_by_role("img")
    expect(norths).to_have_accessible_name("7 of clubs, 8 of clubs")


def test_someone_who_sits_out_keeps_the_chips_and_is_dealt_in_again(seat, room, rig):
    rig(STUD)
    *others, south = people = home_game(room, 3)
    visitor = seat(south)
    visitor.choose("Sit out")
    play(people, "bet 2", "fold", "fold")
    expect(visitor.find(".banner span")).to_have_text("You are sitting out.")
    expect(visitor.find(".dock .tag")).to_have_text("Sitting out")
    assert (visitor.text(".dock .total"), visitor.cards(".dock .card")) == ("199", [])
    visitor.press("Deal me in")
    expect(visitor.find(".banner")).to_be_hidden()
    play(others, "bet 2", "fold")
    expect(visitor.find(".hole")).to_have_attribute("data-card", "7d")
    assert south.view()["deal"]["start"][2] == 199


def test_a_top_up_goes_into_the_ledger_that_ends_the_evening(seat, room, rig):
    rig(STUD)
    people = home_game(room, 2, stack=20, rules={"limit": "no-limit"}, moves=["bet 19", "call"])
    host, loser = map(seat, people)
    expect(loser.find(".banner span")).to_have_text("You are out of chips")
    loser.press("Top up to 20")
    expect(host.find(".strip b")).to_have_text("Deal 2")
    host.choose("End after this deal")
    expect(loser.find(".banner")).to_have_text("This is the last deal.")
    play(people, "bet 2", "fold")
    for visitor in (host, loser):
        expect(visitor.find(".match-over tbody tr")).to_have_text(["North20+19", "East40−19"])
