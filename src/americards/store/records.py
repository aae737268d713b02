"""The queries for shared and uploaded records."""

from sqlalchemy import delete, select

from americards.store.connection import Database
from americards.store.schema.tables import records


def keep(database: Database, record_id: str, person: str, at: float, text: str) -> None:
    """Store a record. An id stands for its text, so one that is there is only made recent."""
    add = database.insert(records).values((record_id, person, at, text))
    database.write(add.on_conflict_do_update(index_elements=["record_id"], set_={"at": at}))


def owner_of(database: Database, record_id: str) -> str | None:
    return database.value(select(records.c.person).where(records.c.record_id == record_id))


def text_of(database: Database, record_id: str) -> str | None:
    return database.value(select(records.c.text).where(records.c.record_id == record_id))


def forget(database: Database, record_id: str) -> None:
    database.write(delete(records).where(records.c.record_id == record_id))


def forget_before(database: Database, since: float) -> None:
    database.write(delete(records).where(records.c.at < since))
