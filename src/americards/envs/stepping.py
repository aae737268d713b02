"""The kernels of a batch that are the same for every game. Importing this loads Numba."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from americards.bots.compiled import kernel
from americards.bots.intrinsics import assign
from americards.bots.prng import Prng, below
from americards.bots.structs import Floats, Ints, Struct, Structs

S = TypeVar("S", bound=Struct)  # what all of a batch's tables share
T = TypeVar("T", bound=Struct)  # one table
Starts = Any  # a record with a field for each part of an observation: where it starts
Masks = NDArray[np.int8]


def stepper(
    act: Callable[[S, T, int, Floats], bool],
    deal: Callable[[S, T, Prng], None],
    observe: Callable[[S, T, Starts, Floats, Masks], int],
) -> Callable[..., None]:
    """A game's kernel, from its subroutines for one table.

    `act` says whether the deal is over, and then writes the rewards. `observe` gives the turn.
    """

    def advance(
        setup: S,
        at: Starts,
        blanks: Structs,
        tables: Structs,
        prng: Prng,
        actions: Ints,
        observations: Floats,
        masks: Masks,
        turns: Ints,
        rewards: Floats,
        done: NDArray[np.bool_],
    ) -> None:
        """An action below zero deals anew."""
        for row in range(len(tables)):
            table = tables[row]
            if actions[row] >= 0:
                done[row] = act(setup, table, actions[row], rewards[row])
            if done[row] or actions[row] < 0:
                assign(table, blanks[0])
                deal(setup, table, prng[row : row + 1])
            turns[row] = observe(setup, table, at, observations[row], masks[row])

    advance.__module__ = deal.__module__  # or two games' compiled code could get one name
    return kernel(advance)


class Tables:
    """A stepper with its tables. `blanks` has one table, as it is before a deal."""

    def __init__(
        self,
        advance: Callable[..., None],
        setup: Struct,
        starts: Mapping[str, int],
        blanks: Structs,
        size: int,
    ) -> None:
        at = np.array([tuple(starts.values())], [(name, "i8") for name in starts])[0]
        self.rows = np.zeros(size, blanks.dtype)
        self.advance = partial(advance, setup, at, blanks, self.rows)


@kernel
def first_illegal(masks: Masks, actions: Ints) -> int:
    """The row of an action that its mask forbids, or -1."""
    for row in range(len(masks)):
        if not (0 <= actions[row] < masks.shape[1] and masks[row, actions[row]]):
            return row
    return -1


@kernel
def draw_legal(masks: Masks, prng: Prng, actions: Ints, legal: Ints) -> None:
    """`legal` is room for one row's action numbers."""
    for row in range(len(masks)):
        count = 0
        for action in range(masks.shape[1]):
            legal[count] = action
            count += masks[row, action]
        actions[row] = legal[below(prng, count)]
