"""Cards as numbers, and sets of cards as the bits of one number.

A card is 13 × suit + rank, from 0 for the two. The jokers are a fifth suit.
"""

from collections.abc import Iterable

from americards.core.cards import DECK, JOKERS, SUITS, Card, Suit

CARDS = DECK + JOKERS
NUMBERS = {card: number for number, card in enumerate(CARDS)}
RANKS = 13
ALL_RANKS = (1 << RANKS) - 1
JOKER_SUIT = 4
NO_TRUMPS = 5  # as a suit, one that no card has
TWOS = sum(1 << RANKS * suit for suit in range(JOKER_SUIT))
ACES, KINGS = TWOS << RANKS - 1, TWOS << RANKS - 2
MOST_SEATS = 6
NONE = -1  # no card, or no seat


def to_bits(cards: Iterable[Card]) -> int:
    return sum([1 << NUMBERS[card] for card in cards])


def numbers_in(bits: int) -> list[int]:
    return [number for number in range(bits.bit_length()) if bits >> number & 1]


def to_cards(bits: int) -> tuple[Card, ...]:
    return tuple([CARDS[number] for number in numbers_in(bits)])


def suit_number(suit: Suit | None) -> int:
    return NO_TRUMPS if suit is None else SUITS.index(suit)
