"""Which puzzle comes next, what an answer does, and what is told before it."""

import json
import re
from functools import partial

import pytest

from americards.amerikaner import GAME
from americards.games import GAMES
from americards.puzzles import solving
from americards.puzzles.pack import pack_of
from americards.puzzles.puzzle import Shipped
from americards.store.schema.puzzles import OF_A_PERSON
from tests.players.people import files_of, forget, get, same_cookie
from tests.puzzles.every_route import use_every_route
from tests.puzzles.solving import (
    answer,
    ask_next,
    entry_of,
    make_mistake,
    next_puzzle,
    send,
    shipped,
    standing,
)
from tests.rooms import Person, at_once, refusal, sql


@pytest.fixture
def anna(room):
    return Person(room.url, "Anna")


def test_only_the_first_answer_moves_the_ratings(room, anna):
    puzzle = next_puzzle(anna)
    assert refusal(send(anna, puzzle["id"], "bid 99"))[0] == 422
    assert refusal(send(anna, puzzle["id"], "nonsense")) == (422, "bad-move")
    assert next_puzzle(anna) == puzzle
    wrong = answer(anna, puzzle, right=False)
    assert (wrong["right"], wrong["best"]) == (False, entry_of(puzzle).figures[0].move)
    assert wrong["rating"] == 1500 + wrong["change"] < 1500
    again = answer(anna, puzzle, right=True)
    assert (again["right"], again["rating"], again["change"]) == (True, wrong["rating"], None)
    harder = Person(room.url).http.get(f"/api/puzzles/{puzzle['id']}").json()
    assert harder["difficulty"] > puzzle["difficulty"]
    following = next_puzzle(anna)
    assert following["id"] != puzzle["id"]
    assert answer(anna, following, right=True)["change"] > 0
    own = standing(anna)
    assert (own["tried"], own["solved"], sum(e["tried"] for e in own["themes"])) == (2, 1, 2)
    assert standing(anna, "americana")["rating"] == 1500


def test_many_taps_at_once_count_once(anna):
    standing(anna)
    twins = [same_cookie(anna) for _ in range(4)]
    puzzle, *others = at_once(*(partial(next_puzzle, each) for each in twins))
    assert {each["id"] for each in others} == {puzzle["id"]}
    answers = at_once(*(partial(answer, each, puzzle, right=True) for each in twins))
    assert sum(each["change"] is not None for each in answers) == 1
    assert {each["rating"] for each in answers} == {standing(anna)["rating"]}


@pytest.mark.sqlite
def test_the_rating_picks_the_next(room):
    last = {}
    for right in True, False:
        person = Person(room.url)
        for _ in range(5):
            answer(person, next_puzzle(person), right=right)
        last[right] = next_puzzle(person)["difficulty"]
    assert last[True] > 1550 > 1250 > last[False]


def test_none_is_repeated_until_they_run_out(anna, monkeypatch):
    few = {each.id: each.entry for each in shipped(GAME, theme="defence")[:3]}
    few |= {each.id: each.entry for each in shipped(GAME, theme="bidding")[:1]}
    monkeypatch.setattr(solving, "pack_of", lambda game: few if game is GAME else {})
    skipped = next_puzzle(anna, theme="defence")
    anna.http.post(f"/api/puzzles/{skipped['id']}/skip").raise_for_status()
    assert (standing(anna)["tried"], standing(anna)["rating"]) == (0, 1500)
    seen, rated = [], []
    for _ in range(4):
        seen.append(next_puzzle(anna, theme="defence"))
        rated.append(answer(anna, seen[-1], right=True)["change"] is not None)
    ids = [each["id"] for each in seen]
    assert (len(set(ids)), ids[2], ids[3]) == (3, skipped["id"], ids[0])
    assert rated == [True, True, True, False]
    assert {each["theme"]["key"] for each in seen} == {"defence"}


@pytest.mark.sqlite
def test_nothing_hidden_is_told_before_the_answer(anna):
    for game in GAMES.values():
        for puzzle in shipped(game)[:: len(pack_of(game)) // 12]:
            told, view = anna.http.get(f"/api/puzzles/{puzzle.id}").json(), puzzle.view
            assert told["legal"] == [str(move) for move in view.legal]
            assert not told["deal"].get("preselected")
            del told["memory"]  # which lists every unseen card alike
            cards = set(re.findall(r"\b[2-9TJQKA][shdc]\b", json.dumps(told)))
            assert set(view.hand) <= cards <= set(re.findall(r"'(\w\w)'", repr(view)))
            assert not {"best", "right", "reason"} & told.keys()


@pytest.mark.sqlite
def test_the_reason_is_in_the_readers_language(anna):
    for game in GAMES:
        puzzle, reasons = next_puzzle(anna, game), set()
        for language in "en", "nb", "it":
            anna.http.headers["Accept-Language"] = language
            reasons.add(answer(anna, puzzle, right=False)["reason"])
        assert len(reasons) == 3


@pytest.mark.sqlite
def test_playing_on_opens_the_position_but_only_after_the_answer(anna):
    for game in GAMES:
        puzzle = next_puzzle(anna, game)
        address = f"/api/puzzles/{puzzle['id']}/practice"
        assert refusal(anna.http.post(address)) == (403, "not-answered")
        answer(anna, puzzle, right=True)
        anna.table = anna.http.post(address).raise_for_status().json()["id"]
        view = anna.view()
        for key in "hand", "legal", "seat", "names":
            assert view[key] == puzzle[key]


@pytest.mark.sqlite
def test_what_is_not_there_is_refused_by_name(anna):
    assert refusal(ask_next(anna, "chess")) == (422, "unknown-game")
    assert refusal(ask_next(anna, "telesina", theme="bidding")) == (422, "unknown-theme")
    assert refusal(ask_next(anna, theme="mistakes")) == (404, "none-due")
    for odd in "0" * 12, "m" + "0" * 12, "m%00":
        assert refusal(send(anna, odd, "pass")) == (404, "no-puzzle")
    assert anna.http.get("/puzzles/chess").status_code == 404


def test_a_puzzle_that_a_newer_pack_lacks_is_replaced(anna, monkeypatch):
    gone = next_puzzle(anna)["id"]
    rest = {key: entry for key, entry in pack_of(GAME).items() if key != gone}
    monkeypatch.setattr(solving, "pack_of", lambda game: rest if game is GAME else {})
    assert next_puzzle(anna)["id"] in rest


def test_puzzles_are_exported_worth_a_key_and_forgotten(room, folder, anna):
    puzzle = next_puzzle(anna)
    assert not get(anna, "/belongings")["needs_key"]
    rating = answer(anna, puzzle, right=True)["rating"]
    assert get(anna, "/belongings")["needs_key"]
    _, decision = make_mistake(room, anna, GAME)
    next_puzzle(anna)
    own = json.loads(files_of(anna)["puzzles.json"])
    assert own["ratings"] == {"amerikaner": rating}
    assert own["tries"][0]["move"] == Shipped(GAME, entry_of(puzzle)).answers[0].move
    assert own["mistakes"][0]["played"] == str(decision.played)

    def kept():
        return [bool(sql(folder, f"SELECT person FROM {table.name}")) for table in OF_A_PERSON]

    assert all(kept())
    forget(anna).raise_for_status()
    assert not any(kept())
    use_every_route(room)
    assert all(kept())
