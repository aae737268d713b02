"""`americards copy`, and a backup with PostgreSQL's own tools."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from americards import AmericardsError
from americards.cli import app
from americards.store.opening import FILE_NAME
from americards.store.schema import metadata
from tests.clubs.clubs import Club, Pad
from tests.daily import every_route as daily
from tests.daily.playing import shorten
from tests.progress import every_route as progress
from tests.puzzles import every_route as puzzles
from tests.rooms import Person, ThreadedRoom, is_over, play_until, room_process, sql
from tests.store.databases.make import FOLDER, known, seen_by

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema"


def copy(source, url):
    words = ["copy", url, "--data", str(source)]
    return CliRunner().invoke(app, words, catch_exceptions=False).stdout


@pytest.fixture
def old(tmp_path):
    """A closed room, from an earlier schema."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((FOLDER / "0002.sql").read_text("utf-8"))
        database.execute("PRAGMA journal_mode=WAL")
    return tmp_path


def test_an_old_room_is_as_its_players_left_it_and_its_file_is_unchanged(old, url, room):
    before, [(events,)] = (old / FILE_NAME).read_bytes(), sql(old, "SELECT count(*) FROM events")
    assert f"checked every row (events: {events}, pads: 0, records: 0)" in copy(old, url)
    assert (old / FILE_NAME).read_bytes() == before
    for table, views in json.loads((FOLDER / "0002.json").read_text("utf-8")).items():
        for name, expected in views.items():
            seen = seen_by(person := known(room.url, name, table))
            assert {key: seen[key] for key in expected} == expected
    assert person.do("chat", text="moved in")["version"] == expected["version"] + 1


def test_every_kind_of_row_is_copied(tmp_path, url, folder, monkeypatch):
    source = ThreadedRoom(tmp_path / "source")
    source.start()
    north = Person(source.url, "Nørth\\N 🂡").open("americana", 2, rules={"max_deals": 1}).start()
    play_until([north], is_over)
    north.do("share"), north.do("leave"), Person(source.url).open()
    club = Club(source)
    pad = Pad.open(club, ["North", "East", "Sør"])
    north.http.post(f"{pad.path}/keep", json={})
    club.do(f"/matches/{club.add(Anna=1, Dag=2)}/leave-out", on=True)
    club.add(Anna=2, Dag=1), club.ladder(), club.evening()
    north.http.post("/api/device-links"), north.http.post("/api/me/recovery")
    north.http.get("/api/history")
    shorten(monkeypatch)
    for feature in daily, puzzles, progress:
        feature.use_every_route(source)
    source.stop()
    sql(source.folder, "UPDATE devices SET forgotten = 1")  # as after a crash half way
    copy(source.folder, url)
    for name in metadata.tables:
        query = f"SELECT * FROM {name}"
        assert sorted(sql(folder, query)) == sorted(sql(source.folder, query)) != [], name


def test_a_target_that_is_not_empty_is_refused(old, url, folder):
    sql(folder, "CREATE TABLE accounts (name text)")
    with pytest.raises(AmericardsError, match=r"not empty.*accounts"):
        copy(old, url)
    assert sql(folder, TABLES) == [("accounts",)]
    sql(folder, "DROP TABLE accounts")
    copy(old, url)
    with pytest.raises(AmericardsError, match=r"not empty.*events"):
        copy(old, url)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("summary = 'As Kd' || char(0)", "in listings, a value is damaged"),
        ("summary = CAST(x'4173204b64eda080' AS TEXT)", "in listings, a value is damaged"),
        ("code = 'As Kd' || code || code", "in listings, a value is damaged"),
        ("code = code || '                    '", "listings read back differently"),
    ],
    ids=["NUL", "half a character", "too long", "cut short in silence"],
)
def test_a_row_that_does_not_arrive_whole_leaves_nothing_behind(old, url, folder, damage, cause):
    sql(old, f"UPDATE listings SET {damage}")
    with pytest.raises(AmericardsError, match=cause) as raised:
        copy(old, url)
    assert ("As Kd" in raised.value.message, sql(folder, TABLES)) == (False, [])


def test_a_move_made_during_the_copy_stops_it(old, url, folder, monkeypatch):
    from americards.store.postgres import copying

    def prepare(connection, prepare=copying._prepare):
        sql(old, "INSERT INTO events VALUES ('late', 1, 0, 'Opened', '{}')")
        prepare(connection)

    monkeypatch.setattr(copying, "_prepare", prepare)
    with pytest.raises(AmericardsError, match="stop it first"):
        copy(old, url)
    assert sql(folder, TABLES) == []


def test_a_room_that_is_open_is_not_copied_even_while_nobody_moves(old, url, folder):
    serve = sys.executable, "-m", "americards", "serve", "--port", "0", "--data", old
    with room_process(*serve) as (_, address), pytest.raises(AmericardsError, match=address):
        copy(old, url)
    assert sql(folder, TABLES) == []
    assert "checked every row" in copy(old, url)


def test_a_wrong_source_or_target_is_named(url, tmp_path):
    with pytest.raises(AmericardsError, match="there is no database at"):
        copy(tmp_path / "nowhere", url)
    with pytest.raises(AmericardsError, match="the target must be PostgreSQL"):
        copy(tmp_path, "sqlite:///room.db")
    with pytest.raises(AmericardsError, match="--data"):
        CliRunner().invoke(
            app, ["copy", url], env={"AMERICARDS_DATABASE": url}, catch_exceptions=False
        )


def test_a_dump_made_during_play_restores_to_a_room_that_plays_on(postgres, url, room, tmp_path):
    north, dump = Person(room.url).open().start(), tmp_path / "room.dump"
    before, [(schema,)] = north.view(), sql(room.folder, "SELECT current_schema")
    subprocess.run(
        [postgres.programs / "pg_dump", "-Fc", "-n", schema, "-f", dump, url], check=True
    )
    room.stop()
    sql(room.folder, f"DROP SCHEMA {schema} CASCADE")
    subprocess.run([postgres.programs / "pg_restore", "--dbname", url, dump], check=True)
    sql(room.folder, "UPDATE processes SET expires = now()")  # as it is some seconds later
    room.start()
    assert north.view() == before
    north.move("bid 1").raise_for_status()
    north.sees(lambda view: len(view["deal"]["auction"]) > 1)
