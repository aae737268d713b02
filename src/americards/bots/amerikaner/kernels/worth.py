"""What a finished deal is worth to a seat that wants to win the match."""

from math import exp, sqrt
from typing import Any

import numpy as np

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.deal import MOST_SEATS, Deal, side_tricks
from americards.bots.compiled import part

BIDS = 19  # from 0, which stands for Amerikaner

Standing = Any  # a record of this type:
STANDING = np.dtype(
    [
        ("short", "f8", MOST_SEATS),  # how far each seat is from the target
        ("stakes", "f8", (BIDS, 2)),  # by bid, the caller's and the partner's
        ("steepness", "f8"),  # these two shape the chance of winning
        ("slack", "f8"),
        ("per_match", "f8"),  # the worth of winning the match
        ("per_point", "f8"),  # the worth of a point more than the others' mean
    ],
    align=True,
)


@part
def points(deal: Deal, standing: Standing, seat: int, made: bool) -> float:
    if deal.caller == NONE:
        return -float(deal.won[seat])
    if seat != deal.caller and seat != deal.partner:
        return float(deal.won[seat])
    stake = standing.stakes[0 if deal.amerikaner else deal.bid, 0 if seat == deal.caller else 1]
    return stake if made else -stake


@part
def worth(deal: Deal, standing: Standing, seat: int, made: bool) -> float:
    """Mostly the chance of winning. Points count too, or a lost match would be played anyhow."""
    own = points(deal, standing, seat, made)
    short = standing.short[seat] - own
    distance = sqrt(max(short, 0.0) + standing.slack)
    others, least, level, odds = 0.0, short, 1, 1.0
    for other in range(deal.seats):
        if other != seat:
            theirs = points(deal, standing, other, made)
            others += theirs
            left = standing.short[other] - theirs
            least = min(least, left)
            level += left == short
            behind = distance - sqrt(max(left, 0.0) + standing.slack)
            odds += exp(min(standing.steepness * behind, 50.0))
    wins = 1 / odds if least > 0 else (least == short) / level
    return standing.per_match * wins + standing.per_point * (own - others / (deal.seats - 1))


@part
def blurred_worth(deal: Deal, standing: Standing, seat: int, blur: float) -> float:
    """As if the tricks could have come out about `blur` more or fewer.

    A playout from early in a deal is only a guess, and then a near miss says more than a wide one.
    """
    chance = 0.0
    if deal.caller != NONE:
        spare = side_tricks(deal) - deal.bid
        chance = 1.0 if spare >= 0 else 0.0
        if blur > 0 and not deal.amerikaner:
            chance = 1 / (1 + exp(min(-(spare + 0.5) / blur, 50.0)))
    total = 0.0
    for made in range(2):
        share = chance if made else 1 - chance
        if share > 0:
            total += share * worth(deal, standing, seat, made == 1)
    return total


@part
def swing(deal: Deal, standing: Standing, seat: int) -> float:
    """How much more a made contract is worth than a failed one, with the same tricks."""
    return worth(deal, standing, seat, True) - worth(deal, standing, seat, False)
