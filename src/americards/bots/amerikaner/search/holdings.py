"""The traits of a holding in one suit, whose fitted weights make up a hand's merit."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import ALL_RANKS, RANKS
from americards.bots.amerikaner.kernels.merit import MERIT

_LONGEST = 9
_SCALARS = ("joker", "base", "usual", "slope", "gain")


@cache
def traits() -> NDArray[np.float32]:
    """A row for each of the 8,192 holdings."""
    holdings = np.arange(ALL_RANKS + 1)
    held = holdings[:, None] >> np.arange(RANKS) & 1
    length, honours = held.sum(axis=1), holdings >> RANKS - 3
    columns = [
        held[:, -3:],
        held[:, -4],
        held[:, -5],
        held[:, 0],  # a two may win when led
        held[:, :-5] @ np.arange(RANKS - 5) / 8,
        length,
        np.cumprod(held[:, ::-1], axis=1)[:, 3:6],  # long runs from the ace
        np.eye(_LONGEST + 1)[np.minimum(length, _LONGEST)],
        np.eye(7 * 8)[np.minimum(length, 6) * 8 + honours],
    ]
    return np.column_stack(columns).astype(np.float32)


def merits_from(weights: NDArray[Any]) -> NDArray[Any]:
    """A merit for each row of weights: for side suits, for trumps, and the single numbers."""
    size = traits().shape[1]
    merits = np.zeros(len(weights), MERIT)
    # Summed by NumPy itself, as a matrix product's rounding depends on the processor.
    merits["side"] = (weights[:, None, :size] * traits()).sum(axis=2)
    merits["trump"] = (weights[:, None, size : 2 * size] * traits()).sum(axis=2)
    for place, name in enumerate(_SCALARS):
        merits[name] = weights[:, 2 * size + place]
    return merits
