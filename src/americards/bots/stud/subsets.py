"""Every way to choose some cards from a pool, as bitboards in rising order."""

from americards.bots.compiled import subroutine
from americards.bots.portable import count_bits


@subroutine
def filled(chosen: int, pool: int, size: int) -> int:
    """The chosen cards and the pool's lowest, `size` in all. From none, it is the first choice."""
    for _ in range(size - count_bits(chosen)):
        chosen |= pool & -pool
        pool &= pool - 1
    return chosen


@subroutine
def next_choice(chosen: int, pool: int) -> int:
    """The next set of as many cards from the pool, and below zero after the last."""
    carried = (chosen | ~pool) + (chosen & -chosen) & pool
    return filled(carried, pool, count_bits(chosen)) if carried else -1
