"""Buttons and clocks go by what the player sees, not by where the room has got to."""

import math

import pytest
from playwright.sync_api import expect

from americards.room.thinking import pending_move
from tests.browser.deals import (
    EVEN,
    SPADES,
    STUD,
    SUITS,
    TELESINA,
    TO_THE_LEAD,
    TO_THE_VELA,
    TWOS,
    VELA,
    calls,
    home_game,
    started,
)
from tests.browser.visitor import DESKTOP, GLANCE
from tests.rooms import play, until

# The page's time stands still, but for `letPausesPass`, which gives the turn clock at their end.
ONLY_PAUSES_TAKE_TIME = """() => {
  let [now, wait, pause] = [performance.now(), setTimeout, null];
  localStorage["americards.pace"] = "slow";
  performance.now = () => now;
  window.setTimeout = (act, ms) => {
    if (!String(act).includes("hurry")) return wait(act, ms);
    pause = { act, ends: now + ms };
  };
  window.letPausesPass = async () => {
    while (pause) {
      const { act, ends } = pause;
      [pause, now] = [null, Math.max(now, ends)];
      act();
      await new Promise((resume) => wait(resume));
    }
    const clock = document.querySelector("#table:has(.prompt.yours) .dock .clock");
    return [Number(clock?.textContent), JSON.parse(lastView).seconds_left];
  };
}"""
FOLD_SOON = """() => document.querySelector(".practice-over") !== null
  || document.querySelector(".guide button, [data-key=fold], [data-key=check]")?.click()"""
# A pause lasts until `goOn`, and a place that is guarded stays so.
HOLD_TIMERS = """() => {
  const wait = setTimeout;
  window.setTimeout = (act, ms) => {
    if (String(act).includes("hurry")) window.goOn = act;
    else if (!String(act).includes("shield")) return wait(act, ms);
  };
}"""
ALL_PASS = ["pass"] * 4


def at_a_result(visit, room, rig):
    """North alone, looking at a thrown-in deal while the room has dealt the next."""
    rig(EVEN)
    north, *others = started(room, 4)
    visitor = visit(None).linger().sit_as(north)
    play([north, *others], *ALL_PASS)
    for person in others:
        person.do("leave")
    has_heard(visitor, north.sees(lambda view: view["deal"]["number"] == 2))
    expect(visitor.button("Next deal")).to_be_visible()
    return north, visitor


def has_heard(visitor, view):
    until(lambda: visitor.page.evaluate("JSON.parse(lastView).version") >= view["version"])


def clock_is_whole(visitor, view):
    """Once the page has shown all that led to this turn. A slow room may have sent less."""
    has_heard(visitor, view)
    shown, sent = visitor.page.evaluate("letPausesPass()")
    assert shown == min(view["clock"], math.ceil(sent))


def test_the_clock_is_whole_when_the_cards_appear_after_a_slow_showdown(seat, room, rig):
    rig(STUD, stacks=[30, 10, 30])
    room.set_pace(shown_move=0.2, shown_deal=3)
    people = started(room, 3, "americana", clock=600, rules={"limit": "no-limit"})
    visitor = seat(people[2])
    visitor.page.evaluate(ONLY_PAUSES_TAKE_TIME)
    play(people, "bet 9", "call", "call", *["check"] * 6)
    clock_is_whole(visitor, people[2].sees(lambda view: view["deal"]["number"] == 2))


def test_the_pause_at_the_vela_takes_nothing_from_the_clock(seat, room, rig):
    rig(TELESINA, shared=VELA)
    room.set_pace(shown_move=0.1, shown_deal=0)
    people = started(room, 3, "telesina", clock=600, moves=TO_THE_VELA[:-1])
    visitor = seat(people[1])
    visitor.page.evaluate(ONLY_PAUSES_TAKE_TIME)
    play(people, TO_THE_VELA[-1])
    clock_is_whole(visitor, people[1].on_turn())


def test_a_bot_is_not_offered_the_next_deal_over_the_last_ones_result(visit, room, rig):
    north, visitor = at_a_result(visit, room, rig)
    visitor.press("Menu")
    expect(visitor.button("Let a bot finish the deal")).to_be_disabled()
    visitor.press("Close", "Next deal")
    visitor.choose("Let a bot finish the deal")
    north.sees(lambda view: view["deal"]["number"] > 2 or view["deal"]["auction"])


@pytest.mark.parametrize("at_once", [True, False])
def test_a_second_enter_on_next_deal_makes_no_move(visit, room, rig, at_once):
    north, visitor = at_a_result(visit, room, rig)
    keys = visitor.page.keyboard
    visitor.page.evaluate("() => { performance.now = () => 1e6 }")
    visitor.button("Next deal").press("Enter")
    expect(visitor.find(".prompt")).to_have_text("Your turn to bid")
    if not at_once:
        visitor.pause_past_a_double_press()
    keys.press("Enter")
    keys.press("Tab")
    expect(visitor.button("Pass")).to_be_focused()
    visitor.press("More bids", "13", "Bid 13")
    assert north.sees(lambda view: view["deal"]["auction"])
    assert calls(north)[0] == (1, "bid 13")


def test_a_double_tap_that_takes_a_trick_does_not_lead_to_the_next(seat, room, rig):
    rig(SUITS)
    auction = ("pass", "bid 7", "pass", "pass", "trump h", "name Ah")
    north, *_ = started(room, 4, moves=(*auction, "play 2h", "play 2d", "play 2c"))
    visitor = seat(north, size=DESKTOP)
    box = visitor.button("ace of hearts").bounding_box()
    spot = box["x"] + 15, box["y"] + box["height"] / 2
    # With the timers stopped, the second tap comes in time however slow the machine is.
    visitor.page.evaluate("() => { window.setTimeout = () => 0; performance.now = () => 1e6 }")
    visitor.page.mouse.click(*spot)
    expect(visitor.find(".playable")).to_have_count(12)
    visitor.page.mouse.click(*spot)  # as from a phone, it is not counted as a second click
    visitor.button("7 of spades").dispatch_event("click")
    trick = north.sees(lambda view: view["deal"]["trick"])["deal"]["trick"]
    assert trick == [{"seat": 1, "card": "7s"}]


def test_a_late_tap_on_next_deal_does_not_make_the_bet_that_took_its_place(seat, room, rig):
    rig(STUD)
    north, east = started(
        room, 2, "americana", rules={"limit": "no-limit"}, moves=["bet 2", "raise 4"]
    )
    visitor = seat(east, haste=False)
    visitor.shows(east.view())
    visitor.page.evaluate(HOLD_TIMERS)
    play([north, east], "fold").sees(lambda view: view["deal"]["number"] == 2)
    onward = visitor.button("Next deal")
    until(lambda: visitor.page.evaluate("window.goOn?.(), 0") or onward.is_visible(), every=0.05)
    box = onward.bounding_box()
    until(lambda: visitor.page.evaluate("goOn(), 0") or visitor.button("Bet 2").is_visible())
    bet = visitor.button("Bet 2").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert (0 < x - bet["x"] < bet["width"], 0 < y - bet["y"] < bet["height"]) == (True, True)
    visitor.page.mouse.click(x, y)
    visitor.find(".sizing button").last.click()
    visitor.find(".controls .primary").dispatch_event("click")
    assert east.sees(lambda view: view["deal"]["actions"])["deal"]["actions"][0]["move"] != "bet 2"


def test_a_bid_has_the_focus_when_the_table_loads(seat, room):
    north, east, *_ = started(room, 4)
    expect(seat(north).button("6")).to_be_focused()
    expect(seat(east).find(".prompt")).to_be_focused()


def test_undo_takes_back_a_card_that_played_itself_with_the_choice_before_it(
    seat, room, rig, monkeypatch
):
    rig([SUITS[1], SUITS[0], *SUITS[2:]])
    script = iter(["bid 7", "pass", "pass", "trump s", "name 2s", "play 3s", "play 2d", "play 2c"])
    monkeypatch.setattr(
        pending_move, "quick_move", lambda _, __, view: next(script, str(view.legal[0]))
    )
    (north,) = started(room, 1, seats=4)
    visitor = seat(north)
    visitor.prefer("When only one card is legal", "Play it for me")
    visitor.press("Pass")
    visitor.shows(north.sees(lambda view: view["legal"] and view["deal"]["tricks_played"] == 1))
    visitor.choose("Undo my move")
    expect(visitor.find(".prompt")).to_have_text("Your turn to bid")


def test_a_forced_card_that_is_taken_back_stays_in_the_hand(seat, room, rig):
    rig(SUITS)
    _, east, *_ = people = started(room, 4, moves=(*TO_THE_LEAD, "play 3s", "play 2s"))
    visitor = seat(east)
    visitor.prefer("When only one card is legal", "Play it for me")
    visitor.choose("Undo my move")
    for person in people:
        person.post("undo/answer", version=person.view()["version"], agree=True)
    undone = east.sees(lambda view: view["cause"] == "undo")
    visitor.shows(undone)
    visitor.page.wait_for_timeout(200)
    assert (east.view()["step"], visitor.cards(".playable")) == (undone["step"], ["2s"])


@pytest.mark.parametrize(
    ("game", "hands", "moves", "result"),
    [
        ("amerikaner", EVEN, ALL_PASS, "All passed"),
        ("americana", STUD[:2], ["bet 2", "fold"], "East wins"),
    ],
)
def test_a_reload_as_a_deal_ends_still_shows_its_result(
    visit, room, rig, game, hands, moves, result
):
    rig(hands)
    people = started(room, len(hands), game)
    visitor = visit(None).linger().sit_as(people[0])
    table = visitor.page.url
    visitor.go("/healthz")
    play(people, *moves).sees(lambda view: view["deal"]["number"] == 2)
    visitor.page.goto(table)
    expect(visitor.find("#table")).to_contain_text(result)
    visitor.press("Next deal")
    visitor.shows(people[0].view())


def test_the_chosen_discards_and_a_half_written_line_outlive_a_reload(seat, room, rig):
    rig(SPADES, TWOS)
    north, *_ = started(room, 4, rules={"kitty": 4}, moves=TO_THE_LEAD[:4])
    visitor = seat(north)
    for card in "2h", "2c":
        visitor.find(f'.hand [data-card="{card}"]').click(position={"x": 15, "y": 20})
    visitor.press("Chat")
    visitor.page.get_by_label("Say something").fill("One mom")
    visitor.page.reload()
    expect(visitor.button("Discard 2 of 4")).to_be_visible()
    assert sorted(visitor.cards('.hand [aria-pressed="true"]')) == ["2c", "2h"]
    visitor.press("Chat")
    expect(visitor.page.get_by_label("Say something")).to_have_value("One mom")


def test_a_choice_in_advance_outlives_a_reload(seat, room, rig):
    rig(STUD)
    north, east, south = started(room, 3, "americana")
    visitor = seat(south)
    visitor.press("Check or fold")
    visitor.page.reload()
    play([east], "bet 2")
    assert north.on_turn()["deal"]["actions"][-1]["move"] == "fold"


def test_sitting_out_over_a_result_says_that_the_next_hand_is_still_to_play(visit, room, rig):
    rig(STUD)
    people = home_game(room, 2)
    visitor = visit(None).linger().sit_as(people[0])
    visitor.press("Menu")
    play(people, "bet 2", "fold")
    visitor.press("Sit out after the next deal")
    expect(visitor.find(".banner span")).to_have_text("You sit out once you have played your hand.")


def test_someone_who_sleeps_through_two_rematches_wakes_at_the_newest(seat, room, rig):
    rig(STUD)
    north, east = people = started(room, 2, "americana", rules={"max_deals": 1})
    sleeper, held = seat(east), []
    sleeper.page.route("**/t/*", lambda route: held.append(route), times=1)
    for _ in range(2):
        north.post("start")
        play(people, "bet 2", "fold")
        north.table = east.table = north.do("rematch")["rematch"]
    until(lambda: sleeper.page.wait_for_timeout(10) or held)[0].continue_()
    expect(sleeper.page).to_have_url(f"{sleeper.url}/t/{north.table}")


def test_the_guided_deal_takes_no_move_in_advance_and_praises_no_fold(visit):
    visitor = visit("/learn/americana")
    visitor.find("form .primary").click()
    visitor.page.wait_for_selector("#table .controls")
    visitor.page.evaluate(
        """new MutationObserver(() => { window.offered ||= !!document.querySelector(".advance") })
        .observe(document.body, { childList: true, subtree: true })"""
    )
    visitor.press("Bet 2")
    until(lambda: visitor.page.evaluate(FOLD_SOON), 60, GLANCE)
    expect(visitor.find(".guide")).to_have_text("You folded early. Start again to see the rest.")
    assert not visitor.page.evaluate("offered")


def test_a_second_choice_of_level_is_not_lost_behind_the_first(seat, room):
    (north,) = started(room, 1, seats=4)
    visitor, held = seat(north), []
    visitor.press("Menu")
    visitor.page.get_by_text("Players", exact=True).click()
    visitor.page.route("**/bots", lambda route: held.append(route), times=1)
    for level in "random", "expert":
        visitor.page.get_by_label("Bot for seat 2").select_option(level)
    until(lambda: visitor.page.wait_for_timeout(10) or held)[0].continue_()
    north.sees(lambda view: visitor.view()["players"][1]["level"] == "expert")
