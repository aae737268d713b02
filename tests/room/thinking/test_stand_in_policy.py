"""Who moves when there is no search, and what the table, the log and the metrics say of it."""

from dataclasses import replace

import pytest

from americards import amerikaner
from americards.bots import levels
from americards.room.thinking import search_pool, stand_ins
from americards.room.thinking.stand_ins import BusyNotice
from tests.room.reading import read_metrics
from tests.room.thinking.test_bot_load import ask_a_bot, has_moved
from tests.rooms import Person, play, until

pytestmark = pytest.mark.sqlite


def one_choice(room):
    """The bot's call, and what was counted."""
    before = read_metrics(Person(room.url))
    north = ask_a_bot(room)
    move = north.sees(has_moved)["deal"]["auction"][1]["move"]
    rise = read_metrics(north) - before
    return move, {name: n for name, n in rise.items() if name.startswith("bot_fallbacks_total")}


def test_the_policy_is_loaded_at_the_start_and_told_whom_it_stands_in_for(searcher, open_room):
    searcher.guess = lambda view: "bid 12"
    room = open_room(bot_effort=0)
    until(lambda: searcher.stood_in)
    assert one_choice(room) == ("bid 12", {"bot_fallbacks_total policy unavailable": 1})
    assert searcher.stood_in == ["strong", "expert"]


@pytest.mark.parametrize("guess", [lambda view: 1 / 0, lambda view: "play As"])
def test_casual_moves_for_a_policy_that_fails(searcher, open_room, caplog, guess):
    searcher.guess = guess
    assert one_choice(open_room(bot_effort=0))[1] == {"bot_fallbacks_total casual unavailable": 1}
    assert [(record.message, record.bot) for record in caplog.records] == [("bot failed", "policy")]


def test_casual_moves_in_a_game_without_a_policy(searcher, open_room, monkeypatch, caplog):
    bots = replace(levels.LAYER.of(amerikaner.GAME), policy=None)
    monkeypatch.setitem(levels.LAYER._found, amerikaner.GAME, bots)
    assert one_choice(open_room(bot_effort=0))[1] == {"bot_fallbacks_total casual unavailable": 1}
    assert not caplog.records


def test_a_table_is_told_while_the_room_is_too_busy_for_it(
    searcher, open_room, monkeypatch, caplog
):
    monkeypatch.setattr(search_pool, "WAITING_PER_THREAD", 0)
    monkeypatch.setattr(stand_ins, "_LATEST", 4)
    monkeypatch.setattr(stand_ins, "_MANY", 3)
    searcher.guess = lambda view: "pass"
    room = open_room(next_deal=600, unattended_deal=600)
    searcher.hold()
    searched, missed_once = ask_a_bot(room), ask_a_bot(room)
    assert missed_once.sees(has_moved)["stronger_bots"] is None
    north = play([Person(room.url).open(bots="expert").start()], "bid 1")
    assert north.sees(lambda view: len(view["deal"]["auction"]) == 4)["stronger_bots"] == "busy"
    searcher.let_go()
    assert searched.sees(has_moved)["stronger_bots"] is None
    searcher.guess = None
    north.do("finish", on=True)
    assert north.sees(lambda view: view["turn"] is None)["stronger_bots"] is None
    assert caplog.messages == ["busy, so bots often play without a search"]


def changes(misses):
    notice, found = BusyNotice(), []
    for at, missed in enumerate(misses, 1):
        before = notice.is_up
        notice.count(missed=missed)
        found += [at] * (notice.is_up != before)
    return found


def test_the_notice_needs_many_missed_searches_and_does_not_flicker():
    assert changes([True, False, False, False] * 50) == []
    assert changes([True] * 8 + [False] * 30) == [8, 31]
    assert changes(([True] * 8 + [False] * 20) * 10) == [8]
