"""Two rooms on one database: who is present, the clock, and which room acts by itself."""

import time

import pytest

from americards.room.room import DAY
from americards.room.table.requests import opening
from americards.store import StoreError, tables
from tests.room.reading import made_by
from tests.rooms import Person, play, present, refusal, sql, until
from tests.store.postgres.splitting import drivers, pushed, split


def here(view):
    return [player["present"] for player in view["players"]]


def test_someone_at_the_other_room_is_present_until_they_drop_and_again_when_back(two_rooms):
    rooms = two_rooms(presence=0, reload=0, stand_in=0.1)
    north, east, south = split(rooms, 3)
    with present(north) as socket, present(south):
        with present(east):
            pushed(socket, lambda view: here(view) == [True] * 3)
            play([north.start()], "bid 1")
            time.sleep(0.3)
            assert refusal(north.post("stand-in", seat=2)) == (409, "still-here")
            assert made_by(rooms[0], 2) == []
        view = pushed(socket, lambda view: view["turn"] == 3)
        assert (here(view), view["players"][1]["stand_in"]) == ([True, False, True], "absent")
        with present(east):
            pushed(socket, lambda view: view["players"][1]["stand_in"] is None)
    assert east.log()[-2:] == [("absent", "East"), ("returned", "East")]


def test_polling_at_the_other_room_keeps_the_deals_coming(two_rooms):
    rooms = two_rooms(idle=0.1)
    north, east = split(rooms, 2, "americana")
    north.start().do("leave")
    assert east.sees(lambda view: view["host"] == 2)
    for deal in 1, 2, 3:
        east.do("finish", on=True)
        east.sees(lambda view, deal=deal: view["deal"]["number"] > deal)


def test_hosting_passes_to_someone_at_the_other_room(two_rooms):
    north, east = split(two_rooms(presence=0, reload=0, host=0.2), 2, seats=4)
    with present(north) as leaving, present(east) as socket:
        time.sleep(0.4)
        assert east.view()["host"] == 1
        leaving.close()
        pushed(socket, lambda view: view["host"] == 2)


def test_a_room_that_comes_late_shows_the_drivers_deadline(two_rooms):
    rooms = two_rooms(grace=1000)
    north = Person(rooms[0].url).open(clock=600).start()
    spectator = Person(rooms[1].url).watch(north)

    def agree():
        spectator.view()
        ours, theirs = (room.room._tables[north.table].snapshot.deadline for room in rooms)
        return ours == pytest.approx(theirs, abs=0.25)

    until(agree)
    assert spectator.view()["seconds_left"] <= 606
    north.do("pause", on=True)
    assert spectator.view()["seconds_left"] is None
    north.do("pause", on=False)
    until(agree)
    assert spectator.view()["seconds_left"] <= 600


def test_the_clock_runs_out_once_for_someone_at_the_other_room(two_rooms, monkeypatch):
    monkeypatch.setattr(opening, "CLOCKS", range(1, 3601))
    rooms = two_rooms(presence=0, reload=0, shown_move=0, shown_deal=0)
    north, east, _ = split(rooms, 3, clock=1)
    with present(east) as socket:
        north.start()
        pushed(socket, lambda view: view["deal"] and len(view["deal"]["auction"]) == 2)
    assert (made_by(rooms[0], 1), made_by(rooms[0], 2)) == (["clock"], ["clock"])


def test_only_the_driver_thinks_for_the_bots(two_rooms, monkeypatch):
    rooms, moves = two_rooms(), []
    north, east = split(rooms, 2, seats=4)
    monkeypatch.setattr(
        rooms[1].room._tables[east.table]._pending_move, "move", lambda *turn: moves.append(turn)
    )
    play([north.start(), east], "bid 1", "bid 2")
    east.sees(lambda view: len(view["deal"]["auction"]) >= 4)
    assert (moves, drivers(rooms, north)) == ([], rooms[:1])


def test_a_room_that_closes_hands_its_tables_over_with_grace_on_the_clock(two_rooms):
    first, second = rooms = two_rooms(grace=1000)
    north, east = split(rooms, 2, seats=4, clock=600)
    play([north.start()], "bid 1")
    with present(east) as socket:
        first.stop()
        pushed(socket, lambda view: view["seconds_left"] > 1500)
        east.move("bid 2").raise_for_status()
        pushed(socket, lambda view: len(view["deal"]["auction"]) >= 4)
    assert sql(second.folder, "SELECT count(*) FROM processes") == [(1,)]


def test_the_driver_gives_grace_to_those_whose_room_has_closed(two_rooms):
    rooms = two_rooms(grace=1000, presence=0, reload=60)
    north, east, _ = split(rooms, 3, clock=600)
    play([north.start()], "bid 1")
    with present(north) as socket, present(east):
        north.sees(lambda view: here(view)[1])
        rooms[1].stop()
        assert pushed(socket, lambda view: view["seconds_left"] > 1500)["turn"] == 2


def test_a_driver_that_cannot_read_leaves_the_table_to_the_other(two_rooms, monkeypatch):
    def fail(_):
        raise StoreError("store-failed", "too many connections")

    rooms = two_rooms(beat=0.1)
    north, east = split(rooms, 2, seats=4)
    play([north.start()], "bid 1")
    monkeypatch.setattr(rooms[0].room._peers._coordination, "read", fail)
    assert refusal(north.get("log")) == (503, "store-failed")
    east.move("bid 2").raise_for_status()
    east.sees(lambda view: len(view["deal"]["auction"]) >= 4)
    assert drivers(rooms, north) == rooms[1:]


def test_a_move_that_the_other_room_could_not_store_restarts_the_drivers_clock(two_rooms, folder):
    rooms = two_rooms(shown_deal=0, shown_move=0)
    north, east, _ = split(rooms, 3, clock=600)
    play([north.start()], "bid 1")
    live = rooms[0].room._tables[north.table]
    deadline = live.snapshot.deadline
    sql(folder, "ALTER TABLE events ADD CHECK (kind <> 'Moved') NOT VALID")
    assert refusal(east.move("bid 2")) == (503, "store-failed")
    until(lambda: live.snapshot.deadline > deadline)


def test_retention_passes_over_a_table_that_another_room_holds_or_has_moved_on(two_rooms, folder):
    first, second = two_rooms(idle=0.1)
    held, used, quiet = (Person(first.url).open() for _ in range(3))
    sql(folder, "UPDATE events SET at = at - ?", 2 * DAY)
    since, database = time.time() - DAY, second.room.database
    with present(held):
        found = tables.quiet(database, since)
        used.do("chat", text="just in time")
        until(lambda: sql(folder, "SELECT table_id FROM attendance") == [(held.table,)])
        assert len(found) == 3
        assert [table for table in found if tables.forget(database, table, since)] == [quiet.table]
    assert (held.get("log").status_code, quiet.get("log").status_code) == (200, 404)
