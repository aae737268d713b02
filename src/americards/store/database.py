"""The database and its queries. Every call blocks, so the room makes them from threads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, insert, select
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from americards.core.errors import AmericardsError
from americards.store.schema import events

FILE_NAME = "americards.sqlite3"
_LOCK_WAIT_SECONDS = 2


class StoreError(AmericardsError):
    """The database could not do it, and changed nothing."""


class Row(NamedTuple):
    table_id: str
    sequence: int
    at: float
    kind: str
    data: str


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @classmethod
    def in_folder(cls, folder: Path) -> Database:
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise StoreError("no-folder", f"cannot use {folder}: {error.strerror}") from None
        return cls.open(URL.create("sqlite", database=str(folder / FILE_NAME)))

    @classmethod
    def open(cls, url: str | URL) -> Database:
        """Connect, and bring the schema up to date."""
        database = cls(_engine(url))
        config = Config()
        config.set_main_option("script_location", "americards.store:migrations")
        try:
            with database._transaction() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError:
            raise StoreError(
                "newer-database", "a newer Americards wrote this database; upgrade to open it"
            ) from None
        return database

    @property
    def place(self) -> str:
        return str(self._engine.url.database)

    def close(self) -> None:
        self._engine.dispose()

    def append(self, rows: Sequence[Row]) -> None:
        """Store all of the rows or none."""
        with self._transaction() as connection:
            connection.execute(insert(events), [row._asdict() for row in rows])

    def events_of(self, table_id: str) -> list[Row]:
        query = select(events).where(events.c.table_id == table_id).order_by(events.c.sequence)
        with self._transaction() as connection:
            return [Row(*row) for row in connection.execute(query)]

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise StoreError("conflict", "another server has moved this table on") from None
        except DBAPIError as error:
            # The driver's own words: SQLAlchemy's would quote the rows, and so the cards.
            raise StoreError("store-failed", f"the database failed: {error.orig}") from None


def _engine(url: str | URL) -> Engine:
    if not str(url).startswith("sqlite"):
        raise StoreError("bad-database", "the database must be SQLite, as in sqlite:///room.db")
    try:
        engine = create_engine(
            url, connect_args={"timeout": _LOCK_WAIT_SECONDS}, hide_parameters=True
        )
    except ArgumentError as error:
        raise StoreError("bad-database", f"cannot read the database's URL: {error}") from None
    if engine.url.database in (None, "", ":memory:"):
        raise StoreError("bad-database", "the database needs a file, as in sqlite:///room.db")

    @event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    # Left to itself the driver opens no transaction for a schema change.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine
