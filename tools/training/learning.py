"""The slope of a card's rating, and the steps that climb it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.kernels.deal import DEAL, SUIT_OF, Deal
from americards.bots.amerikaner.kernels.features import look, of_card, of_deal, of_suit
from americards.bots.amerikaner.kernels.policy import (
    BIAS,
    BLOCK,
    CARD_ROWS,
    DEAL_ROWS,
    OUTPUT,
    ROWS,
    SUIT_ROWS,
    Network,
    block_of,
)
from americards.bots.compiled import part
from americards.bots.vectors import VALUES, WIDTH


def new_network(rng: np.random.Generator) -> Network:
    network = rng.normal(0, 0.05, (2 * ROWS, WIDTH)).astype(np.float32)
    network[OUTPUT::BLOCK] = np.resize([0.3, -0.3], WIDTH)
    return network


def new_work() -> Any:
    """Room for two deals, a card's rows, its layer, and a number for each card."""
    return np.zeros(2, DEAL), np.zeros(32, np.int64), np.zeros(WIDTH, np.float32), np.zeros(64)


@part
def _note_rows(rows: Any, count: int, first: int, features: tuple[int, ...]) -> int:
    for place in range(len(features)):
        rows[count + place] = first + place * VALUES + features[place]
    return count + len(features)


@part
def push(deal: Deal, card: int, amount: float, network: Network, slope: Network, work: Any) -> None:
    """Add to `slope` what would raise a card's rating by `amount`."""
    rows, layer, sight = work[1], work[2], look(deal)
    block = block_of(deal, sight)
    rows[0] = block + BIAS
    count = _note_rows(rows, 1, block + DEAL_ROWS, of_deal(deal, sight))
    count = _note_rows(rows, count, block + SUIT_ROWS, of_suit(deal, sight, SUIT_OF[card]))
    count = _note_rows(rows, count, block + CARD_ROWS, of_card(deal, sight, card))
    width = len(layer)
    for unit in range(width):
        layer[unit] = 0
    for place in range(count):
        weights = network[rows[place]]
        for unit in range(width):
            layer[unit] += weights[unit]
    for unit in range(width):
        slope[block + OUTPUT, unit] += amount * max(layer[unit], 0)
        layer[unit] = amount * network[block + OUTPUT, unit] * (layer[unit] > 0)
    for place in range(count):
        weights = slope[rows[place]]
        for unit in range(width):
            weights[unit] += layer[unit]


class Adam:
    def __init__(self, network: Network) -> None:
        self.network, self.steps = network, 0
        self.mean, self.square = np.zeros_like(network), np.zeros_like(network)

    def climb(self, slope: Network, rate: float) -> None:
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.005 * (slope * slope - self.square)
        # The floor keeps a row that is seldom met from leaping on one deal's luck.
        spread = np.sqrt(self.square / (1 - 0.995**self.steps)) + 0.05
        self.network += rate * self.mean / spread
        # Numbers too close to zero are very slow to reckon with.
        self.mean[np.abs(self.mean) < 1e-12] = 0

    def met(self) -> NDArray[np.bool_]:
        return np.asarray(self.square.any(axis=1))
