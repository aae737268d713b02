"""The queries that take a person out of the store. Each may be repeated."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, select, union, update

from americards.store.connection import Database
from americards.store.devices import Device, acting, hold, void
from americards.store.errors import StoreError
from americards.store.history import hold_digest
from americards.store.schema import Row
from americards.store.schema.daily import daily_tries
from americards.store.schema.pads import pad_followers, pad_keepers, pads
from americards.store.schema.players import devices, players
from americards.store.schema.progress import reviewed_deals, reviewed_moves
from americards.store.schema.puzzles import OF_A_PERSON as PUZZLE_TABLES
from americards.store.schema.tables import digests, events, leavers, listings, records, sitters

_ROWS_A_SCAN = 100_000  # so that no one statement takes long


def mark(database: Database, asking: Device) -> None:
    """Sign out their other devices. When it returns, no write can give the player a new row."""
    with acting(database, asking) as connection:
        void(connection, asking, devices.c.device != asking.device)
        connection.execute(update(devices).filter_by(device=asking.person).values(forgotten=True))


def tables_naming(database: Database, person: str) -> list[str]:
    """No index has those who left before a deal, or were barred, so this reads every event."""
    found: set[str] = set()
    naming = events.c.kind.in_(("Seated", "Opened")) & events.c.data.contains(person)
    after: str | None = ""
    while after is not None:
        rest = select(events.c.table_id).where(events.c.table_id > after)
        after = database.value(rest.order_by(events.c.table_id).offset(_ROWS_A_SCAN).limit(1))
        part = rest if after is None else rest.where(events.c.table_id <= after)
        found.update(table_id for (table_id,) in database.rows(part.where(naming)))
    return sorted(found)


def summary_of(database: Database, table_id: str) -> str | None:
    return database.value(select(listings.c.summary).where(listings.c.table_id == table_id))


def rewrite_table(
    database: Database, person: str, changed: Sequence[Row], added: Sequence[Row], summary: str
) -> None:
    """A conflict if the table has moved on. `added` stops any process that has the old events."""
    table_id, last = added[0].table_id, added[0].sequence - 1
    with database.transaction() as connection:
        hold_digest(connection, table_id)
        # Updating it keeps the table from being deleted meanwhile.
        held = update(events).filter_by(table_id=table_id, sequence=last).values(at=events.c.at)
        if not connection.execute(held).rowcount:
            raise StoreError.conflict()
        for row in added:
            adding = database.insert(events).values(row).on_conflict_do_nothing()
            if not connection.execute(adding.execution_options(preserve_rowcount=True)).rowcount:
                raise StoreError.conflict()
        for row in changed:
            stored = update(events).filter_by(table_id=table_id, sequence=row.sequence)
            connection.execute(stored.values(kind=row.kind, data=row.data))
        connection.execute(update(listings).filter_by(table_id=table_id).values(summary=summary))
        connection.execute(delete(digests).filter_by(table_id=table_id))
        for links in (sitters, leavers):
            connection.execute(delete(links).filter_by(table_id=table_id, person=person))


def delete_table(database: Database, table_id: str, version: int) -> None:
    """A conflict if the table has moved on: someone may have sat down."""
    with database.transaction() as connection:
        own = events.c.table_id == table_id
        connection.execute(delete(events).where(own, events.c.sequence <= version))
        if connection.scalar(select(exists().where(own))):
            raise StoreError.conflict()
        for table in (listings, sitters, leavers, digests):
            connection.execute(delete(table).filter_by(table_id=table_id))


def unlink(database: Database, person: str, stand_in: str) -> None:
    """All that is theirs but their tables, clubs, name and key."""
    with database.transaction() as connection:
        for table in (records, daily_tries, reviewed_moves, reviewed_deals, *PUZZLE_TABLES):
            connection.execute(delete(table).filter_by(person=person))
        _leave_pads(connection, person, stand_in)


def _leave_pads(connection: Connection, person: str, stand_in: str) -> None:
    """A pad stays if a club or anyone else has it."""
    links = pad_keepers, pad_followers
    theirs = union(*(select(each.c.pad_id).filter_by(person=person) for each in links))
    unshared = (
        ~exists().where(each.c.pad_id == pads.c.pad_id, each.c.person != person) for each in links
    )
    own = pads.c.pad_id.in_(theirs)
    # A write under way ends first, as it may give them the pen or somebody else the pad.
    connection.execute(update(pads).where(own).values(version=pads.c.version))
    connection.execute(delete(pads).where(own, pads.c.club_id.is_(None), *unshared))
    kept = update(pads).filter_by(keeper=person)
    connection.execute(kept.values(keeper=stand_in, version=pads.c.version + 1))
    for each in links:
        connection.execute(delete(each).filter_by(person=person))


def delete_player(database: Database, asking: Device) -> None:
    """Their name, their key and all their devices, of which this is one."""
    with database.transaction() as connection:
        hold(connection, asking.person)
        void(connection, asking)
        for table in (players, sitters, leavers):
            connection.execute(delete(table).filter_by(person=asking.person))
