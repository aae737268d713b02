"""Databases that earlier code wrote still open, with every table as its players last saw it."""

import json
import sqlite3
from contextlib import closing
from typing import get_args

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from americards.puzzles.mistakes import PREFIX, read
from americards.room.table.events import Event
from americards.store import puzzles
from americards.store.opening import FILE_NAME
from americards.store.schema import metadata
from tests.daily.playing import set_day
from tests.players.people import second_device
from tests.rooms import ThreadedRoom, play_until, until
from tests.store.databases.make import FOLDER, known, seen_by

DUMPS = sorted(FOLDER.glob("*.sql"))


def column(dump, query):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(dump.read_text("utf-8"))
        return {value for (value,) in database.execute(query)}


def seen_in(dump):
    return json.loads(dump.with_suffix(".json").read_text("utf-8"))


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def dump(request):
    return request.param


@pytest.fixture
def upgraded(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(dump.read_text("utf-8"))
    room = ThreadedRoom(tmp_path)
    room.start()
    yield room
    room.stop()


def test_every_table_is_as_it_was_left_and_the_unfinished_ones_play_on(dump, upgraded):
    tables = {key: seen for key, seen in seen_in(dump).items() if not key.startswith("/")}
    of_evenings = "SELECT table_id FROM events WHERE kind = 'Reserved'"
    assert set(tables) >= column(dump, "SELECT table_id FROM events") - column(dump, of_evenings)
    covered = set()
    for table, views in tables.items():
        people = [known(upgraded.url, name, table) for name in views]
        for person, expected in zip(people, views.values(), strict=True):
            seen = seen_by(person)
            assert {key: seen[key] for key in expected} == expected
        before = views["North"]
        covered.add((before["game"], before["status"]))
        if before["status"] == "playing":
            assert len(finish_a_deal(people)) > len(before["totals_by_deal"])
    assert covered >= {(g, s) for g in ("amerikaner", "americana") for s in ("playing", "over")}


def test_scorepads_records_and_the_history_are_as_they_were_left(dump, upgraded):
    http = known(upgraded.url, "North").http
    for address, expected in seen_in(dump).items():
        if "&day=" in address:
            set_day(upgraded, address.partition("&day=")[2])
        if address.startswith("/"):
            seen = http.get(address).json()
            assert {key: seen[key] for key in expected} == expected
    history = until(lambda: not (page := http.get("/api/history").json())["pending"] and page)
    assert history["total"] >= 4
    assert history["unreadable"] == 0


@pytest.mark.parametrize("dump", [FOLDER / "0009.sql"], ids=["0009"])
def test_stored_mistakes_keep_their_ids_answers_and_reasons(dump, upgraded):
    database, (person,) = upgraded.room.database, column(dump, "SELECT person FROM mistakes")
    for row, data in puzzles.mistakes_of(database, person):
        puzzle = read(row, data)
        assert PREFIX + puzzle.position.id == row.puzzle_id
        best, played = (puzzle.judge(each.move) for each in puzzle.answers[:2])
        assert (best.played.right, played.played.right) == (True, False)
        assert best.best.reason.text()


def finish_a_deal(people):
    done = len(people[0].get("deals").json())
    play_until(people, lambda _: people[0].get(f"deals?after={done}").json())
    return people[0].get("deals").json()


def test_the_migrations_lead_to_the_schema_that_the_code_uses(upgraded):
    engine = create_engine(f"sqlite:///{upgraded.folder / FILE_NAME}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_the_newest_schema_has_a_stored_database():
    config = Config()
    config.set_main_option("script_location", "americards.store:migrations")
    stored = {each for dump in DUMPS for each in column(dump, "SELECT * FROM alembic_version")}
    assert ScriptDirectory.from_config(config).get_current_head() in stored, "see make.py"


def test_every_kind_of_event_is_in_a_stored_database():
    stored = {kind for dump in DUMPS for kind in column(dump, "SELECT kind FROM events")}
    assert stored == {kind.__name__ for kind in get_args(Event)}, "see make.py beside this file"


@pytest.mark.parametrize("dump", [FOLDER / "0004.sql"], ids=["0004"])
def test_a_cookie_from_before_players_is_one_with_all_it_had(dump, upgraded):
    north = known(upgraded.url, "North")
    assert north.http.get("/api/me").json()["name"] == "North"
    new = second_device(north)
    for address in "/api/me", "/api/tables", "/api/history":
        until(lambda: not new.http.get("/api/history").json()["pending"])
        assert new.http.get(address).json() == north.http.get(address).json()
    pad = next(address for address in seen_in(dump) if address.startswith("/api/pads"))
    assert new.http.get(pad).json()["keeper"]
