"""A room's daily deal: its parts, and each player's table."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from functools import partial
from weakref import WeakValueDictionary

from americards.core.game import Game
from americards.core.words import N_, Say
from americards.daily import opponents
from americards.daily.days import PRACTICE_DAYS, Calendar, first_for_practice
from americards.daily.deals import Deals, deals_of
from americards.daily.field import Field
from americards.daily.secrecy import Secrecy
from americards.daily.stored import parsed
from americards.daily.tries import Tries
from americards.room.errors import RoomError
from americards.room.keys import new_id
from americards.room.room import Room
from americards.store import StoreError, daily
from americards.store.daily import TryRow


class DailyDeal:
    def __init__(self, room: Room, calendar: Calendar) -> None:
        self.room, self.calendar = room, calendar
        self.tries = Tries(room.database, calendar)
        self.secrecy = Secrecy(room.database, calendar, self.tries)
        self.field = Field(room)
        self._choosing = defaultdict[tuple[Game, bool], asyncio.Lock](asyncio.Lock)
        self._opening = WeakValueDictionary[str, asyncio.Lock]()
        room.bots.daily_move = partial(opponents.answer, room.database)
        room.journal.on_match_over.append(lambda table: self.tries.note_end(table, time.time()))
        room.before_purge.append(self.tries.before_purge)
        room.on_close.append(self.field.close)

    async def deals(self, game: Game, day: date) -> Deals:
        """Those who come at midnight share one choice, and do not wait for a past day's."""
        database = self.room.database
        if data := await asyncio.to_thread(daily.find_deals, database, game.name, str(day)):
            return parsed(Deals, data)
        async with self._choosing[game, day < self.calendar.today()]:
            return await asyncio.to_thread(deals_of, database, game, day)

    async def table_for(
        self,
        person: str,
        name: str,
        game: Game,
        day: date | None,
        say: Say,
        pay: Callable[[bool], None],
    ) -> str:
        """Today's one table, a past day's unfinished one, or else a new one for practice.

        Without a day it is today. `pay` is told whether a new table is for practice, and may
        refuse it.
        """
        async with self._opening.setdefault(person, asyncio.Lock()):
            database, today = self.room.database, self.calendar.today()
            day = day or today
            rows = await asyncio.to_thread(self.tries.between, person, game.name, day, day)
            is_past = day < today
            row = next((each for each in rows if not (is_past and each.finished)), None)
            if row is None and day < first_for_practice(today):
                template = N_("only the last {most} days can be played")
                raise RoomError("bad-day", template, most=PRACTICE_DAYS)
            if row is None:
                pay(is_past)
            deals = await self.deals(game, day)
            # The try is stored first, so that every process opens a table of the same id.
            wanted = TryRow(game.name, str(day), person, is_past, new_id())
            row = row or await asyncio.to_thread(daily.begin_try, database, wanted)
            if not (
                row.finished or await asyncio.to_thread(daily.is_listed, database, row.table_id)
            ):
                await asyncio.shield(self._open(row, deals, name, say))
            self.field.complete(deals, is_past=is_past)
            return row.table_id

    async def _open(self, row: TryRow, deals: Deals, name: str, say: Say) -> None:
        try:
            events = deals.opening(row.person, name, say, practice=row.practice)
            await self.room.open(events, row.table_id)
        except StoreError as error:
            if error.code != "conflict":  # which is another process opening it
                raise
