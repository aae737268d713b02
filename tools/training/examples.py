"""The decisions that kernels note down for a network to learn from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from americards.bots.compiled import subroutine
from americards.bots.network import VALUES
from americards.bots.structs import Floats, Ints

LAYERS, OPTIONS = range(2)
NEXT_OPTION, NEXT_DECISION, SAME_OPTION = range(3)
_ROOM, _MOST_OPTIONS = 2**19, 18  # in one step, and in one decision


class Examples(NamedTuple):
    """The aim is to raise the sum of each option's weight times the log of its chance."""

    counts: Ints  # of layers and of options
    layers: NDArray[np.int32]  # the rows of the network that each hidden layer is the sum of
    options: NDArray[np.int32]  # what it follows, its layer, and its output row
    weights: Floats


def new_examples(features: int) -> Examples:
    layers, options = np.zeros((_ROOM, 1 + features), np.int32), np.zeros((_ROOM, 3), np.int32)
    return Examples(np.zeros(2, np.int64), layers, options, np.zeros(_ROOM, np.float32))


@subroutine
def has_room(examples: Examples) -> bool:
    """For one more decision."""
    return examples.counts[OPTIONS] + _MOST_OPTIONS <= _ROOM


@subroutine
def add_layer(examples: Examples, bias: int, first_row: int, features: tuple[int, ...]) -> None:
    rows = examples.layers[examples.counts[LAYERS]]
    examples.counts[LAYERS] += 1
    rows[0] = bias
    for place in range(len(features)):
        rows[1 + place] = first_row + place * VALUES + features[place]


@subroutine
def add_option(examples: Examples, first: bool, output_row: int, weight: float) -> None:
    """One that is rated from the latest layer."""
    at = examples.counts[OPTIONS]
    examples.counts[OPTIONS] += 1
    option, examples.weights[at] = examples.options[at], weight
    option[0], option[1], option[2] = first, examples.counts[LAYERS] - 1, output_row


@subroutine
def add_to_option(examples: Examples, output_row: int) -> None:
    """Add the latest layer's rating to the latest option's."""
    add_option(examples, False, output_row, 0.0)
    examples.options[examples.counts[OPTIONS] - 1, 0] = SAME_OPTION
