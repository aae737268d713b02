"""The connection to the database. Every call blocks, so the room makes them from threads."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, Executable, Select, Table, delete, insert, select

from americards.store.errors import StoreError, Trouble
from americards.store.health import Health
from americards.store.schema import Listing, Row, metadata
from americards.store.schema.tables import events

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

T = TypeVar("T")
# More than any one commit needs, so that a disk with a page to spare still counts as full.
_TRIAL = Row("", 0, 0, "", " " * 65_536)


class Database(ABC):
    """`Sqlite` and `Postgres` fill in what differs. Each feature has its own file of queries."""

    shared = False  # whether several processes may serve it

    def __init__(self, engine: Engine, place: str, remedies: Mapping[Trouble, str]) -> None:
        self._engine, self.place = engine, place
        self.health = Health(place, remedies)

    def prepare(self) -> None:
        """Bring the schema up to date, and see that the database can be used."""
        try:
            self._look_for_damage()
            with self.alone() as connection:
                migrate(connection, self.place)
            self._try_out()
        except StoreError as error:
            raise self.health.explain(error) from None

    def test(self, troubles: Collection[Trouble]) -> None:
        """Raise unless these troubles have ended. With none, it costs one small read."""
        if "damaged" in troubles:
            self._look_for_damage()
        if troubles:
            self._try_out()
        self.rows(select(events.c.sequence).limit(1))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All or nothing, with every failure as a `StoreError`.

        One that writes must begin with a write: SQLite refuses a reader that has been overtaken.
        """
        with self.health.noting(), self._transaction() as connection:
            yield connection

    def alone(self) -> AbstractContextManager[Connection]:
        """A transaction to migrate in. Processes that start together take turns."""
        return self.transaction()

    def rows(self, query: Executable) -> Sequence[Sequence[Any]]:
        with self.transaction() as connection:
            return connection.execute(query).all()

    def value(self, query: Select[T]) -> T | None:
        with self.transaction() as connection:
            return connection.scalar(query)

    def write(self, *statements: Executable) -> int:
        """In one transaction. Gives the number of rows that they changed."""
        with self.transaction() as connection:
            return sum(connection.execute(each).rowcount for each in statements)

    def in_use(self, connection: Connection, table_id: str, since: float) -> bool:
        """Whether another process holds a table, or has used it since this time."""
        return False

    @abstractmethod
    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """One that can say what to do on a conflict."""

    @abstractmethod
    def append(self, rows: Sequence[Row], listed: Sequence[Listing] = ()) -> Collection[str]:
        """Store all of each table's rows or none. Gives the tables that had been moved on."""

    @abstractmethod
    def _transaction(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def _look_for_damage(self) -> None:
        """Read all that is stored, if this kind of database can check itself."""

    def _try_out(self) -> None:
        """Read every table, and commit a write that leaves nothing behind."""
        with self.transaction() as connection:
            connection.execute(insert(events), _TRIAL._asdict())
            connection.execute(delete(events).where(events.c.table_id == _TRIAL.table_id))
            for table in metadata.tables.values():
                connection.execute(select(table).limit(0)).all()


def is_postgres(url: str) -> bool:
    return bool(re.match(r"postgres(ql)?(\+psycopg)?://", url))


def migrate(connection: Connection, place: str) -> None:
    config = Config()
    config.set_main_option("script_location", "americards.store:migrations")
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, "head")
    except CommandError:
        message = f"a newer Americards wrote {place}; upgrade to open it"
        raise StoreError("newer-database", message) from None
