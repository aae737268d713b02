"""Kernels on a batch's masks, for either game."""

from typing import Any

from numpy.typing import NDArray

from americards.bots.compiled import kernel
from americards.bots.dice import Dice, below


@kernel
def first_illegal(masks: NDArray[Any], actions: NDArray[Any]) -> int:
    """The row of an action that its mask forbids, or -1."""
    for row in range(len(masks)):
        if not (0 <= actions[row] < masks.shape[1] and masks[row, actions[row]]):
            return row
    return -1


@kernel
def draw_legal(masks: NDArray[Any], dice: Dice, actions: NDArray[Any], legal: NDArray[Any]) -> None:
    """`legal` is room for one row's action numbers."""
    for row in range(len(masks)):
        count = 0
        for action in range(masks.shape[1]):
            legal[count] = action
            count += masks[row, action]
        actions[row] = legal[below(dice, count)]
