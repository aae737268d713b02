"""Guesses at the unseen cards. Each guess is a world: every hand as it was before the first lead.

Cards move between hands in small random exchanges. One that breaks a known fact is undone, and one
that makes the bids or the contract less likely is undone by chance (the Metropolis rule).
"""

from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import CARDS, NO_TRUMPS, to_bits
from americards.bots.amerikaner.kernels.deal import MOST_SEATS
from americards.bots.amerikaner.kernels.merit import (
    Merit,
    best_kept,
    best_trump,
    tricks_as_dealt,
    tricks_with,
)
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice, below, uniform
from americards.bots.intrinsics import count_bits
from americards.core.cards import ACE, JACK, KING

KITTY = MOST_SEATS  # the place after the hands: the kitty, or the caller's discards
PLACES = KITTY + 1
Worlds = NDArray[np.int64]  # a row of PLACES bitboards for each

Clues = Any  # a record of this type:
CLUES = np.dtype(
    [
        ("seat", "i8"),
        ("caller", "i8"),  # NONE unless another seat has settled a contract
        ("amerikaner", "i8"),
        ("trump", "i8"),
        ("sure_leads", "i8"),
        ("over_named", "i8"),  # the cards that the caller would rather have named, if missing
        ("bars_redeal", "i8"),  # the cards that take away the right to one
        ("played_on", "i8"),  # the seats that could have asked for a redeal with that right
        ("least", "f8", MOST_SEATS),  # the tricks that each seat's calls promise
        ("most", "f8", MOST_SEATS),  # and deny
        ("barred", "i8", PLACES),  # the cards that cannot be there
        ("unseen", "i8", len(CARDS)),
        ("count", "i8"),  # of unseen cards
        ("hands", "i8", PLACES),  # the present guess
        ("chances", "f8", PLACES),  # how well each of its hands fits
        ("new_hands", "i8", PLACES),
        ("new_chances", "f8", PLACES),
    ],
    align=True,
)

FACES = to_bits(card for card in CARDS if JACK <= card.rank <= KING)
ACES = to_bits(card for card in CARDS if card.rank == ACE)
_WHIM = 0.02  # people do anything now and then, so no choice rules a hand out
_BID_BLUR, _CONTRACT_BLUR = 0.25, 0.12  # in tricks


@part
def _rises(x: float) -> float:
    return _WHIM + 1 / (1 + exp(-x))


@part
def _chance(clues: Clues, merits: NDArray[Any], hands: Any, place: int) -> float:
    """How likely the player was to act as they did with this hand, up to a constant."""
    if place == KITTY or place == clues.seat:
        return 1.0
    hand, chance, blur = hands[place], 1.0, _BID_BLUR
    if place == clues.caller:
        merit: Merit = merits[clues.amerikaner]
        own = hand | hands[KITTY]
        trump = best_trump(merit, hand) if clues.trump == NO_TRUMPS else clues.trump
        tricks = tricks_with(merit, hand, trump)
        best = best_kept(merit, own, count_bits(hands[KITTY]), clues.sure_leads)
        regret = tricks_with(merit, best, best_trump(merit, best)) - tricks
        chance = exp(-max(regret, 0.0) / _CONTRACT_BLUR - 4 * count_bits(clues.over_named & ~own))
        if clues.amerikaner:
            return chance * exp(2 * min(tricks - count_bits(hand), 0.0))
        # The bid was made without the kitty.
        blur *= 1 + count_bits(hands[KITTY]) / 4
    else:
        tricks = tricks_as_dealt(merits[0], hand)
        if clues.played_on >> place & 1 and not hand & clues.bars_redeal:
            chance = 0.6 if hand & ACES else 0.2
    if clues.least[place] > 0:
        chance *= _rises((tricks - clues.least[place]) / blur)
    if clues.most[place] > 0:
        chance *= _rises((clues.most[place] - tricks) / blur)
    return chance


@part
def _exchange(clues: Clues, dice: Dice) -> None:
    """Pass two to four cards round in a ring. With voids, swaps alone miss some worlds."""
    hands, kind = clues.new_hands, below(dice, 8)
    card = 1 << clues.unseen[below(dice, clues.count)]
    for _ in range(1 + (kind > 5) + (kind > 6)):
        other = 1 << clues.unseen[below(dice, clues.count)]
        pair = card ^ other
        for place in range(PLACES):
            hands[place] ^= pair & -(count_bits(hands[place] & pair) & 1)
        card = other


@part
def _misplaced(clues: Clues, hands: Any) -> int:
    cards = 0
    for place in range(PLACES):
        cards |= hands[place] & clues.barred[place]
    return count_bits(cards)


@part
def _step(clues: Clues, merits: NDArray[Any], dice: Dice, misplaced: int) -> int:
    old, new = clues.hands, clues.new_hands
    for place in range(PLACES):
        new[place] = old[place]
    _exchange(clues, dice)
    left = _misplaced(clues, new)
    if left > misplaced:
        return misplaced
    odds = 1.0
    for place in range(PLACES):
        chance = clues.chances[place]
        if new[place] != old[place] or (place == clues.caller and new[KITTY] != old[KITTY]):
            chance = _chance(clues, merits, new, place)
            odds *= chance / clues.chances[place]
        clues.new_chances[place] = chance
    if misplaced or uniform(dice) < odds:
        for place in range(PLACES):
            old[place], clues.chances[place] = new[place], clues.new_chances[place]
    return left


@kernel
def sample(clues: Clues, merits: NDArray[Any], dice: Dice, steps: int, worlds: Worlds) -> bool:
    """Fill in worlds that are `steps` exchanges apart. False if none fits the facts."""
    for place in range(PLACES):
        clues.chances[place] = _chance(clues, merits, clues.hands, place)
    misplaced, tries, world, step = _misplaced(clues, clues.hands), 0, 0, 0
    while world < len(worlds):
        misplaced = _step(clues, merits, dice, misplaced)
        tries += misplaced > 0
        if tries > 10_000_000:
            return False
        step += misplaced == 0
        if step == steps:
            for place in range(PLACES):
                worlds[world, place] = clues.hands[place]
            world, step = world + 1, 0
    return True
