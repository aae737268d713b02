"""Play some tables, and store the database and what its players saw as the newest schema's fixture.

    python -m tests.store.databases.make [NAME]

The cards are random and do not always suit the script, so it may take a few runs.
A stored fixture is never made again: it stands for the databases that people already have. For a
new kind of event under the same schema, add it here and give a name such as 0002-kind.
0001 is from commit 0caaa47, whose room could do only `matches`.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.clubs.clubs import Club, Pad, ok, sit
from tests.coaching import lend_coach
from tests.daily.playing import begin, finish, results, shorten
from tests.players.people import forget
from tests.progress.reviewing import lend_reviewer, review_all
from tests.puzzles.solving import answer, next_puzzle
from tests.rooms import Person, ThreadedRoom, is_over, play_until

FOLDER = Path(__file__).parent
STATE = ("game", "version", "status", "totals", "winners", "turn", "seat", "hand", "legal")
TABLE_STATE = ("code", "host", "paused", "closing", "rematch", "logged", "names")


def known(url, name, table=None):
    """A person with the same identity in every fixture."""
    person = Person(url, name)
    person.http.headers["Cookie"] = f"americards={name:-<43}"
    person.table = table
    return person


def seen_by(person):
    view = person.view()
    return {key: view[key] for key in (*STATE, *TABLE_STATE) if key in view} | {
        "players": [player["name"] for player in view["players"]],
        "totals_by_deal": [deal["totals"] for deal in person.get("deals").json()],
    }


def ask(person, route, **body):
    return person.post(route, **body).raise_for_status().json()


def pair(url, *table, **settings):
    north = known(url, "North").open(*table, **settings)
    east = known(url, "East").join(north)
    return [north.start(), east]


def on_turn_after_a_deal(people):
    play_until(people, lambda view: view["legal"] and people[0].get("deals").json())
    return people


def matches(url):
    for game, seats, short in [
        ("amerikaner", 4, {"rules": {"target": 5}}),
        ("americana", 2, {"stack": 6}),
    ]:
        people = pair(url, game, seats, **short)
        play_until(people, is_over)
        yield people
        yield on_turn_after_a_deal(pair(url, game, seats))
    yield [known(url, "North").open()]


def claim_and_undo(url):
    north, east = people = pair(url, "amerikaner", 4, rules={"target": 500})
    view = play_until(people, lambda view: "pass" not in view["legal"] and view["can_claim"])
    ask(people[view["seat"] - 1], "claim", version=view["version"])
    view = play_until(people, lambda view: view["seat"] == 1 and "bid 1" in view["legal"])
    ask(north, "undo", version=ask(north, "moves", version=view["version"], move="pass")["version"])
    ask(east, "undo/answer", version=east.view()["version"], agree=True)
    ask(north, "finish", on=True)
    ask(north, "finish", on=False)
    play_until(people, lambda view: view["legal"])
    return people


def home_game(url):
    north, east = people = pair(url, "americana", 4, bots=[None] * 3, home_game=True, clock=3600)
    on_turn_after_a_deal(people)
    any(person.post("show", deal=1).is_success for person in people)  # unless both have shown
    ask(east, "chat", text="Godt spilt, è così")
    view = play_until(people, lambda view: view["legal"] and min(view["totals"][:2]) < 200)
    ask(people[view["totals"][0] >= 200], "top-up")
    south = known(url, "South").join(north)
    ask(south, "sit-out", on=True)
    ask(north, "bots", seat=4, level="random")
    ask(north, "pause", on=True)
    ask(north, "pause", on=False)
    dealt = len(north.get("deals").json())
    play_until(people, lambda view: view["legal"] and len(north.get("deals").json()) > dealt)
    ask(south, "leave")
    ask(north, "host", seat=2)
    ask(east, "close")
    play_until(people, is_over)
    again = ask(east, "rematch")["rematch"]
    return people, [known(url, person.name, again) for person in people]


def coached(url):
    north = known(url, "North").open(hints=True).start()
    ask(north, "hints", on=False)
    ask(north, "hints", on=True)
    ask(north, "hint", version=play_until([north], lambda view: view["legal"])["version"])
    yield on_turn_after_a_deal([north])
    position = {"record": north.get("record").text, "deal": 1, "move": 6, "seat": 2}
    again = north.http.post("/api/practice", json={**position, "name": "North"}).json()["id"]
    lesson = north.http.post("/learn/americana").headers["location"].rpartition("/")[2]
    for people in [known(url, "North", again)], [known(url, "North", lesson)]:
        play_until(people, lambda view: view["legal"])
        yield people


def pads_and_records(url, table):
    """The addresses of all else that is stored."""
    http = known(url, "North").http
    names = ["North", "East", "South", "West", "Sørøst"]
    pad = http.post("/api/pads", json={"names": names, "rules": {"all_pass": "pass-round"}}).json()
    address = f"/api/pads/{pad['id']}"
    for route, body in [
        ("deals", {"caller": 1, "partner": 3, "bid": 7, "tricks": [None, 2, None, 1, 1]}),
        ("deals", {"kind": "thrown-in"}),
        ("deals", {"kind": "pass-round", "tricks": [4, 3, 2, 0, None]}),
        ("deals/1", {"caller": 1, "partner": 3, "bid": 8, "tricks": [None, 2, None, 1, 1]}),
        ("deals", {"caller": 4, "bid": "amerikaner", "tricks": [0, 0, 0, None, 0]}),
    ]:
        answer = http.post(f"{address}/{route}", json={"version": pad["version"], **body})
        pad = answer.raise_for_status().json()
    again = http.post(f"{address}/again", json={}).raise_for_status().json()
    shared = ask(known(url, "North", table), "share")
    return address, f"/api/pads/{again['id']}", f"/api/records/{shared['id']}/replay"


def with_a_forgotten_player(url):
    north, gone = known(url, "North").open(), Person(url, "Gone")
    ask(gone.join(north), "chat", text="Ha det")
    forget(gone).raise_for_status()
    return on_turn_after_a_deal([north.start()])


def club_season(room):
    """The people at its table in play, and the addresses of all else that it has stored."""
    north, east = known(room.url, "North"), known(room.url, "East")
    north.http.post("/api/me", json={"name": "North"}), north.http.post("/api/me/recovery")
    club = Club(room, 6, north)
    (
        club.do("/claim", member=club.ids["Anna"]),
        club.do("/place/take", east, key=club.place_key("Dag")),
    )
    club.do("/rules", game="amerikaner", rules={"target": 9})
    pad = Pad.open(club, start=[0, 2, 0, 0])
    for route, body in (
        ("join", {"name": "Elin"}),
        ("adjustments", {"points": [1] * 5, "note": "Sent"}),
    ):
        ok(pad.post(route, **body))
    ok(pad.contract()), ok(east.http.post(f"{pad.path}/keep", json={"seat": 4}))
    players = [{"name": "Fabio", "points": 3}, {"name": "Gjest", "points": 9}]
    club.do(f"/matches/{club.add(Anna=9, Dag=1)}", players=players, note="Feil")
    evening = club.evening(["Anna", "Dag"], duplicate=3)
    for table in evening["tables"]:
        sit(north if club.names_at(table) == ["Anna"] else east, table)
    routes = "", "/standings", "/matches", f"/evenings/{evening['id']}"
    people = on_turn_after_a_deal([north])
    return people, ["/api/me", pad.path, *(club.path + route for route in routes)]


def on_ones_own(room):
    """The person at a daily table, and what they see of it, of puzzles and of their progress."""
    north = finish(begin(known(room.url, "North")))
    day = results(north)
    answer(north, next_puzzle(north, "americana"), right=True)
    with pytest.MonkeyPatch.context() as patches:
        lend_reviewer(patches)
        reviewed = review_all(north)
    puzzles = ok(north.http.get(address := "/api/puzzles?game=americana"))
    return north, {
        f"/api/daily?game={day['game']}&day={day['day']}": {"results": day["results"]},
        address: {key: puzzles[key] for key in ("rating", "tried", "solved")},
        "/api/progress?game=amerikaner": {"counted": reviewed["counted"]},
    }


def everything(url):
    yield from matches(url)
    yield claim_and_undo(url)
    yield from home_game(url)
    yield from coached(url)
    yield with_a_forgotten_player(url)


def make(tables=everything, name=None):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patches:
        room = ThreadedRoom(Path(folder))
        room.start()
        lend_coach(room, patches)
        seen = {
            people[0].table: {person.name: seen_by(person) for person in people}
            for people in tables(room.url)
        }
        (north,), addresses = club_season(room)
        seen[north.table], http = {"North": seen_by(north)}, north.http
        addresses += pads_and_records(room.url, next(iter(seen)))
        others = {address: http.get(address).raise_for_status().json() for address in addresses}
        others[addresses[2]].pop("link")  # it has the room's port
        patches.undo()
        shorten(patches)
        north, alone = on_ones_own(room)
        seen[north.table], others = {"North": seen_by(north)}, others | alone
        room.stop()
        with closing(sqlite3.connect(Path(folder) / "americards.sqlite3")) as database:
            name = name or database.execute("SELECT * FROM alembic_version").fetchone()[0]
            dump = "\n".join(database.iterdump())
    lines = (
        f"{json.dumps(table)}: {json.dumps(views)}" for table, views in (seen | others).items()
    )
    for ending, text in [("sql", dump), ("json", "{\n" + ",\n".join(lines) + "\n}")]:
        with (FOLDER / f"{name}.{ending}").open("x", encoding="utf-8") as file:
            file.write(f"{text}\n")


if __name__ == "__main__":
    make(everything, *sys.argv[1:])
