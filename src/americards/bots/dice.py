"""Random numbers for kernels: SplitMix64, whose whole state is one number in an array."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from americards.bots.compiled import part

Dice = NDArray[np.uint64]

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


def new_dice(rng: Random) -> Dice:
    return np.array([rng.getrandbits(64)], np.uint64)


@part
def _roll(dice: Dice) -> int:
    """32 random bits."""
    bits = dice[0] + _STEP
    dice[0] = bits
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return np.int64(bits >> np.uint64(32))  # type: ignore[return-value]


@part
def skip(dice: Dice, rolls: int) -> None:
    dice[0] += _STEP * np.uint64(rolls)


@part
def below(dice: Dice, limit: int) -> int:
    return _roll(dice) * limit >> 32


@part
def uniform(dice: Dice) -> float:
    return _roll(dice) / 4294967296.0


@part
def bell(dice: Dice) -> float:
    """Close to normal, with mean 0 and deviation 1."""
    return 2 * (uniform(dice) + uniform(dice) + uniform(dice) - 1.5)
