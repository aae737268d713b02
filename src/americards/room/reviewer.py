"""Reviews, one decision at a time, in a child process that gives way to every live table."""

import asyncio
import hashlib
import logging
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from americards.bots import warm_up
from americards.core.game import Deal, Game
from americards.core.match import Match
from americards.core.words import N_
from americards.room import metrics
from americards.room.allowance import Allowance
from americards.room.errands import Child, Done, ErrandError
from americards.room.errors import RoomError
from americards.room.kernels import Kernels

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_WAITING = 64
MOST_WAITING_EACH = 8
MOST_KEPT = 4096  # results, of a kilobyte or two each
ANSWER_SECONDS = 8  # then the caller is told to ask again, and the work goes on
UNUSED_SECONDS = 300  # then the process ends, and its memory is free again
JOB_SECONDS = 120
LOADING_SECONDS = 900  # with no cache on disk, the process must compile for itself

_WARMING_UP = N_("the expert is still warming up; the review starts in a few minutes at most")
_UNAVAILABLE = N_("this room runs without the expert, so it has no reviews")
_BUSY = N_("the expert is busy, since live tables come first")
_FAILED = N_("the expert could not judge this; try again")


class _Job(NamedTuple):
    key: bytes
    game: Game[Any, Any]
    call: tuple[Any, ...]
    client: str | None


class Reviewer:
    """The queue belongs to the event loop, and one thread waits on the process."""

    def __init__(self, kernels: Kernels) -> None:
        self.shares = Allowance(burst=600, per_second=0.25)  # seconds of processor, by client
        self._kernels = kernels
        self._kept: OrderedDict[bytes, Any] = OrderedDict()
        self._answers: dict[bytes, asyncio.Future[None]] = {}
        self._waiting: dict[str | None, deque[_Job]] = {}  # clients take turns, in this order
        self._asked = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "reviewer")
        self._task: asyncio.Task[None] | None = None
        self.child: Child | None = None
        self._loaded: set[str] = set()

    def check_ready(self, game: Game[Any, Any]) -> None:
        match self._kernels.hindrance(game):
            case "warming-up":
                raise RoomError("coach-warming-up", _WARMING_UP)
            case "unavailable":
                raise RoomError("coach-unavailable", _UNAVAILABLE)

    async def ask(
        self,
        client: str | None,
        question: Callable[..., T],
        match: Match[Any, Any],
        deal: Deal,
        *args: object,
    ) -> T:
        """`question(match, deal, *args)`, which must depend on nothing but this deal."""
        self.check_ready(match.game)
        facts = match.rules, deal.number, deal.dealer, deal.start, deal.dealt, deal.moves
        key = hashlib.sha256(repr((question.__name__, facts, args)).encode()).digest()
        if key not in self._kept:
            if key not in self._answers:
                call = (question, match._replace(earlier=(), latest=deal), deal, *args)
                self._enqueue(_Job(key, match.game, call, client))
            answered, _ = await asyncio.wait([self._answers[key]], timeout=ANSWER_SECONDS)
            if not answered:
                raise RoomError("coach-busy", _BUSY)
            if key not in self._kept:
                raise RoomError("coach-unavailable", _FAILED)
        self._kept.move_to_end(key)
        result: T = self._kept[key]
        return result

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        for answer in self._answers.values():
            answer.cancel()
        self._dismiss()
        self._thread.shutdown(wait=False)

    def _enqueue(self, job: _Job) -> None:
        own = len(self._waiting.get(job.client, ()))
        if len(self._answers) >= MOST_WAITING or own >= MOST_WAITING_EACH:
            raise RoomError("coach-busy", _BUSY)
        self._waiting.setdefault(job.client, deque()).append(job)
        self._answers[job.key] = asyncio.get_running_loop().create_future()
        metrics.REVIEWS_WAITING.set(len(self._answers))
        self._asked.set()
        self._task = self._task or asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while True:
            while self._waiting:
                client, jobs = next(iter(self._waiting.items()))
                await self._do(jobs.popleft())
                del self._waiting[client]
                if jobs:
                    self._waiting[client] = jobs
            self._asked.clear()
            try:
                await asyncio.wait_for(self._asked.wait(), UNUSED_SECONDS if self.child else None)
            except TimeoutError:
                self._dismiss()

    async def _do(self, job: _Job) -> None:
        try:
            if not (self.child and self.child.alive):
                self._dismiss()
                self.child = Child()
            if job.game.name not in self._loaded:
                began = monotonic()
                await self._run(LOADING_SECONDS, warm_up, job.game)
                self._loaded.add(job.game.name)
                took = round(monotonic() - began, 1)
                log.info("reviewer ready", extra={"game": job.game.name, "seconds": took})
            self._kept[job.key], seconds = await self._run(JOB_SECONDS, *job.call)
        except Exception as error:
            told = isinstance(error, ErrandError | OSError) and str(error)
            log.error("review failed", extra={"error": told or type(error).__name__})
            seconds = JOB_SECONDS if isinstance(error, TimeoutError) else 1
        else:
            metrics.REVIEW_SECONDS.observe(seconds)
        if job.client:
            self.shares.use(job.client, seconds)
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        self._answers.pop(job.key).set_result(None)
        metrics.REVIEWS_WAITING.set(len(self._answers))

    async def _run(self, patience: float, *call: Any) -> Done:
        assert self.child
        running = asyncio.get_running_loop().run_in_executor(self._thread, self.child.run, *call)
        try:
            return await asyncio.wait_for(running, patience)
        except TimeoutError:
            self._dismiss()
            raise

    def _dismiss(self) -> None:
        if child := self.child:
            child.kill()
            self._thread.submit(child.close)
        self.child = None
        self._loaded.clear()
