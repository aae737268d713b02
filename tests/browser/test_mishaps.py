"""What has broken other card rooms."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import SPADES, STUD, SUITS, TO_THE_LEAD, TWOS, calls, home_game, started
from tests.browser.relay import Relay
from tests.browser.visitor import DESKTOP
from tests.rooms import Person, play, until

UNDER = "([x, y, selector]) => document.elementFromPoint(x, y).closest(selector) !== null"


@pytest.fixture
def relay(room):
    with Relay(room.port) as relay:
        yield relay


@pytest.mark.parametrize("only_answers", [False, True], ids=["move-lost", "answer-lost"])
def test_a_move_into_a_dead_socket_is_stored_once(seat, room, relay, only_answers):
    north, *_ = started(room, 4)
    phone = seat(north, port=relay.port)
    expect(phone.button("Pass")).to_be_visible()
    relay.go_silent(only_answers=only_answers)
    phone.press("Pass")
    expect(phone.find(".prompt")).to_have_text("East to bid")
    assert (calls(north), phone.text("#toast")) == ([(1, "pass")], "")


def test_two_tabs_share_a_seat(seat, room):
    north, *others = started(room, 4)
    first = seat(north)
    second = first.page.context.new_page()
    second.goto(first.page.url)
    second.get_by_role("button", name="Pass").click()
    expect(first.find(".prompt")).to_have_text("East to bid")
    expect(first.button("Pass")).to_be_hidden()
    second.close()
    play(others, "bid 7")
    expect(first.find(".prompt")).to_have_text("South to bid")
    assert calls(north) == [(1, "pass"), (2, "bid 7")]
    assert [player["name"] for player in north.view()["players"]].count("North") == 1


def click_twice(visitor, target, comes):
    """A double click so slow that something else comes under the pointer in between."""
    mouse = visitor.page.mouse
    target.click(trial=True, position={"x": 15, "y": 20})
    box = target.bounding_box()
    x, y = box["x"] + 15, box["y"] + box["height"] / 2
    mouse.click(x, y)
    until(lambda: visitor.page.evaluate(UNDER, [x, y, comes]))
    mouse.down(click_count=2)
    mouse.up(click_count=2)


def test_a_double_click_makes_one_move(seat, room):
    north, *_ = started(room, 4)
    visitor = seat(north)
    visitor.button("Pass").dblclick()
    expect(visitor.find(".prompt")).to_have_text("East to bid")
    assert (calls(north), visitor.text("#toast")) == ([(1, "pass")], "")


def test_a_double_click_that_takes_a_trick_does_not_lead_to_the_next(seat, room, rig):
    rig(SUITS)
    auction = ("pass", "bid 7", "pass", "pass", "trump h", "name Ah")
    north, *_ = started(room, 4, moves=(*auction, "play 2h", "play 2d", "play 2c"))
    visitor = seat(north, size=DESKTOP)
    click_twice(visitor, visitor.button("ace of hearts"), '.playable:not([data-card="Ah"])')
    visitor.button("7 of spades").click(position={"x": 15, "y": 20})
    trick = north.sees(lambda view: view["deal"]["trick"])["deal"]["trick"]
    assert trick == [{"seat": 1, "card": "7s"}]


def test_no_choice_in_advance_lies_where_the_betting_buttons_do(seat, room, rig):
    rig(STUD)
    *_, south = started(room, 3, "americana", moves=["bet 2"])
    visitor = seat(south)
    call = visitor.button("Call 2").bounding_box()
    visitor.press("Call 2")
    advance = visitor.button("Check or fold").bounding_box()
    assert advance["y"] + advance["height"] <= call["y"]


def test_two_people_who_sit_down_at_once_get_a_seat_each(visit, room):
    north = Person(room.url).open()
    guests = {name: visit(f"/t/{north.table}") for name in ("East", "South")}
    held = []
    for name, guest in guests.items():
        guest.page.route("**/seats", lambda route: held.append(route))
        guest.page.get_by_label("Your name").fill(name)
        with guest.page.expect_request("**/seats"):
            guest.press("Take a seat")
    until(lambda: guest.page.wait_for_timeout(10) or len(held) >= 2)
    for route in held:
        route.continue_()
    for name, guest in guests.items():
        expect(guest.find(".players li").filter(has_text="you")).to_contain_text(name)
    assert sorted(guest.view()["seat"] for guest in guests.values()) == [2, 3]


def test_an_undo_that_crosses_the_next_move_changes_nothing(seat, room):
    north, east, *_ = started(room, 4, moves=["pass"])
    asker, mover = seat(north), seat(east)

    def let_east_in_first(route):
        mover.press("Pass")
        east.sees(lambda view: view["turn"] == 3)
        route.continue_()

    asker.page.route("**/undo", let_east_in_first)
    with asker.page.expect_response("**/undo") as answer:
        asker.press("Menu", "Undo my move")
    assert answer.value.json()["code"] == "stale-version"
    expect(asker.button("Undo my move")).to_be_disabled()
    expect(mover.find(".prompt")).to_have_text("South to bid")
    assert (calls(north), mover.text("#banners")) == ([(1, "pass"), (2, "pass")], "")


def test_a_reload_during_the_discard_keeps_the_kitty(seat, room, rig):
    rig(SPADES, TWOS)
    north, *_ = started(room, 4, rules={"kitty": 4}, moves=TO_THE_LEAD[:4])
    visitor = seat(north)
    visitor.page.reload()
    expect(visitor.find(".hand .card")).to_have_count(16)
    assert sorted(visitor.cards(".from-kitty")) == sorted(TWOS.split())
    for card in TWOS.split():
        visitor.find(f'.hand [data-card="{card}"]').click(position={"x": 15, "y": 20})
    visitor.press("Discard 4 of 4")
    expect(visitor.find(".prompt")).to_have_text("Choose trumps")
    assert sorted(visitor.cards()) == sorted(SPADES[0].split())


def test_someone_who_joins_in_mid_deal_gets_no_cards_until_the_next(visit, room, rig):
    rig(STUD)
    north, _ = people = home_game(room, 2, 3)
    south = visit(f"/t/{north.table}")
    south.page.get_by_label("Your name").fill("South")
    south.press("Take a seat")
    expect(south.find(".banner")).to_have_text("You are dealt in from the next deal.")
    assert sorted(south.cards(".board .card")) == ["8c", "Ah", "back", "back"]
    play(people, "bet 2", "fold")
    expect(south.find(".hole")).to_have_attribute("data-card", "7d")
    expect(south.find(".banner")).to_be_hidden()


def test_someone_who_takes_a_bots_seat_in_mid_deal_does_not_see_its_cards(visit, room):
    (north,) = started(room, 1, seats=4)
    east = visit(f"/t/{north.table}")
    east.page.get_by_label("Your name").fill("East")
    east.press("Take a seat")
    expect(east.find(".banner")).to_have_text("You are dealt in from the next deal.")
    assert (east.view()["seat"], east.cards("#table [data-card]")) == (2, [])


def test_a_side_pot_is_paid_when_both_its_players_have_left(seat, room, rig):
    rig(STUD, stacks=[10, 30, 30])
    moves = "bet 2", "raise 12", "call", "call"
    north, *others = home_game(room, 3, rules={"limit": "no-limit"}, moves=moves)
    stayer = seat(north, size=DESKTOP)
    for person in others:
        leaver = seat(person)
        with leaver.page.expect_navigation():
            leaver.choose("Leave the table")
    expect(stayer.find("#table .outcome b")).to_have_text(
        ["Main pot: You win 30", "Side pot: East wins 6"]
    )
    expect(stayer.find(".banner span")).to_have_text("Waiting for another player.")
    ledger = stayer.find("#sidebar .by-player tbody tr")
    expect(ledger).to_have_text(["North10+20", "East30−7", "South30−13"])
