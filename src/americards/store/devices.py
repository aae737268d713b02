"""The queries for players' devices, and for the links that add one.

What changes who can be a player first holds the row of their first device, and only then checks its
right to. So a link, a key or a device that has just been made void does nothing, at any process.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Executable, case, delete, insert, select, update

from americards.store.connection import Database
from americards.store.errors import StoreError
from americards.store.schema.players import device_links, devices, players

# After this a token with no row will do: it is a stranger's, unless it was the player's first.
_SIGNED_OUT_SECONDS = 30 * 24 * 3600
_IS_FIRST = devices.c.device == devices.c.person
_SIGNED_IN = devices.c.signed_out.is_(None)


class Device(NamedTuple):
    device: str
    person: str
    label: str
    added: float
    seen: float
    signed_out: float | None = None
    forgotten: bool = False


def find(database: Database, wanted: Collection[str]) -> dict[str, Device]:
    rows = database.rows(select(devices).where(devices.c.device.in_(wanted)))
    return {row[0]: Device(*row) for row in rows}


def of_person(database: Database, person: str) -> list[Device]:
    """Those that are signed in, the last seen first."""
    query = select(devices).where(devices.c.person == person, _SIGNED_IN)
    return [Device(*row) for row in database.rows(query.order_by(devices.c.seen.desc()))]


def hold(connection: Connection, person: str) -> None:
    """Other changes to this player's devices, links and key wait until the transaction ends."""
    connection.execute(update(devices).filter_by(device=person).values(seen=devices.c.seen))


@contextmanager
def acting(database: Database, asking: Device) -> Iterator[Connection]:
    """A transaction for a device that is still signed in. A first one gets its row here."""
    with database.transaction() as connection:
        if asking.device == asking.person:
            connection.execute(database.insert(devices).values(asking).on_conflict_do_nothing())
        hold(connection, asking.person)
        own = select(devices.c.device).filter_by(device=asking.device, person=asking.person)
        if not connection.scalar(own.where(_SIGNED_IN)):
            raise StoreError.signed_out()
        yield connection


def add_by_link(database: Database, key_hash: str, new: Device, most: int) -> bool:
    """False if the link has been used or made void."""
    link = delete(device_links).filter_by(key_hash=key_hash, person=new.person)
    with database.transaction() as connection:
        hold(connection, new.person)
        if allowed := bool(connection.execute(link).rowcount):
            _add(connection, new, most)
    return allowed


def add_by_key(database: Database, key_hash: str, new: Device, most: int) -> bool:
    """False if the key has been replaced."""
    key = select(players.c.person).filter_by(recovery_hash=key_hash, person=new.person)
    with database.transaction() as connection:
        hold(connection, new.person)
        if allowed := bool(connection.scalar(key)):
            _add(connection, new, most)
    return allowed


def _add(connection: Connection, new: Device, most: int) -> None:
    """Unless it is there. Past `most`, the player's longest unused devices are signed out."""
    if connection.scalar(select(devices.c.device).filter_by(device=new.device)):
        return
    others = (devices.c.person == new.person) & (devices.c.device != new.device)
    kept = select(devices.c.device).where(others, _SIGNED_IN).order_by(devices.c.seen.desc())
    crowded_out = others & devices.c.device.not_in(kept.limit(most - 1).correlate(None))
    connection.execute(insert(devices).values(new))
    connection.execute(_signing_out(crowded_out, new.added))


def touch(database: Database, device: str, now: float) -> None:
    database.write(update(devices).where(devices.c.device == device, _SIGNED_IN).values(seen=now))


def sign_out(database: Database, asking: Device, chosen: Collection[str]) -> None:
    with acting(database, asking) as connection:
        void(connection, asking, devices.c.device.in_(chosen))


def sign_out_others(database: Database, asking: Device) -> None:
    with acting(database, asking) as connection:
        void(connection, asking, devices.c.device != asking.device)


def void(connection: Connection, asking: Device, *which: ColumnElement[bool]) -> None:
    """Sign out these of a player's devices. Any of them may have made a link, so those go too."""
    person, now = asking.person, asking.seen
    old = devices.c.signed_out < now - _SIGNED_OUT_SECONDS
    connection.execute(_signing_out(devices.c.person == person, now, *which))
    connection.execute(delete(device_links).filter_by(person=person))
    connection.execute(delete(devices).where(old, ~_IS_FIRST))


def _signing_out(whose: ColumnElement[bool], now: float, *which: ColumnElement[bool]) -> Executable:
    """Nothing stays of a device but that its token is void."""
    nobody = case((_IS_FIRST, devices.c.person), else_="")
    chosen = update(devices).where(whose, _SIGNED_IN, *which)
    return chosen.values(person=nobody, label="", added=0, seen=0, signed_out=now)


def signed_out_since(database: Database, since: float) -> list[str]:
    query = select(devices.c.device).where(devices.c.signed_out >= since)
    return [device for (device,) in database.rows(query)]


def leave_link(database: Database, asking: Device, key_hash: str, expires: float) -> None:
    database.write(delete(device_links).where(device_links.c.expires < asking.seen))
    with acting(database, asking) as connection:
        connection.execute(insert(device_links).values((key_hash, asking.person, expires)))


def with_link(database: Database, key_hash: str, now: float) -> str | None:
    found = (device_links.c.key_hash == key_hash) & (device_links.c.expires >= now)
    return database.value(select(device_links.c.person).where(found))
