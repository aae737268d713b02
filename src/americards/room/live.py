"""A table in memory: its one writer, those who watch it, and the bots that play at it."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from itertools import accumulate
from random import SystemRandom

from americards.bots import make_bot
from americards.room import requests
from americards.room.events import Event, Moved, encode
from americards.room.pace import Pace
from americards.room.table import Table
from americards.store import Row, StoreError, Writer

log = logging.getLogger(__name__)

Request = Callable[[Table], Sequence[Event]]
Watcher = Callable[[Table], None]
Loader = Callable[[str], Table]


def rows_for(table_id: str, version: int, events: Sequence[Event]) -> list[Row]:
    now = time.time()
    return [Row(table_id, at, now, *encode(event)) for at, event in enumerate(events, version + 1)]


class LiveTable:
    def __init__(self, table: Table, writer: Writer, load: Loader, pace: Pace) -> None:
        self.table = table
        self._load = load
        self._writer = writer
        self._pace = pace
        self._lock = asyncio.Lock()
        self._watchers: set[Watcher] = set()
        self._seen_at = time.monotonic()
        self._driver: asyncio.Task[None] | None = None

    def unwatched_for(self) -> float:
        return 0 if self._watchers else time.monotonic() - self._seen_at

    def visit(self) -> None:
        """Someone is here, so whatever the room owes this table goes on."""
        self._seen_at = time.monotonic()
        self._wake()

    def watch(self, watcher: Watcher) -> None:
        """Call `watcher` with the table now, and after every event."""
        self._watchers.add(watcher)
        watcher(self.table)
        self.visit()

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)
        self._seen_at = time.monotonic()

    async def ask(self, request: Request) -> Table:
        """Carry out a request, and return once its events are stored."""
        # A caller that gives up must not leave an event on disk that memory lacks.
        return await asyncio.shield(self._commit(request))

    def close(self) -> None:
        if self._driver:
            self._driver.cancel()

    async def _commit(self, request: Request) -> Table:
        async with self._lock:
            before = self.table
            events = request(before)
            # Applied first, so that an illegal move is never stored.
            _, *steps = accumulate(events, Table.after, initial=before)
            try:
                if events:
                    await self._writer.append(rows_for(before.id, before.version, events))
            except StoreError as error:
                if error.code == "conflict":  # a second room is open on the same database
                    self._publish(await asyncio.to_thread(self._load, before.id))
                raise
            for table in steps:
                self._publish(table)
            return self.table

    def _publish(self, table: Table) -> None:
        self.table = table
        for watcher in list(self._watchers):
            watcher(table)
        self._wake()

    def _wake(self) -> None:
        if (self._driver is None or self._driver.done()) and self._wait() is not None:
            self._driver = asyncio.create_task(self._drive())

    def _wait(self) -> float | None:
        """How long until the room's own next step, or None if it has none to take."""
        table, pace = self.table, self._pace
        if table.status != "playing":
            return None
        deal = table.match.current
        if deal.turn is None:
            if self.unwatched_for() > pace.presence:
                return None
            attended = any(not table.is_bot(seat) for seat, _ in deal.moves)
            return pace.next_deal if attended else pace.unattended_deal
        if not table.is_bot(deal.turn):
            return None
        attended = any(hand and not table.is_bot(s) for s, hand in enumerate(deal.dealt.hands))
        return 0 if attended else pace.unattended_move

    async def _drive(self) -> None:
        while (wait := self._wait()) is not None:
            await asyncio.sleep(wait)
            try:
                await self.ask(_own_step)
            except StoreError as error:
                log.warning("table %s could not go on: %s", self.table.id, error)
                await asyncio.sleep(self._pace.retry)


def _own_step(table: Table) -> list[Event]:
    match = table.match
    if match.turn is None:
        return [requests.shuffle(table)]
    bot = make_bot(match.game, table.levels[match.turn])
    return [Moved(match.turn, str(bot.choose(match.current.view(match.turn), SystemRandom())))]
