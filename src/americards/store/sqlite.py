"""A room's SQLite file: connecting to it, and telling what is wrong with it."""

import os
import sqlite3
import stat
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, SQLAlchemyError

from americards.store.connection import Database
from americards.store.errors import StoreError, Trouble
from americards.store.schema import Listing, Row

OLDEST_SQLITE = (3, 24)  # the first with ON CONFLICT DO UPDATE
_LOCK_WAIT_SECONDS = 2
_LIST = """
INSERT INTO listings VALUES (?, ?, ?, ?)
ON CONFLICT (table_id) DO UPDATE SET at = excluded.at, summary = excluded.summary
"""
_UNSEAT = "DELETE FROM sitters WHERE table_id = ? AND person NOT IN ({})"
_SEAT = "INSERT INTO sitters VALUES (?, ?) ON CONFLICT DO NOTHING"

_TROUBLES: dict[int, Trouble] = {
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_LOCKED: "busy",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}
_REMEDIES: dict[Trouble, str] = {
    "damaged": "It is damaged. Restore a backup, or move it away, with any -wal and -shm file "
    "beside it, to start an empty room.",
    "missing": "Put it back where it was, and then restart the room.",
    "read-only": "Let this user write to it and its folder, or choose another folder with --data.",
    "full": "Free some space on its disk.",
    "busy": "Close the program that has it open.",
    "failed": "Check that its disk is connected, sound and not full, "
    "or choose another folder with --data.",
}


def path_in(url: str) -> Path:
    try:
        parts = make_url(url)
    except (ArgumentError, ValueError):
        parts = None
    if not parts or parts.get_backend_name() != "sqlite":
        message = "the database must be like sqlite:///room.db or postgresql://localhost/americards"
        raise StoreError("bad-database", message)
    if not parts.database or parts.database == ":memory:" or "uri" in parts.query:
        raise StoreError("bad-database", "the database needs a file, as in sqlite:///room.db")
    return Path(parts.database)


class Sqlite(Database):
    """Creates the file if there is none."""

    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            message = (
                f"this Python has SQLite {sqlite3.sqlite_version}, and Americards needs "
                f"{'.'.join(map(str, OLDEST_SQLITE))}; install another Python, or use PostgreSQL"
            )
            raise StoreError("old-sqlite", message)
        self._real = real = Path(os.path.realpath(path))
        self._parts = [real, Path(f"{real}-wal"), Path(f"{real}-shm")]
        try:
            # It holds every hidden card. SQLite gives the other two the same mode.
            with suppress(FileExistsError):
                real.touch(mode=0o600, exist_ok=False)
            self._identity = real.stat()
        except OSError as error:
            raise unusable(path, error) from None
        if not stat.S_ISREG(self._identity.st_mode):
            raise StoreError("bad-database", f"{path} is not a file; name one, or use --data")
        for part in self._parts:
            with suppress(OSError):
                if (mode := part.stat().st_mode) & stat.S_IRWXO:
                    part.chmod(mode & ~stat.S_IRWXO)
        self._in_doubt = False  # set at each test, until the file is seen to be in its place
        super().__init__(self._make_engine(), str(path), _REMEDIES)

    def insert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def append(self, rows: Sequence[Row], listed: Sequence[Listing] = ()) -> Collection[str]:
        """SQLite cannot tell which table was moved on, so a conflict refuses them all."""
        with self.transaction() as connection:
            run = connection.exec_driver_sql
            run("INSERT INTO events VALUES (?, ?, ?, ?, ?)", list(rows))
            for table_id, code, at, summary, people in listed:
                run(_LIST, (table_id, code, at, summary))
                if people is not None:
                    staying = ", ".join("?" * len(people))
                    run(_UNSEAT.format(staying), (table_id, *people))
                for person in people or ():
                    run(_SEAT, (table_id, person))
        return ()

    def test(self, troubles: Collection[Trouble]) -> None:
        self._in_doubt = True
        super().test(troubles)

    def _look_for_damage(self) -> None:
        self._engine.dispose()  # each connection has its own cache of pages, sound or not
        with self.transaction() as connection:
            if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
                raise StoreError.of("damaged", "it fails SQLite's integrity check")

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        if self._in_doubt:
            self._check_file()
            self._in_doubt = False
        try:
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError as error:
            by_trigger = str(error.orig) == "forgotten"
            raise (StoreError.forgotten() if by_trigger else StoreError.conflict()) from None
        except (SQLAlchemyError, UnicodeDecodeError) as error:
            # From the driver's own words: SQLAlchemy's would quote the rows, and so the cards.
            raise _failure(error.orig if isinstance(error, DBAPIError) else error) from None

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, and open a read-only one without a word."""
        try:
            same = os.path.samestat(self._identity, self._real.stat())
        except OSError as error:
            raise StoreError.of("missing", str(error.strerror)) from None
        if not same:
            raise StoreError.of("missing", "another file has taken its place")
        for part in (*self._parts, self._real.parent):
            if not os.access(part, os.W_OK) and part.exists():
                raise StoreError.of("read-only", f"{part} is read-only")

    def _make_engine(self) -> Engine:
        engine = create_engine(
            URL.create("sqlite", database=str(self._real)),
            connect_args={"timeout": _LOCK_WAIT_SECONDS},
            hide_parameters=True,
        )

        @event.listens_for(engine, "do_connect")
        def check_first(*_: object) -> None:
            self._check_file()

        @event.listens_for(engine, "connect")
        def make_durable(connection: sqlite3.Connection, _: object) -> None:
            connection.isolation_level = None
            connection.execute("PRAGMA fullfsync=ON")  # on macOS, fsync stops at the disk's cache
            connection.execute("PRAGMA journal_mode=WAL")
            connection.execute("PRAGMA synchronous=FULL")

        # Left to itself the driver opens no transaction for a schema change.
        @event.listens_for(engine, "begin")
        def begin(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN")

        return engine


def unusable(path: Path, error: OSError) -> StoreError:
    message = (
        f"cannot use {path}: {error.strerror}. Check that its folder exists, has space and "
        "can be written by this user, or choose another folder with --data."
    )
    return StoreError("no-folder", message)


def _failure(error: BaseException | None) -> StoreError:
    code = getattr(error, "sqlite_errorcode", None)
    if code is not None:
        lost_table = str(error).startswith(("no such table", "no such column"))
        trouble = "damaged" if lost_table else _TROUBLES.get(code & 0xFF, "failed")
        return StoreError.of(trouble, str(error))
    # These are the driver's own, and quote the value, which may be a hidden card.
    if isinstance(error, sqlite3.OperationalError | UnicodeDecodeError):
        return StoreError.of("damaged", "a stored value is not text")
    return StoreError.of("failed", type(error).__name__)
