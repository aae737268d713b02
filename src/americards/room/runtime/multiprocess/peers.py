"""This process among the others. It has one loop that tells the database, and one that hears it.

Each loop does all that has come up since its last round at once, so a busy room makes larger
rounds and not more of them.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import inf
from time import monotonic
from typing import TypeVar, TypeVarTuple

from americards.room import metrics
from americards.room.errors import UNREADABLE
from americards.room.pace import Pace
from americards.room.runtime.journal import Journal, log_unreadable
from americards.room.runtime.multiprocess.mailbox import Mailbox
from americards.room.runtime.multiprocess.shared_table import SharedTable
from americards.room.table.events import Erased
from americards.room.table.state import Table
from americards.room.thinking.bots import Bots
from americards.store import Database, StoreError
from americards.store.postgres.coordination import Coordination, News
from americards.store.postgres.database import Postgres

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")
_NOTED = 0  # in a notice, for a version: the table's notes or its driver have changed


class Peers:
    def __init__(self, store: Database, pace: Pace, on_lost: Callable[[SharedTable], None]) -> None:
        assert isinstance(store, Postgres)
        self._coordination, self._pace, self._on_lost = Coordination(store.address), pace, on_lost
        self._mail = Mailbox[SharedTable](self._coordination.me)
        self._tables = self._mail.tables
        self._claims: set[str] = set()
        self._next_beat, self._cut_off = -inf, False
        self._loops: list[asyncio.Task[None]] = []
        self._teller = ThreadPoolExecutor(1, "telling")
        self._hearer = ThreadPoolExecutor(1, "hearing")

    def share(self, table: Table, journal: Journal, bots: Bots, pace: Pace) -> SharedTable:
        return SharedTable(table, journal, bots, pace, self._mail)

    async def start(self) -> None:
        loop = asyncio.get_running_loop()

        def soon(call: Callable[[*Args], None], *args: *Args) -> None:
            with suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(call, *args)

        metrics.DRIVEN.set_function(lambda: sum(each.drives for each in self._tables.values()))
        await self._tell()
        self._coordination.listen(lambda new: soon(self._noticed, new), lambda: soon(self._wake))
        self._loops = [asyncio.create_task(each) for each in (self._telling(), self._hearing())]

    async def close(self) -> None:
        """Hand the tables over at once, so that nobody waits for the lease to end."""
        self._mail.closed = True
        self._mail.to_tell.set()
        self._mail.to_hear.set()
        await asyncio.gather(*self._loops)
        notices = [(table_id, _NOTED) for table_id in {*self._tables, *self._mail.dropped}]
        with suppress(StoreError):
            await _in(self._teller, self._coordination.leave)
            await _in(self._teller, self._coordination.notify, notices)
        self._coordination.close()
        self._teller.shutdown()
        self._hearer.shutdown()

    def _noticed(self, notices: list[tuple[str, int]]) -> None:
        for table_id, version in notices:
            held = self._tables.get(table_id)
            if held and (version == _NOTED or version > held.table.version):
                self._mail.want(table_id)

    def _wake(self) -> None:
        self._next_beat = -inf
        self._mail.to_tell.set()

    async def _telling(self) -> None:
        while not self._mail.closed:
            with suppress(TimeoutError):
                async with asyncio.timeout(max(0, self._next_beat - monotonic())):
                    await self._mail.to_tell.wait()
            self._mail.to_tell.clear()
            await self._tell()

    async def _tell(self) -> None:
        try:
            if monotonic() >= self._next_beat:
                await self._beat()
            if self._mail.has_lease:
                await self._report()
        except Exception as error:
            self._failed(error)

    def _failed(self, error: Exception) -> None:
        """A process that cannot tell or hear must not drive. The next beat starts afresh."""
        self._step_down()
        if not isinstance(error, StoreError):
            log.error("round failed", exc_info=error)
        elif not self._cut_off:
            log.error("database lost", extra={"error": error.in_full})
        self._cut_off = True
        for table in self._tables.values():  # nobody drives, so no duty fails and says so
            table.set_stalled("store" if isinstance(error, StoreError) else "fault")

    async def _beat(self) -> None:
        """Renew the lease, and read every table, which makes up for any notice that was missed."""
        pace, began = self._pace, monotonic()
        self._next_beat = began + pace.beat
        if not (self._mail.has_lease and await self._renew() and self._mail.has_lease):
            self._step_down()
            await _in(self._teller, self._coordination.enter, pace.lease)
            if not await self._renew():
                return
            self._mail.noted.update(self._tables)
        self._mail.lease_ends = began + pace.lease - pace.beat
        if self._cut_off:
            log.info("database back")
            for table in self._tables.values():
                table.set_stalled(None)
        self._cut_off = False
        self._mail.want(*self._tables)

    async def _renew(self) -> bool:
        before = monotonic()
        now = await _in(self._teller, self._coordination.renew, self._pace.lease)
        if now is not None:  # the database read its clock somewhere in between
            self._mail.ahead = min(max(self._mail.ahead, now - monotonic()), now - before)
        return now is not None

    def _step_down(self) -> None:
        self._mail.lease_ends = -inf
        self._claims.clear()
        for table in self._tables.values():
            table.step_down()

    async def _report(self) -> None:
        coordination, mail, tables = self._coordination, self._mail, self._tables
        notes = {id_: mail.write_note(tables[id_].tell()) for id_ in mail.noted if id_ in tables}
        claims = {id_: tables[id_] for id_ in self._claims if id_ in tables}
        dropped = mail.dropped
        notices = [*mail.moved.items(), *((id_, _NOTED) for id_ in {*notes, *dropped})]
        mail.noted, self._claims, mail.dropped, mail.moved = set(), set(), set(), {}

        def report() -> list[str]:
            coordination.withdraw(dropped)
            coordination.post(notes)
            won = coordination.claim(claims)
            coordination.notify(notices)
            return won

        if notices or claims:
            for table_id in await _in(self._teller, report):
                claims[table_id].take_over()

    async def _hearing(self) -> None:
        mail = self._mail
        while mail.waiting or not mail.closed:
            await mail.to_hear.wait()
            mail.to_hear.clear()
            wanted, waiting, mail.wanted, mail.waiting = mail.wanted, mail.waiting, set(), []
            failure = None
            try:
                await self._hear({id_: self._tables[id_] for id_ in wanted if id_ in self._tables})
            except Exception as error:
                self._failed(error)
                failure = error
            for heard in (each for each in waiting if not each.cancelled()):
                if failure:
                    heard.set_exception(failure)
                else:
                    heard.set_result(None)

    async def _hear(self, tables: dict[str, SharedTable]) -> None:
        versions = {table_id: held.table.version for table_id, held in tables.items()}
        found = await _in(self._hearer, self._coordination.read, versions) if versions else {}
        for table_id, news in found.items():
            if (table := tables[table_id]) is not self._tables.get(table_id):
                continue
            # Behind memory, it has been deleted, or the database restored from a backup.
            is_behind = news.version < versions[table_id]
            is_rewritten = any(kind == Erased.__name__ for _, kind, _ in news.events)
            if is_behind or is_rewritten or not _takes(table, news):
                self._on_lost(table)
            elif news.driver is None or (news.driver == self._mail.me and not table.claimed):
                self._claims.add(table_id)
                self._mail.to_tell.set()


def _takes(table: SharedTable, news: News) -> bool:
    try:
        table.hear(news)
    except UNREADABLE as error:
        log_unreadable(table.table.id, error)
        return False
    return True


async def _in(thread: ThreadPoolExecutor, call: Callable[[*Args], T], *args: *Args) -> T:
    return await asyncio.get_running_loop().run_in_executor(thread, call, *args)
