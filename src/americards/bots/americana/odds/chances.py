"""Each hand's chances at a showdown, if all stay in to the last card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import comb, sqrt
from random import Random
from statistics import NormalDist

import numpy as np

from americards.americana import Rules
from americards.bots.americana.bitboards import ALL_CARDS, to_bits
from americards.bots.americana.kernels.hands import ranking_of
from americards.bots.americana.odds.question import check_sampling, checked_cards, checked_rules
from americards.bots.americana.odds.showdowns import EVERY_DEAL, count_showdowns
from americards.bots.americana.odds.table import HAND, table_for
from americards.bots.dice import new_dice
from americards.core.cards import Card

MOST_EXACT = 60_000_000  # takes in two cards against one, the first decision of a duel
USUAL_SAMPLES = 1_000_000
_BREATH = 1_000_000  # Python hears Ctrl-C only between calls of a kernel
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Chances:
    """One hand's known cards and its chances, from 0 to 1. `share` is its mean part of the pot.

    `error` is a 95% margin that is wide enough for each of the four, and 0 if they are exact.
    """

    cards: tuple[Card, ...]
    win: float
    split: float
    lose: float
    share: float
    error: float


@dataclass(frozen=True)
class Odds:
    """`deals` were counted: all that there are if it is `exact`, and otherwise a random sample."""

    hands: tuple[Chances, ...]
    dead: tuple[Card, ...]
    exact: bool
    deals: int


def odds(
    hands: Iterable[Iterable[str]],
    rules: Rules | None = None,
    *,
    dead: Iterable[str] = (),
    samples: int | None = None,
    seed: int = 0,
) -> Odds:
    """The chances of 2 to 6 hands, each of 0 to 5 known cards. Nobody can get a `dead` card.

    They are exact when that is quick. With `samples`, they are exact if there are no more deals
    than that, and otherwise come from so many random ones.
    """
    rules, known = checked_rules(rules), checked_cards(hands, dead)
    check_sampling(samples, seed)
    held = [to_bits(hand, rules) for hand in known.hands]
    unseen = ALL_CARDS - sum(held) - to_bits(known.dead, rules)
    possible = _possible_deals(held, unseen)
    exact = possible <= (samples or MOST_EXACT)
    deals = possible if exact else samples or USUAL_SAMPLES
    tally = _tally(held, unseen, rules, [EVERY_DEAL] if exact else _breaths(deals), seed)
    found = [
        _chances(cards, wins, splits, deals, exact)
        for cards, (wins, splits) in zip(known.hands, tally, strict=True)
    ]
    return Odds(tuple(found), known.dead, exact, deals)


def _possible_deals(held: Sequence[int], unseen: int) -> int:
    deals, left = 1, unseen.bit_count()
    for cards in held:
        missing = HAND - cards.bit_count()
        deals, left = deals * comb(left, missing), left - missing
    return deals


def _breaths(samples: int) -> list[int]:
    return [min(_BREATH, samples - done) for done in range(0, samples, _BREATH)]


def _tally(
    held: Sequence[int], unseen: int, rules: Rules, calls: Iterable[int], seed: int
) -> list[list[int]]:
    # The last hand's choices are the cheapest to count, so it should have the most.
    order = sorted(range(len(held)), key=lambda seat: -held[seat].bit_count())
    known = np.array([held[seat] for seat in order], np.int64)
    hands, tally = np.empty_like(known), np.zeros((len(held), 2), np.int64)
    ranking, dice = ranking_of(rules), new_dice(Random(seed))
    table = table_for(ranking.ranks_first)
    for samples in calls:
        count_showdowns(table, ranking, known, unseen, samples, dice, hands, tally)
    return [tally[order.index(seat)].tolist() for seat in range(len(held))]


def _chances(cards: tuple[Card, ...], wins: int, splits: int, deals: int, exact: bool) -> Chances:
    win, split, lose = wins / deals, splits / deals, (deals - wins - splits) / deals
    # The share is the mean of winning and not losing, so it is no less sure than both.
    error = 0.0 if exact else max(_margin(rate, deals) for rate in (win, split, lose))
    return Chances(cards, win, split, lose, (wins + splits / 2) / deals, error)


def _margin(rate: float, samples: int) -> float:
    """To the farther end of Wilson's interval, which has a width at 0 and 1 too."""
    pull = _Z**2 / samples
    return (abs(0.5 - rate) * pull + sqrt(pull * rate * (1 - rate) + pull**2 / 4)) / (1 + pull)
