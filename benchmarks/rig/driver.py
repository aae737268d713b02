"""Sending moves at many tables, and timing each until the last seat has seen it."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from random import Random
from time import perf_counter

from benchmarks.rig.process import until
from benchmarks.rig.tables import SEATS, Party, choose
from benchmarks.rig.wire import Socket

PATIENCE = 60
# Only these two fields are read: parsing whole views would make the client the bottleneck.
_VERSION = re.compile(rb'"version":(\d+)')
_LEGAL = re.compile(rb'"legal":\[([^\]]*)')


@dataclass
class Run:
    seconds: float = 0
    latencies: list[float] = field(default_factory=list)
    lateness: list[float] = field(default_factory=list)  # of the client, behind its schedule
    starved: int = 0  # how often a move was due and no table had one to make


class _Table:
    def __init__(self, driver: "Driver") -> None:
        self.sockets = [Socket(partial(self._hear, seat)) for seat in range(SEATS)]
        self._driver = driver
        self._seen = [0] * SEATS
        self._offer: tuple[int, int, bytes] | None = None  # seat, version and legal moves
        self._moved_from = 0
        self._sent_at: float | None = None
        self._is_ready = False

    def move(self, rng: Random) -> None:
        assert self._offer
        seat, self._moved_from, legal = self._offer
        move = choose(legal[1:-1].decode().split('","'), rng)
        self._offer, self._is_ready, self._sent_at = None, False, perf_counter()
        self.sockets[seat].move(self._moved_from, move)

    def _hear(self, seat: int, frame: bytes) -> None:
        if frame.startswith(b'{"answer"'):
            if b'"ok":true' not in frame:
                self._driver.refusals.append(frame)
            return
        numbered, legal = _VERSION.search(frame), _LEGAL.search(frame)
        assert numbered
        assert legal
        version = self._seen[seat] = int(numbered[1])
        if legal[1] and version > self._moved_from:
            self._offer = seat, version, legal[1]
        if min(self._seen) <= self._moved_from:
            return
        if self._offer and not self._is_ready:
            self._is_ready = True
            self._driver.ready.append(self)
        if self._sent_at is not None:
            took, self._sent_at = perf_counter() - self._sent_at, None
            self._driver.arrived(took)


class Driver:
    def __init__(self) -> None:
        self.ready: list[_Table] = []
        self.refusals: list[bytes] = []
        self._sockets: list[Socket] = []
        self._rng = Random(1)
        self._run = Run()
        self._in_flight = self._keep_in_flight = 0
        self._settled = asyncio.Event()

    async def connect(self, port: int, parties: Sequence[Party], *others: int) -> None:
        """Open everyone's socket, a few tables at a time, and wait for the first views.

        With other ports, each table's people are dealt round them all.
        """
        ports = cycle([port, *others])
        for count, party in enumerate(parties, len(self.ready) + 1):
            for socket, person in zip(_Table(self).sockets, party.people, strict=True):
                await socket.connect(next(ports), party.table_id, person)
                self._sockets.append(socket)
            if not count % 50:
                await self._await_ready(count)
        await self._await_ready(len(self._sockets) // SEATS)

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()

    async def open_loop(self, rate: float, seconds: float) -> Run:
        """Moves at random moments, `rate` a second, however slowly the server answers."""
        run = self._run = Run()
        began = perf_counter()
        for offset in sorted(self._rng.uniform(0, seconds) for _ in range(round(rate * seconds))):
            due = began + offset
            await asyncio.sleep(due - perf_counter())
            run.lateness.append(max(0, perf_counter() - due))
            self._move()
        return await self._finish(began)

    async def closed_loop(self, in_flight: int, seconds: float) -> Run:
        """Keep this many moves under way, each at a table of its own."""
        self._run, self._keep_in_flight, began = Run(), in_flight, perf_counter()
        while perf_counter() < began + seconds:
            self._top_up()
            await asyncio.sleep(0.05)
        self._keep_in_flight = 0
        return await self._finish(began)

    async def one_move(self) -> float:
        self._run = Run()
        self._move()
        return (await self._finish(0)).latencies[0]

    def arrived(self, took: float) -> None:
        self._run.latencies.append(took)
        self._in_flight -= 1
        self._top_up()
        if not self._in_flight:
            self._settled.set()

    def _top_up(self) -> None:
        while self._in_flight < self._keep_in_flight and self._move():
            pass

    def _move(self) -> bool:
        ready = self.ready
        if not ready:
            self._run.starved += 1
            return False
        at = self._rng.randrange(len(ready))
        ready[at], ready[-1] = ready[-1], ready[at]
        ready.pop().move(self._rng)
        self._in_flight += 1
        self._settled.clear()
        return True

    async def _await_ready(self, tables: int) -> None:
        if not await until(lambda: len(self.ready) >= tables, PATIENCE):
            raise RuntimeError("some sockets were never sent a view")

    async def _finish(self, began: float) -> Run:
        """Wait for the slowest moves too. A run that lost any gives no figures."""
        try:
            if self._in_flight:
                await asyncio.wait_for(self._settled.wait(), PATIENCE)
        except TimeoutError:
            lost = f"{self._in_flight} moves never reached every seat"
            raise RuntimeError(f"{lost}; refusals: {self.refusals[:3]}") from None
        self._run.seconds = perf_counter() - began
        if closed := sum(socket.closed.is_set() for socket in self._sockets):
            raise RuntimeError(f"the server closed {closed} sockets")
        return self._run
