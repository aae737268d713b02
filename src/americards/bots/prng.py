"""Random numbers for kernels: SplitMix64, whose whole state is one number in an array."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from americards.bots.compiled import subroutine
from americards.bots.intrinsics import nth_bit
from americards.bots.portable import count_bits

Prng = NDArray[np.uint64]

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


def new_prng(rng: Random) -> Prng:
    return np.array([rng.getrandbits(64)], np.uint64)


@subroutine
def _next(prng: Prng) -> int:
    """32 random bits."""
    bits = prng[0] + _STEP
    prng[0] = bits
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return np.int64(bits >> np.uint64(32))  # type: ignore[return-value]


@subroutine
def skip(prng: Prng, steps: int) -> None:
    prng[0] += _STEP * np.uint64(steps)


@subroutine
def below(prng: Prng, limit: int) -> int:
    return _next(prng) * limit >> 32


@subroutine
def draw(bits: int, prng: Prng) -> int:
    """One of these bits."""
    return nth_bit(bits, below(prng, count_bits(bits)))


@subroutine
def uniform(prng: Prng) -> float:
    return _next(prng) / 4294967296.0


@subroutine
def normal(prng: Prng) -> float:
    """Close to normal, with mean 0 and deviation 1."""
    return 2 * (uniform(prng) + uniform(prng) + uniform(prng) - 1.5)
