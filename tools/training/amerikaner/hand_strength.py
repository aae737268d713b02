"""Fits the strength of a hand to the tricks that the policy takes with it."""

import numpy as np

from americards.bots.amerikaner.bitboards import ALL_RANKS, JOKER_SUIT, RANKS
from americards.bots.amerikaner.engine import SUIT_CARDS, open_play, side_tricks, take_contract
from americards.bots.amerikaner.kernels.dealing import shuffle
from americards.bots.amerikaner.kernels.playout import play_out
from americards.bots.amerikaner.policy.fitted import SCALARS, strengths_from, traits
from americards.bots.amerikaner.policy.hand_strength import (
    ALONE,
    AS_DEALT,
    ESTIMATES,
    WITH_PARTNER,
    HandStrength,
    best_kept,
    best_trump,
    highest_missing,
    tricks_with,
)
from americards.bots.compiled import kernel
from americards.bots.intrinsics import assign
from americards.bots.network import Network
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.prng import Prng, draw, uniform
from americards.bots.structs import Doubles, Ints
from tools.training.amerikaner.deals import PracticeTable, shuffle_for_solo

_STRAY = 0.25  # poor choices must be tried too, or nothing shows that they are poor
_RIDGE = 30  # in deals: a trait that is rarer than this keeps a small weight
_CHUNK = 5_000  # deals whose traits are in memory at once


@kernel
def _measure(
    table: PracticeTable,
    strength: HandStrength,
    alone: bool,
    stray: float,
    network: Network,
    prng: Prng,
    found: Ints,
) -> None:
    """Fill rows of the hand as kept, its trumps, the tricks, and the first two as dealt."""
    deal, size = table.deal, table.house.hand_size
    for trial in range(len(found)):
        assign(deal, table.blank)
        if alone:
            shuffle_for_solo(deal, table.house, strength, prng)
        else:
            shuffle(deal, table.house, prng)
        found[trial, 3], found[trial, 4] = deal.hands[0], best_trump(strength, deal.hands[0])
        own = deal.hands[0] | deal.kitty
        kept = best_kept(strength, own, deal.kitty_size, deal.sure_leads)
        if uniform(prng) < stray:
            kept = best_kept(strength, own, deal.kitty_size // 2, deal.sure_leads)
            while count_bits(kept) > size:
                kept ^= draw(kept, prng)
        trump = best_trump(strength, kept)
        if uniform(prng) < stray:
            trump = lowest_bit(draw(kept & ~SUIT_CARDS[JOKER_SUIT], prng)) // RANKS
        tricks = min(int(tricks_with(strength, kept, trump)), size) + deal.kitty_trick
        take_contract(deal, table.house, 0, table.solo if alone else max(tricks, 1))
        deal.hands[0] = own
        named = 0 if alone else highest_missing(own | ~deal.deck, trump)
        open_play(deal, own ^ kept, trump, named)
        play_out(deal, network)
        found[trial, 0], found[trial, 1] = kept, trump
        found[trial, 2] = side_tricks(deal) - deal.kitty_trick


def _regress(hands: Ints, trumps: Ints, tricks: Ints) -> Doubles:
    size = 2 * traits().shape[1] + 2
    squares, sums = _RIDGE * np.diag([1.0] * (size - 1) + [0]), np.zeros(size)
    for first in range(0, len(hands), _CHUNK):
        some, trump, taken = (each[first : first + _CHUNK] for each in (hands, trumps, tricks))
        side = sum(traits()[some >> RANKS * suit & ALL_RANKS] for suit in range(JOKER_SUIT))
        jokers = np.bitwise_count(some & SUIT_CARDS[JOKER_SUIT])
        as_trumps = traits()[some >> RANKS * trump & ALL_RANKS]
        known = np.column_stack([side, as_trumps, jokers, np.ones(len(some))])
        squares, sums = squares + known.T @ known, sums + known.T @ taken
    return np.r_[np.linalg.solve(squares, sums), tricks.mean()]


def blank_weights() -> Doubles:
    """A table's estimates before anything is known."""
    return np.zeros((len(ESTIMATES), 2 * traits().shape[1] + len(SCALARS)))


def refit(weights: Doubles, table: PracticeTable, network: Network, prng: Prng, deals: int) -> None:
    """A table's three estimates, in place."""

    def measure(estimate: int, deals: int, stray: float) -> Ints:
        found = np.zeros((deals, 5), np.int64)
        strength = strengths_from(weights[[estimate]])[0]
        _measure(table, strength, estimate == ALONE, stray, network, prng, found)
        return found.T

    weights[WITH_PARTNER] = _regress(*measure(WITH_PARTNER, deals, _STRAY)[:3])
    weights[ALONE] = _regress(*measure(ALONE, deals // 4, _STRAY)[:3])
    _, _, tricks, hands, trumps = measure(WITH_PARTNER, deals, 0)
    weights[AS_DEALT] = _regress(hands, trumps, tricks)
