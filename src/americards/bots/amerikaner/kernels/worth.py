"""What a finished deal is worth to a seat that wants to win the match."""

from math import exp, sqrt
from typing import Any

import numpy as np

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.deal import MOST_SEATS, Deal, made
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
def points(deal: Deal, standing: Standing, seat: int) -> float:
    if deal.caller == NONE:
        return -float(deal.won[seat])
    if seat != deal.caller and seat != deal.partner:
        return float(deal.won[seat])
    stake = standing.stakes[0 if deal.amerikaner else deal.bid, 0 if seat == deal.caller else 1]
    return stake if made(deal) else -stake


@part
def worth(deal: Deal, standing: Standing, seat: int) -> float:
    """Mostly the chance of winning. Points count too, or a lost match would be played anyhow."""
    own = points(deal, standing, seat)
    short = standing.short[seat] - own
    distance = sqrt(max(short, 0.0) + standing.slack)
    others, least, level, odds = 0.0, short, 1, 1.0
    for other in range(deal.seats):
        if other != seat:
            theirs = points(deal, standing, other)
            others += theirs
            left = standing.short[other] - theirs
            least = min(least, left)
            level += left == short
            behind = distance - sqrt(max(left, 0.0) + standing.slack)
            odds += exp(min(standing.steepness * behind, 50.0))
    wins = 1 / odds if least > 0 else (least == short) / level
    return standing.per_match * wins + standing.per_point * (own - others / (deal.seats - 1))
