"""A room's SQLite file, copied into PostgreSQL and checked, all or nothing."""

import hashlib
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from pathlib import Path

import psycopg
from psycopg.rows import TupleRow
from sqlalchemy import Connection, Table, inspect, select, text

from americards.store.backup import back_up
from americards.store.connection import Database, migrate
from americards.store.errors import StoreError
from americards.store.lock import RoomLock
from americards.store.schema import COORDINATION_TABLES, metadata
from americards.store.schema.players import devices
from americards.store.sqlite import Sqlite

_ROWS_AT_ONCE = 5000


def copy_room(source: Path, target: Database) -> dict[str, int]:
    """How many rows each table has. The source is neither changed nor migrated."""
    if not source.is_file():
        raise StoreError("no-database", f"there is no database at {source}")
    lock = RoomLock(source)
    try:
        with (
            # A lock file made here, as by root, could shut the room's own user out.
            lock.held() if lock.file.exists() else nullcontext(),
            closing(sqlite3.connect(source)) as original,
            tempfile.TemporaryDirectory(prefix="americards-") as folder,
        ):
            began = _changes(original)
            back_up(source, snapshot := Path(folder) / "snapshot")
            with closing(Sqlite(snapshot)) as database:
                database.prepare()
            with closing(sqlite3.connect(snapshot)) as migrated, target.alone() as connection:
                _prepare(connection)
                # Devices go last: one that is half forgotten would keep its player's rows out.
                tables = sorted(metadata.tables.values(), key=lambda each: each is devices)
                counts = {table.name: _copy(migrated, connection, table) for table in tables}
                if _changes(original) != began:
                    message = "the room changed meanwhile, so nothing was copied; stop it first"
                    raise StoreError("room-open", message)
    except sqlite3.Error as error:
        raise StoreError("copy-failed", f"cannot read {source}: {error}") from None
    except StoreError as error:
        raise target.health.explain(error) from None
    return counts


def _changes(original: sqlite3.Connection) -> object:
    return original.execute("PRAGMA data_version").fetchall()


def _prepare(connection: Connection) -> None:
    """The target may have the room's tables, from a start with nobody playing, and no more."""
    ours = {*metadata.tables, *COORDINATION_TABLES, "alembic_version"}
    if foreign := set(inspect(connection).get_table_names()) - ours:
        raise _not_empty(f"it has a table named {min(foreign)}")
    migrate(connection, "the target")
    connection.execute(text(f"LOCK TABLE {', '.join(metadata.tables)} IN EXCLUSIVE MODE"))
    for name, table in metadata.tables.items():
        if connection.execute(select(table).limit(1)).first():
            raise _not_empty(f"it has rows in {name}")


def _not_empty(why: str) -> StoreError:
    return StoreError("not-empty", f"the target is not empty, so nothing was copied: {why}")


def _copy(source: sqlite3.Connection, target: Connection, table: Table) -> int:
    columns = ", ".join(table.columns.keys())
    query = f"SELECT {columns} FROM {table.name}"
    driver = target.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    try:
        with driver.cursor().copy(f"COPY {table.name} ({columns}) FROM STDIN") as copy:
            count, expected = _fingerprint(_written(source.execute(query), copy))
        with driver.cursor("copied") as copied:
            copied.itersize = _ROWS_AT_ONCE
            copied.execute(query)
            same = _fingerprint(copied) == (count, expected)
        driver.execute(f"ANALYZE {table.name}")
    except (psycopg.Error, sqlite3.Error) as error:
        # By its kind alone: either driver would quote the value, which may be a hidden card.
        unfit = isinstance(error, psycopg.DataError | sqlite3.OperationalError)
        why = "a value is damaged, too long or not text" if unfit else type(error).__name__
        raise StoreError("copy-failed", f"nothing was copied: in {table.name}, {why}") from None
    if not same:
        raise StoreError("copy-failed", f"nothing was copied: {table.name} read back differently")
    return count


def _written(rows: Iterable[TupleRow], copy: psycopg.Copy) -> Iterator[TupleRow]:
    for row in rows:
        copy.write_row(row)
        yield row


def _fingerprint(rows: Iterable[TupleRow]) -> tuple[int, int]:
    """The same for the same rows in any order, since the databases sort text differently."""
    count = total = 0
    for row in rows:
        count += 1
        values = [int(each) if isinstance(each, bool) else each for each in row]  # as in SQLite
        total += int.from_bytes(hashlib.sha256(repr(values).encode()).digest())
    return count, total
