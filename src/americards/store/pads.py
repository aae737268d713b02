"""The queries for scorepads."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import (
    Connection,
    Executable,
    FromClause,
    Select,
    delete,
    exists,
    insert,
    select,
    union,
    update,
)

from americards.store.connection import Database
from americards.store.schema.clubs import club_matches
from americards.store.schema.pads import pad_followers, pad_keepers, pads

# Locks the club with this id, which comes before any other lock, and may refuse it a new pad.
Admit = Callable[[Connection, str], None]


class PadRow(NamedTuple):
    pad_id: str
    version: int
    keeper: str
    opened: float
    at: float
    data: str
    club_id: str | None = None


class Holding(NamedTuple):
    """A pad in a person's history, because they have held its pen or chose to keep it."""

    person: str
    seat: int | None = None  # the player that they say they are
    copy: str | None = None  # the pad's data when its link was withdrawn; they get nothing newer


def find(database: Database, pad_id: str) -> PadRow | None:
    rows = database.rows(select(pads).where(pads.c.pad_id == pad_id))
    return PadRow(*rows[0]) if rows else None


def kept_by(database: Database, person: str, most: int | None) -> list[PadRow]:
    """The pads whose pen this person has held, the last changed first."""
    query = (
        select(pads)
        .join(pad_keepers, pad_keepers.c.pad_id == pads.c.pad_id)
        .where(pad_keepers.c.person == person)
        .order_by(pads.c.at.desc())
        .limit(most)
    )
    return [PadRow(*row) for row in database.rows(query)]


def held_by(database: Database, person: str) -> list[tuple[PadRow, Holding]]:
    """The pads in this person's history."""
    held = _held(person=person).subquery()
    query = select(held.c.person, held.c.keeper, held.c.data, pads)
    rows = database.rows(query.join_from(held, pads, pads.c.pad_id == held.c.pad_id))
    return [(PadRow(*row[3:]), _holding(*row[:3])) for row in rows]


def holdings(database: Database, pad_id: str) -> list[Holding]:
    with database.transaction() as connection:
        return _holdings(connection, pad_id=pad_id)


def holding(database: Database, pad_id: str, person: str) -> Holding | None:
    with database.transaction() as connection:
        return next(iter(_holdings(connection, pad_id=pad_id, person=person)), None)


def add(database: Database, row: PadRow, admit: Admit | None = None) -> None:
    with database.transaction() as connection:
        if admit and row.club_id:
            admit(connection, row.club_id)
        for statement in _adding(database, row):
            connection.execute(statement)


def advance(database: Database, row: PadRow) -> bool:
    """Store a pad's next version. False if another change came first."""
    return _replace(database, row, lambda _: [_note_keeper(database, row)])


def follow_on(
    database: Database,
    row: PadRow,
    added: PadRow,
    seats: Sequence[int] | None,
    admit: Admit | None = None,
) -> bool:
    """`advance`, with the pad that follows. `seats` has its players' seats on this one.

    Unless that is None, it goes into every history that keeps up with this one.
    """

    def statements(connection: Connection) -> Iterable[Executable]:
        yield from _adding(database, added)
        for each in _holdings(connection, pad_id=row.pad_id):
            if seats is not None and each.copy is None:
                seat = seats.index(each.seat) if each.seat in seats else None
                yield _hold(database, added.pad_id, each._replace(seat=seat))

    return _replace(database, row, statements, admit)


def withdraw(database: Database, row: PadRow, copy: str) -> bool:
    """`advance`, leaving everyone but the keeper with this copy."""

    def statements(connection: Connection) -> Iterable[Executable]:
        for each in _holdings(connection, pad_id=row.pad_id):
            if each.copy is None and each.person != row.keeper:
                yield _hold(database, row.pad_id, each._replace(copy=copy))
        earlier = pad_keepers.c.person != row.keeper
        yield delete(pad_keepers).filter_by(pad_id=row.pad_id).where(earlier)

    return _replace(database, row, statements)


def keep(database: Database, pad_id: str, version: int, held: Holding) -> bool:
    """False if the pad is past this version. The lock orders it with `withdraw` and `follow_on`."""
    lock = update(pads).filter_by(pad_id=pad_id, version=version).values(version=version)
    with database.transaction() as connection:
        if current := bool(connection.execute(lock).rowcount):
            connection.execute(_hold(database, pad_id, held))
    return current


def let_go(database: Database, pad_id: str, person: str) -> None:
    lock = update(pads).filter_by(pad_id=pad_id).values(version=pads.c.version)
    database.write(lock, *_dropping(pad_id=pad_id, person=person))


def delete_pad(database: Database, tombstone: PadRow) -> bool:
    """Replace a pad with a row that nobody keeps. False if another change came first."""
    return _replace(database, tombstone, lambda _: _dropping(pad_id=tombstone.pad_id))


def forget_before(database: Database, since: float) -> None:
    """Delete the pads that were last changed before this time."""
    orphans = (
        delete(table).where(~exists().where(pads.c.pad_id == table.c.pad_id))
        for table in (pad_keepers, pad_followers)
    )
    database.write(delete(pads).where(pads.c.at < since), *orphans)


def _replace(
    database: Database,
    row: PadRow,
    then: Callable[[Connection], Iterable[Executable]],
    admit: Admit | None = None,
) -> bool:
    previous = update(pads).filter_by(pad_id=row.pad_id, version=row.version - 1)
    with database.transaction() as connection:
        if admit and row.club_id:
            admit(connection, row.club_id)
        if replaced := bool(connection.execute(previous.values(row._asdict())).rowcount):
            for statement in *_tell_club(database, row), *then(connection):
                connection.execute(statement)
    return replaced


def _adding(database: Database, row: PadRow) -> list[Executable]:
    return [insert(pads).values(row), _note_keeper(database, row), *_tell_club(database, row)]


def _dropping(**which: str) -> list[Executable]:
    return [delete(table).filter_by(**which) for table in (pad_keepers, pad_followers)]


def _note_keeper(database: Database, row: PadRow) -> Executable:
    return database.insert(pad_keepers).values((row.pad_id, row.keeper)).on_conflict_do_nothing()


def _tell_club(database: Database, row: PadRow) -> list[Executable]:
    """Mark a club's match as having something new."""
    if row.club_id is None:
        return []
    key, due = {"club_id": row.club_id, "match_id": row.pad_id}, {"due": row.version}
    match = {"kind": "pad", "game": "amerikaner", "played": row.opened, "left_out": False}
    adding = database.insert(club_matches).values(key | due | match)
    return [adding.on_conflict_do_update(index_elements=list(key), set_=due)]


def _hold(database: Database, pad_id: str, held: Holding) -> Executable:
    data = json.dumps({"seat": held.seat, "copy": held.copy})
    adding = database.insert(pad_followers).values((pad_id, held.person, data))
    return adding.on_conflict_do_update(index_elements=["pad_id", "person"], set_={"data": data})


def _held(**which: str) -> Select[str, str, str, str]:
    """A pad and a person, with what each of the two tables says of them."""
    tables = pad_keepers, pad_followers
    both = union(*(select(t.c.pad_id, t.c.person).filter_by(**which) for t in tables)).subquery()
    query = select(both.c.pad_id, both.c.person, pad_keepers.c.person.label("keeper"))
    joined: FromClause = both
    for table in tables:
        same = (table.c.pad_id == both.c.pad_id) & (table.c.person == both.c.person)
        joined = joined.outerjoin(table, same)
    return query.add_columns(pad_followers.c.data).select_from(joined)


def _holdings(connection: Connection, **which: str) -> list[Holding]:
    return [_holding(*row[1:]) for row in connection.execute(_held(**which))]


def _holding(person: str, keeper: str | None, data: str | None) -> Holding:
    """Whoever has had the pen since they were left with a copy keeps up again."""
    fields = json.loads(data or "{}")
    return Holding(person, fields.get("seat"), None if keeper else fields.get("copy"))
