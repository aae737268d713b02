"""The queries for players' devices, and for the links that add one."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Executable, case, delete, insert, select, update

from americards.store.connection import Database
from americards.store.schema.players import device_links, devices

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


def find(database: Database, wanted: Collection[str]) -> dict[str, Device]:
    rows = database.rows(select(devices).where(devices.c.device.in_(wanted)))
    return {row[0]: Device(*row) for row in rows}


def of_person(database: Database, person: str) -> list[Device]:
    """Those that are signed in, the last seen first."""
    query = select(devices).where(devices.c.person == person, _SIGNED_IN)
    return [Device(*row) for row in database.rows(query.order_by(devices.c.seen.desc()))]


def note(database: Database, device: Device) -> None:
    """Give a device its row, if it has none. One that has been signed out stays so."""
    database.write(noting(database, device))


def noting(database: Database, device: Device) -> Executable:
    return database.insert(devices).values(device).on_conflict_do_nothing()


def add(database: Database, device: Device, most: int) -> None:
    """Past `most`, the player's longest unused devices are signed out."""
    others = (devices.c.person == device.person) & (devices.c.device != device.device)
    kept = select(devices.c.device).where(others, _SIGNED_IN).order_by(devices.c.seen.desc())
    crowded_out = others & devices.c.device.not_in(kept.limit(most - 1).correlate(None))
    database.write(insert(devices).values(device), _signing_out(crowded_out, device.added))


def touch(database: Database, device: str, now: float) -> None:
    database.write(update(devices).where(devices.c.device == device, _SIGNED_IN).values(seen=now))


def sign_out(database: Database, person: str, chosen: Collection[str], now: float) -> None:
    """Any of them may have made a link, so the player's links go too."""
    database.write(*signing_out(person, now, devices.c.device.in_(chosen)))


def sign_out_others(database: Database, person: str, kept: str, now: float) -> None:
    database.write(*signing_out(person, now, devices.c.device != kept))


def signing_out(person: str, now: float, *which: ColumnElement[bool]) -> list[Executable]:
    return [
        _signing_out(devices.c.person == person, now, *which),
        delete(device_links).where(device_links.c.person == person),
        delete(devices).where(devices.c.signed_out < now - _SIGNED_OUT_SECONDS, ~_IS_FIRST),
    ]


def _signing_out(whose: ColumnElement[bool], now: float, *which: ColumnElement[bool]) -> Executable:
    """Nothing stays of a device but that its token is void."""
    nobody = case((_IS_FIRST, devices.c.person), else_="")
    void = update(devices).where(whose, _SIGNED_IN, *which)
    return void.values(person=nobody, label="", added=0, seen=0, signed_out=now)


def signed_out_since(database: Database, since: float) -> list[str]:
    query = select(devices.c.device).where(devices.c.signed_out >= since)
    return [device for (device,) in database.rows(query)]


def leave_link(database: Database, key_hash: str, person: str, now: float, expires: float) -> None:
    expired = delete(device_links).where(device_links.c.expires < now)
    database.write(expired, insert(device_links).values((key_hash, person, expires)))


def take_link(database: Database, key_hash: str, now: float) -> str | None:
    """Whose link this is. Of those who read it, only the one who deletes it is told."""
    found = (device_links.c.key_hash == key_hash) & (device_links.c.expires >= now)
    person = database.value(select(device_links.c.person).where(found))
    return person if person and database.write(delete(device_links).where(found)) else None
