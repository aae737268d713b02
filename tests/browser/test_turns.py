"""Being told of your turn, and the ways to spend less time on it."""

import re

from playwright.sync_api import expect

from americards.room.table.requests import opening
from tests.browser.deals import EVEN, STUD, SUITS, TO_THE_LEAD, started
from tests.browser.visitor import DESKTOP
from tests.rooms import play, until

COUNT_TONES = """() => {
  window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () { window.audible = resume.call(this); };
}"""

# With the page's clock stopped, a pause asks for its whole length however slow the machine is.
NOTE_PAUSES = """() => {
  window.pauses = [];
  performance.now = () => 0;
  const wait = setTimeout;
  window.setTimeout = (act, ms) => {
    if (String(act).includes("hurry")) pauses.push(ms);
    return wait(act, ms);
  };
}"""


def actions(person):
    return [(action["seat"], action["move"]) for action in person.view()["deal"]["actions"]]


def test_the_rest_can_be_claimed_once_the_hand_proves_it(seat, room, rig):
    rig(SUITS)
    room.set_pace(next_deal=600)
    people = started(room, 4, moves=TO_THE_LEAD)
    visitor = seat(people[0])
    expect(visitor.find(".playable").first).to_be_visible()
    expect(visitor.button("Claim the rest")).to_be_hidden()
    play(people, "play 3s", "play 2s", "play 2d", "play 2c")
    visitor.press("Claim the rest")
    expect(visitor.find(".deal-result")).to_contain_text("You + East: 13 tricks on a bid of 7.")
    assert people[0].view()["totals"] == [7, 7, 0, 0]


def test_a_forced_card_plays_itself_and_a_choice_does_not(seat, room, rig):
    rig(SUITS)
    _, east, *_ = people = started(room, 4, moves=TO_THE_LEAD)
    visitor = seat(east)
    visitor.prefer("When only one card is legal", "Play it for me")
    others = [person for person in people if person is not east]
    play(others, "play 3s")
    expect(visitor.find('.trick [data-card="2s"]')).to_be_visible()
    play(others, "play 2d", "play 2c", "play 4s")
    visitor.shows(east.on_turn())
    assert len(visitor.cards(".playable")) == len(east.view()["hand"]) == 12


def test_a_bot_finishes_the_deal_and_the_next_is_yours_again(seat, room, rig):
    rig(EVEN)
    (north,) = started(room, 1, seats=4)
    visitor = seat(north)
    visitor.choose("Let a bot finish the deal")
    visitor.press("Next deal")
    expect(visitor.find(".prompt.yours")).to_be_visible()
    view = north.view()
    assert (view["deal"]["number"], view["players"][0]["stand_in"]) == (2, None)


def test_a_deal_handed_to_a_bot_can_be_taken_back(seat, room):
    north, east, *_ = started(room, 4)
    visitor = seat(east)
    visitor.choose("Let a bot finish the deal")
    visitor.press("Take over")
    expect(visitor.find(".banner")).to_be_hidden()
    play([north], "pass")
    expect(visitor.find(".prompt")).to_have_text("Your turn to bid")


def test_check_or_fold_in_advance_checks_when_it_can_and_folds_to_a_bet(seat, room, rig):
    rig(STUD)
    north, east, south = started(room, 3, "americana", moves=["bet 2", "call", "call"])
    visitor = seat(south)
    visitor.press("Check or fold")
    play([east], "check")
    play([north], "check")
    expect(visitor.find(".dock .board .card")).to_have_count(4)
    expect(visitor.button("Check or fold")).to_have_attribute("aria-pressed", "false")
    visitor.press("Check or fold")
    play([east], "bet 2")
    north.on_turn()
    assert [move for at, move in actions(north) if at == 3] == ["call", "check", "fold"]


def test_a_check_in_advance_is_dropped_when_somebody_bets(seat, room, rig):
    rig(STUD)
    _, east, south = started(room, 3, "americana", moves=["bet 2", "call", "call"])
    visitor = seat(south)
    visitor.press("Check if I can")
    play([east], "bet 2")
    visitor.press("Call 2")
    south.sees(lambda view: view["turn"] == 1)
    assert actions(south)[-1] == (3, "call")


def test_the_turn_clock_counts_down_at_the_seat_on_turn(seat, room):
    _, east, *_ = started(room, 4, clock=600)
    clock = seat(east).page.get_by_role("group", name="North").get_by_role("timer")
    first = int(clock.inner_text())
    assert first <= 600
    until(lambda: int(clock.inner_text()) < first)


def test_the_room_moves_for_someone_whose_clock_runs_out(seat, room, rig, monkeypatch):
    rig(STUD)
    monkeypatch.setattr(opening, "CLOCKS", [1])
    room.set_pace(shown_deal=0, next_deal=600, unattended_deal=600)
    north, _ = started(room, 2, "americana", clock=1)
    visitor = seat(north, size=DESKTOP)
    expect(visitor.find(".chat")).to_contain_text("North ran out of time.")
    assert actions(north) == [(2, "bet 2"), (1, "fold")]


def test_the_tab_title_and_a_chime_tell_of_your_turn_unless_the_sound_is_off(seat, room, rig):
    rig(STUD)
    north, east, south = started(room, 3, "americana")
    visitor = seat(south)
    page = visitor.page
    page.evaluate(COUNT_TONES)
    visitor.find("h1").click()  # a browser allows sound only after a touch
    page.evaluate("audible")
    assert (page.title(), page.evaluate("tones")) == ("Americana · Americards", 0)
    play([east], "bet 2")
    expect(page).to_have_title("● Your turn · Americana · Americards")
    assert page.evaluate("tones") == 2
    visitor.press("Call 2")
    expect(page).to_have_title("Americana · Americards")
    visitor.prefer("Sound on your turn", "Never")
    play([north, east], "call", "check")
    expect(page).to_have_title(re.compile("Your turn"))
    assert page.evaluate("tones") == 2


def test_the_pace_setting_scales_the_pause_before_each_move(seat, room):
    *_, west = people = started(room, 4)
    visitor = seat(west)
    visitor.page.evaluate(NOTE_PAUSES)
    play(people, "bid 5")
    visitor.shows(west.view())
    for pace, move in (("Slow", "bid 6"), ("Very fast", "bid 7")):
        visitor.prefer("Pace", pace)
        play(people, move)
        visitor.shows(west.view())
    assert visitor.page.evaluate("pauses")[-2:] == [850 * 1.6, 850 * 0.25]
