"""A search's time limit."""

from collections.abc import Callable
from time import monotonic

Late = Callable[[], bool]  # says whether the time is up


def clock(seconds: float | None) -> Late:
    deadline = None if seconds is None else monotonic() + seconds
    return lambda: deadline is not None and monotonic() >= deadline
