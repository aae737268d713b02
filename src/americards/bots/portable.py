"""Functions that kernels compile, and that Python also runs as they are, without loading Numba.

NumPy adds two of its own booleans with `or`, so such code multiplies one before it adds another.
"""

from collections.abc import Callable
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., object])

# Each with whether it is inlined. `compiled` hands them to Numba as kernels are declared.
PENDING: list[tuple[Callable[..., object], bool]] = []


def portable(function: F) -> F:
    PENDING.append((function, False))
    return function


def portable_inlined(function: F) -> F:
    """For one that runs for every card."""
    PENDING.append((function, True))
    return function


# In a kernel, each of these is one instruction.


def count_bits(bits: int) -> int:
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    """64 if there is none."""
    return int(bits & -bits).bit_length() - 1 if bits else 64


def highest_bit(bits: int) -> int:
    """-1 if there is none."""
    return int(bits).bit_length() - 1
