"""Bots that search: what they are asked, and what becomes of their answers."""

import threading

import pytest

from americards import amerikaner
from americards.room.thinking import search_pool
from tests.room.reading import made_by, read_metrics
from tests.rooms import Person, gather, play, present, until

pytestmark = pytest.mark.sqlite


def calls(view):
    return [call["move"] for call in view["deal"]["auction"]]


def thinking_threads():
    return [thread for thread in threading.enumerate() if thread.name.startswith("search")]


def thinking_table(room, searcher, **settings):
    """North has bid 1, and the bot in seat 2 is thinking."""
    searcher.hold()
    north = Person(room.url).open(bots=["expert", "casual", "casual"], **settings).start()
    play([north], "bid 1")
    searcher.is_asked(1)
    return north


def finish_thinking(searcher, person):
    """Let the search end, and wait until the room has its answer."""
    before = read_metrics(person)["search_seconds_count"]
    searcher.let_go()
    until(lambda: read_metrics(person)["search_seconds_count"] > before)


def test_a_bot_gets_its_own_view_and_budget_and_its_answer_is_played(searcher, open_room):
    room = open_room(bot_effort=0.5)
    searcher.answer = lambda view: "bid 13"
    north = thinking_table(room, searcher)
    [asked] = searcher.asked
    assert (asked.level, asked.effort, asked.seconds) == ("expert", 0.5, room.pace.search)
    assert type(asked.view) is amerikaner.View
    assert asked.view == room.table_of(north).match.current.view(1)
    searcher.let_go()
    assert calls(north.sees(lambda view: len(calls(view)) > 1))[:2] == ["bid 1", "bid 13"]


def test_the_room_and_the_table_answer_while_a_bot_thinks_once(searcher, open_room):
    room = open_room()
    north = thinking_table(room, searcher)
    assert north.do("chat", text="take your time")["turn"] == 2
    other = play([Person(room.url).open().start()], "bid 1")
    other.sees(lambda view: len(calls(view)) >= 4)
    assert (north.view()["turn"], len(searcher.asked)) == (2, 1)


def test_an_answer_to_a_move_that_was_taken_back_is_dropped(searcher, open_room):
    searcher.answer = lambda view: "bid 13" if view is searcher.asked[0].view else "pass"
    north = thinking_table(open_room(), searcher)
    north.do("undo", version=north.view()["version"])
    play([north], "bid 2")
    searcher.let_go()
    assert calls(north.sees(lambda view: len(calls(view)) > 1))[:2] == ["bid 2", "pass"]


def test_a_paused_table_takes_no_answer_and_asks_again_later(searcher, open_room):
    north = thinking_table(open_room(), searcher)
    north.do("pause", on=True)
    finish_thinking(searcher, north)
    assert calls(north.view()) == ["bid 1"]
    north.do("pause", on=False)
    assert searcher.is_asked(2).view == searcher.asked[0].view


def test_a_bot_that_the_host_replaces_does_not_hold_the_table_up(searcher, open_room):
    north = thinking_table(open_room(), searcher)
    north.do("bots", seat=2, level="casual")
    north.sees(lambda view: len(calls(view)) >= 4)


def test_someone_who_takes_the_seat_back_makes_the_move_themselves(searcher, open_room):
    room = open_room()
    searcher.hold()
    north = Person(room.url).open().start()
    north.do("finish", on=True)
    assert searcher.is_asked(1).level == "strong"
    north.do("finish", on=False)
    finish_thinking(searcher, north)
    assert (calls(north.view()), made_by(room, 1)) == ([], [])


def test_someone_who_returns_is_not_kept_waiting_by_their_stand_in(searcher, open_room):
    room = open_room(presence=0, reload=0, stand_in=0)
    searcher.hold()
    north, east, _ = gather(room, 3)
    with present(east):
        north.start()
        assert searcher.is_asked(1).view.seat == 0
        with present(north):
            north.sees(lambda view: view["players"][0]["stand_in"] is None)
            finish_thinking(searcher, north)
            play([north], "bid 1")
    assert made_by(room, 1)[0] == "person"


def test_a_bot_thinks_for_someone_only_when_their_clock_has_run_out(searcher, open_room):
    room = open_room(shown_deal=0)
    searcher.answer = lambda view: "bid 13"
    north = Person(room.url).open(clock=3600).start()
    assert (north.view()["turn"], searcher.asked) == (1, [])
    room.room._tables[north.table]._clock_from -= 3600
    room.room._tables[north.table]._grace_ends -= 3600
    assert calls(north.sees(calls))[0] == "bid 13"
    assert made_by(room, 1)[0] == "clock"


def test_a_bot_thinks_during_its_pause(searcher, open_room):
    room = open_room(unattended_move=600)
    north = Person(room.url).open(bots="strong").start()
    east = Person(room.url, "East").watch(north)
    east.do("seats", name="East", seat=2)  # too late for this deal, so no person is in it
    searcher.hold()
    north.do("leave")
    searcher.is_asked(1)
    finish_thinking(searcher, north)
    assert calls(north.view()) == []
    searcher.hold()
    room.room._tables[north.table]._since -= 600
    assert len(calls(east.sees(calls))) == 1
    assert [asked.view.seat for asked in searcher.asked].count(0) == 1


def test_a_forced_move_needs_no_search_but_a_discard_does(searcher, open_room):
    room = open_room(next_deal=600, unattended_deal=600)
    north = Person(room.url).open(seats=5, bots="strong").start()
    play([north], "bid 1").do("finish", on=True)
    north.sees(lambda view: view["turn"] is None)
    offers = [list(map(str, asked.view.legal)) for asked in searcher.asked]
    assert [offer for offer in offers if len(offer) == 1] == [["discard 2"]]


@pytest.mark.parametrize("answer", [lambda view: 1 / 0, lambda view: "play As", lambda view: None])
def test_the_policy_moves_for_one_that_fails(searcher, open_room, caplog, answer):
    searcher.answer = answer
    north = thinking_table(open_room(), searcher)
    before = read_metrics(north)["bot_fallbacks_total policy failed"]
    searcher.let_go()
    north.sees(lambda view: len(calls(view)) > 1)
    assert (caplog.records[0].message, caplog.records[0].bot) == ("bot failed", "expert")
    assert read_metrics(north)["bot_fallbacks_total policy failed"] > before


def test_the_policy_moves_for_one_that_never_answers(searcher, open_room, caplog):
    room = open_room(search=0.05, search_queue=0.05)
    searcher.hold()
    north = Person(room.url).open(bots=["expert", "casual", "casual"]).start()
    play([north], "bid 1").sees(lambda view: len(calls(view)) > 1)
    assert caplog.records[caplog.messages.index("bot failed")].exc_info[0] is TimeoutError


def test_a_runaway_search_is_stopped_and_its_thread_is_not_lost(searcher, open_room, caplog):
    ended = threading.Event()

    def for_ever(view):
        while not ended.is_set():
            pass

    room = open_room(search=0.2, search_queue=0.05)
    try:
        searcher.answer = for_ever
        play([Person(room.url).open(bots=["expert", "casual", "casual"]).start()], "bid 1")
        until(lambda: "runaway search stopped" in caplog.messages)
        until(lambda: not thinking_threads())
    finally:
        ended.set()
    room.restart(search=60)
    until(lambda: not room.room.bots.warmup.why_unavailable(amerikaner.GAME))
    searcher.answer = lambda view: "bid 13"
    north = play([Person(room.url).open(bots="expert").start()], "bid 1")
    assert calls(north.sees(lambda view: len(calls(view)) > 1))[1] == "bid 13"


def test_searches_that_cannot_be_stopped_are_replaced_up_to_a_limit(
    searcher, open_room, caplog, monkeypatch
):
    monkeypatch.setattr(search_pool, "MOST_STUCK", 2)
    monkeypatch.setattr(search_pool, "_stop", lambda thread: None)  # as if it were in a kernel
    room = open_room(search=0.05, search_queue=0.05)
    searcher.hold()
    for asked in 1, 2, 2:
        north = Person(room.url).open(bots=["expert", "casual", "casual"]).start()
        play([north], "bid 1").sees(lambda view: len(calls(view)) > 1)
        until(lambda asked=asked: caplog.messages.count("runaway search stopped") == asked)
        assert searcher.is_asked(asked) is searcher.asked[-1]
    searcher.let_go()
    until(lambda: not thinking_threads())
    play([Person(room.url).open(bots="expert").start()], "bid 1")
    searcher.is_asked(3)


def test_the_room_closes_in_mid_thought_and_the_bot_moves_after_a_restart(
    searcher, open_room, caplog
):
    room = open_room()
    searcher.answer = lambda view: "bid 13" if view is searcher.asked[0].view else "pass"
    north = thinking_table(room, searcher)
    room.stop()
    assert not room.thread.is_alive()
    searcher.let_go()
    until(lambda: not thinking_threads())
    assert (made_by(room, 2), caplog.records) == ([], [])
    room.start()
    view = north.sees(lambda view: len(calls(view)) > 1)
    assert [player["level"] for player in view["players"][1:]] == ["expert", "casual", "casual"]
