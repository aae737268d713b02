"""The field, the clubs and the room, and what is a player's own."""

import io
import json
from zipfile import ZipFile

import pytest

from americards.daily import field
from americards.daily.stored import Run
from americards.room.errors import RoomError
from tests.clubs.clubs import Club, ok
from tests.daily.every_route import use_every_route
from tests.daily.playing import begin, day_of, finish, newcomer, own, results
from tests.rooms import Person, sql


def bots_in(view):
    return {each["name"]: each for each in view["results"] if each["who"] == "bot"}


def run_of(room, level):
    ((data,),) = sql(room.folder, "SELECT data FROM daily_field WHERE level = ?", level)
    return Run.model_validate_json(data)


def repeat(person, run):
    """Make the moves that were made in the player's seat."""
    while (view := person.sees(lambda view: view["legal"] or view["status"] == "over"))["legal"]:
        deal = view["deal"]
        person.move(run.moves[deal["number"] - 1][len(deal["actions"])], view).raise_for_status()
    return person


def test_whoever_plays_as_a_bot_did_gets_its_result_and_never_parts_from_it(room):
    first = results(finish(newcomer(room)))
    assert not any(each["searched"] for each in bots_in(first).values())
    view = results(repeat(newcomer(room), run_of(room, "expert")))
    assert own(view)["gains"] == bots_in(first)["expert"]["gains"]
    assert view["partings"] == []


def test_a_parting_names_its_place_in_the_replay(room):
    anna = finish(newcomer(room))
    parting, *_ = results(anna)["partings"]
    replay = ok(anna.get(f"replay/{parting['number']}"))
    made, frame = replay["moves"][parting["move"] - 1], replay["frames"][parting["move"] - 1]
    assert (made["seat"], made["move"]) == (1, parting["played"])
    assert parting["deal"] | {"actions": []} == frame["deal"]


@pytest.mark.sqlite
def test_the_searching_levels_wait_for_the_kernels_and_for_a_busy_reviewer(room, monkeypatch):
    bots, asked = room.room.bots, []

    async def ask(client, question, match, deal, level, *_):
        asked.append(level)
        if len(asked) == 1:
            raise RoomError("coach-busy", "busy")
        return str(deal.legal_moves()[0]).partition("..")[0]

    monkeypatch.setattr(field, "_WAIT_SECONDS", 0.01)
    monkeypatch.setattr("americards.web.features.daily.routes._FIELD_SECONDS", 0.01)
    monkeypatch.setattr(bots.reviewer, "ask", ask)
    bots.warmup._unavailable["americana"] = "warming-up"
    anna = finish(newcomer(room))
    assert (day_of(anna)["pending"][-2:], day_of(anna)["partings"]) == (["strong", "expert"], [])
    bots.warmup._unavailable["americana"] = None
    searched = {level: each["searched"] for level, each in bots_in(results(anna)).items()}
    assert searched == {"casual": False, "strong": True, "expert": True}
    assert list(dict.fromkeys(asked)) == ["strong", "expert"]


def test_a_club_sees_names_and_the_room_sees_none(room):
    club = Club(room)
    anna, dag, stranger = club.device("Anna"), club.device("Dag"), Person(room.url)
    ok(stranger.http.post("/api/me", json={"name": "Stranger"}))
    begin(club.device("Chiara"))
    people = [finish(begin(each), seed) for seed, each in enumerate([anna, dag, stranger])]
    scores = [own(results(each))["score"] for each in people]
    view = results(anna)
    members = {each["name"]: (each["score"], each["you"]) for each in view["clubs"][0]["members"]}
    assert members == {"Anna": (scores[0], True), "Dag": (scores[1], False)}
    place = 1 + sum(score > scores[0] for score in scores)
    assert (view["room"]["players"], view["room"]["place"]) == (3, place)
    others = [each["score"] for each in view["results"] if each["who"] == "player"]
    assert others == sorted(scores[1:], reverse=True)
    assert "Stranger" not in json.dumps(view)
    assert "Anna" not in json.dumps(results(stranger))
    club.do("/leave", dag)
    assert (len(results(anna)["clubs"][0]["members"]), results(dag)["clubs"]) == (1, [])


def test_results_are_exported_and_forgotten(room):
    anna = use_every_route(room)
    view, identity = results(anna), anna.identity
    own_things = ok(anna.http.get("/api/me/belongings"))
    assert (own_things["daily"], own_things["needs_key"]) == (1, True)
    files = ZipFile(io.BytesIO(anna.http.get("/api/me/export.zip").content))
    (kept,) = json.loads(files.read("daily.json"))
    assert (kept["day"], kept["gains"], kept["counts"]) == (view["day"], own(view)["gains"], True)
    assert kept["finished"].endswith("+00:00")
    ok(anna.http.post("/api/me/forget", json={"id": own_things["id"]}))
    assert sql(room.folder, "SELECT 1 FROM daily_tries WHERE person = ?", identity) == []
    assert sql(room.folder, "SELECT 1 FROM events") == []
