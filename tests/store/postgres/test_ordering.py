"""Two rooms on one database: what is stored, in which order, and who hears of it."""

import json
from contextlib import suppress
from random import Random

import pytest
from websockets import ConnectionClosed

from tests.coaching import lend_coach
from tests.rooms import (
    Person,
    at_once,
    is_over,
    modest_move,
    next_answer,
    next_view,
    play,
    play_until,
    present,
    refusal,
    sql,
)
from tests.store.postgres.splitting import drivers, pushed, split, through


def send(socket, version, move):
    socket.send(json.dumps({"version": version, "move": move}))
    return next_answer(socket)


def test_a_socket_gets_every_version_in_order_from_a_match_played_at_both(two_rooms):
    rooms = two_rooms()
    north, east = people = split(rooms, 2, "americana", 3, rules={"max_deals": 3})
    with present(Person(rooms[1].url).watch(north)) as socket:
        versions = [north.view()["version"]]
        last = play_until([north.start(), east], is_over)["version"]
        pushed(socket, lambda view: versions.append(view["version"]) or view["version"] == last)
    assert versions == sorted(versions)
    assert set(versions) == set(range(versions[0], last + 1))
    assert rooms[0].table_of(north).match == rooms[1].table_of(north).match
    assert drivers(rooms, north) == rooms[:1]
    for person in people:
        assert [each["status"] for each in person.http.get("/api/tables").json()] == ["over"]


def test_a_read_sees_what_the_other_has_acknowledged_without_any_notice(two_rooms, no_notices):
    north, east, _ = split(two_rooms(), 3)
    assert north.do("start")["version"] == east.view()["version"]
    moved = north.move("bid 5").json()
    assert (east.view()["version"], east.view()["turn"]) == (moved["version"], 2)
    east.do("chat", text="hello")
    assert north.log()[-1] == ("chat", "East")


def test_a_move_at_a_room_that_is_behind_is_judged_again(two_rooms, no_notices):
    rooms = two_rooms()
    north, east, south = split(rooms, 3)
    north.start()
    with present(east) as socket:
        version = north.move("bid 5").json()["version"]
        assert rooms[1].table_of(east).version < version
        assert send(socket, version, "bid 6")["ok"]
        version = south.move("bid 7").json()["version"]
        assert send(socket, version, "bid 8")["code"] == "out-of-turn"
    with present(through(rooms[1], north)) as socket:
        south.do("chat", text="this takes the move's number")
        assert rooms[1].table_of(east).version == version
        assert send(socket, version, "bid 8")["ok"]
    assert [call["move"][-1] for call in south.view()["deal"]["auction"]] == list("5678")


def test_a_move_sent_to_both_at_once_is_made_once(two_rooms):
    rooms, rng = two_rooms(), Random(0)
    people = split(rooms, 2, "americana", stack=1000)
    twins = {person: [through(room, person) for room in rooms] for person in people}
    people[0].start()
    for _ in range(10):
        view = play_until(people, lambda view: view["legal"])
        move, both = modest_move(view, rng), twins[people[view["seat"] - 1]]
        answers = at_once(*(lambda p=twin, m=move, v=view: p.move(m, v) for twin in both))
        assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert sql(rooms[0].folder, "SELECT count(*) FROM events WHERE kind = 'Moved'") == [(10,)]


def test_no_line_of_chat_is_refused_or_doubled_in_a_race(two_rooms):
    people = split(two_rooms(), 4)

    def talk(person):
        return lambda: [person.do("chat", text=str(line)) for line in range(10)]

    at_once(*map(talk, people))
    said = [line for line in people[0].get("log").json() if line["kind"] == "chat"]
    for person in people:
        assert [line["text"] for line in said if line["name"] == person.name] == list("0123456789")


def test_a_dropped_notice_heals_by_itself(two_rooms, no_notices):
    rooms = two_rooms(beat=0.1)
    north, east = split(rooms, 2, seats=4)
    with present(east) as socket:
        version = north.start().move("bid 1").json()["version"]
        pushed(socket, lambda view: view["version"] == version)
        socket.send(json.dumps({"version": version, "move": "bid 2"}))
        # These are by the first room's bots, which were not told either.
        assert pushed(socket, lambda view: len(view["deal"]["auction"]) >= 4)


def test_a_room_whose_listener_was_cut_off_listens_again(two_rooms, folder):
    north, east = split(two_rooms(), 2, seats=4)
    listeners = "FROM pg_stat_activity WHERE query = 'LISTEN americards'"
    with present(east) as socket:
        assert sql(folder, f"SELECT pg_terminate_backend(pid) {listeners}")
        sql(folder, "NOTIFY americards, 'not a notice'")
        for text in "while it is away", "when it is back":
            version = north.do("chat", text=text)["version"]
            pushed(socket, lambda view, version=version: view["version"] == version)


def test_a_hint_and_an_undo_are_seen_at_both(two_rooms, monkeypatch):
    rooms = two_rooms()
    north, east, south = people = split(rooms, 3, hints=True)
    for room in rooms:
        lend_coach(room, monkeypatch)
    version = north.do("start")["version"]
    twins = [through(room, north) for room in rooms]
    first, second = at_once(*(lambda p=twin: p.do("hint", version=version) for twin in twins))
    assert (first, east.view()["hints_taken"]) == (second, [1, 0, 0])
    version = play(people, "bid 5").view()["version"]
    assert twins[1].do("undo", version=version)["undo"]["waiting_for"] == [2, 3]
    at_once(*(lambda p=p: p.do("undo/answer", version=version, agree=True) for p in (east, south)))
    assert (north.view()["cause"], east.view()["deal"]["auction"]) == ("undo", [])


def test_a_rematch_asked_for_at_both_opens_one_table(two_rooms, folder):
    rooms = two_rooms()
    north = Person(rooms[0].url).open().start()
    for count in range(2, 6):
        twins = [through(room, north) for room in rooms]
        [again] = {v["rematch"] for v in at_once(*(lambda p=p: p.do("rematch") for p in twins))}
        assert len(north.http.get("/api/tables").json()) == count
        north.table = again
        assert north.view()["status"] == "playing"
    assert sql(folder, "SELECT count(DISTINCT table_id) FROM events") == [(5,)]


def test_memory_that_is_ahead_of_a_restored_database_is_dropped(two_rooms, folder):
    north, east = split(two_rooms(), 2, seats=4)
    before = north.do("start")["version"]
    ahead = north.move("bid 1").json()["version"]
    with present(east) as socket:
        sql(folder, "DELETE FROM events WHERE sequence > ?", before)
        with suppress(ConnectionClosed):  # a notice may have made the room look already
            socket.send(json.dumps({"version": ahead, "move": "bid 2"}))
        with pytest.raises(ConnectionClosed):
            pushed(socket, lambda _: False)
    assert sql(folder, "SELECT max(sequence) FROM events") == [(before,)]
    with east.socket() as socket:
        assert next_view(socket)["version"] == north.view()["version"] == before
    sql(folder, "DELETE FROM events; DELETE FROM listings")
    assert refusal(north.get("log")) == (404, "no-table")


def test_what_is_stored_at_one_is_found_at_the_other(two_rooms):
    first, second = two_rooms()
    north = Person(first.url, "Nørth 🂡").open("americana", 2, rules={"max_deals": 1}).start()
    code, twin = play_until([north], is_over)["code"], through(second, north)
    assert twin.http.get(f"/api/codes/{code}").json() == {"id": north.table}
    [shared] = {each["id"] for each in at_once(*(lambda p=p: p.do("share") for p in (north, twin)))}
    assert "Nørth 🂡" in twin.http.get(f"/api/records/{shared}/record").text
    pasts = at_once(*(lambda p=p: p.http.get("/api/history").json() for p in (north, twin)))
    assert [past["total"] for past in pasts] == [1, 1]
    key = north.http.post("/api/device-links").json()["url"].partition("#")[2]
    phones = [Person(room.url).watch(north) for room in (first, second)]
    at_once(*(lambda p=p: p.http.post("/api/device-links/use", json={"key": key}) for p in phones))
    assert {phone.view()["seat"] for phone in phones} == {1, None}


def test_what_postgres_cannot_hold_is_refused_as_on_sqlite(room):
    north = Person(room.url).open()
    for path in "tables/a%00", "codes/%00", "pads/%00?seen=1", "records/%00/replay":
        assert north.http.get(f"/api/{path}").status_code == 404
    for odd in "\x00", "\ud800":
        for path, body, status in [
            (f"tables/{north.table}/chat", {"text": f"a{odd}"}, 422),
            ("tables", {"game": "americana", "seats": 2, "name": f"a{odd}"}, 422),
            ("pads", {"names": [f"a{odd}", "b", "c"]}, 422),
            ("device-links/use", {"key": odd}, 404),
        ]:
            headers = {"Content-Type": "application/json"}
            answer = north.http.post(f"/api/{path}", content=json.dumps(body), headers=headers)
            assert answer.status_code == status, path
    text = r"""\u0000 \ud800 '"; %s %(me)s {} \ 🂡"""
    north.do("chat", text=text)
    room.restart()
    assert north.get("log").json()[-1]["text"] == text
