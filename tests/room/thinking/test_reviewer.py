"""The reviewer's queue and its real child process, with plain functions for the coach."""

import asyncio
import os
import sys

import pytest

from americards import format_record
from americards.room.errors import RoomError
from americards.room.thinking import reviewer, worker_process
from americards.room.thinking.warmup import Warmup
from tests import questions
from tests.paths import ROOT
from tests.played import played
from tests.rooms import Person, refusal, until

pytestmark = pytest.mark.sqlite

MATCH = played("americana", deals=1).match


@pytest.fixture
def desk(monkeypatch):
    """Run a test's coroutine with a reviewer, and a way to ask it about one deal."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    monkeypatch.setattr(worker_process, "give_way", lambda pid: None)  # other tests would starve it
    monkeypatch.setattr(reviewer, "warm_up", questions.warm_up)
    monkeypatch.setattr(reviewer, "ANSWER_SECONDS", 60)
    monkeypatch.setattr(Warmup, "why_unavailable", lambda *_: None)

    async def run(test):
        desk = reviewer.Reviewer(Warmup(wanted=False))

        def ask(client, question, *args, deal=1):
            about = MATCH.current._replace(number=deal)
            return asyncio.create_task(desk.ask(client, question, MATCH, about, *args))

        try:
            await test(desk, ask)
        finally:
            desk.close()

    return lambda test: asyncio.run(run(test))


async def code_of(asking):
    with pytest.raises(RoomError) as refused:
        await asking
    return refused.value.code


def test_clients_take_turns_in_a_bounded_queue_and_nothing_is_asked_twice(desk):
    async def test(desk, ask):
        charged = []
        desk.shares.use = lambda client, seconds: charged.append(client)
        many = [ask("north", questions.count, at) for at in range(reviewer.MOST_WAITING_EACH + 1)]
        one, same = ask("east", questions.count, "e"), ask("south", questions.count, 0)
        assert await code_of(many.pop()) == "coach-busy"
        assert await asyncio.gather(*many) == [1, 3, 4, 5, 6, 7, 8, 9]
        assert (await one, await same, await ask("west", questions.count, 1)) == (2, 1, 3)
        assert sorted(charged) == ["east", *["north"] * 8]

    desk(test)


def test_the_same_deal_at_another_point_of_a_fixed_length_is_reviewed_anew(desk):
    match = played("amerikaner", deals=1, max_deals=4).match

    async def test(desk, ask):
        deals = [match.current._replace(number=4, played=before) for before in (0, 3, 0)]
        assert [await desk.ask(None, questions.count, match, deal, 0) for deal in deals] == [
            1,
            2,
            1,
        ]

    desk(test)


def test_slow_work_goes_on_after_its_caller_is_told_to_ask_again(desk, monkeypatch, tmp_path):
    async def test(desk, ask):
        monkeypatch.setattr(reviewer, "ANSWER_SECONDS", 0.01)
        assert await code_of(ask(None, questions.wait_for, tmp_path / "go")) == "coach-busy"
        monkeypatch.setattr(reviewer, "ANSWER_SECONDS", 60)
        (tmp_path / "go").touch()
        assert await ask(None, questions.wait_for, tmp_path / "go") == 1

    desk(test)


def test_a_failure_a_crash_and_a_hang_cost_one_answer_each(desk, monkeypatch, tmp_path, caplog):
    async def test(desk, ask):
        assert await code_of(ask(None, questions.fail)) == "coach-unavailable"
        assert await code_of(ask(None, questions.crash)) == "coach-unavailable"
        with monkeypatch.context() as patch:
            patch.setattr(reviewer, "JOB_SECONDS", 0.05)
            assert (
                await code_of(ask(None, questions.wait_for, tmp_path / "no")) == "coach-unavailable"
            )
        assert await ask(None, questions.count, 0) == 1

    desk(test)
    errors = [record.error for record in caplog.records if record.msg == "review failed"]
    assert errors == ["ValueError", "the process ended with status 3", "TimeoutError"]


def test_a_slow_review_holds_up_only_its_own_deal(desk, monkeypatch, tmp_path):
    monkeypatch.setattr(reviewer, "SLOW_SECONDS", 0.01, raising=False)

    async def test(desk, ask):
        slow = [ask(None, questions.wait_for, tmp_path / name) for name in "abc"]
        assert await asyncio.wait_for(ask(None, questions.count, 0, deal=2), 20) == 1
        assert len(desk.children) == 2
        for name in "abc":
            (tmp_path / name).touch()
        await asyncio.gather(*slow)
        assert len(desk.children) == 1

    desk(test)


def test_one_clients_slow_reviews_leave_a_process_for_the_others(desk, monkeypatch, tmp_path):
    monkeypatch.setattr(reviewer, "SLOW_SECONDS", 0.01, raising=False)

    async def test(desk, ask):
        slow = [ask("north", questions.wait_for, tmp_path / "go", deal=at) for at in (1, 2, 3, 4)]
        await asyncio.to_thread(until, lambda: len(desk.children) >= 2)
        for number in 1, 2:
            assert (
                await asyncio.wait_for(ask("east", questions.count, number, deal=5), 20) == number
            )
        assert len(desk.children) == reviewer.MOST_PROCESSES
        (tmp_path / "go").touch()
        await asyncio.gather(*slow)

    desk(test)


def test_a_runaway_is_killed_charged_for_and_not_tried_again(desk, monkeypatch, caplog):
    monkeypatch.setattr(reviewer, "WORK_SECONDS", 0.2, raising=False)

    async def test(desk, ask):
        charged = []
        desk.shares.use = lambda client, seconds: charged.append(seconds)
        assert await ask(None, questions.count, 0) == 1
        [child] = desk.children
        for _ in range(2):
            with pytest.raises(RoomError, match="too long to judge"):
                await ask("north", questions.spin)
        await asyncio.to_thread(until, lambda: not child.alive)
        assert (charged, caplog.messages.count("review failed")) == ([0.2], 1)
        assert await ask(None, questions.count, 1) == 1

    desk(test)


def test_no_thread_reads_standard_input_since_numpy_would_hang_on_windows(desk):
    async def test(desk, ask):
        assert await ask(None, questions.has_no_input)

    desk(test)


def test_the_process_starts_on_demand_and_ends_when_unused_and_with_the_room(desk, monkeypatch):
    children = []

    async def test(desk, ask):
        assert desk.children == []
        desk.shares.use = lambda *_: children.extend(desk.children)  # as each answer comes
        for unused in 0.05, 600:
            monkeypatch.setattr(reviewer, "UNUSED_SECONDS", unused)
            await ask("north", questions.count, unused)
            if unused < 1:
                await asyncio.to_thread(until, lambda: not children[0].alive)
        assert children[1].alive

    desk(test)
    until(lambda: not children[1].alive)


@pytest.mark.skipif(sys.platform != "linux", reason="Linux has the idle policy")
def test_the_process_has_the_lowest_priority():
    child = worker_process.WorkerProcess()
    try:
        assert os.getpriority(os.PRIO_PROCESS, child.pid) == 19
        assert os.sched_getscheduler(child.pid) == os.SCHED_IDLE
    finally:
        child.close()


def test_the_process_ends_when_the_rooms_end_of_the_pipe_closes(monkeypatch):
    monkeypatch.setattr(worker_process, "give_way", lambda pid: None)
    child = worker_process.WorkerProcess()
    assert child.run(os.getpid)[0] != os.getpid()
    child._process.stdin.close()
    until(lambda: not child.alive)
    child.close()


def test_a_room_says_why_it_does_not_review(room, monkeypatch):
    north = Person(room.url, address="203.0.113.5")
    record = format_record(played("amerikaner", deals=1))
    route = (
        f"/api/records/{north.http.post('/api/records', content=record).json()['id']}/review/1/1"
    )
    assert refusal(north.http.get(route)) == (503, "coach-unavailable")
    monkeypatch.setattr(Warmup, "why_unavailable", lambda *_: "warming-up")
    assert refusal(north.http.get(route)) == (503, "coach-warming-up")
    room.room.bots.reviewer.shares.use("203.0.113.5", 700)
    assert refusal(north.http.get(route)) == (429, "too-much-reviewing")
    assert room.room.bots.reviewer.children == []
