import asyncio
import json
import sqlite3
from contextlib import closing, contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, event

from americards.store import StoreError
from americards.store.opening import FILE_NAME, file_in, open_database
from americards.store.schema import metadata
from tests.rooms import (
    Person,
    gather,
    next_answer,
    play_until,
    present,
    refusal,
    sql,
    until,
)

BALLAST = "INSERT INTO ballast VALUES (zeroblob(100000))"
DURABLE = {"synchronous": 2, "fullfsync": 1}


def test_a_restart_finds_the_table_as_it_was(room):
    north = Person(room.url).open(seats=5).start()
    before = play_until([north], lambda view: view["legal"] and view["deal"]["tricks_played"] > 2)
    room.restart()
    assert north.view() == before
    assert north.move(before["legal"][0]).status_code == 200


@contextmanager
def pragma(room, setting):
    """On all the room's connections. A listener cannot be removed while a thread calls it."""
    engine, settings = room.room.database._engine, [f"PRAGMA {setting}"]
    event.listen(engine, "checkout", lambda to, *_: [to.execute(each) for each in settings])
    yield
    settings.clear()
    engine.dispose()


@contextmanager
def busy(room):
    with closing(sqlite3.connect(room.folder / FILE_NAME, timeout=20)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pragma(room, "busy_timeout = 50"):
            yield


def full(room):
    """SQLite may take no new page, and every event needs some."""
    sql(room.folder, "CREATE TABLE ballast (bytes)")
    sql(room.folder, f"CREATE TRIGGER heavy AFTER INSERT ON events BEGIN {BALLAST}; END")
    return pragma(room, "max_page_count = 1")  # which means no more than it has


@pytest.mark.sqlite
@pytest.mark.parametrize(("trouble", "cause"), [(busy, "locked"), (full, "disk is full")])
def test_a_store_in_trouble_refuses_the_move_and_loses_nothing(room, trouble, cause):
    north = Person(room.url).open().start()
    before = north.view()
    with trouble(room), north.socket() as socket:
        response = north.move("bid 1")
        socket.send(json.dumps({"version": before["version"], "move": "bid 1"}))
        assert next_answer(socket)["code"] == "store-failed"
        assert north.view() == before
        assert north.http.get("/healthz").json()["trouble"] == trouble.__name__
    until(lambda: north.http.get("/healthz").is_success)
    assert refusal(response) == (503, "store-failed")
    assert "nothing is lost" in response.json()["message"]
    assert cause in response.json()["message"]
    assert north.move("bid 1", before).status_code == 200
    after = north.on_turn()
    room.restart()
    assert north.view() == after


@pytest.mark.sqlite
@pytest.mark.parametrize("trouble", [busy, full])
def test_bots_resume_when_the_store_does(room, trouble, caplog):
    room.set_pace(unattended_move=60)
    north = Person(room.url).open().start()
    step = north.do("leave")["step"]
    room.restart(unattended_move=0)
    with trouble(room), present(north):
        until(lambda: caplog.messages.count("not stored") > 1)
        assert north.view()["step"] == step
    north.sees(lambda view: view["turn"] is None)


@pytest.mark.sqlite
def test_a_move_that_the_store_refused_starts_the_clock_again(room):
    room.set_pace(shown_deal=0)
    north, *_ = gather(room, 3, clock=600)
    north.start()
    live = room.room._tables[north.table]
    deadline = live.snapshot.deadline
    with busy(room):
        assert north.move("bid 1").status_code == 503
    assert live.snapshot.deadline > deadline


def test_a_table_that_lacks_an_event_is_unreadable(room):
    north = Person(room.url).open()
    north.do("chat", text="one"), north.do("chat", text="two")
    sql(room.folder, "DELETE FROM events WHERE sequence = 3")
    room.restart()
    assert refusal(north.post("start")) == (500, "unreadable-table")


def test_one_unreadable_table_does_not_stop_the_others(room):
    broken, sound = Person(room.url).open().start(), Person(room.url).open().start()
    sql(room.folder, "UPDATE events SET data = '{' WHERE table_id = ?", broken.table)
    room.restart()
    assert broken.http.get(f"/api/tables/{broken.table}").json()["code"] == "unreadable-table"
    assert sound.move("pass").status_code == 200


@pytest.mark.sqlite
def test_retention_passes_over_an_old_table_that_people_are_at(room):
    left = Person(room.url).open()
    room.restart()
    watched = Person(room.url).open()
    sql(room.folder, "UPDATE events SET at = 0")
    sql(room.folder, "INSERT INTO records VALUES ('deleted last', '', 0, '')")
    room.room._keep_days = 1
    loop = room.room._tables[watched.table].lost.get_loop()
    asyncio.run_coroutine_threadsafe(room.room._purge(), loop)
    until(lambda: not sql(room.folder, "SELECT * FROM records"))
    assert sql(room.folder, "SELECT DISTINCT table_id FROM events") == [(watched.table,)]
    assert refusal(left.get("log")) == (404, "no-table")


def test_the_migrations_build_the_schema(tmp_path):
    open_database(file_in(tmp_path)).close()
    with create_engine(f"sqlite:///{tmp_path / FILE_NAME}").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert sql(tmp_path, "PRAGMA journal_mode") == [("wal",)]


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    open_database(file_in(tmp_path)).close()
    sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="upgrade"):
        open_database(file_in(tmp_path))


def test_commits_reach_the_disk_itself_also_on_macos(tmp_path):
    with (
        closing(open_database(file_in(tmp_path))) as database,
        database.transaction() as connection,
    ):
        settings = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in DURABLE]
    assert settings == list(DURABLE.values())
