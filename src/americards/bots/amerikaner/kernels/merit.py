"""A quick estimate of the tricks a hand takes as caller, and the contract that it suggests."""

from itertools import combinations_with_replacement
from typing import Any

import numpy as np

from americards.bots.amerikaner.bitboards import ALL_RANKS, JOKER_SUIT, NO_TRUMPS, RANKS
from americards.bots.amerikaner.kernels.deal import SUIT_CARDS, Deal, open_play
from americards.bots.compiled import part
from americards.bots.intrinsics import count_bits, highest_bit

# A table has three merits: two measured in play, and a club player's rule of thumb.
WITH_PARTNER, ALONE, BY_THUMB = range(3)

Merit = Any  # a record of this type:
MERIT = np.dtype(
    [
        ("side", "f4", ALL_RANKS + 1),  # tricks for each holding in a suit
        ("trump", "f4", ALL_RANKS + 1),  # and how many more if that suit is trumps
        ("joker", "f8"),
        ("base", "f8"),
        ("usual", "f8"),  # a hand under this is seldom opened
        ("slope", "f8"),  # a kitty evens hands out, so before it they are `gain` + `slope` × this
        ("gain", "f8"),
    ],
    align=True,
)


@part
def _holding(hand: int, suit: int) -> int:
    return hand >> RANKS * suit & ALL_RANKS


@part
def best_trump(merit: Merit, hand: int) -> int:
    best, most = 0, np.float32(-np.inf)
    for suit in range(JOKER_SUIT):
        holding = _holding(hand, suit)
        if holding and merit.trump[holding] > most:
            best, most = suit, merit.trump[holding]
    return best


@part
def tricks_with(merit: Merit, hand: int, trump: int) -> float:
    """For a hand that has discarded."""
    tricks = merit.base + merit.joker * count_bits(hand & SUIT_CARDS[JOKER_SUIT])
    for suit in range(JOKER_SUIT):
        tricks += merit.side[_holding(hand, suit)]
    return tricks if trump == NO_TRUMPS else tricks + merit.trump[_holding(hand, trump)]


@part
def tricks_as_dealt(merit: Merit, hand: int) -> float:
    return merit.gain + merit.slope * tricks_with(merit, hand, best_trump(merit, hand))


# For each size of kitty, every way to share the discards among the suits, ending with -1.
_SHARES = np.full((5, 36, 4), -1, np.int8)
for _size in range(1, 5):
    for _way, _suits in enumerate(combinations_with_replacement(range(JOKER_SUIT), _size)):
        _SHARES[_size, _way, :_size] = _suits


@part
def best_kept(merit: Merit, hand: int, size: int, sure_leads: int) -> int:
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
            tricks = tricks_with(merit, kept, best_trump(merit, kept))
            if tricks > most:
                best, most = kept, tricks
    return best


@part
def highest_missing(own: int, suit: int) -> int:
    """The usual card to name, as a bitboard."""
    missing = SUIT_CARDS[suit] & ~own
    return 1 << highest_bit(missing) if missing else 0


@part
def settle_contract(deal: Deal, merit: Merit, with_trumps: bool) -> None:
    """Let the caller take the kitty and make the usual choices."""
    own = deal.hands[deal.caller] | deal.kitty
    kept = best_kept(merit, own, count_bits(deal.kitty), deal.sure_leads)
    suit = best_trump(merit, kept)
    deal.hands[deal.caller] = own
    named = 0 if deal.amerikaner else highest_missing(own, suit)
    open_play(deal, own ^ kept, suit if with_trumps else NO_TRUMPS, named)
