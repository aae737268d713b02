import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from americards.store import Database, StoreError
from americards.store.database import FILE_NAME
from americards.store.schema import metadata
from tests.rooms import Person, ThreadedRoom, play_until


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_a_restart_finds_the_table_as_it_was(room):
    north = Person(room.url).open(seats=5).start()
    before = play_until([north], lambda view: view["legal"] and view["deal"]["tricks_played"] > 2)
    room.restart()
    assert north.view() == before
    assert north.move(before["legal"][0]).status_code == 200


def test_a_locked_database_refuses_the_move_and_loses_nothing(room):
    north = Person(room.url).open().start()
    before = north.view()
    with closing(sqlite3.connect(room.folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        response = north.move("bid 1")
    assert response.status_code == 503
    assert "locked" in response.json()["message"]
    assert north.view() == before
    assert north.move("bid 1").status_code == 200


def test_one_unreadable_table_does_not_stop_the_others(room):
    broken, sound = Person(room.url).open().start(), Person(room.url).open().start()
    sql(room.folder, "UPDATE events SET data = '{' WHERE table_id = ?", broken.table)
    room.restart()
    assert broken.http.get(f"/api/tables/{broken.table}").json()["code"] == "unreadable-table"
    assert sound.move("pass").status_code == 200


def test_two_rooms_on_one_database_cannot_both_move(room):
    north = Person(room.url).open()
    Person(room.url, "East").join(north)
    view = north.start().view()
    second = ThreadedRoom(room.folder)
    second.start()
    try:
        twin = Person(second.url).watch(north)
        twin.http.cookies = north.http.cookies
        twin.view()
        assert north.move("bid 5", view).status_code == 200
        assert twin.move("bid 9", view).status_code == 409
        assert twin.view()["deal"]["auction"] == [{"seat": 1, "move": "bid 5"}]
    finally:
        second.stop()


def test_the_migrations_build_the_schema(tmp_path):
    Database.in_folder(tmp_path).close()
    with create_engine(f"sqlite:///{tmp_path / FILE_NAME}").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert sql(tmp_path, "PRAGMA journal_mode") == [("wal",)]


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    Database.in_folder(tmp_path).close()
    sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="upgrade"):
        Database.in_folder(tmp_path)


def test_a_file_that_is_no_database_is_named_as_such(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list, long enough to pass for a header" * 9)
    with pytest.raises(StoreError, match="not a database"):
        Database.in_folder(tmp_path)
