"""The database and its queries. Every call blocks, so the room makes them from threads."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Table,
    bindparam,
    create_engine,
    delete,
    event,
    exists,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from americards.core.errors import AmericardsError
from americards.core.extras import without
from americards.core.words import N_
from americards.store.schema import (
    digests,
    events,
    handovers,
    leavers,
    listings,
    pad_keepers,
    pads,
    records,
    sitters,
)

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

    from americards.store.postgres.board import Board
    from americards.store.postgres.database import Postgres

FILE_NAME = "americards.sqlite3"
_LOCK_WAIT_SECONDS = 2
_APPEND = insert(events)
_RENEW = update(listings).where(listings.c.table_id == bindparam("id"))


class StoreError(AmericardsError):
    """The database could not do it, and changed nothing, unless the code is `store-unsure`."""

    detail = ""  # for whoever runs the room, and not for its players

    @classmethod
    def conflict(cls) -> StoreError:
        return cls("conflict", "another server has moved this table on")

    @classmethod
    def unsure(cls) -> StoreError:
        message = N_("the database stopped answering; see whether this was saved before you retry")
        return cls("store-unsure", message)

    @property
    def in_full(self) -> str:
        return f"{self.message}: {self.detail}" if self.detail else self.message


class Row(NamedTuple):
    table_id: str
    sequence: int
    at: float
    kind: str
    data: str


class Listing(NamedTuple):
    table_id: str
    code: str
    at: float
    summary: str
    people: Sequence[str] | None  # None when they are as last listed


class Database:
    """SQLite. `Postgres` overrides what differs."""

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
        shared = isinstance(url, str) and is_postgres(url)
        database = postgres_at(str(url)) if shared else cls(_engine(url))
        try:
            with database.alone() as connection:
                migrate(connection)
        except BaseException:
            database.close()
            raise
        return database

    @property
    def place(self) -> str:
        return str(self._engine.url.database)

    def close(self) -> None:
        self._engine.dispose()

    def board(self) -> Board | None:
        """A place among the processes that share this database, if it is one to share."""
        return None

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """One that can say what to do on a conflict."""
        return sqlite.insert(table)

    def append(self, rows: Sequence[Row], listed: Sequence[Listing] = ()) -> Collection[str]:
        """Store all of each table's rows or none. Gives the tables that had been moved on.

        SQLite cannot tell which those are, so it stores nothing and raises a conflict.
        """
        with self.transaction() as connection:
            connection.execute(_APPEND, [row._asdict() for row in rows])
            for listing in listed:
                if listing.people is not None:
                    _list(connection, listing, listing.people)
            if renewed := [
                {"id": each.table_id, "at": each.at, "summary": each.summary}
                for each in listed
                if each.people is None
            ]:
                connection.execute(_RENEW, renewed)
        return ()

    def events_of(self, table_id: str) -> list[Row]:
        query = select(events).where(events.c.table_id == table_id).order_by(events.c.sequence)
        with self.transaction() as connection:
            return [Row(*row) for row in connection.execute(query)]

    def table_with_code(self, code: str) -> str | None:
        with self.transaction() as connection:
            return _text(connection, select(listings.c.table_id).where(listings.c.code == code))

    def summaries_for(self, person: str, most: int) -> list[str]:
        """The tables where this person sits, the most recent first."""
        query = (
            select(listings.c.summary)
            .join(sitters, sitters.c.table_id == listings.c.table_id)
            .where(sitters.c.person == person)
            .order_by(listings.c.at.desc())
            .limit(most)
        )
        with self.transaction() as connection:
            return list(connection.scalars(query))

    def leave_handover(self, key_hash: str, sealed: str, now: float, expires: float) -> None:
        with self.transaction() as connection:
            connection.execute(delete(handovers).where(handovers.c.expires < now))
            connection.execute(insert(handovers).values((key_hash, sealed, expires)))

    def take_handover(self, key_hash: str, now: float) -> str | None:
        """What was left under this key. It can be taken once."""
        found = (handovers.c.key_hash == key_hash) & (handovers.c.expires >= now)
        with self.transaction() as connection:
            return _text(connection, delete(handovers).where(found).returning(handovers.c.sealed))

    def quiet_tables(self, since: float) -> list[str]:
        """The tables where nothing has happened since this time."""
        query = (
            select(events.c.table_id)
            .group_by(events.c.table_id)
            .having(func.max(events.c.at) < since)
        )
        with self.transaction() as connection:
            return list(connection.scalars(query))

    def forget(self, table_id: str, quiet_since: float | None = None) -> bool:
        """Delete a table. With a time, only if no other process has used it since, or holds it."""
        with self.transaction() as connection:
            if quiet_since is not None and self._in_use(connection, table_id, quiet_since):
                return False
            for table in (events, listings, sitters, leavers, digests):
                connection.execute(delete(table).where(table.c.table_id == table_id))
        return True

    def _in_use(self, connection: Connection, table_id: str, since: float) -> bool:
        return False  # there is no other process

    def forget_pads_and_records(self, since: float) -> None:
        """Delete the scorepads last changed, and the records uploaded, before this time."""
        orphaned = ~exists().where(pads.c.pad_id == pad_keepers.c.pad_id)
        with self.transaction() as connection:
            connection.execute(delete(pads).where(pads.c.at < since))
            connection.execute(delete(pad_keepers).where(orphaned))
            connection.execute(delete(records).where(records.c.at < since))

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All or nothing, with every failure as a `StoreError`.

        One that writes must begin with a write: SQLite refuses a reader that has been overtaken.
        """
        try:
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise StoreError.conflict() from None
        except DBAPIError as error:
            # The driver's own words: SQLAlchemy's would quote the rows, and so the cards.
            raise StoreError("store-failed", f"the database failed: {error.orig}") from None

    def alone(self) -> AbstractContextManager[Connection]:
        """A transaction to migrate in. Processes that start together take turns."""
        return self.transaction()


def is_postgres(url: str) -> bool:
    return bool(re.match(r"postgres(ql)?(\+psycopg)?://", url))


def postgres_at(url: str) -> Postgres:
    """Not yet connected or migrated."""
    try:
        from americards.store.postgres.database import Postgres
    except ImportError as error:
        if (error.name or "psycopg").partition(".")[0] != "psycopg":
            raise
        raise StoreError("missing-extra", without("postgres")) from None
    return Postgres(url)


def migrate(connection: Connection) -> None:
    config = Config()
    config.set_main_option("script_location", "americards.store:migrations")
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise StoreError(
            "newer-database", "a newer Americards wrote this database; upgrade to open it"
        ) from None


def _text(connection: Connection, query: Executable) -> str | None:
    text: str | None = connection.scalar(query)
    return text


def _list(connection: Connection, listing: Listing, people: Sequence[str]) -> None:
    for table in (listings, sitters):
        connection.execute(delete(table).where(table.c.table_id == listing.table_id))
    connection.execute(insert(listings).values(listing[:4]))
    for person in people:
        connection.execute(insert(sitters).values((listing.table_id, person)))


def _engine(url: str | URL) -> Engine:
    if not str(url).startswith("sqlite"):
        message = "the database must be like sqlite:///room.db or postgresql://localhost/americards"
        raise StoreError("bad-database", message)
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
