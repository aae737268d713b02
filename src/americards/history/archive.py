"""Reading a person's history. No table is loaded into the room, and each is replayed only once."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from americards.core.gil import yield_gil
from americards.history.matches import FORM, PastMatch, digest, of_digest, of_table
from americards.history.pads import pads_in_history
from americards.room.errors import UNREADABLE
from americards.room.runtime.journal import table_from
from americards.room.table.state import Table
from americards.store import Database, StoreError
from americards.store.history import Digest, PlayedTable, keep_digests, tables_of
from americards.store.tables import events_of

log = logging.getLogger(__name__)

T = TypeVar("T")
TURN_SECONDS = 0.75  # of replaying for one person, before the next has a turn
# A person's matches, with those that they have through their clubs.
WithClubs = Callable[[Database, str, list[PastMatch]], list[PastMatch]]


class History(NamedTuple):
    matches: list[PastMatch]  # the most recent first
    unreadable: int
    pending: int  # tables that have yet to be replayed; ask again


class Archive:
    def __init__(self, database: Database, with_clubs: WithClubs) -> None:
        self._database, self._with_clubs = database, with_clubs
        self._turn = asyncio.Lock()
        self._broken: dict[str, int] = {}  # the version at which each would not replay

    async def work(self, job: Callable[[], T]) -> T:
        """One job at a time, so that the history never takes the threads that load tables."""
        async with self._turn:
            return await asyncio.to_thread(job)

    async def so_far(self, person: str) -> History:
        return await self.work(lambda: self._read(person))

    async def at_tables(self, person: str) -> History:
        """So far, and without scorepads and clubs' results."""
        return await self.work(lambda: self._read_tables(person))

    async def whole(self, person: str) -> History:
        while (past := await self.so_far(person)).pending:
            pass
        return past

    def note_finished(self, table: Table) -> None:
        """Spare the history a replay. It blocks."""
        self._keep([digest(table.id, table.version, of_table(table))])

    def _read(self, person: str) -> History:
        matches, unreadable, pending = self._read_tables(person)
        on_pads = list(pads_in_history(self._database, person))
        matches += (match for match in on_pads if match and match.deals)
        matches = self._with_clubs(self._database, person, matches)
        matches.sort(key=lambda match: (-match.at, match.id))
        return History(matches, unreadable + on_pads.count(None), pending)

    def _read_tables(self, person: str) -> History:
        tables = tables_of(self._database, person, FORM)
        found = dict(_digested(tables))
        due = [
            table
            for table in tables
            if table.table_id not in found and self._broken.get(table.table_id) != table.version
        ]
        pending = self._catch_up(due, found)
        # Somebody may have sat at a table and never been dealt in.
        matches = [
            match._replace(at=table.first_dealt)
            for table in tables
            if (match := found.get(table.table_id)) and any(p.key == person for p in match.players)
        ]
        return History(matches, len(tables) - len(found) - pending, pending)

    def _catch_up(self, due: list[PlayedTable], found: dict[str, PastMatch | None]) -> int:
        """Replay tables into `found` for one turn, and give how many are left."""
        until = time.monotonic() + TURN_SECONDS
        # A table in play is due at every turn, and must not keep the others waiting for ever.
        moved_on = [table for table in due if table.digested]
        new = (table for table in due if not table.digested)
        fresh = [self._replay(table, found) for table in moved_on]
        for table in new:
            fresh.append(self._replay(table, found))
            if time.monotonic() > until:
                break
        if (digests := list(filter(None, fresh))) and not self._keep(digests):
            for table in new:  # the next turn would only begin again
                self._replay(table, found)
        return len(list(new))

    def _keep(self, digests: list[Digest]) -> bool:
        try:
            keep_digests(self._database, digests)
        except StoreError as error:
            log.error("history not stored", extra={"error": error.message})
            return False
        return True

    def _replay(self, table: PlayedTable, found: dict[str, PastMatch | None]) -> Digest | None:
        try:
            rows = events_of(self._database, table.table_id)
            match = of_table(table_from(rows, yield_gil)) if rows else None
        except UNREADABLE as error:
            if not isinstance(error, StoreError):  # which may pass
                self._broken[table.table_id] = table.version
            return None
        found[table.table_id] = match
        return digest(table.table_id, len(rows), match)


def _digested(tables: list[PlayedTable]) -> Iterator[tuple[str, PastMatch | None]]:
    for table in tables:
        yield_gil()
        if table.data and table.digested == table.version:
            try:
                yield table.table_id, of_digest(table.data)
            except UNREADABLE:
                continue  # it is made again
