"""The field: what each level of bot makes in the player's seat, against the same opponents.

The searches run one move at a time in the reviewer's process, which gives way to live tables.
"""

import asyncio
import logging
from datetime import date

from americards.bots import bot_levels, searches
from americards.core.game import Game
from americards.daily import opponents
from americards.daily.deals import Deals, dealt_on
from americards.daily.game import SEAT
from americards.daily.moves import move_by, searched_move, without_search
from americards.daily.stored import Run
from americards.games import find_game
from americards.room.errors import RoomError
from americards.room.room import Room
from americards.room.table.apply_events import after
from americards.room.table.events import Moved
from americards.room.table.state import Table
from americards.store import daily
from americards.store.daily import FieldRow

log = logging.getLogger(__name__)

MOST_WAITING = 32  # past days; another is begun when its result is next read
_CLIENT = "the daily field"  # which takes its turn with those who want reviews
_WAIT_SECONDS = 1
_REST_SECONDS = 30  # after a failure


def levels_of(game: Game) -> list[str]:
    """The weakest first."""
    return [level for level in bot_levels(game) if level != "random"]


class Field:
    """Two processes may both play a level, and then the first to finish is stored."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._tasks: dict[tuple[str, date], asyncio.Task[None]] = {}
        self._past = asyncio.Lock()  # past days search one at a time

    def complete(self, deals: Deals, *, is_past: bool) -> asyncio.Task[None] | None:
        """Play the levels that are missing, unless that is under way."""
        key = deals.game, deals.day
        if key not in self._tasks and not (is_past and len(self._tasks) >= MOST_WAITING):
            turn = self._past if is_past else asyncio.Lock()
            self._tasks[key] = asyncio.create_task(self._complete(deals, turn))
            self._tasks[key].add_done_callback(lambda _: self._tasks.pop(key))
        return self._tasks.get(key)

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _complete(self, deals: Deals, turn: asyncio.Lock) -> None:
        game = find_game(deals.game)
        try:
            for level in levels_of(game):
                if searches(game, level):
                    async with turn:
                        await self._add(deals, level, searched=await self._can_search(game))
                else:
                    await self._add(deals, level, searched=False)
        except Exception as error:  # whose text could name a hidden card
            facts = {"game": game.name, "error": type(error).__name__}
            log.error("daily field not played", extra=facts)
            await asyncio.sleep(_REST_SECONDS)

    async def _can_search(self, game: Game) -> bool:
        while True:
            if (why := self._room.bots.warmup.why_unavailable(game)) != "warming-up":
                return why is None
            await asyncio.sleep(_WAIT_SECONDS)

    async def _add(self, deals: Deals, level: str, *, searched: bool) -> None:
        database, key = self._room.database, (deals.game, str(deals.day))
        if level in await asyncio.to_thread(daily.field_of, database, *key):
            return
        table = deals.imagined()
        while (seat := table.match.turn) is not None:
            if seat != SEAT:
                move = await asyncio.to_thread(opponents.answer, database, table)
            elif searched and table.match.current.view(SEAT).has_choice:
                move = await self._search(table, level, deals.seed)
            else:
                move = await asyncio.to_thread(_plain_move, table, level, deals.seed)
            table = dealt_on(after(table, Moved(seat, move, "room")))
        row = FieldRow(*key, level, searched, Run.at(table).model_dump_json())
        await asyncio.to_thread(daily.add_to_field, database, row)

    async def _search(self, table: Table, level: str, seed: str) -> str:
        bots, match = self._room.bots, table.match
        while True:
            try:
                asked = match, match.current, level, bots.effort, seed
                return await bots.reviewer.ask(_CLIENT, searched_move, *asked)
            except RoomError as error:
                if error.code != "coach-busy":
                    raise
                await asyncio.sleep(_WAIT_SECONDS)


def _plain_move(table: Table, level: str, seed: str) -> str:
    return move_by(without_search(table.match.game, level), table.match.current, seed)
