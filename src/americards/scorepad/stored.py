"""A scorepad as the database holds it. Nothing is cached, so any process can serve any pad."""

from __future__ import annotations

import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pydantic import BaseModel

from americards.amerikaner import Rules
from americards.core.rules import Value
from americards.core.words import N_
from americards.room.errors import UNREADABLE, RoomError
from americards.room.keys import could_be_id
from americards.scorepad.entries import DealEntry
from americards.scorepad.pad import Pad
from americards.scorepad.sheet import Change
from americards.store import Database, StoreError
from americards.store import pads as queries
from americards.store.pads import PadRow

log = logging.getLogger(__name__)

_MOST_STEPS = 100  # along the pads that "play again" opened, for one request


class DeletedPadError(RoomError):
    def __init__(self, next_id: str | None, link: str | None) -> None:
        super().__init__("no-pad", N_("this scorepad has been deleted by its keeper"))
        self.next, self.link = next_id, link


class Offer(NamedTuple):
    """The pen, held out to whoever has the key."""

    key_hash: str
    expires: float


class _Document(BaseModel):
    names: tuple[str, ...]
    rules: dict[str, Value]
    first_dealer: int
    entries: tuple[DealEntry, ...]
    next: str | None
    offer: Offer | None
    receipts: tuple[str, ...]
    begun: bool | None = None  # older rows lack it
    start: tuple[int, ...] = ()
    changes: tuple[Change, ...] = ()
    link: str | None = None


class StoredPad(NamedTuple):
    id: str
    version: int
    keeper: str
    opened: float  # moved once, to its first deal, since it may lie empty for a week
    at: float  # of its last change
    pad: Pad
    next: str | None = None  # the pad that "play again" opened
    offer: Offer | None = None
    receipts: tuple[str, ...] = ()  # of the latest changes, to know one that is sent again
    begun: bool = False  # whether it has ever held a deal
    club: str | None = None
    link: str | None = None  # a key that the live link needs, once one has been withdrawn

    def row(self) -> PadRow:
        data = {
            "names": self.pad.names,
            "rules": self.pad.rules.changes(),
            "first_dealer": self.pad.first_dealer,
            "entries": list(map(_written, self.pad.entries)),
            "next": self.next,
            "offer": self.offer,
            "receipts": self.receipts,
            "begun": self.begun,
        }
        rare = {
            "start": self.pad.start if any(self.pad.start) else None,
            "changes": [change._asdict() for change in self.pad.changes],
            "link": self.link,
        }
        text = json.dumps(data | {k: v for k, v in rare.items() if v}, separators=(",", ":"))
        return PadRow(self.id, self.version, self.keeper, self.opened, self.at, text, self.club)

    def copy(self) -> str:
        """What those who have kept it are left with when its link is withdrawn."""
        return self._replace(next=None, offer=None, receipts=(), link=None).row().data

    def copied(self, copy: str) -> StoredPad:
        return StoredPad.of(PadRow(self.id, 0, "", self.opened, self.opened, copy, self.club))

    def tombstone(self, now: float) -> PadRow:
        """All that stays of a deleted pad: the way on to the next, for earlier live links."""
        text = json.dumps({"deleted": True, "next": self.next, "link": self.link})
        return PadRow(self.id, self.version + 1, "", now, now, text, self.club)

    @classmethod
    def of(cls, row: PadRow) -> StoredPad:
        try:
            # Pydantic's own parser refuses a lone surrogate, which an old name may hold.
            fields = json.loads(row.data)
            if "deleted" in fields:
                raise DeletedPadError(fields["next"], fields.get("link"))
            data = _Document.model_validate(fields)
            if not all(entry.tricks or not entry.is_played for entry in data.entries):
                raise LookupError
            rules, start = Rules.parse(data.rules), data.start or (0,) * len(data.names)
            if len(start) != len(data.names):
                raise LookupError
            pad = Pad(data.names, rules, data.first_dealer, start, data.entries, data.changes)
        except DeletedPadError:
            raise
        except UNREADABLE as error:
            log.error("unreadable pad", extra={"error": type(error).__name__})
            raise StoreError.of("damaged", type(error).__name__) from None
        begun = bool(data.entries) if data.begun is None else data.begun
        return cls(
            *row[:5], pad, data.next, data.offer, data.receipts, begun, row.club_id, data.link
        )


def _written(entry: DealEntry) -> dict[str, object]:
    return {key: value for key, value in entry._asdict().items() if key != "trump" or value}


def find_pad(database: Database, pad_id: str) -> StoredPad:
    row = queries.find(database, pad_id) if could_be_id(pad_id) else None
    if row is None:
        raise RoomError("no-pad", N_("there is no such scorepad"))
    return StoredPad.of(row)


def following(
    database: Database, next_id: str | None
) -> Iterator[StoredPad | DeletedPadError | str]:
    """The pads that follow one another from a pad's `next`. A damaged one is given by its id."""
    for _ in range(_MOST_STEPS):
        if not (next_id and (row := queries.find(database, next_id))):
            return
        found: StoredPad | DeletedPadError
        try:
            found = StoredPad.of(row)
        except DeletedPadError as deleted:
            found = deleted
        except StoreError:
            yield next_id  # its own page says that it is damaged
            return
        yield found
        next_id = found.next


def pads_of(database: Database, person: str, most: int | None = None) -> list[StoredPad]:
    """The pads whose pen this person has held, the last changed first, if they can be read."""
    found = []
    for row in queries.kept_by(database, person, most):
        with suppress(StoreError):
            found.append(StoredPad.of(row))
    return found
