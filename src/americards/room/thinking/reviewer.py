"""Reviews, one decision at a time, in a child process that gives way to every live table.

A decision that turns out slow keeps that process, and the others go on in another.
"""

import asyncio
import hashlib
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import inf
from time import monotonic
from typing import Any, TypeVar

from cachetools import LRUCache

from americards.bots import warm_up
from americards.core.game import Deal, Game
from americards.core.match import Match
from americards.core.words import N_
from americards.room import metrics
from americards.room.errors import RoomError
from americards.room.thinking.warmup import Warmup
from americards.room.thinking.worker_process import OverrunError, WorkerError, WorkerProcess
from americards.room.token_bucket import TokenBucket

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_WAITING = 64
MOST_WAITING_EACH = 8
MOST_KEPT = 4096  # results, of a kilobyte or two each
ANSWER_SECONDS = 8  # then the caller is told to ask again, and the work goes on
UNUSED_SECONDS = 300  # then the process ends, and its memory is free again
MOST_PROCESSES = 3  # of about 200 MB each; one client's decisions get all but one
SLOW_SECONDS = 2
WORK_SECONDS = 30  # of the processor; a usual decision takes a hundredth of it
JOB_SECONDS = 120  # by the clock
LOADING_SECONDS = 900  # with no cache on disk, the process must compile for itself

_WARMING_UP = N_("the expert is still warming up; the review starts in a few minutes at most")
_UNAVAILABLE = N_("this room runs without the expert, so it has no reviews")
_BUSY = N_("the expert is busy, since live tables come first")
_FAILED = N_("the expert could not judge this; try again")
_TOO_HARD = N_("this takes the expert too long to judge")
_GIVEN_UP = object()  # kept as a result, so that it is not tried again


class _Worker(WorkerProcess):
    """With the thread that waits on it, and the games that it has loaded."""

    def __init__(self) -> None:
        super().__init__()
        self._loaded: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "reviewer")

    async def load(self, game: Game) -> None:
        if game.name not in self._loaded:
            began = monotonic()
            await self.ask(partial(warm_up, game), LOADING_SECONDS)
            self._loaded.add(game.name)
            took = round(monotonic() - began, 1)
            log.info("reviewer ready", extra={"game": game.name, "seconds": took})

    async def ask(self, call: Callable[[], T], wait: float, limit: float = inf) -> tuple[T, float]:
        running = asyncio.wrap_future(self._thread.submit(self.run, call, limit))
        return await asyncio.wait_for(running, wait)

    def dismiss(self) -> None:
        """`close` without the wait, which can be long at the lowest priority."""
        self.kill()
        self._thread.submit(self.close)
        self._thread.shutdown(wait=False)


@dataclass(eq=False)
class _Job:
    key: bytes
    deal: str
    game: Game
    call: Callable[[], object]
    client: str | None
    worker: _Worker | None = None
    slow: bool = False

    def end_worker(self) -> None:
        if self.worker:
            self.worker.dismiss()
        self.worker = None


class Reviewer:
    """The queue belongs to the event loop."""

    def __init__(self, warmup: Warmup) -> None:
        self.shares = TokenBucket(burst=600, per_second=0.25)  # seconds of processor, by client
        self._warmup = warmup
        self._kept = LRUCache[bytes, Any](MOST_KEPT)
        self._answers: dict[bytes, asyncio.Future[None]] = {}
        self._waiting: dict[str | None, deque[_Job]] = {}  # clients take turns, in this order
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._idle: _Worker | None = None
        self._busy: dict[_Job, asyncio.Task[None]] = {}

    @property
    def children(self) -> list[WorkerProcess]:
        return [each for each in (self._idle, *(job.worker for job in self._busy)) if each]

    def check_ready(self, game: Game) -> None:
        self._warmup.require(game, _WARMING_UP, _UNAVAILABLE)

    async def ask(
        self,
        client: str | None,
        question: Callable[..., T],
        match: Match,
        deal: Deal,
        *args: object,
    ) -> T:
        """`question(match, deal, *args)`, which must depend on nothing but this deal."""
        self.check_ready(match.game)
        facts = repr((deal.rewind(), deal.moves))
        key = hashlib.sha256(repr((question.__name__, facts, args)).encode()).digest()
        if key not in self._kept:
            if key not in self._answers:
                call = partial(question, match._replace(earlier=(), latest=deal), deal, *args)
                self._enqueue(_Job(key, facts, match.game, call, client))
            answered, _ = await asyncio.wait([self._answers[key]], timeout=ANSWER_SECONDS)
            if not answered:
                raise RoomError("coach-busy", _BUSY)
            if key not in self._kept:
                raise RoomError("coach-unavailable", _FAILED)
        result: T = self._kept[key]
        if result is _GIVEN_UP:
            raise RoomError("coach-unavailable", _TOO_HARD)
        return result

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        for answer in self._answers.values():
            answer.cancel()
        for job, task in self._busy.items():
            task.cancel()
            job.end_worker()
        self._end_idle()

    def _enqueue(self, job: _Job) -> None:
        own = len(self._waiting.get(job.client, ()))
        if len(self._answers) >= MOST_WAITING or own >= MOST_WAITING_EACH:
            raise RoomError("coach-busy", _BUSY)
        self._waiting.setdefault(job.client, deque()).append(job)
        self._answers[job.key] = asyncio.get_running_loop().create_future()
        metrics.REVIEWS_WAITING.set(len(self._answers))
        self._changed.set()
        self._task = self._task or asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while True:
            self._changed.clear()
            has_room = len(self._busy) < MOST_PROCESSES and all(each.slow for each in self._busy)
            if has_room and (job := self._take_next()):
                job.worker, self._idle = self._idle, None
                self._busy[job] = asyncio.create_task(self._do(job))
            try:
                async with asyncio.timeout(UNUSED_SECONDS if self._idle else None):
                    await self._changed.wait()
            except TimeoutError:
                self._end_idle()

    def _take_next(self) -> _Job | None:
        """A slow decision holds up the rest of its own deal, which is likely to be slow too."""
        for client, jobs in self._waiting.items():
            if sum(slow.client == client for slow in self._busy) >= MOST_PROCESSES - 1:
                continue
            for job in jobs:
                if all(slow.deal != job.deal for slow in self._busy):
                    jobs.remove(job)
                    return job
        return None

    async def _do(self, job: _Job) -> None:
        seconds = await self._work(job)
        if job.client:
            self.shares.use(job.client, seconds)
        self._answers.pop(job.key).set_result(None)
        metrics.REVIEWS_WAITING.set(len(self._answers))
        if jobs := self._waiting.pop(job.client, None):
            self._waiting[job.client] = jobs
        del self._busy[job]
        if self._idle:
            job.end_worker()
        else:
            self._idle = job.worker
        self._changed.set()

    async def _work(self, job: _Job) -> float:
        """Keep the job's result, if it has one, and give the seconds to charge for it."""

        def turn_slow() -> None:
            job.slow = True
            self._changed.set()

        try:
            if not (job.worker and job.worker.alive):
                job.end_worker()
                job.worker = _Worker()
            await job.worker.load(job.game)
            timer = asyncio.get_running_loop().call_later(SLOW_SECONDS, turn_slow)
            try:
                result, seconds = await job.worker.ask(job.call, JOB_SECONDS, WORK_SECONDS)
            finally:
                timer.cancel()
        except Exception as error:
            told = isinstance(error, WorkerError | OSError) and str(error)
            log.error("review failed", extra={"error": told or type(error).__name__})
            if isinstance(error, OverrunError):
                self._kept[job.key] = _GIVEN_UP
            if not isinstance(error, TimeoutError | OverrunError):
                return 1
            job.end_worker()
            return WORK_SECONDS
        self._kept[job.key] = result
        metrics.REVIEW_SECONDS.observe(seconds)
        return seconds

    def _end_idle(self) -> None:
        if self._idle:
            self._idle.dismiss()
        self._idle = None
