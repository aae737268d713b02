"""The bots' small networks, and their files. A byte for each weight plays as well as four."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Network = NDArray[np.float32]
WIDTH = 32  # numbers in a row of weights
VALUES = 64  # rows for each feature: one for each value that it can take
# A block rates one kind of move. It has a row of biases, a row for each output, and then each
# feature's rows, which begin at FEATURES if there is one output.
BIAS, OUTPUT, FEATURES = range(3)


def dequantize(arrays: Mapping[str, NDArray[np.number]], rows: int, game: str) -> Network:
    # Kernels do not check their indexes.
    if arrays["levels"].shape != (rows, WIDTH):
        raise ValueError(f"the network has other features; run python -m tools.training.{game}")
    return np.asarray(arrays["levels"] * arrays["scales"].astype(np.float32))


def block_size(features: int, first: int = FEATURES) -> int:
    return first + features * VALUES


def hidden_layer(
    network: Network, block: ArrayLike, features: ArrayLike, first: int = FEATURES
) -> NDArray[np.float32]:
    """In plain NumPy, from a block's first row and its features, or from lists of both."""
    start, values = np.asarray(block), np.asarray(features)
    rows = start[..., None] + first + VALUES * np.arange(values.shape[-1]) + values
    return np.asarray(np.maximum(network[start + BIAS] + network[rows].sum(axis=-2), 0))


def rate_moves(
    network: Network, blocks: Sequence[int], features: Sequence[tuple[int, ...]]
) -> NDArray[np.float32]:
    """The log odds of moves whose blocks have one output."""
    outputs = network[np.add(blocks, OUTPUT)]
    return np.asarray((hidden_layer(network, blocks, features) * outputs).sum(axis=1))
