"""The queries for shared and uploaded records. Every call blocks."""

from sqlalchemy import Column, delete, select

from americards.store.database import Database
from americards.store.schema import records


def keep(database: Database, record_id: str, person: str, at: float, text: str) -> None:
    """Store a record. An id stands for its text, so one that is there is only made recent."""
    add = database.insert(records).values((record_id, person, at, text))
    with database.transaction() as connection:
        connection.execute(add.on_conflict_do_update(index_elements=["record_id"], set_={"at": at}))


def owner_of(database: Database, record_id: str) -> str | None:
    return _read(database, record_id, records.c.person)


def text_of(database: Database, record_id: str) -> str | None:
    return _read(database, record_id, records.c.text)


def forget(database: Database, record_id: str) -> None:
    with database.transaction() as connection:
        connection.execute(delete(records).where(records.c.record_id == record_id))


def _read(database: Database, record_id: str, column: Column[str]) -> str | None:
    with database.transaction() as connection:
        found: str | None = connection.scalar(
            select(column).where(records.c.record_id == record_id)
        )
    return found
