"""The queries that read, find and delete tables. `Database.append` stores them."""

from sqlalchemy import ColumnElement, Select, delete, func, select, union

from americards.store.connection import Database
from americards.store.errors import StoreError
from americards.store.schema import Row
from americards.store.schema.tables import digests, events, leavers, listings, sitters

# A summary is as `json.dumps` writes it. A name cannot match, since its quotes are escaped.
_says = listings.c.summary.contains
_OVER = '"status": "over"'
IS_OVER = _says(_OVER)


def events_of(database: Database, table_id: str) -> list[Row]:
    query = select(events).where(events.c.table_id == table_id).order_by(events.c.sequence)
    listed = select(listings.c.code).where(listings.c.table_id == table_id)
    with database.transaction() as connection:
        rows = [Row(*row) for row in connection.execute(query)]
        if not rows and connection.scalar(listed):
            raise StoreError.of("damaged", "a table is listed, and has no events")
    return rows


def with_code(database: Database, code: str) -> str | None:
    return database.value(select(listings.c.table_id).where(listings.c.code == code))


def summaries_for(
    database: Database, person: str, most: int, *, lasting: bool = False
) -> list[str]:
    """The tables where this person sits, the most recent first.

    Finished practice and daily deals would soon crowd out the rest, so `lasting` adds as many of
    the most recent that are neither.
    """
    own = _listed(person).add_columns(listings.c.at).cte()
    latest = select(own).order_by(own.c.at.desc()).limit(most)
    parts = [latest, latest.where(~_is_spent(own.c.summary))] if lasting else [latest]
    found = union(*(select(each.subquery()) for each in parts)).subquery()
    rows = database.rows(select(found.c.summary).order_by(found.c.at.desc()))
    return [summary for (summary,) in rows]


def has_finished_a_deal(database: Database, person: str) -> bool:
    """At a table where they sit, other than for practice."""
    later = _says('"deal": ') & ~_says('"deal": 0,') & ~_says('"deal": 1,')
    played = _listed(person).where(~_says('"practice": true'), IS_OVER | later)
    return database.value(played.limit(1)) is not None


def _listed(person: str) -> Select[str]:
    query = select(listings.c.summary).join(sitters, sitters.c.table_id == listings.c.table_id)
    return query.where(sitters.c.person == person)


def _is_spent(summary: ColumnElement[str]) -> ColumnElement[bool]:
    says = summary.contains
    return says(_OVER) & (says('"practice": true') | says('"daily": '))


def quiet(database: Database, since: float) -> list[str]:
    """The tables where nothing has happened since this time."""
    ids = select(events.c.table_id).group_by(events.c.table_id)
    return [table_id for (table_id,) in database.rows(ids.having(func.max(events.c.at) < since))]


def forget(database: Database, table_id: str, quiet_since: float | None = None) -> bool:
    """Delete a table. With a time, only if no other process has used it since, or holds it."""
    with database.transaction() as connection:
        if quiet_since is not None and database.in_use(connection, table_id, quiet_since):
            return False
        for table in (events, listings, sitters, leavers, digests):
            connection.execute(delete(table).where(table.c.table_id == table_id))
    return True
