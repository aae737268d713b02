"""The child process that compiles a game's kernels into the cache on disk, for a room to load."""

import os
import sys
from threading import Thread
from typing import Any

from americards.bots import warm_up
from americards.games import find_game

NO_CACHE = 73  # the exit status when there is nowhere to keep the result
NICENESS = 10


def main(game: str) -> int:
    if sys.platform != "win32":
        os.nice(NICENESS)
    try:
        if not _can_cache():
            return NO_CACHE
        Thread(target=_end_with_the_room, daemon=True).start()
        warm_up(find_game(game))
    except Exception as error:
        # The room logs the last line, and the compiler's messages have dozens.
        first_line = str(error).strip().partition("\n")[0]
        print(f"{type(error).__name__}: {first_line}", file=sys.stderr)
        return 1
    return 0


def _can_cache() -> bool:
    from americards.bots.compiled import kernel  # loads Numba, which the room may do without

    def nothing() -> None:
        pass

    probe: Any = kernel(nothing)
    return probe.stats.cache_path is not None


def _end_with_the_room() -> None:
    # The room holds the other end of this pipe, which closes however the room ends.
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
