"""Taking a person who is to be forgotten out of a table's stored events. It blocks.

The table must be out of this process's memory. The others drop it when they hear `Erased`.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from americards.core.gil import yield_gil
from americards.core.text import distinct_name
from americards.room.errors import UNREADABLE
from americards.room.runtime.journal import table_from
from americards.room.table.apply_events import after
from americards.room.table.events import Erased, Event, Left, Opened, Said, Seated, decode, encode
from americards.room.table.requests.seating import vacate
from americards.room.table.state import Table
from americards.store import Database, Row, StoreError, forgetting, tables

_TRIES = 20  # against another process that keeps moving the table on
_PERSONAL = {kind.__name__ for kind in (Opened, Seated, Left, Said)}


def erase(database: Database, table_id: str, person: str, stand_in: str, name: str) -> None:
    """Give their part to `stand_in`, called `name`, or delete a table that was theirs alone."""
    for tries_left in reversed(range(_TRIES)):
        try:
            if rows := tables.events_of(database, table_id):
                _erase(database, rows, person, stand_in, name)
            return
        except StoreError as error:
            if error.code != "conflict" or not tries_left:
                raise


def _erase(database: Database, rows: Sequence[Row], person: str, stand_in: str, name: str) -> None:
    table_id, version, at = rows[-1][:3]  # it is no newer for this, and is not kept any longer
    personal = dict(_personal(rows))
    others = [e for e in personal.values() if isinstance(e, Seated) and e.person != person]
    opened = personal.get(1)
    is_shared = not isinstance(opened, Opened) or opened.club
    if not (is_shared or any(each.person for each in others)):
        forgetting.delete_table(database, table_id, version)
        return
    name = distinct_name(name, (each.name for each in others))
    erased = dict(_without(personal, person, stand_in, name))
    # A damaged row cannot be decoded, but it must not keep their identity either.
    new = [
        Row(*row[:3], *encode(erased[row.sequence]))
        if row.sequence in erased
        else row._replace(data=row.data.replace(person, stand_in))
        for row in rows
    ]
    events: list[Event] = []
    table = None
    with suppress(*UNREADABLE):
        table = table_from(new, yield_gil)
    if table and (seat := table.seat_of(stand_in)) is not None:
        events = vacate(table, seat, removed=False)
        table = reduce(after, events, table)
    events.append(Erased(notice=True))
    added = [Row(table_id, number, at, *encode(e)) for number, e in enumerate(events, version + 1)]
    changed = [row for row, old in zip(new, rows, strict=True) if row != old]
    summary = _summary(forgetting.summary_of(database, table_id), table)
    forgetting.rewrite_table(database, person, changed, added, summary)


def _personal(rows: Sequence[Row]) -> Iterator[tuple[int, Event]]:
    for row in rows:
        if row.kind in _PERSONAL:
            with suppress(*UNREADABLE):
                yield row.sequence, decode(row.kind, row.data)


def _without(
    events: dict[int, Event], person: str, stand_in: str, name: str
) -> Iterator[tuple[int, Event]]:
    """What takes the place of each event that tells of this person."""
    seats: set[int] = set()
    for number, event in events.items():
        match event:
            case Opened() if person in event.barred:
                barred = [stand_in if each == person else each for each in event.barred]
                yield number, replace(event, barred=barred)
            case Seated() if event.person == person:
                seats.add(event.seat)
                yield number, replace(event, name=name, person=stand_in)
            case Seated() | Left():
                seats.discard(event.seat)
            case Said() if event.seat in seats:
                yield number, Erased()


def _summary(stored: str | None, table: Table | None) -> str:
    names = [player.name for player in table.players if player] if table else []
    try:
        return json.dumps(json.loads(stored or "") | {"players": names})
    except UNREADABLE:
        return ""  # as unreadable as it was, and with no name in it
