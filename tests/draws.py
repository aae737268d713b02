"""The room's chance, made the same in every run of a test.

Cards, bots' choices, ids and secrets all come from the system's randomness. Here each module that
draws gets a stream of its own instead, so that how a shuffle and a bot's move fall in time changes
neither. A room in a process of its own is not reached.
"""

import os
import random
import sys
from contextlib import contextmanager
from unittest.mock import patch

_seed = random.Random.seed


@contextmanager
def seeded(seed):
    streams = {}

    def urandom(size):
        frame = sys._getframe(1)
        while (module := frame.f_globals.get("__name__", "")) in ("random", "secrets", __name__):
            frame = frame.f_back
        if not module.startswith(("americards.", "tests.")):
            return os.urandom(size)
        if module not in streams:
            streams.setdefault(module, random.Random(f"{seed} {module}"))
        return streams[module].randbytes(size)

    def seed_from_here(rng, a=None, version=2):
        """`Random()` would ask the system itself."""
        _seed(rng, urandom(16) if a is None else a, version)

    with (
        patch.object(random, "_urandom", urandom),
        patch.object(random.Random, "seed", seed_from_here),
    ):
        yield
