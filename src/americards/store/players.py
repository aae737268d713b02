"""The queries for a player's name and recovery key, and for what is theirs."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import CompoundSelect, Table, func, select, union

from americards.store.connection import Database
from americards.store.devices import Device, acting
from americards.store.schema.clubs import club_people
from americards.store.schema.daily import daily_tries
from americards.store.schema.pads import pad_followers, pad_keepers
from americards.store.schema.players import players
from americards.store.schema.progress import reviewed_deals, reviewed_moves
from americards.store.schema.puzzles import mistakes, puzzle_tries
from americards.store.schema.tables import events, leavers, listings, records, sitters


class Belongings(NamedTuple):
    tables: int
    pads: int
    records: int
    clubs: int
    daily: int  # finished deals
    puzzles: int
    reviews: int  # the tables whose deals their progress has, deleted ones too


def chosen_name(database: Database, person: str) -> str | None:
    return database.value(select(players.c.name).where(players.c.person == person))


def set_name(database: Database, person: str, name: str, *, unless_named: bool = False) -> None:
    add = database.insert(players).values(person=person, name=name)
    where = players.c.name.is_(None) if unless_named else None
    renewed = {"name": name}
    database.write(add.on_conflict_do_update(index_elements=["person"], set_=renewed, where=where))


def seatings_of(database: Database, person: str, tables: int) -> list[str]:
    """The data of the events that seated this person at their latest tables, the last first."""
    latest = (
        select(listings.c.table_id)
        .join(sitters, sitters.c.table_id == listings.c.table_id)
        .where(sitters.c.person == person)
        .order_by(listings.c.at.desc())
        .limit(tables)
    )
    query = (
        select(events.c.data)
        .where(events.c.table_id.in_(latest), events.c.kind == "Seated")
        .where(events.c.data.contains(person))
        .order_by(events.c.at.desc(), events.c.sequence.desc())
    )
    return [data for (data,) in database.rows(query)]


def set_key(database: Database, asking: Device, key_hash: str) -> None:
    add = database.insert(players).values(person=asking.person, recovery_hash=key_hash)
    renewed = {"recovery_hash": key_hash}
    with acting(database, asking) as connection:
        connection.execute(add.on_conflict_do_update(index_elements=["person"], set_=renewed))


def has_key(database: Database, person: str) -> bool:
    return bool(database.value(select(players.c.recovery_hash).where(players.c.person == person)))


def with_key(database: Database, key_hash: str) -> str | None:
    return database.value(select(players.c.person).where(players.c.recovery_hash == key_hash))


def belongings_of(database: Database, person: str) -> Belongings:
    kinds = (
        _own(person, "table_id", sitters, leavers),
        _own(person, "pad_id", pad_keepers, pad_followers),
        _own(person, "record_id", records),
        _own(person, "club_id", club_people),
        select(daily_tries).filter_by(person=person).where(daily_tries.c.finished.is_not(None)),
        _own(person, "puzzle_id", puzzle_tries, mistakes),
        _own(person, "table_id", reviewed_deals, reviewed_moves),
    )
    counts = (select(func.count()).select_from(each.subquery()).scalar_subquery() for each in kinds)
    return Belongings(*database.rows(select(*counts))[0])


def tables_of(database: Database, person: str) -> list[str]:
    """Where this person sits, or has been dealt in and left, the most recent first."""
    own = _own(person, "table_id", sitters, leavers).subquery()
    query = select(own.c.table_id).outerjoin(listings, listings.c.table_id == own.c.table_id)
    return [table_id for (table_id,) in database.rows(query.order_by(listings.c.at.desc()))]


def has_left_a_match(database: Database, person: str) -> bool:
    left = select(leavers.c.table_id).where(leavers.c.person == person)
    return database.value(left.limit(1)) is not None


def records_of(database: Database, person: str) -> Sequence[str]:
    query = select(records.c.record_id).where(records.c.person == person)
    return [record_id for (record_id,) in database.rows(query.order_by(records.c.at.desc()))]


def _own(person: str, key: str, *links: Table) -> CompoundSelect[str]:
    return union(*(select(each.c[key]).where(each.c.person == person) for each in links))
