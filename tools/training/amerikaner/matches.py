"""Fits the chance of winning a match to how far each player is from the target."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.kernels.deal import DEAL, Deal, made
from americards.bots.amerikaner.kernels.merit import Merit, settle_contract
from americards.bots.amerikaner.kernels.policy import play_out
from americards.bots.amerikaner.kernels.worth import Standing, points
from americards.bots.compiled import kernel
from americards.bots.dice import Dice
from americards.bots.vectors import Network
from tools.training.amerikaner.deals import Table, hold_auction, shuffle

_DEALS, _MATCHES = 20_000, 2_000


@kernel
def _score_deals(
    blank: Deal,
    size: int,
    merit: Merit,
    standing: Standing,
    network: Network,
    dice: Dice,
    spare: NDArray[Any],
    scores: NDArray[np.float64],
) -> None:
    deal = spare[0]
    for trial in range(len(scores)):
        spare[0] = blank
        shuffle(deal, size, dice)
        hold_auction(deal, merit, dice)
        settle_contract(deal, merit, True)
        play_out(deal, network)
        for seat in range(deal.seats):
            scores[trial, seat] = points(deal, standing, seat, made(deal))


def fit_chances(
    table: Table, merit: Merit, network: Network, dice: Dice, rng: np.random.Generator, size: float
) -> tuple[float, float]:
    """The steepness and slack that best foretell the winners of matches strung from real deals."""
    deals, spare = round(_DEALS * size), np.zeros(1, DEAL)
    scores = np.zeros((deals, table.seats))
    _score_deals(table.blank, table.size, merit, table.standing, network, dice, spare, scores)
    standings, winners = [], []
    for _ in range(round(_MATCHES * size)):
        short = table.rules.target - np.cumsum(scores[rng.integers(deals, size=100)], axis=0)
        last = int(np.argmax(short.min(axis=1) <= 0))
        standings += list(short[:last])
        winners += [short[last].argmin()] * last
    shorts = np.array(standings)

    def surprise(shape: tuple[float, float]) -> float:
        odds = np.exp(-shape[0] * np.sqrt(shorts + shape[1]))
        return float(-np.log(odds[np.arange(len(odds)), winners] / odds.sum(axis=1)).mean())

    return min(product(np.arange(0.4, 2.5, 0.05).tolist(), (0, 1, 2, 4, 8, 16, 32)), key=surprise)
