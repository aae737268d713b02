"""Going round the table."""

from functools import cache
from typing import TypeVar

from americards.core.errors import AmericardsError, quote

T = TypeVar("T")


@cache
def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat once, starting at `first`."""
    return tuple((first + step) % seats for step in range(seats))


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """A copy of a tuple that has a value for each seat, with one seat's changed."""
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


def leaders(totals: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that share the highest total."""
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def check_seat(seat: int, seats: int) -> None:
    # A negative index would quietly give another player's cards.
    if not (isinstance(seat, int) and 0 <= seat < seats):
        raise AmericardsError(
            "bad-seat", f"there is no seat {quote(seat)}; this table has seats 0 to {seats - 1}"
        )
