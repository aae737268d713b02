"""Tables to and from the store."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from americards.room import metrics
from americards.room.errors import UNREADABLE, RoomError
from americards.room.keys import could_be_id
from americards.room.table.apply_events import after, replay
from americards.room.table.events import Event, Left, Moved, PlayEvent, Said, decode, encode
from americards.room.table.state import Table
from americards.store import Database, Listing, Row, tables
from americards.store.history import note_leavers
from americards.store.writer import Writer

log = logging.getLogger(__name__)


class Journal:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._writer = Writer(database)
        # Called from a thread, once the end is stored. Nobody waits, and a call may be lost.
        self.on_match_over: list[Callable[[Table], None]] = []
        self._followers = ThreadPoolExecutor(1, thread_name_prefix="match-over")

    async def close(self) -> None:
        await self._writer.close()
        self._followers.shutdown(cancel_futures=True)
        self.database.close()

    async def save(self, table: Table, events: Sequence[Event]) -> None:
        """Store the events that have just led to `table`."""
        if any(isinstance(event, Left) for event in events) and (gone := _leavers(table)):
            # Noted first: it does no harm to someone who then stays.
            await asyncio.to_thread(note_leavers, self.database, table.id, gone)
        now, first = time.time(), table.version - len(events) + 1
        rows = [Row(table.id, at, now, *encode(event)) for at, event in enumerate(events, first)]
        routine = table.status != "over" and all(isinstance(each, Moved | Said) for each in events)
        await self._writer.append(rows, None if routine else _listing(table, events, now))
        metrics.EVENTS.inc(len(events))
        metrics.COMMIT_SECONDS.observe(time.time() - now)
        if table.status == "over":
            for follow in self.on_match_over:
                self._followers.submit(follow, table)

    async def load(self, table_id: str) -> Table:
        return await asyncio.to_thread(self._read, table_id)

    def _read(self, table_id: str) -> Table:
        rows = tables.events_of(self.database, table_id) if could_be_id(table_id) else []
        if not rows:
            raise RoomError("no-table", "there is no such table")
        return table_from(rows)


def table_from(rows: Sequence[Row], between: Callable[[], None] = lambda: None) -> Table:
    """The table that these stored events lead to. `between` is called after each."""
    table_id = rows[0].table_id
    try:
        if rows[-1].sequence != len(rows):  # every later event would clash with a stored one
            raise LookupError
        table = replay(table_id, [decode(rows[0].kind, rows[0].data)])
        for row in rows[1:]:
            table = after(table, decode(row.kind, row.data))
            between()
    except UNREADABLE as error:
        log_unreadable(table_id, error)
        raise RoomError("unreadable-table", "this table's history cannot be read") from None
    return table


def log_unreadable(table_id: str, error: Exception) -> None:
    log.error("unreadable table", extra={"table": table_id, "error": type(error).__name__})


def _leavers(table: Table) -> set[str]:
    """Those who have been dealt in, and have no seat now."""
    dealt_in = {each.person for seats in table.dealt_to for each in seats if each and each.person}
    return dealt_in - set(table.people().values())


def _listing(table: Table, events: Sequence[Event], now: float) -> Listing:
    match, daily = table.match, table.settings.daily
    summary = {
        "id": table.id,
        "game": match.game.name,
        "status": table.status,
        "deal": match.latest.number if match.latest else 0,
        "players": [player.name for player in table.players if player],
        "at": now,
        "practice": bool(table.settings.practice or (daily and daily["practice"])),
        **({"daily": daily["day"]} if daily else {}),
    }
    # A table from before there were codes has no listing to renew.
    code = table.settings.code
    same = code and all(isinstance(event, PlayEvent) for event in events)
    people = None if same else list(table.people().values())
    return Listing(table.id, code or table.id[:16], now, json.dumps(summary), people)
