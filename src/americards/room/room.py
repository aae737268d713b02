"""All the tables. Memory is only a cache of the store."""

import asyncio
import logging
import re
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from americards.room.errors import RoomError
from americards.room.events import Event, decode
from americards.room.live import LiveTable, rows_for
from americards.room.pace import Pace
from americards.room.table import Table
from americards.store import Database, Writer

log = logging.getLogger(__name__)

_TABLE_ID = re.compile(r"[\w-]{1,32}", re.ASCII)


class Room:
    def __init__(self, database: Database, pace: Pace | None = None) -> None:
        self._database = database
        self._writer = Writer(database)
        self._pace = pace or Pace()
        self._tables: dict[str, LiveTable] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeper.cancel()
            for live in self._tables.values():
                live.close()
            await self._writer.close()
            self._database.close()

    async def open(self, events: Sequence[Event]) -> LiveTable:
        table = Table.replay(secrets.token_urlsafe(16), events)
        await self._writer.append(rows_for(table.id, 0, events))
        return self._keep(table)

    async def visit(self, table_id: str) -> LiveTable:
        live = self._tables.get(table_id) or self._keep(
            await asyncio.to_thread(self._load, table_id)
        )
        live.visit()
        return live

    def _keep(self, table: Table) -> LiveTable:
        # Two visitors may load a table at once; the first copy stays its one writer.
        return self._tables.setdefault(
            table.id, LiveTable(table, self._writer, self._load, self._pace)
        )

    def _load(self, table_id: str) -> Table:
        rows = self._database.events_of(table_id) if _TABLE_ID.fullmatch(table_id) else []
        if not rows:
            raise RoomError("no-table", "there is no such table")
        try:
            return Table.replay(table_id, [decode(row.kind, row.data) for row in rows])
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # The error's own text could name a hidden card.
            log.error("table %s cannot be read: %s", table_id, type(error).__name__)
            raise RoomError("unreadable-table", "this table's history cannot be read") from None

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self._pace.idle / 4)
            for table_id, live in list(self._tables.items()):
                if live.unwatched_for() > self._pace.idle:
                    self._tables.pop(table_id).close()
