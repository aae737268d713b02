"""All the tables. Memory is only a cache of the store."""

import asyncio
import json
import logging
import re
import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from americards.games import find_game
from americards.room import metrics
from americards.room.errors import UNREADABLE, RoomError
from americards.room.keys import new_id
from americards.room.pace import Pace
from americards.room.runtime.journal import Journal
from americards.room.runtime.live_table import LiveTable
from americards.room.table.apply_events import replay
from americards.room.table.events import Event
from americards.room.table.state import Table
from americards.room.thinking.bots import Bots
from americards.store import Database, StoreError, pads, records, tables

log = logging.getLogger(__name__)

LISTED_TABLES = 20
DAY = 24 * 3600


class Room:
    def __init__(
        self,
        database: Database,
        pace: Pace | None = None,
        keep_days: float | None = None,
        bot_effort: float = 1,
    ) -> None:
        self.database = database
        self.journal = Journal(database)
        self._pace = pace or Pace()
        self.bots = Bots(self._pace, bot_effort)
        self._keep_days = keep_days
        # Called from a thread. Each gives tables that must be kept, however old.
        self.before_purge: list[Callable[[], Collection[str]]] = []
        self.on_close: list[Callable[[], None]] = []
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._deleting: str | None = None
        self._aside: dict[str, asyncio.Event] = {}
        self._peers = None
        if database.shared:
            from americards.room.runtime.multiprocess.peers import Peers  # needs the postgres extra

            self._peers = Peers(database, self._pace, self._lose)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        metrics.TABLES.set_function(lambda: len(self._tables))
        metrics.SEARCHES_WAITING.set_function(lambda: self.bots.search_pool.waiting)
        loop = asyncio.get_running_loop()
        self.bots.warmup.start(lambda: loop.call_soon_threadsafe(self._notify_watchers))
        if self._peers:
            await self._peers.start()
        chores = [asyncio.create_task(chore) for chore in (self._sweep(), self._purge())]
        try:
            with self.database.health.watching(self.database.test, self._pace.beat):
                yield
        finally:
            for chore in chores:
                chore.cancel()
            for close in self.on_close:
                close()
            for live in self._tables.values():
                live.close()
            self.bots.close()
            if self._peers:
                await self._peers.close()
            await self.journal.close()

    async def open(self, events: Sequence[Event], table_id: str | None = None) -> LiveTable:
        table = replay(table_id or new_id(), events)
        await self.journal.save(table, events)
        log.info("table opened", extra={"table": table.id, "game": table.match.game.name})
        return self._keep(table)

    async def discard(self, live: LiveTable) -> None:
        """Delete a table where nothing has been played."""
        await asyncio.to_thread(tables.forget, self.database, live.table.id)
        self._lose(live)

    async def table(self, table_id: str) -> LiveTable:
        """With every event that any process had acknowledged before this call."""
        while True:
            live = await self._find(table_id)
            await live.catch_up()
            if self._tables.get(table_id) is live:
                return live

    @asynccontextmanager
    async def set_aside(self, table_id: str) -> AsyncIterator[None]:
        """Keep a table out of memory while its stored events are rewritten. Callers wait."""
        while aside := self._aside.get(table_id):
            await aside.wait()
        self._aside[table_id] = asyncio.Event()
        try:
            if loading := self._loading.get(table_id):
                await asyncio.wait([loading])
            if live := self._tables.get(table_id):
                self._lose(live)
                with suppress(RoomError):
                    await live.ask(lambda _: [])  # what is on its way to disk gets there first
            yield
        finally:
            self._aside.pop(table_id).set()

    async def _find(self, table_id: str) -> LiveTable:
        while aside := self._aside.get(table_id):
            await aside.wait()
        if table_id in self._tables:
            return self._tables[table_id]
        if table_id == self._deleting:  # loaded now, it would go on without its history
            raise RoomError("no-table", "there is no such table")
        # After a restart all its players come at once, and they share one load.
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def table_with_code(self, typed: str) -> str:
        code = "".join(re.findall(r"[A-Z0-9]", typed.upper()))
        table_id = await asyncio.to_thread(tables.with_code, self.database, code)
        if not table_id:
            raise RoomError("no-code", "no table has that code")
        return table_id

    async def tables_of(self, person: str, *, lasting: bool = False) -> list[dict[str, Any]]:
        asked = self.database, person, LISTED_TABLES
        found = await asyncio.to_thread(tables.summaries_for, *asked, lasting=lasting)
        summaries = []
        for summary in found:
            try:
                find_game((fields := json.loads(summary))["game"])
                summaries.append(fields)
            except UNREADABLE as error:  # one must not hide the others
                log.error("unreadable listing", extra={"error": type(error).__name__})
        return summaries

    async def _load(self, table_id: str) -> LiveTable:
        try:
            return self._keep(await self.journal.load(table_id))
        finally:
            del self._loading[table_id]

    def _keep(self, table: Table) -> LiveTable:
        make = self._peers.share if self._peers else LiveTable
        live = self._tables[table.id] = make(table, self.journal, self.bots, self._pace)
        return live

    def _lose(self, live: LiveTable) -> None:
        if self._tables.get(live.table.id) is live:
            self._tables.pop(live.table.id).close()
            live.lost.set_result(None)

    def _notify_watchers(self) -> None:
        for live in self._tables.values():
            live.notify_watchers()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self._pace.idle / 4)
            for table_id, live in list(self._tables.items()):
                if live.unused_for() > self._pace.idle:
                    self._tables.pop(table_id).close()

    async def _purge(self) -> None:
        while self._keep_days is not None:
            since = time.time() - self._keep_days * DAY
            try:
                kept: set[str] = set()
                for spared in self.before_purge:
                    kept.update(await asyncio.to_thread(spared))
                for table_id in await asyncio.to_thread(tables.quiet, self.database, since):
                    if all(table_id not in used for used in (kept, self._tables, self._loading)):
                        self._deleting = table_id
                        if await asyncio.to_thread(tables.forget, self.database, table_id, since):
                            log.info("table deleted", extra={"table": table_id})
                await asyncio.to_thread(pads.forget_before, self.database, since)
                await asyncio.to_thread(records.forget_before, self.database, since)
            except StoreError as error:
                log.error("old tables not deleted", extra={"error": error.in_full})
            self._deleting = None
            await asyncio.sleep(DAY / 4)
