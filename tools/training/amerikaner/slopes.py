"""The slope of a card's rating."""

from typing import Any

import numpy as np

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
    block_of,
)
from americards.bots.compiled import part
from americards.bots.vectors import WIDTH, Network
from tools.training.learning import note_rows, sum_rows


def new_network(rng: np.random.Generator) -> Network:
    network = rng.normal(0, 0.05, (2 * ROWS, WIDTH)).astype(np.float32)
    network[OUTPUT::BLOCK] = np.resize([0.3, -0.3], WIDTH)
    return network


def new_work() -> Any:
    """Room for two deals, a card's rows, its layer, and a number for each card."""
    return np.zeros(2, DEAL), np.zeros(32, np.int64), np.zeros(WIDTH, np.float32), np.zeros(64)


@part
def push(deal: Deal, card: int, amount: float, network: Network, slope: Network, work: Any) -> None:
    """Add to `slope` what would raise a card's rating by `amount`."""
    rows, layer, sight = work[1], work[2], look(deal)
    block = block_of(deal, sight)
    rows[0] = block + BIAS
    count = note_rows(rows, 1, block + DEAL_ROWS, of_deal(deal, sight))
    count = note_rows(rows, count, block + SUIT_ROWS, of_suit(deal, sight, SUIT_OF[card]))
    count = note_rows(rows, count, block + CARD_ROWS, of_card(deal, sight, card))
    sum_rows(network, rows, count, layer)
    width = len(layer)
    for unit in range(width):
        slope[block + OUTPUT, unit] += amount * max(layer[unit], 0)
        layer[unit] = amount * network[block + OUTPUT, unit] * (layer[unit] > 0)
    for place in range(count):
        weights = slope[rows[place]]
        for unit in range(width):
            weights[unit] += layer[unit]
