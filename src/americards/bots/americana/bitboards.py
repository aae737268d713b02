"""Americana's cards as numbers: eight for each suit, from the worst suit and the seven upwards."""

from collections.abc import Iterable
from functools import cache

from americards.americana import DECK, Rules
from americards.core.cards import Card

RANKS, CARDS = 8, 32
ALL_CARDS = (1 << CARDS) - 1
ALL_RANKS = (1 << RANKS) - 1
SEVENS = 0x01010101


@cache
def numbers(suit_order: str) -> dict[Card, int]:
    return {card: RANKS * (3 - suit_order.index(card[1])) + card.rank - 7 for card in DECK}


def to_bits(cards: Iterable[Card], rules: Rules) -> int:
    number = numbers(rules.suit_order)
    return sum([1 << number[card] for card in cards])
