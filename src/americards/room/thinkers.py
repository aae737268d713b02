"""The threads that searches run in. The more are waiting, the less each may think."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from americards.core.machine import cores
from americards.room import metrics
from americards.room.allowance import Allowance
from americards.room.pace import Pace

T = TypeVar("T")

MOST_THREADS = 4  # a search's Python holds the GIL, and the event loop needs its turns
WAITING_PER_THREAD = 7  # which leaves each an eighth of its effort
LEAST_SECONDS_SHARE = 0.25


class Budget(NamedTuple):
    effort: float
    seconds: float


class BusyError(Exception):
    """No thread was free in time, so the work was never begun."""


class _Job(NamedTuple):
    work: Callable[[Budget], Any]
    client: str | None
    answer: "asyncio.Future[Any]"


def usual_threads() -> int:
    """One core is left to the event loop."""
    return max(1, min(cores() - 1, MOST_THREADS))


class Thinkers:
    """The queue belongs to the event loop. A thread is handed only the work and its budget."""

    def __init__(self, pace: Pace, effort: float) -> None:
        self.shares = Allowance(burst=120, per_second=0.5)  # seconds of search, by client
        self._pace, self._effort, self._threads = pace, effort, usual_threads()
        self._pool = ThreadPoolExecutor(self._threads, "thinker")
        self._waiting: deque[_Job] = deque()
        self._running: set[asyncio.Future[Any]] = set()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def run(self, work: Callable[[Budget], T], client: str | None) -> T:
        """The result of `work`; `BusyError`; or `TimeoutError` if it overruns by far."""
        # Whoever has had their share may still use a free thread, but may not queue for one.
        greedy = client is not None and self.shares.wait(client, 0) > 0
        places = 0 if greedy else WAITING_PER_THREAD * self._threads
        if len(self._running) == self._threads and self.waiting >= places:
            raise BusyError
        loop, pace = asyncio.get_running_loop(), self._pace
        job = _Job(work, None if greedy else client, loop.create_future())
        self._waiting.append(job)
        self._start_next()
        patience = loop.call_later(pace.search_queue, self._turn_away, job)
        try:
            async with asyncio.timeout(pace.search_queue + 2 * pace.search):
                result: T = await job.answer
                return result
        finally:
            patience.cancel()
            if job in self._waiting:
                self._waiting.remove(job)

    def close(self) -> None:
        """Without waiting: a search under way ends by its own clock, and nobody hears of it."""
        for job in list(self._waiting):
            self._turn_away(job)
        for thread in self._running:
            thread.cancel()
        self._pool.shutdown(wait=False)

    def _turn_away(self, job: _Job) -> None:
        if job in self._waiting and not job.answer.done():
            self._waiting.remove(job)
            job.answer.set_exception(BusyError())

    def _start_next(self) -> None:
        while self._waiting and len(self._running) < self._threads:
            job = self._waiting.popleft()
            if job.answer.done():  # its caller has just given up
                continue
            # Thus a thread's whole queue takes about as long as one full search.
            share = 1 / (1 + self.waiting / self._threads)
            seconds = self._pace.search * max(share, LEAST_SECONDS_SHARE)
            budget = Budget(self._effort * share, seconds)
            metrics.SEARCH_EFFORT.observe(budget.effort)
            began, loop = monotonic(), asyncio.get_running_loop()
            thread = loop.run_in_executor(self._pool, job.work, budget)
            self._running.add(thread)
            thread.add_done_callback(partial(self._finished, job, began))

    def _finished(self, job: _Job, began: float, thread: "asyncio.Future[Any]") -> None:
        self._running.remove(thread)
        if thread.cancelled():
            job.answer.cancel()
            return
        spent, error = monotonic() - began, thread.exception()
        metrics.SEARCH_SECONDS.observe(spent)
        if job.client:
            self.shares.use(job.client, spent)
        if not job.answer.done():
            if error:
                job.answer.set_exception(error)
            else:
                job.answer.set_result(thread.result())
        self._start_next()
