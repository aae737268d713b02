"""An evening's tables, online or on pads: opening one, adding a member, and taking one away."""

import asyncio
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from americards import scorepad
from americards.bots import default_level
from americards.clubs.club import Club
from americards.clubs.evening import Evening, Kind, Seating
from americards.clubs.results import find_match
from americards.clubs.stored import changing, unless_damaged
from americards.clubs.tables import members_on, row_of
from americards.core.game import Game
from americards.core.words import N_, Say
from americards.games import find_game
from americards.room.errors import RoomError
from americards.room.room import Room
from americards.room.table.events import Opened
from americards.room.table.names import bot_names
from americards.room.table.requests import reserved
from americards.room.table.requests.opening import even_start, new_code
from americards.room.table.state import Table
from americards.scorepad import StoredPad, find_pad, new_pad
from americards.scorepad.keeper import Keeper, open_pad
from americards.scorepad.pad import MOST_NAMES
from americards.store import club_matches
from americards.store.club_matches import MatchRow


def has_pads(game: Game) -> bool:
    return game is scorepad.GAME


def check_kind(game: Game, kind: Kind, *, duplicate: bool) -> None:
    if kind == "pad" and duplicate:
        raise RoomError("bad-evening", N_("a duplicate evening is played online"))
    if kind == "pad" and not has_pads(game):
        template = N_("{game} has no scorepad; play online, or add the results afterwards")
        raise RoomError("bad-evening", template, game=game.title)


@dataclass
class EveningTables:
    room: Room
    club: Club
    organiser: str
    evening: Evening
    say: Say

    async def open(
        self, members: list[str], seats: int, kind: Kind, seed: str | None = None
    ) -> Seating:
        if kind == "pad":
            opened = (await asyncio.to_thread(self._open_pad, members)).id
        else:
            events = reserved.open_reserved(self._settings(seats, seed), members)
            opened = (await self.room.open(events)).table.id
        return Seating(id=opened, kind=kind, members=members, seats=seats)

    def _open_pad(self, members: Sequence[str]) -> StoredPad:
        """The pen goes to the first there who has a device."""
        pad = new_pad([self.club.member(each).name for each in members], self.evening.house.rules)
        holders = {each.member: person for person, each in self.club.people.items() if each.is_in}
        keeper = next(filter(None, map(holders.get, members)), self.organiser)
        return open_pad(self.room.database, keeper, pad, self.club.id)

    def _settings(self, seats: int, seed: str | None) -> Opened:
        game, house = find_game(self.evening.game), self.evening.house
        return Opened(
            game.name,
            house.rules,
            even_start(game, seats, house.stack),
            [default_level(game)] * seats,
            new_code(),
            bot_names=bot_names(self.say),
            club=self.club.id,
            evening=self.evening.id,
            seed=seed,
        )

    def rows(self, tables: Sequence[Seating]) -> list[MatchRow]:
        """A pad makes its own."""
        online, now = [table.id for table in tables if table.kind == "table"], time.time()
        duplicate = online[0] if online and self.evening.duplicate_deals else None
        game = self.evening.game
        return [MatchRow(self.club.id, each, "table", game, now, 0, duplicate) for each in online]

    async def cancelled(self, tables: Sequence[Seating]) -> set[str]:
        """The ids of those that are gone, and have left no result."""

        def counted() -> set[str]:
            with self.room.database.transaction() as connection:
                rows = club_matches.find(connection, self.club.id, [each.id for each in tables])
            return {row.match_id for row in rows.values() if row.counted}

        over = await asyncio.to_thread(counted)
        return {each.id for each in tables if each.id not in over and not await self._find(each)}

    async def has_begun(self, seating: Seating) -> bool:
        found = await self._find(seating)
        return bool(found and _has_begun(found))

    async def is_untouched(self, seating: Seating) -> bool:
        """Whether an online table can be replaced without anybody seeing it go."""
        found = await self._find(seating)
        return isinstance(found, Table) and not (found.dealt_to or found.people())

    async def has_room(self, seating: Seating, sizes: Collection[int]) -> bool:
        found = await self._find(seating)
        if isinstance(found, Table):
            return reserved.free_seat(found) is not None
        if not found or found.pad.winners or len(found.pad.names) >= MOST_NAMES:
            return False
        row = await asyncio.to_thread(find_match, self.room.database, self.club.id, seating.id)
        return not row.counted and len(found.pad.table) + 1 in sizes

    async def written_in(self, seating: Seating) -> list[str | None]:
        """The members on a pad, whom its keeper may have added."""
        if seating.kind == "pad" and isinstance(found := await self._find(seating), StoredPad):
            row = await asyncio.to_thread(row_of, self.room.database, self.club.id, found.id)
            return members_on(self.club, row, found)
        return []

    async def seat(self, seating: Seating, member: str) -> None:
        if seating.kind == "table":
            live = await self.room.table(seating.id)
            await live.ask(lambda table: reserved.reserve(table, member))
            return
        stored = await asyncio.to_thread(find_pad, self.room.database, seating.id)
        name, keeper = self.club.member(member).name, _keeper_of(self.room, stored)
        await asyncio.to_thread(keeper.write, stored.version, member, lambda pad: pad.joined(name))

    async def drop(self, seating: Seating) -> None:
        """One that has begun since it was checked stays, and counts, for those who play there."""
        if (found := await self._find(seating)) and not _has_begun(found):
            await drop_source(self.room, self.club.id, found)

    async def _find(self, seating: Seating) -> Table | StoredPad | None:
        return await find_source(self.room, seating.kind, seating.id)


async def find_source(room: Room, kind: str, source_id: str) -> Table | StoredPad | None:
    """A match's table or pad, unless it is gone or damaged."""
    with suppress(RoomError), unless_damaged():
        if kind == "pad":
            return await asyncio.to_thread(find_pad, room.database, source_id)
        return (await room.table(source_id)).table
    return None


async def drop_source(room: Room, club_id: str, source: Table | StoredPad) -> None:
    """The match's row goes last, since a pad that has just been written on refuses to go."""

    def drop_row() -> None:
        with changing(room.database, club_id) as change:
            row = club_matches.find_one(change.connection, club_id, source.id)
            if row and not row.counted:
                club_matches.remove(change.connection, club_id, source.id)

    if isinstance(source, Table):
        await room.discard(await room.table(source.id))
    else:
        await asyncio.to_thread(_keeper_of(room, source).delete, source.version)
    await asyncio.to_thread(drop_row)


def _has_begun(source: Table | StoredPad) -> bool:
    return bool(source.dealt_to if isinstance(source, Table) else source.pad.entries)


def _keeper_of(room: Room, stored: StoredPad) -> Keeper:
    return Keeper(room.database, stored.id, stored.keeper)
