"""Teaches the playout policy by self-play.

At each turn every choice is played out, and the ratings move towards the choices that did well: a
policy gradient over all moves. A bonus for variety keeps the ratings meaningful as odds.
"""

from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.deal import SUIT_OF, Deal, play, side_tricks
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
    choices,
    play_out,
    rate_as_chances,
)
from americards.bots.amerikaner.kernels.worth import STANDING, Standing, worth
from americards.bots.amerikaner.search.encoding import stakes_by_bid
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice, uniform
from americards.bots.intrinsics import lowest_bit
from americards.bots.vectors import VALUES, WIDTH
from tools.training.deals import deal_for_practice

_PER_TRICK = 0.7  # on top of the points, so that it plays well whatever the bid


def new_network(rng: np.random.Generator) -> Network:
    network = rng.normal(0, 0.05, (ROWS, WIDTH)).astype(np.float32)
    network[OUTPUT::BLOCK] = np.resize([0.3, -0.3], WIDTH)
    return network


def for_points(rules: Any) -> Standing:
    standing = np.zeros(1, STANDING)[0]
    standing["stakes"], standing["per_point"] = stakes_by_bid(rules), 1
    standing["stakes"][0, 0] = 10  # at its real stake, Amerikaner would drown the other lessons
    return standing


@part
def _reward(deal: Deal, standing: Standing, seat: int) -> float:
    reward = worth(deal, standing, seat)
    if deal.caller == NONE:
        return reward
    ours = seat in (deal.caller, deal.partner)
    return reward + (_PER_TRICK if ours else -_PER_TRICK / 2) * side_tricks(deal)


@part
def _note_rows(rows: Any, count: int, first: int, features: tuple[int, ...]) -> int:
    for place in range(len(features)):
        rows[count + place] = first + place * VALUES + features[place]
    return count + len(features)


@part
def _push(
    deal: Deal, card: int, amount: float, network: Network, slope: Network, work: Any
) -> None:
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


@kernel
def practise(
    blank: Deal,
    size: int,
    merits: NDArray[Any],
    standing: Standing,
    deals: int,
    variety: float,
    network: Network,
    slope: Network,
    dice: Dice,
    work: Any,
) -> None:
    spare, rewards = work[0], work[3]
    deal, trial = spare[0], spare[1]
    for _ in range(deals):
        spare[0] = blank
        deal_for_practice(deal, size, merits, dice)
        while deal.hands[deal.turn]:
            cards = choices(deal)
            chosen = lowest_bit(cards)
            if cards & cards - 1:
                rate_as_chances(deal, network, cards, 1.0)
                mean, rest, roll = 0.0, cards, uniform(dice)
                while rest:
                    card = lowest_bit(rest)
                    rest &= rest - 1
                    spare[1] = deal
                    play(trial, card)
                    play_out(trial, network)
                    chance = deal.ratings[card]
                    rewards[card] = _reward(trial, standing, deal.turn)
                    rewards[card] -= variety * log(chance + 1e-9)
                    mean += chance * rewards[card]
                    chosen = card if roll >= 0 else chosen
                    roll -= chance
                while cards:
                    card = lowest_bit(cards)
                    cards &= cards - 1
                    _push(
                        deal,
                        card,
                        deal.ratings[card] * (rewards[card] - mean),
                        network,
                        slope,
                        work,
                    )
            play(deal, chosen)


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

    def unmet(self) -> NDArray[np.bool_]:
        return np.asarray(~self.square.any(axis=1))
