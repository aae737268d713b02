"""Fits the merit of a hand to the tricks that the policy takes with it."""

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bidding import WORTH_OPENING
from americards.bots.amerikaner.bitboards import ALL_RANKS, JOKER_SUIT, RANKS, suit_number, to_bits
from americards.bots.amerikaner.hands import best_suit, expected_tricks
from americards.bots.amerikaner.kernels.deal import DEAL, SUIT_CARDS, Deal, open_play, side_tricks
from americards.bots.amerikaner.kernels.merit import (
    Merit,
    best_kept,
    best_trump,
    highest_missing,
    tricks_with,
)
from americards.bots.amerikaner.kernels.policy import play_out
from americards.bots.amerikaner.kernels.random_play import random_card
from americards.bots.amerikaner.search.holdings import merits_from, traits
from americards.bots.compiled import kernel
from americards.bots.dice import Dice, uniform
from americards.bots.intrinsics import count_bits
from americards.bots.vectors import Network
from tools.training.amerikaner.deals import Table, seat_company, shuffle, shuffle_for_amerikaner

_SHYNESS = 0.3  # how far under the mean hand a good player still opens
_RIDGE = 30  # in deals: a trait that is rarer than this keeps a small weight


@kernel
def _measure(
    blank: Deal,
    size: int,
    merit: Merit,
    alone: bool,
    stray: float,
    network: Network,
    dice: Dice,
    spare: NDArray[Any],
    found: NDArray[np.int64],
) -> None:
    """Fill rows of the hand as kept, trumps, tricks, and the dealt hand's merit in thousandths."""
    deal = spare[0]
    for trial in range(len(found)):
        spare[0] = blank
        if alone:
            shuffle_for_amerikaner(deal, size, merit, dice)
        else:
            shuffle(deal, size, dice)
        seat_company(deal, 0, dice)
        deal.caller, dealt = 0, deal.hands[0]
        found[trial, 3] = 1000 * tricks_with(merit, dealt, best_trump(merit, dealt))
        own = dealt | deal.kitty
        kept = best_kept(merit, own, count_bits(deal.kitty), deal.sure_leads)
        # Poor choices must be tried too, or nothing shows that they are poor.
        if uniform(dice) < stray:
            kept = best_kept(merit, own, count_bits(deal.kitty) // 2, deal.sure_leads)
            while count_bits(kept) > size:
                kept ^= 1 << random_card(kept, dice)
        trump = best_trump(merit, kept)
        if uniform(dice) < stray:
            trump = random_card(kept & ~SUIT_CARDS[JOKER_SUIT], dice) // RANKS
        if not alone:
            deal.bid = max(1, min(int(tricks_with(merit, kept, trump)), size) + deal.kitty_trick)
        deal.hands[0] = own
        open_play(deal, own ^ kept, trump, 0 if alone else highest_missing(own, trump))
        play_out(deal, network)
        found[trial, 0], found[trial, 1] = kept, trump
        found[trial, 2] = side_tricks(deal) - deal.kitty_trick


def _regress(hands: Any, trumps: Any, tricks: Any) -> NDArray[np.float64]:
    side = sum(traits()[hands >> RANKS * suit & ALL_RANKS] for suit in range(JOKER_SUIT))
    jokers = np.bitwise_count(hands & SUIT_CARDS[JOKER_SUIT])
    trump = traits()[hands >> RANKS * trumps & ALL_RANKS]
    known = np.column_stack([side, trump, jokers]).astype(np.float64)
    mean = known.mean(axis=0)
    known -= mean
    fit = np.linalg.solve(known.T @ known + _RIDGE * np.eye(len(mean)), known.T @ tricks)
    return np.r_[fit, tricks.mean() - mean @ fit, 0, 1, 0]


def fit_rule_of_thumb(table: Table, rng: Random, deals: int) -> NDArray[np.float64]:
    """The merit that `casual` sees in a hand."""
    seats, rules, size = table.seats, table.rules, table.size
    highest = rules.highest_bid(seats)
    hands = [rng.sample(rules.deck(seats), size) for _ in range(deals)]
    weights = _regress(
        np.array([to_bits(hand) for hand in hands]),
        np.array([suit_number(best_suit(hand)) for hand in hands]),
        np.array([expected_tricks(hand, rules, seats) for hand in hands]) - (highest - size),
    )
    weights[-3] = WORTH_OPENING[seats] * highest - (highest - size)
    return weights


def refit(
    weights: NDArray[np.float64],
    table: Table,
    alone: bool,
    network: Network,
    dice: Dice,
    deals: int,
) -> NDArray[np.float64]:
    def measure(weights: NDArray[np.float64], deals: int, stray: float) -> NDArray[np.int64]:
        found, spare = np.zeros((deals, 4), np.int64), np.zeros(1, DEAL)
        merit = merits_from(weights[None])[0]
        _measure(table.blank, table.size, merit, alone, stray, network, dice, spare, found)
        return found.T

    hands, trumps, tricks, _ = measure(weights, deals, 0.25)
    weights = _regress(hands, trumps, tricks)
    _, _, tricks, thousandths = measure(weights, deals // 3, 0)
    weights[-3:] = tricks.mean() - _SHYNESS, *np.polyfit(thousandths / 1000, tricks, 1)
    return weights
