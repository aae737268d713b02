"""What PostgreSQL does otherwise than SQLite."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from threading import Lock

from sqlalchemy import Connection, Table, create_engine, select, text
from sqlalchemy.dialects import postgresql
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from americards.store.connection import Database
from americards.store.errors import StoreError
from americards.store.postgres.address import REMEDIES, Address
from americards.store.postgres.appending import append
from americards.store.postgres.link import Link
from americards.store.schema import Listing, Row
from americards.store.schema.tables import events

_MIGRATION_LOCK = int.from_bytes(b"Americar")
_ATTENDED = text("""
    SELECT 1 FROM attendance JOIN processes USING (process)
    WHERE table_id = :id AND expires > clock_timestamp()
""")


class Postgres(Database):
    shared = True

    def __init__(self, url: str) -> None:
        self.address = Address(url)
        super().__init__(
            create_engine(
                "postgresql+psycopg://",  # so that SQLAlchemy never sees the password
                creator=self.address.connect,
                hide_parameters=True,
                pool_pre_ping=True,
                pool_size=4,
                max_overflow=4,
            ),
            self.address.place,
            REMEDIES,
        )
        self._link, self._appending = Link(self.address), Lock()

    def close(self) -> None:
        with self._appending:
            self._link.close()
        super().close()

    def insert(self, table: Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def append(self, rows: Sequence[Row], listed: Sequence[Listing] = ()) -> Collection[str]:
        with self._appending, self.health.noting():
            return append(self._link, rows, listed)

    def _look_for_damage(self) -> None:
        """That is the server's work."""

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        committing = False
        try:
            with self._engine.begin() as connection:
                yield connection
                committing = True
        except DBAPIError as error:
            if committing and error.connection_invalidated:
                raise StoreError.unsure() from None
            failure = self.address.failure(error.orig)
            if failure.trouble == "read-only":
                self._engine.dispose()  # a standby now, and the URL may name another server
            raise failure from None
        except SQLAlchemyError as error:  # no connection came free
            raise self.address.failure(error) from None

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        with self.transaction() as connection:
            connection.execute(text("SET LOCAL lock_timeout = 0"))
            connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '60s'"))
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
            if (encoding := connection.scalar(text("SHOW server_encoding"))) != "UTF8":
                message = f"the database's encoding is {encoding}; create it with UTF8"
                raise StoreError("bad-database", message)
            yield connection

    def in_use(self, connection: Connection, table_id: str, since: float) -> bool:
        # An append locks the event before its own, so from here on none can slip in.
        own = select(events.c.sequence).where(events.c.table_id == table_id)
        connection.execute(own.order_by(events.c.sequence).with_for_update())
        recent = connection.scalar(own.where(events.c.at >= since).limit(1))
        return bool(recent or connection.scalar(_ATTENDED, {"id": table_id}))
