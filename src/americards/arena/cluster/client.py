"""Tasks on a Dask cluster. Dask plays a lost worker's batches again, and they come out the same."""

import pickle
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from time import monotonic, sleep
from typing import Any
from uuid import uuid4

from distributed import Client, KilledWorker, as_completed

from americards.arena.batches import Batches
from americards.arena.cluster.errands import Answer, errand, side_errand
from americards.arena.contest import Contest, Task
from americards.arena.referee import Outcome
from americards.core.errors import AmericardsError, quote

CONNECT_SECONDS = 10.0
WORKER_SECONDS = 30.0  # for a first worker to come, or another when all are lost
_BATCH_SECONDS = 0.5
_LOOK_SECONDS = 1.0
_GRACE = 3
# Dask's client has no type annotations.
_new_client: Any = Client
_as_completed: Any = as_completed


@contextmanager
def connected(scheduler: str | Client) -> Iterator[Client]:
    """A client that is passed in stays open."""
    if isinstance(scheduler, Client):
        yield scheduler
        return
    client = _connect(scheduler)
    try:
        yield client
    finally:
        with suppress(OSError):
            client.close(timeout=_GRACE)


def _connect(address: str) -> Any:
    why = f"{quote(address)} is not a scheduler's address; write one like tcp://HOST:8786"
    if not isinstance(address, str) or not address.strip().rpartition(":")[2].isdecimal():
        raise AmericardsError("bad-scheduler", why)
    try:
        return _new_client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError, OverflowError) as error:
        raise AmericardsError("bad-scheduler", f"{why} ({error})") from None
    except (OSError, ImportError, RuntimeError) as error:
        why = f"no Dask scheduler answers at {quote(address)}: {error}"
        raise AmericardsError("no-scheduler", why) from None


def play_on(client: Any, contest: Contest, tasks: Iterator[Task]) -> Generator[Outcome, None, None]:
    """The outcomes, in the order of their tasks. Closing the generator frees the workers."""
    run, sent, play = uuid4().hex, pickle.dumps(contest), errand("play")
    batches, threads = Batches(tasks, _BATCH_SECONDS), _Threads(client)
    finished = _as_completed(loop=client.loop, with_results=True, raise_errors=False)
    busy: dict[Any, int] = {}
    try:
        threads.count()
        _check_workers(client, run, sent)
        while True:
            # Two a thread, so that the next is there when one ends.
            while len(busy) < 2 * threads.count() and (numbered := batches.take()):
                number, batch = numbered
                with _scheduler_alive(client):
                    future = client.submit(play, run, sent, pickle.dumps(batch), pure=False)
                busy[future] = number
                finished.add(future)
            yield from batches.in_order()
            if not busy:
                return
            if not finished.has_ready():
                sleep(0.01)  # Dask's own wait would not notice that the last worker is gone
            for future, answer in finished.next_batch(block=False):
                batches.hand_in(busy.pop(future), _result(future, answer))
    finally:
        for future in busy:
            future.release()
        _stop_workers(client, run)


class _Threads:
    """How many the cluster has. Workers come and go, so it is asked again now and then."""

    def __init__(self, client: Any) -> None:
        self._client, self._count, self._asked_at = client, 0, 0.0

    def count(self) -> int:
        if not self._count or monotonic() > self._asked_at + _LOOK_SECONDS:
            deadline = monotonic() + WORKER_SECONDS
            while not (count := self._ask()):
                if monotonic() > deadline:
                    raise AmericardsError("no-workers", self._why_none())
                sleep(0.2)
            self._count, self._asked_at = count, monotonic()
        return self._count

    def _ask(self) -> int:
        with _scheduler_alive(self._client):
            return sum(self._client.nthreads().values())

    def _why_none(self) -> str:
        what = "lost all its workers" if self._count else "has no workers"
        advice = f"start one with: dask worker {self._client.scheduler.address}"
        return f"the cluster {what}, and none came in {WORKER_SECONDS:g} s; {advice}"


def _check_workers(client: Any, run: str, contest: bytes) -> None:
    with _scheduler_alive(client):
        answers = client.run(side_errand("check"), run, contest, on_error="return")
    for answer in answers.values():
        # One that could not answer is lost, or fails its first batch.
        if not isinstance(answer, BaseException):
            _opened(answer)


def _stop_workers(client: Any, run: str) -> None:
    async def tell_them() -> None:
        await client.run(side_errand("stop"), run, on_error="ignore")

    # Those that do not hear it let their bots go by themselves.
    if client.status == "running":
        with suppress(OSError):
            client.sync(tell_them, callback_timeout=_GRACE)


def _result(future: Any, answer: Answer) -> Any:
    if future.cancelled():
        raise _scheduler_lost()
    if future.status != "error":
        return _opened(answer)
    error = future.exception()
    if isinstance(error, KilledWorker):
        why = "one worker after another died at the same deals; if memory ran out, give them more"
        raise AmericardsError("worker-lost", why)
    raise RuntimeError("a worker failed") from error


def _opened(answer: Answer) -> Any:
    code, content = answer
    if code:
        raise AmericardsError(code, content)
    return content


@contextmanager
def _scheduler_alive(client: Any) -> Iterator[None]:
    if client.status != "running":
        raise _scheduler_lost()
    try:
        yield
    except OSError:
        raise _scheduler_lost() from None


def _scheduler_lost() -> AmericardsError:
    return AmericardsError("no-scheduler", "the Dask scheduler has gone, or has cancelled the run")
