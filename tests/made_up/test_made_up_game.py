"""A game that shared code has never heard of plays everywhere, once it is in the list of games."""

import json

import pytest
from typer.testing import CliRunner

from americards import Dealt, new_match, parse_record
from americards.arena import compete, new_contest
from americards.bots import levels
from americards.cli import app
from americards.cli.games import TELLERS
from americards.coach.game import COACHES
from americards.envs import encoding
from americards.games import GAMES
from americards.lessons import LESSONS
from americards.progress.game import MEASURES
from americards.web import games as web
from tests.arena.conftest import guest, sent  # noqa: F401
from tests.arena.contests import report_of
from tests.made_up.highest import GAME
from tests.rooms import gather, is_over, mover, next_view, play_until, refusal
from tests.tables import refused

# The arena and the history need no module, so no game lacks one there.
LAYERS = levels.LAYER, COACHES, encoding.LAYER, LESSONS, web.LAYER, TELLERS, MEASURES
REAL = list(GAMES.values())


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(GAMES, GAME.name, GAME)


def lacks(game):
    return [layer.package for layer in LAYERS if not layer.find(game)] + web.lacking(game)


@pytest.mark.parametrize("game", REAL, ids=lambda game: game.name)
def test_a_real_game_lacks_nothing(game):
    assert lacks(game) == []


def test_what_this_one_lacks():
    pages = ["rules page", "table script", "replay script"]
    assert lacks(GAME) == ["coach", "lessons", "cli.games", "progress", *pages]


def test_two_people_and_a_bot_play_a_match_through_a_restart(room):
    people = north, east = gather(room, 2, "highest", seats=3, bots=None, rules={"deals": 3})
    north.start()
    person, view = mover(people)
    hands = room.table_of(north).match.current.dealt.hands
    assert (person, view["hand"], view["legal"]) == (north, list(hands[0]), list(hands[0]))
    assert view["players"][2]["level"] == "casual"
    with east.socket() as socket:
        seen = json.dumps(next_view(socket))
    assert [card for hand in hands for card in hand if f'"{card}"' in seen] == list(hands[1])
    assert refusal(north.move(hands[1][0])) == (422, "not-held")
    north.do("moves", version=view["version"], move=hands[0][1].lower())

    room.restart()
    assert east.view()["deal"]["played"] == [hands[0][1]]
    over = play_until(people, is_over)
    match = parse_record(north.get("record").text).match
    assert (len(match.deals), sum(over["totals"])) == (3, 6)
    assert [seat + 1 for seat in match.winners] == over["winners"] != []
    assert len(east.get("replay/3").json()["moves"]) == 6
    (listed,) = north.http.get("/api/history").json()["matches"]
    assert listed["game"] == "highest"


def test_what_it_lacks_is_refused_in_words(room):
    (north,) = gather(room, 1, "highest", seats=2, hints=True)
    version = north.start().on_turn()["version"]
    assert refusal(north.post("hint", version=version)) == (422, "not-for-this-game")
    assert refusal(north.post("claim", version=version)) == (422, "unproven-claim")
    assert north.http.post("/learn/highest").status_code == 422
    assert north.http.get("/rules/highest").status_code == 404
    assert "game-highest" not in north.http.get("/").raise_for_status().text


def test_its_bots_meet_in_the_arena_in_any_number_of_processes():
    contest = new_contest(new_match(GAME, 2), "casual random", deals=400, matches=10, seed=1)
    here, shared_out = (compete(contest, jobs=jobs).bots for jobs in (1, 2))
    assert [bot.points for bot in here] == [bot.points for bot in shared_out]
    casual, random = here
    assert casual.points.mean + random.points.mean == pytest.approx(2)
    assert casual.points.low > random.points.high
    with refused("bad-contest"):
        report_of("highest", 2, "casual", deals=1, less_luck=True)


def test_and_by_the_command():
    words = [
        "arena",
        "--bots",
        "casual",
        "highest",
        "--deals",
        "4",
        "--rule",
        "deals=1",
        "--jobs=1",
    ]
    assert CliRunner().invoke(app, words).stdout.startswith("Highest, 4 players")
    answer = json.loads(CliRunner().invoke(app, [*words, "--json"]).stdout)
    assert (answer["rules"], answer["bots"][0]["points"]["mean"]) == ({"deals": 1}, 0.5)


def test_an_outside_bot_gets_the_common_fields_and_the_first_move_when_it_fails(guest, sent):  # noqa: F811
    fair, cheat = report_of("highest", 2, (guest("fair"), guest("say", "X1")), deals=2).bots
    assert (fair.faults, cheat.faults[0].kind) == ((), "illegal")
    fields = {tuple(move["view"]) for _, *moves in sent().values() for move in moves}
    assert fields == {("seat", "number", "dealer", "totals", "hand", "legal")}


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_is_an_environment():
    from pettingzoo.test import api_test

    from americards.envs.pettingzoo import env

    api_test(env("highest", 3), num_cycles=30)
    table, rewards = env("highest", 2), {}
    table.reset(options={"cards": Dealt.parse(["2s 4s", "3s 5s"])})
    for agent in table.agent_iter():
        seen, rewards[agent], over, *_ = table.last()
        table.step(None if over else seen["action_mask"].argmax())
    assert rewards == {"player_0": 0, "player_1": 2}


def test_but_not_one_that_needs_more_of_its_encoding():
    from americards.envs.batched import Batch

    with refused("not-for-this-game"):
        Batch("highest", 2)
    load = pytest.importorskip("americards.envs.openspiel.game").load
    with refused("not-for-this-game"):
        load(GAME, {})
