"""A quick estimate of the tricks a hand takes as caller, and the contract that it suggests."""

from itertools import combinations_with_replacement
from typing import Annotated

import numpy as np

from americards.bots.amerikaner.bitboards import ALL_RANKS, JOKER_SUIT, NO_TRUMPS, RANKS
from americards.bots.amerikaner.engine import SUIT_CARDS, DealState, open_play
from americards.bots.portable import count_bits, highest_bit, portable
from americards.bots.structs import Floats, Struct

# A table has three estimates. The first two are of a hand that has discarded, in the order of a
# bid's `alone`.
WITH_PARTNER, ALONE, AS_DEALT = ESTIMATES = range(3)


class HandStrength(Struct):
    side: Annotated[Floats, ALL_RANKS + 1]  # tricks for each holding in a suit
    trump: Annotated[Floats, ALL_RANKS + 1]  # and how many more if that suit is trumps
    joker: float
    base: float
    usual: float  # the mean of all hands


@portable
def holding_of(hand: int, suit: int) -> int:
    return hand >> RANKS * suit & ALL_RANKS


@portable
def best_trump(strength: HandStrength, hand: int) -> int:
    best, most = 0, np.float32(-np.inf)
    for suit in range(JOKER_SUIT):
        holding = holding_of(hand, suit)
        if holding and strength.trump[holding] > most:
            best, most = suit, strength.trump[holding]
    return best


@portable
def tricks_with(strength: HandStrength, hand: int, trump: int) -> float:
    tricks = strength.base + strength.joker * count_bits(hand & SUIT_CARDS[JOKER_SUIT])
    for suit in range(JOKER_SUIT):
        tricks += strength.side[holding_of(hand, suit)]
    return tricks if trump == NO_TRUMPS else tricks + strength.trump[holding_of(hand, trump)]


# For each size of kitty, every way to share the discards among the suits, ending with -1.
_SHARES = np.full((5, 36, 4), -1, np.int8)
for _size in range(1, 5):
    for _way, _suits in enumerate(combinations_with_replacement(range(JOKER_SUIT), _size)):
        _SHARES[_size, _way, :_size] = _suits


@portable
def best_kept(strength: HandStrength, hand: int, size: int, sure_leads: int) -> int:
    """The hand after `size` discards, taken from the bottom of their suits."""
    best, most, way = hand, -np.inf, 0
    while _SHARES[size, way, 0] >= 0:
        kept = hand
        for place in range(size):
            cards = kept & SUIT_CARDS[_SHARES[size, way, place]]
            cards = cards & ~sure_leads or cards
            kept ^= cards & -cards
        way += 1
        if count_bits(hand ^ kept) == size:
            tricks = tricks_with(strength, kept, best_trump(strength, kept))
            if tricks > most:
                best, most = kept, tricks
    return best


@portable
def highest_missing(own: int, suit: int) -> int:
    """The usual card to name, as a bitboard."""
    missing = SUIT_CARDS[suit] & ~own
    return 1 << highest_bit(missing) if missing else 0


@portable
def settle_contract(deal: DealState, strength: HandStrength, with_trumps: bool) -> None:
    """Let the caller take the kitty and make the usual choices."""
    own = deal.hands[deal.caller] | deal.kitty
    kept = best_kept(strength, own, count_bits(deal.kitty), deal.sure_leads)
    suit = best_trump(strength, kept)
    deal.hands[deal.caller] = own
    named = 0 if deal.terms.alone else highest_missing(own | ~deal.deck, suit)
    open_play(deal, own ^ kept, suit if with_trumps else NO_TRUMPS, named)
