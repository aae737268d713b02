"""Getting the policies and then the kernels ready while people play.

Compiling holds the GIL, so a child process does it, and the room then loads the result from disk.
"""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from functools import partial
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from time import monotonic
from typing import Literal

from americards.bots import bot_levels, searches, warm_up
from americards.core.game import Game
from americards.games import GAMES
from americards.room.errors import RoomError
from americards.room.thinking.stand_ins import load_policy
from americards.room.thinking.worker_process import WorkerError, WorkerProcess

log = logging.getLogger(__name__)

SearchUnavailable = Literal["warming-up", "unavailable"]

_CACHE = "NUMBA_CACHE_DIR"
_NO_CACHE = "no folder for the cache can be written"


class Warmup:
    def __init__(self, *, wanted: bool) -> None:
        games = [g for g in GAMES.values() if any(searches(g, level) for level in bot_levels(g))]
        self._games, self._wanted = games, wanted
        self._unavailable: dict[str, SearchUnavailable | None] = {
            game.name: "warming-up" if wanted else "unavailable" for game in games
        }
        self._lock = Lock()  # so that no child is started, and no news sent, after `close`
        self._compiler: WorkerProcess | None = None
        self._closed = False

    def why_unavailable(self, game: Game) -> SearchUnavailable | None:
        """Why this game's bots cannot search just now."""
        return self._unavailable.get(game.name)

    def require(self, game: Game, warming_up: str, unavailable: str) -> None:
        """Refuse the coach's work, with one of these messages, unless it can search."""
        match self.why_unavailable(game):
            case "warming-up":
                raise RoomError("coach-warming-up", warming_up)
            case "unavailable":
                raise RoomError("coach-unavailable", unavailable)

    def start(self, on_change: Callable[[], object]) -> None:
        """Returns at once. `on_change` is called from another thread."""
        Thread(target=self._prepare, args=[on_change], name="warmup", daemon=True).start()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._compiler:
                self._compiler.close()

    def _prepare(self, on_change: Callable[[], object]) -> None:
        for game in self._games:
            load_policy(game)
        for game in self._games if self._wanted else ():
            began = monotonic()
            if (failure := self._load(game, nullcontext())) == _NO_CACHE:
                advice = {"advice": f"set {_CACHE} to a folder that can be written"}
                log.warning("no cache, so kernels compile at every start", extra=advice)
                failure = self._load(game, _temporary_cache())
            with self._lock:
                if self._closed:
                    return
                if failure:
                    facts = {"game": game.name, "error": failure}
                    log.error("kernels not compiled, so bots play without a search", extra=facts)
                else:
                    took = round(monotonic() - began, 1)
                    log.info("bots ready", extra={"game": game.name, "seconds": took})
                self._unavailable[game.name] = "unavailable" if failure else None
                on_change()

    def _load(self, game: Game, cache: AbstractContextManager[None]) -> str | None:
        """Gives what went wrong."""
        try:
            with cache:
                with self._lock:
                    if self._closed:
                        return "the room has closed"
                    # An idle one might never finish on a busy machine.
                    self._compiler = WorkerProcess("compiler", idle=False)
                with closing(self._compiler) as compiler:
                    failure, _ = compiler.run(partial(compile_kernels, game))
                if not failure:
                    warm_up(game)
        except Exception as error:
            return str(error) if isinstance(error, WorkerError) else _in_brief(error)
        return failure


def compile_kernels(game: Game) -> str | None:
    """Fill the cache on disk, in the child. Gives what went wrong."""
    try:
        from americards.bots.kernel_cache import cache_folder  # loads Numba; a room may do without

        if cache_folder("americards") is None:
            return _NO_CACHE
        warm_up(game)
    except Exception as error:
        return _in_brief(error)
    return None


def _in_brief(error: Exception) -> str:
    first_line = str(error).strip().partition("\n")[0]  # the compiler's messages have dozens
    return f"{type(error).__name__}: {first_line}"


@contextmanager
def _temporary_cache() -> Iterator[None]:
    """For this process and its children."""
    usual = os.environ.get(_CACHE)
    with TemporaryDirectory(prefix="americards-") as folder:
        os.environ[_CACHE] = folder
        try:
            yield
        finally:
            if usual is None:
                del os.environ[_CACHE]
            else:
                os.environ[_CACHE] = usual
