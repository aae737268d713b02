"""An evening as one document: who has come, and the tables of each round."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Literal

from pydantic import BaseModel

from americards.clubs.club import Club, HouseRules
from americards.clubs.stored import Change, parsed, readable
from americards.core.words import N_
from americards.room.errors import RoomError
from americards.room.keys import could_be_id
from americards.store import Database
from americards.store import clubs as queries
from americards.store.clubs import EveningRow

Kind = Literal["table", "pad"]
LASTS = 18 * 3600  # the seconds for which an evening is taken to be going on


class Seating(BaseModel):
    """One table of a round. Online, the members have the first seats and bots the rest."""

    id: str  # of the table or the pad
    kind: Kind
    members: list[str]
    seats: int


class Round(BaseModel):
    tables: list[Seating]


class Evening(BaseModel):
    id: str
    club_id: str
    at: float
    version: int = 0
    game: str
    house: HouseRules  # as they were when it began
    kind: Kind
    duplicate_deals: int | None = None
    present: list[str] = []
    rounds: list[Round] = []
    board_key: str | None = None

    def seatings(self) -> Iterator[Seating]:
        return (table for each in self.rounds for table in each.tables)

    def waiting(self, club: Club, cancelled: Collection[str]) -> list[str]:
        """Those who have come, and have no table in the latest round but a cancelled one."""
        tables = (table for table in self.rounds[-1].tables if table.id not in cancelled)
        seated = {club.current_id(member) for table in tables for member in table.members}
        return [member for member in self.here(club) if member not in seated]

    def here(self, club: Club) -> list[str]:
        now = dict.fromkeys(filter(None, map(club.current_id, self.present)))
        return [member for member in now if club.members[member].active]


def _of_row(row: EveningRow | None) -> Evening:
    if row is None:
        raise RoomError("no-evening", N_("there is no such evening"))
    return parsed(Evening, row.data)


def find_evening(database: Database, club_id: str, evening_id: str) -> Evening:
    with database.transaction() as connection:
        known = could_be_id(evening_id)
        return _of_row(queries.find_evening(connection, club_id, evening_id) if known else None)


def evening_on_board(database: Database, key: str) -> Evening:
    with database.transaction() as connection:
        return _of_row(queries.evening_on_board(connection, key) if could_be_id(key) else None)


def latest_evenings(database: Database, club_id: str, most: int, skip: int = 0) -> list[Evening]:
    with database.transaction() as connection:
        rows = queries.latest_evenings(connection, club_id, most, skip)
    return list(readable(Evening, (row.data for row in rows)))


def evening_with(database: Database, club_id: str, table_id: str) -> Evening | None:
    """Of the latest few, the one that drew this table or pad."""
    latest = latest_evenings(database, club_id, 3)
    return next((e for e in latest if any(table.id == table_id for table in e.seatings())), None)


def save_evening(change: Change, evening: Evening) -> None:
    """Unless another change came first. One without a round is deleted."""
    row = queries.find_evening(change.connection, evening.club_id, evening.id)
    if (_of_row(row).version if row else 0) != evening.version:
        raise changed_elsewhere()
    evening.version += 1
    if evening.rounds:
        about = evening.id, evening.club_id, evening.at, evening.board_key
        queries.save_evening(change.connection, EveningRow(*about, evening.model_dump_json()))
    else:
        queries.remove_evening(change.connection, evening.id)


def changed_elsewhere() -> RoomError:
    return RoomError("stale-version", N_("the evening has just changed; look, and try again"))
