"""Plays cards by the policy."""

from math import exp

import numpy as np

from americards.bots.amerikaner import engine
from americards.bots.amerikaner.engine import DealState
from americards.bots.amerikaner.policy.cards import (
    CARD_ROWS,
    SUIT_ROWS,
    block_of,
    choices,
    look,
    of_card,
    of_deal,
    of_suit,
)
from americards.bots.compiled import subroutine
from americards.bots.network import BIAS, FEATURES, OUTPUT, Network
from americards.bots.portable import lowest_bit
from americards.bots.simd import add_rows, output, row
from americards.bots.structs import Floats


@subroutine
def rate(deal: DealState, network: Network, cards: int) -> int:
    """Put the cards' ratings in the deal, and return the best. Ratings are log odds."""
    sight = look(deal)
    block = block_of(deal, sight)
    general = add_rows(network, row(network, block + BIAS), block + FEATURES, of_deal(deal, sight))
    best, highest = 0, np.float32(-np.inf)
    while cards:
        suit = engine.SUIT_OF[lowest_bit(cards)]
        suited = add_rows(network, general, block + SUIT_ROWS, of_suit(deal, sight, suit))
        while cards & engine.SUIT_CARDS[suit]:
            card = lowest_bit(cards)
            cards &= cards - 1
            layer = add_rows(network, suited, block + CARD_ROWS, of_card(deal, sight, card))
            rating = np.float32(output(layer, row(network, block + OUTPUT)))
            deal.ratings[card] = rating
            best = card if rating > highest else best
            highest = max(highest, rating)
    return best


@subroutine
def to_chances(ratings: Floats, moves: int, best: int, sharpness: float) -> None:
    """Replace the ratings of a set of moves with how often each would be made."""
    highest, total, rest = ratings[best], 0.0, moves
    while rest:
        move = lowest_bit(rest)
        rest &= rest - 1
        ratings[move] = exp(sharpness * (ratings[move] - highest))
        total += ratings[move]
    while moves:
        ratings[lowest_bit(moves)] /= total
        moves &= moves - 1


@subroutine
def best_card(deal: DealState, network: Network) -> int:
    cards = choices(deal)
    return rate(deal, network, cards) if cards & cards - 1 else lowest_bit(cards)


@subroutine
def play_out(deal: DealState, network: Network) -> None:
    while deal.hands[deal.turn]:
        engine.play(deal, best_card(deal, network))
