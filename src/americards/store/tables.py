"""The queries that read, find and delete tables. `Database.append` stores them."""

from sqlalchemy import delete, func, select

from americards.store.connection import Database
from americards.store.errors import StoreError
from americards.store.schema import Row
from americards.store.schema.tables import digests, events, leavers, listings, sitters

# A summary is as `json.dumps` writes it. A name cannot match, since its quotes are escaped.
_says = listings.c.summary.contains
IS_OVER = _says('"status": "over"')
_IS_SPENT = IS_OVER & (_says('"practice": true') | _says('"daily": '))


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

    `lasting` leaves out finished practice and daily deals, which would soon crowd out the rest.
    """
    query = (
        select(listings.c.summary)
        .join(sitters, sitters.c.table_id == listings.c.table_id)
        .where(sitters.c.person == person)
        .order_by(listings.c.at.desc())
        .limit(most)
    )
    rows = database.rows(query.where(~_IS_SPENT) if lasting else query)
    return [summary for (summary,) in rows]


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
