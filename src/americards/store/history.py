"""The queries for a person's history."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, select, union, update

from americards.store.connection import Database
from americards.store.schema.tables import digests, events, leavers, sitters

_IS_FIRST = (events.c.table_id == bindparam("id")) & (events.c.sequence == 1)
_HOLD = update(events).where(_IS_FIRST).values(at=events.c.at)


class Digest(NamedTuple):
    table_id: str
    version: int
    form: int
    data: str


class PlayedTable(NamedTuple):
    """A table as it stands, and its digest, which may be of an earlier version."""

    table_id: str
    version: int
    first_dealt: float
    digested: int | None
    data: str | None


def tables_of(database: Database, person: str, form: int) -> list[PlayedTable]:
    """The tables with a deal where this person sits or has sat, the last begun first."""
    own = union(
        select(sitters.c.table_id).where(sitters.c.person == person),
        select(leavers.c.table_id).where(leavers.c.person == person),
    ).subquery()
    of_table = events.c.table_id == own.c.table_id
    version = select(events.c.sequence).where(of_table).order_by(events.c.sequence.desc())
    dealt = select(events.c.at).where(of_table, events.c.kind == "CardsDealt")
    first_dealt = dealt.order_by(events.c.sequence).limit(1).scalar_subquery().label("dealt")
    query = (
        select(own.c.table_id, version.limit(1).scalar_subquery(), first_dealt)
        .add_columns(digests.c.version, digests.c.data)
        .outerjoin_from(
            own, digests, (digests.c.table_id == own.c.table_id) & (digests.c.form == form)
        )
        .order_by(first_dealt.desc())
    )
    found = map(PlayedTable._make, database.rows(query))
    return [table for table in found if table.first_dealt is not None]


def hold_digest(connection: Connection, table_id: str) -> None:
    """Whoever stores a table's digest, rewrites its events or deletes it waits for the others."""
    connection.execute(_HOLD, {"id": table_id})


def keep_digests(database: Database, rows: Sequence[Digest]) -> None:
    """None of a table that has been deleted since, or where a player has been forgotten."""
    fields, later = Digest._fields[1:], events.alias()
    given = {name: bindparam(name, type_=digests.c[name].type) for name in fields}
    erased = exists().where(
        later.c.table_id == events.c.table_id,
        later.c.sequence > given["version"],
        later.c.kind == "Erased",
    )
    values = select(events.c.table_id, *given.values()).where(_IS_FIRST, ~erased)
    add = database.insert(digests).from_select(Digest._fields, values)
    renewed = {name: add.excluded[name] for name in fields}
    with database.transaction() as connection:
        for table_id in sorted(row.table_id for row in rows):  # or two could deadlock
            hold_digest(connection, table_id)
        connection.execute(
            add.on_conflict_do_update(index_elements=["table_id"], set_=renewed),
            [
                {"id": table_id, "version": version, "form": form, "data": data}
                for table_id, version, form, data in rows
            ],
        )


def note_leavers(database: Database, table_id: str, people: Collection[str]) -> None:
    rows = [{"table_id": table_id, "person": person} for person in sorted(people)]
    database.write(database.insert(leavers).values(rows).on_conflict_do_nothing())
