"""What both games' networks learn by."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.compiled import kernel, part
from americards.bots.vectors import VALUES, Network


@part
def note_rows(rows: Any, count: int, first: int, features: tuple[int, ...]) -> int:
    for place in range(len(features)):
        rows[count + place] = first + place * VALUES + features[place]
    return count + len(features)


@part
def sum_rows(network: Network, rows: Any, count: int, layer: Any) -> None:
    layer[:] = 0
    for place in range(count):
        weights = network[rows[place]]
        for unit in range(len(layer)):
            layer[unit] += weights[unit]


@kernel
def _climb(weights: Any, slope: Any, mean: Any, square: Any, rate: Any, grown: Any) -> None:
    for at in range(len(weights)):
        mean[at] += np.float32(0.1) * (slope[at] - mean[at])
        square[at] += np.float32(0.005) * (slope[at] * slope[at] - square[at])
        # The floor keeps a row that is seldom met from leaping on one deal's luck.
        weights[at] += rate * mean[at] / (np.sqrt(square[at] / grown) + np.float32(0.05))
        # Numbers too close to zero are very slow to reckon with.
        mean[at] = 0 if abs(mean[at]) < np.float32(1e-12) else mean[at]


class Adam:
    def __init__(self, network: Network) -> None:
        self.network, self.steps = network, 0
        self.mean, self.square = np.zeros_like(network), np.zeros_like(network)

    def climb(self, slope: Network, rate: float) -> None:
        self.steps += 1
        arrays = self.network.ravel(), slope.ravel(), self.mean.ravel(), self.square.ravel()
        _climb(*arrays, np.float32(rate), np.float32(1 - 0.995**self.steps))

    def met(self) -> NDArray[np.bool_]:
        return np.asarray(self.square.any(axis=1))
