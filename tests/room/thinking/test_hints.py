"""Hints at a table: who may have one, what it is made from, and who hears of it."""

from dataclasses import replace
from threading import Event

import pytest

from americards import amerikaner, coach
from americards.room.table.events import decode
from americards.room.table.requests import dealing
from americards.room.thinking import search_pool
from tests.browser.deals import EVEN, STUD, started
from tests.coaching import lend_coach
from tests.rooms import Person, at_once, gather, is_over, play, play_until, refusal, until


@pytest.fixture
def asked(room, monkeypatch):
    return lend_coach(room, monkeypatch)


def hint(person):
    return person.post("hint", version=person.view()["version"])


def deal_these(monkeypatch, hands):
    shuffle = dealing.shuffle
    monkeypatch.setattr(dealing, "shuffle", lambda *args: replace(shuffle(*args), hands=hands))


def test_everyone_hears_of_a_hint_once_and_only_the_asker_reads_it(room, asked):
    north, east, *_ = started(room, 4, hints=True)
    watcher = Person(room.url).watch(north)
    first, second = at_once(lambda: hint(north).json(), lambda: hint(north).json())
    assert first == second == hint(north).json()
    assert [choice["move"] for choice in first["choices"]] == [
        str(move) for move in asked[0].legal[:-4:-1]
    ]
    assert (first["choices"][0]["reason"], len(asked)) == ("9 makes 78% of the time", 1)
    for person in east, watcher:
        assert person.view()["hints_taken"] == [1, 0, 0, 0]
        assert person.log().count(("hint", "North")) == 1
        assert "78%" not in str(person.view()) + person.get("log").text
    assert b"78%" not in room.stored_bytes()
    room.restart()
    assert east.view()["hints_taken"] == [1, 0, 0, 0]


def test_a_hint_makes_no_move_stale_and_leaves_the_undo(room, asked):
    north, east, *others = started(room, 4, hints=True, moves=["bid 5"])
    before = east.view()
    hint(east).raise_for_status()
    north.do("undo", version=before["version"])
    for person in east, *others:
        view = person.do("undo/answer", version=before["version"], agree=True)
    assert (view["cause"], view["turn"]) == ("undo", 1)
    hint(north).raise_for_status()
    assert north.move("pass", view).json()["hints_taken"] == [1, 1, 0, 0]


def test_the_marks_last_for_the_deal(room, asked):
    people = started(room, 3, "americana", hints=True)
    mover = next(person for person in people if person.view()["legal"])
    hint(mover).raise_for_status()
    assert sum(mover.view()["hints_taken"]) == 1
    play(people, "bet 2", "fold", "fold")
    assert mover.sees(lambda view: view["deal"]["number"] == 2)["hints_taken"] == [0, 0, 0]


def test_who_may_have_a_hint(room, asked):
    north, east = gather(room, 2, seats=4)
    assert refusal(hint(north)) == (403, "no-hints")
    assert refusal(east.post("hints", on=True)) == (403, "not-host")
    assert north.do("hints", on=True)["hints"]
    assert refusal(hint(north)) == (409, "not-on-turn")
    lobby = north.view()
    north.start()
    assert refusal(north.post("hint", version=lobby["version"])) == (409, "stale-version")
    assert refusal(hint(east)) == (409, "not-on-turn")
    assert refusal(hint(Person(room.url).watch(north))) == (403, "not-seated")
    north.do("pause", on=True)
    assert refusal(hint(north)) == (423, "paused")
    north.do("pause", on=False)
    assert north.do("hints", on=False)["memory"] is None
    assert (refusal(hint(north)), asked) == ((403, "no-hints"), [])
    assert [kind for kind, _ in east.log() if "hint" in kind] == ["hints-on", "hints-off"]


def test_a_rematch_keeps_the_setting_and_an_old_table_has_none(room):
    north = Person(room.url).open("americana", 2, rules={"max_deals": 1}).start()
    north.do("hints", on=True)
    play_until([north], is_over)
    north.table = north.do("rematch")["rematch"]
    assert north.view()["hints"]
    old = decode("Opened", '{"game":"americana","rules":{},"start":[9,9],"levels":[null,null]}')
    assert (old.hints, old.practice) == (False, None)


def test_a_coach_that_cannot_answer_says_why_and_marks_nobody(room, monkeypatch):
    north = Person(room.url).open(hints=True).start()
    assert refusal(hint(north)) == (503, "coach-unavailable")
    bots = room.room.bots
    monkeypatch.setattr(bots.warmup, "why_unavailable", lambda game: "warming-up")
    assert refusal(hint(north)) == (503, "coach-warming-up")

    async def busy(work, client):
        raise search_pool.BusyError

    monkeypatch.setattr(bots.warmup, "why_unavailable", lambda game: None)
    with monkeypatch.context() as crowded:
        crowded.setattr(bots.search_pool, "run", busy)
        assert refusal(hint(north)) == (503, "coach-busy")
    assert (north.view()["hints_taken"], north.log()) == ([0] * 4, [])
    monkeypatch.setattr(coach, "advise", lambda *_: ())
    assert hint(north).status_code == 200


def test_the_table_goes_on_while_the_coach_thinks(room, asked, monkeypatch):
    north, *_ = started(room, 4, hints=True)
    thinking, done = Event(), Event()
    monkeypatch.setattr(coach, "advise", lambda *_: (thinking.set(), done.wait(20), ())[2])

    def move_meanwhile():
        assert thinking.wait(20)
        north.move("pass").raise_for_status()
        done.set()

    late, _ = at_once(lambda: hint(north), move_meanwhile)
    assert (refusal(late), north.view()["hints_taken"]) == ((409, "stale-version"), [0] * 4)


@pytest.mark.parametrize(
    ("game", "hands", "other", "moves"),
    [
        ("amerikaner", EVEN, [EVEN[0], EVEN[3], EVEN[1], EVEN[2]], []),
        ("americana", STUD, [STUD[0], "Ts Ah 7s 8s 9s", "Kc 8h Ac Tc Td"], ["bet 2", "call"]),
    ],
)
def test_unseen_cards_change_nothing_that_the_coach_is_given(
    room, asked, monkeypatch, game, hands, other, moves
):
    memories = []
    for cards in hands, other:
        with monkeypatch.context() as rigged:
            deal_these(rigged, cards)
            north, *_ = started(room, len(cards), game, hints=True, moves=moves)
        hint(north).raise_for_status()
        memories.append(north.view()["memory"])
        assert room.table_of(north).match.current.dealt.hands[1] == tuple(cards[1].split())
    assert asked[0] == asked[1]
    assert memories[0] == memories[1] is not None


@pytest.mark.sqlite
def test_the_real_coach_gives_legal_moves_and_repeats_them_after_a_restart(open_room):
    room = open_room(0.2)
    north = Person(room.url).open(hints=True).start()
    first = hint(north).raise_for_status().json()
    assert 2 <= len(first["choices"]) <= 3
    assert {choice["move"] for choice in first["choices"]} <= set(north.view()["legal"])
    room.restart()
    until(lambda: not room.room.bots.warmup.why_unavailable(amerikaner.GAME), 600)
    assert (hint(north).json(), north.view()["hints_taken"]) == (first, [1, 0, 0, 0])
