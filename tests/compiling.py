"""However many workers a run has, each kernel is compiled once, and by one process at a time."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from threading import current_thread

from americards.games import GAMES
from americards.room.thinking.warmup import compile_kernels
from americards.room.thinking.worker_process import WorkerError, WorkerProcess


def fill_the_cache():
    """Before the workers start, for the commands and rooms that they will run."""

    def fill(game):
        # If it fails, so will the tests of the bots.
        with suppress(WorkerError), closing(WorkerProcess(idle=False)) as compiler:
            compiler.run(partial(compile_kernels, game))

    with ThreadPoolExecutor() as threads:
        list(threads.map(fill, GAMES.values()))


def take_turns(lock_file):
    """For any other kernel. Numba reads its cache under this lock, so only the first compiles.

    A room's threads wait for no turn, since a request would time out while another worker compiles.
    """
    from numba.core import event

    own = current_thread()

    class Turns(event.Listener):
        # SQLite's is a lock between processes that every system has.
        file, depth = sqlite3.connect(lock_file, timeout=1800, isolation_level=None), 0

        def on_start(self, _):
            if current_thread() is own:
                if not self.depth:
                    self.file.execute("BEGIN EXCLUSIVE")
                self.depth += 1

        def on_end(self, _):
            if current_thread() is own:
                self.depth -= 1
                if not self.depth:
                    self.file.execute("ROLLBACK")

    event.register("numba:compiler_lock", Turns())


if __name__ == "__main__":
    fill_the_cache()
