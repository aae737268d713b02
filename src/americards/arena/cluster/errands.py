"""The functions that are sent to workers.

They are nested, so Dask sends their code and not their name. The scheduler then needs no
Americards, and a worker that has none, or another, can still say so.
"""

import asyncio
from collections.abc import Callable, Coroutine
from os import getpid
from socket import gethostname
from typing import Any

from americards.arena.cluster.edition import edition

# Nothing and a result, or an error's code and message.
Answer = tuple[str | None, Any]


def errand(name: str) -> Callable[..., Answer]:
    """Calls that function of `worker`. Whatever is ours among its arguments goes pickled."""
    ours = edition()

    def arena(*arguments: object) -> Answer:
        who = f"the worker on {gethostname()} (process {getpid()})"
        try:
            from americards.arena.cluster.edition import edition

            theirs = edition()
        except ImportError as error:
            return "wrong-version", f"{who} needs Americards {ours}: {error}"
        if theirs != ours:
            why = f"{who} has Americards {theirs}, not {ours}; install this one, and restart it"
            return "wrong-version", why

        from americards.arena.cluster import worker
        from americards.core.errors import AmericardsError

        try:
            return None, getattr(worker, name)(*arguments)
        except AmericardsError as error:
            return error.code, f"for {who}, {error}"

    return arena


def side_errand(name: str) -> Callable[..., Coroutine[None, None, Answer]]:
    """For `Client.run`, which waits for no busy thread, but would block the worker's event loop."""
    blocking = errand(name)

    async def arena(*arguments: object) -> Answer:
        return await asyncio.to_thread(blocking, *arguments)

    return arena
