"""Tables to and from the store."""

import asyncio
import json
import logging
import re
import time
from collections.abc import Sequence

from americards.room import metrics
from americards.room.errors import RoomError
from americards.room.events import Event, Moved, PlayEvent, Said, decode, encode
from americards.room.history import replay
from americards.room.table import Table
from americards.store import Database, Listing, Row, Writer

log = logging.getLogger(__name__)

_TABLE_ID = re.compile(r"[\w-]{1,32}", re.ASCII)


class Journal:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._writer = Writer(database)

    async def close(self) -> None:
        await self._writer.close()
        self.database.close()

    async def save(self, table: Table, events: Sequence[Event]) -> None:
        """Store the events that have just led to `table`."""
        now, first = time.time(), table.version - len(events) + 1
        rows = [Row(table.id, at, now, *encode(event)) for at, event in enumerate(events, first)]
        routine = isinstance(events[-1], Moved | Said) and table.status != "over"
        await self._writer.append(rows, None if routine else _listing(table, events, now))
        metrics.EVENTS.inc(len(events))
        metrics.COMMIT_SECONDS.observe(time.time() - now)

    async def load(self, table_id: str) -> Table:
        return await asyncio.to_thread(self._read, table_id)

    def _read(self, table_id: str) -> Table:
        rows = self.database.events_of(table_id) if _TABLE_ID.fullmatch(table_id) else []
        if not rows:
            raise RoomError("no-table", "there is no such table")
        try:
            if rows[-1].sequence != len(rows):  # every later event would clash with a stored one
                raise LookupError
            return replay(table_id, [decode(row.kind, row.data) for row in rows])
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # The error's own text could name a hidden card.
            log.error("unreadable table", extra={"table": table_id, "error": type(error).__name__})
            raise RoomError("unreadable-table", "this table's history cannot be read") from None


def _listing(table: Table, events: Sequence[Event], now: float) -> Listing:
    match = table.match
    summary = {
        "id": table.id,
        "game": match.game.name,
        "status": table.status,
        "deal": match.latest.number if match.latest else 0,
        "players": [player.name for player in table.players if player],
        "at": now,
    }
    # A table from before there were codes has no listing to renew.
    code = table.settings.code
    same = code and all(isinstance(event, PlayEvent) for event in events)
    people = None if same else list(table.people().values())
    return Listing(table.id, code or table.id[:16], now, json.dumps(summary), people)
