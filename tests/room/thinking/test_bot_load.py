"""More bots want to think than there are threads."""

import pytest

from americards.room.thinking import search_pool
from americards.room.token_bucket import TokenBucket
from tests.room.reading import read_metrics
from tests.rooms import Person, play, until

pytestmark = pytest.mark.sqlite

HOME, ELSEWHERE = "192.0.2.1", "192.0.2.2"


def ask_a_bot(room, address=None):
    """A new table, where seat 2's expert has one move to make."""
    north = Person(room.url, address=address).open(seats=3, bots="expert")
    Person(room.url, "South").watch(north).do("seats", name="South", seat=3)
    return play([north.start()], "bid 1")


def has_moved(view):
    return view["turn"] == 3


def queue_is(room, length):
    until(lambda: read_metrics(Person(room.url))["searches_waiting"] == length)


def test_effort_and_time_fall_with_the_queue_and_rise_again(searcher, open_room):
    room = open_room()
    searcher.hold()
    before = read_metrics(Person(room.url))
    tables = [ask_a_bot(room) for _ in range(5)]
    queue_is(room, 4)
    searcher.let_go()
    for north in tables:
        north.sees(has_moved)
    efforts = [1, 1 / 4, 1 / 3, 1 / 2, 1]
    assert [asked.effort for asked in searcher.asked] == efforts
    assert [asked.seconds for asked in searcher.asked] == [60, 15, 20, 30, 60]
    rise = read_metrics(tables[0]) - before
    assert (rise["search_effort_count"], rise["search_seconds_count"]) == (5, 5)
    assert abs(rise["search_effort_sum"] - sum(efforts)) < 1e-6


def test_past_a_full_queue_the_policy_moves_at_once(searcher, open_room, monkeypatch):
    monkeypatch.setattr(search_pool, "WAITING_PER_THREAD", 1)
    room = open_room()
    searcher.hold()
    before = read_metrics(Person(room.url))
    first, second, third = (ask_a_bot(room) for _ in range(3))
    third.sees(has_moved)
    assert (first.view()["turn"], second.view()["turn"]) == (2, 2)
    assert (read_metrics(third) - before)["bot_fallbacks_total policy busy"] == 1


def test_a_table_waits_only_so_long_for_a_thread(searcher, open_room):
    room = open_room(search_queue=0.05)
    searcher.hold()
    first, second = ask_a_bot(room), ask_a_bot(room)
    second.sees(has_moved), searcher.is_asked(1)
    assert (first.view()["turn"], len(searcher.asked)) == (2, 1)


def test_a_table_that_has_moved_on_leaves_the_queue(searcher, open_room):
    room = open_room()
    searcher.hold()
    first, second = ask_a_bot(room), ask_a_bot(room)
    queue_is(room, 1)
    second.do("pause", on=True)
    queue_is(room, 0)
    searcher.let_go()
    first.sees(has_moved)
    assert len(searcher.asked) == 1


def test_an_address_past_its_share_gets_only_a_free_thread_and_no_refusal(searcher, open_room):
    room = open_room()
    room.room.bots.search_pool.shares = TokenBucket(burst=1e-9, per_second=1e-9)
    ask_a_bot(room, HOME).sees(has_moved)
    searcher.hold()
    ask_a_bot(room, HOME)
    searcher.is_asked(2)
    neighbour = ask_a_bot(room, ELSEWHERE)
    ask_a_bot(room, HOME).sees(has_moved)
    searcher.let_go()
    neighbour.sees(has_moved)
    assert len(searcher.asked) == 3
