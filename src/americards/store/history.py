"""The queries for a person's history. Every call blocks."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, bindparam, delete, insert, select, union

from americards.store.database import Database
from americards.store.schema import digests, events, leavers, sitters


class Digest(NamedTuple):
    table_id: str
    version: int
    form: int
    data: str


class Visited(NamedTuple):
    """A table as it stands, and its digest, which may be of an earlier version."""

    table_id: str
    version: int
    digested: int | None
    data: str | None


def tables_of(database: Database, person: str, form: int) -> list[Visited]:
    """Where this person sits or has sat, the most recent first."""
    own = union(
        select(sitters.c.table_id).where(sitters.c.person == person),
        select(leavers.c.table_id).where(leavers.c.person == person),
    ).subquery()

    def last(column: ColumnElement[int]) -> ScalarSelect[int]:
        query = select(column).where(events.c.table_id == own.c.table_id)
        return query.order_by(events.c.sequence.desc()).limit(1).scalar_subquery()

    query = (
        select(own.c.table_id, last(events.c.sequence), digests.c.version, digests.c.data)
        .outerjoin_from(
            own, digests, (digests.c.table_id == own.c.table_id) & (digests.c.form == form)
        )
        .order_by(last(events.c.at).desc())
    )
    with database.transaction() as connection:
        return [Visited(*row) for row in connection.execute(query) if row[1]]


def keep_digests(database: Database, rows: Sequence[Digest]) -> None:
    # Selected from the events, so that nothing is kept of a table that has just been deleted.
    values = select(events.c.table_id, *map(bindparam, ("version", "form", "data"))).where(
        (events.c.table_id == bindparam("id")) & (events.c.sequence == 1)
    )
    with database.transaction() as connection:
        ids = [{"id": row.table_id} for row in rows]
        connection.execute(delete(digests).where(digests.c.table_id == bindparam("id")), ids)
        connection.execute(
            insert(digests).from_select(Digest._fields, values),
            [
                {"id": table_id, "version": version, "form": form, "data": data}
                for table_id, version, form, data in rows
            ],
        )


def note_leavers(database: Database, table_id: str, people: Collection[str]) -> None:
    noted = (leavers.c.table_id == table_id) & leavers.c.person.in_(people)
    with database.transaction() as connection:
        connection.execute(delete(leavers).where(noted))
        rows = [{"table_id": table_id, "person": person} for person in people]
        connection.execute(insert(leavers), rows)
