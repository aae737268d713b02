"""What a running room asks of the operating system."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

_STOPS = (signal.SIGINT, signal.SIGTERM)
# macOS reports no hard limit, and then refuses anything above its own.
_OPEN_FILES = (1_048_576, 65_536, 10_240)


def on_stop(handler: Callable[[int, FrameType | None], object]) -> None:
    for number in _STOPS:
        signal.signal(number, handler)


@contextmanager
def stoppable() -> Iterator[None]:
    """Either signal ends the block quietly, with its clean-up done."""
    before = {number: signal.getsignal(number) for number in _STOPS}
    on_stop(signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def raise_file_limit() -> int | None:
    """Each socket is an open file, and the usual limit is 256 or 1,024. Gives the new one."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return None
    for most in _OPEN_FILES:
        wanted = max(soft, most if hard == resource.RLIM_INFINITY else min(most, hard))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
    return soft


def calm_collector() -> None:
    """A full collection walks every socket's objects while all the tables wait, so make it rare.

    Young collections must be frequent to be short. A move frees about as much as it makes, and
    only the difference counts towards a threshold, so at the usual ones the young pile up.
    """
    gc.collect()
    gc.freeze()  # the modules and the application, which last as long as the process
    gc.set_threshold(200, 1, 5000)
