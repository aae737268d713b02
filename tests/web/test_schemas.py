"""Every route says what it answers with, and sends that. The room itself never checks."""

import html
import json
import re
from functools import cache

import pytest
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError

from americards import coach
from americards.web.app import App
from americards.web.features.scorepad.view import PadView
from americards.web.features.tables.pages import Setup
from americards.web.features.tables.socket import SocketFrame
from americards.web.http.errors import Refusal
from tests.clubs import every_route as clubs
from tests.coaching import SHORT, lend_coach, made_up
from tests.daily import every_route as daily
from tests.daily.playing import shorten
from tests.players import every_route as players
from tests.progress import every_route as progress
from tests.puzzles import every_route as puzzles
from tests.rooms import BRISK, Person, gather, mover, play, play_until, until
from tests.scorepad import every_route as scorepad

APP = App()
ROUTES = [each for each in APP.routes if isinstance(each, APIRoute) and each.include_in_schema]
FILES = re.compile(r"\.(csv|zip)$|/record$|^/metrics$")
adapter = cache(TypeAdapter)


def check(model, text):
    """Validation drops the keys that a model lacks, so what is left must be all that was sent."""
    left = adapter(model).validate_json(text, strict=True)
    assert json.loads(json.dumps(left)) == json.loads(text)


def test_the_check_refuses_a_missing_key_an_extra_one_and_another_type():
    check(Refusal, '{"code": "a", "message": "b"}')
    for keys in '"code": "a"', '"code": "a", "message": 1', '"code": "a", "message": "b", "c": 1':
        with pytest.raises((AssertionError, ValidationError)):
            check(Refusal, f"{{{keys}}}")


def test_every_route_has_a_model_or_says_what_file_it_sends():
    assert len(ROUTES) > 50
    assert [r.path for r in ROUTES if r.response_model is None and not FILES.search(r.path)] == []
    for path, methods in APP.openapi()["paths"].items():
        for route in methods.values() if path.startswith("/api/") else ():
            kinds = route["responses"]["200"]["content"].values()
            assert kinds, path
            assert all(kind.get("schema") for kind in kinds), path


def test_no_answer_has_a_part_of_any_type():
    schema = APP.openapi()
    models = schema["components"]["schemas"]
    anything = re.compile(r': {}|"additionalProperties": true')
    loose = {name for name, model in models.items() if anything.search(json.dumps(model))}
    assert loose <= {"ClubRules", "NewPad", "NewTable", "Showdown"}  # `Rules.parse` checks these
    assert {"SocketFrame", "Setup"} <= models.keys()


@pytest.fixture
def answered(monkeypatch):
    """The routes that have answered any `Person` with success. Each answer is checked."""
    seen, begin = set(), Person.__init__

    def note(response):
        if response.headers.get("content-type") != "application/json":
            return
        method, path = response.request.method, response.request.url.path
        route = next(r for r in ROUTES if method in r.methods and r.path_regex.match(path))
        if response.is_success:
            seen.add((method, route.path))
            check(route.response_model, response.read())
        else:
            declared = route.responses.get(response.status_code) or route.responses["4XX"]
            check(declared["model"], response.read())

    def watched(person, *args, **options):
        begin(person, *args, **options)
        person.http.event_hooks["response"].append(note)

    monkeypatch.setattr(Person, "__init__", watched)
    return seen


def lend_reviewer(room, monkeypatch):
    async def ask(client, question, match, deal, *move):
        if not move:
            return coach.OpenResult(7, 8, None)
        choice = made_up("pass", 0, SHORT, knows_match=True)
        return coach.Decision(1, 1, 0, "pass", "pass", 0, 0.25, "best", (choice,), None, SHORT)

    monkeypatch.setattr(room.room.bots.reviewer, "ask", ask)


def study(person):
    """All that follows a finished deal."""
    record = person.get("record").text
    position = {"record": record, "deal": 1, "move": 1, "seat": 1, "name": "North"}
    practice = person.http.post("/api/practice", json=position).json()
    person.http.get(f"/api/tables/{practice['id']}")
    person.http.post("/api/records", content=record), person.http.post("/api/records", content="")
    link = f"/api/records/{person.do('share')['id']}"
    seat = person.view()["seat"]  # another may have folded, and then has no known decisions
    for api in f"/api/tables/{person.table}", link:
        first, *_ = person.http.get(f"{api}/replay/1?seat={seat}").json()["decisions"]
        for route in "replay", f"review/1/{first}", "open-hands/1", "replay/9":
            person.http.get(f"{api}/{route}")
    person.http.post(f"{link}/remove"), person.get("deals"), person.get("log")


def play_tricks(room):
    north, east, south, _ = people = gather(room, 4, hints=True)
    north.http.get(f"/api/codes/{north.view()['code']}")
    south.do("leave"), north.do("bots", seat=3, level="random"), south.join(north)
    with pytest.MonkeyPatch.context() as lent:
        lend_coach(room, lent)
        north.start().do("hint", version=north.view()["version"])
    play(people, "bid 7").do("undo", version=north.view()["version"])
    east.do("undo/answer", version=east.view()["version"], agree=False)
    play(people, "pass", "pass", "pass")
    play_until(people, lambda view: view["can_claim"] or view["turn"] is None)
    if (view := north.view())["turn"]:
        people[view["turn"] - 1].do("claim", version=view["version"])
    study(north)


def play_stud(room):
    north, east, south = people = gather(room, 3, "americana", home_game=True)
    north.start().do("hints", on=True)
    first, _ = mover(people)
    play(people, "bet 2", "fold", "call", *["check"] * 6)
    next(each for each in people if each.view()["seat"] not in each.view()["deal"]["live"]).do(
        "show", deal=1
    )
    next(each for each in people if each.view()["can_top_up"]).do("top-up")
    first.do("chat", text="Hello"), first.get("ledger")
    study(first)
    south.do("sit-out", on=True), north.do("pause", on=True), north.do("pause", on=False)
    north.do("remove", seat=3), north.do("host", seat=2), east.do("close"), east.do("rematch")


def play_to_the_vela(room):
    north, _ = people = gather(room, 2, "telesina", rules={"knock": True}, hints=True)
    north.start()
    play(people, *["check"] * 10)
    study(north)


def keep_score(person, other):
    pad = person.http.post("/api/pads", json={"names": list("NESW"), "rules": {"target": 7}}).json()
    path = f"/api/pads/{pad['id']}"
    for route, body in {
        "deals": {"caller": 1, "bid": "amerikaner", "tricks": [None, 1, 0, 0]},
        "deals/1": {"kind": "thrown-in"},
        "deals/1/remove": {},
        "players": {"names": list("ABCD")},
        "deals?": {"caller": 1, "partner": 2, "bid": 7, "tricks": [None, None, 1, 2]},
    }.items():
        pad = person.http.post(f"{path}/{route}", json={"version": pad["version"], **body}).json()
    person.http.get(path), person.http.get(f"{path}?seen={pad['version']}")
    following = f"/api/pads/{person.http.post(f'{path}/again').json()['id']}"
    deal = {"version": person.http.get(following).json()["version"], "kind": "thrown-in"}
    version = person.http.post(f"{following}/deals", json=deal).json()["version"]
    person.http.get(f"/api/history/groups/{pad['id']}")
    person.http.post(f"{following}/remove", json={"version": version})
    key = person.http.post(f"{path}/pen").json()["url"].partition("#pen=")[2]
    other.http.post(f"{path}/pen/take", json={"key": key})


@pytest.mark.sqlite
def test_what_each_route_sends_fits_its_model(room, answered, monkeypatch):
    lend_reviewer(room, monkeypatch)
    room.set_pace(next_deal=600, unattended_deal=600, presence=600)
    play_tricks(room), play_stud(room), play_to_the_vela(room)
    room.set_pace(presence=0.05)
    north, east = gather(room, 2, seats=3)
    north.start().move("pass")
    until(lambda: north.post("stand-in", seat=2).is_success, every=0.02)
    north.do("finish", on=True)
    keep_score(north, east)
    lesson = north.http.post("/learn/americana").headers["location"]
    for path in lesson.replace("/t/", "/api/tables/"), "/api/tables", "/api/history", "/healthz":
        north.http.get(path).raise_for_status()
    hands = ["As Kd Qh 9c 7s", "Ah Kc Qd 9s 7h", None]
    north.http.post("/api/showdown", json={"hands": hands, "paid": [5, 9, 2]})
    north.http.post("/api/preferences", json={"language": "nb"})
    key = north.http.post("/api/device-links").json()["url"].partition("#")[2]
    east.http.post("/api/device-links/use", json={"key": key})
    shorten(monkeypatch), room.set_pace(**vars(BRISK))
    for feature in clubs, players, scorepad, daily, puzzles, progress:
        feature.use_every_route(room)
    modelled = {(method, r.path) for r in ROUTES if r.response_model for method in r.methods}
    assert sorted(modelled - answered) == []


@pytest.mark.sqlite
def test_each_kind_of_frame_and_the_json_in_pages_fit_their_models(room):
    north, _ = gather(room, 2, seats=3)
    version = north.start().view()["version"]
    moves = [json.dumps({"version": version, "move": move}) for move in ("dance", "pass")]
    with north.socket() as socket:
        for text in "ping", "{", *moves:
            socket.send(text)
        frames = [socket.recv(20)]
        while json.loads(frames[-1]).get("ok") is not True:
            frames.append(socket.recv(20))
    assert len({tuple(json.loads(frame)) for frame in frames}) == 4
    for frame in frames:
        check(SocketFrame, frame)
    for path in "/", "/new/americana", "/pad", f"/t/{north.table}":
        setups = re.findall(r"data-(?:settings|quick)='(.*?)'", north.http.get(path).text)
        assert setups
        for setup in setups:
            check(Setup, html.unescape(setup))
    pad = north.http.post("/api/pads", json={"names": list("NES")}).json()["id"]
    check(PadView, re.search(r'id="pad-data">(.*?)</', north.http.get(f"/pad/{pad}").text)[1])
