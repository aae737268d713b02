"""The state of the match in the kernels' terms, which gives a deal's result its utility."""

from collections.abc import Sequence
from math import sqrt
from typing import Annotated, NamedTuple

from americards.amerikaner import Rules
from americards.bots.amerikaner.bitboards import MOST_SEATS
from americards.bots.structs import Doubles, Struct

FAR = 10**6  # totals may be so large that a float loses the odd point
_FOR_POINTS = 0.25  # the share of a move's utility that is points, at the start of a match


class Standing(Struct):
    short: Annotated[Doubles, MOST_SEATS]  # how far each seat is from the target, or the lead
    deals_left: int  # with this one, in a match of a fixed length; otherwise 0
    steepness: float  # these two shape the chance of winning
    slack: float
    per_match: float  # the utility of winning the match
    per_point: float  # the utility of a point more than the others' mean


class MatchShape(NamedTuple):
    """How the chance of winning follows the totals."""

    steepness: float  # in a match to a target, with the next
    slack: float
    lead_steepness: float  # what a point adds to the log odds of leading after one more deal


def standing_at(
    rules: Rules, totals: Sequence[int], deals_left: int | None, shape: MatchShape
) -> Standing:
    """Scaled so that among level players a point is worth about 1 as the match begins."""
    standing, seats = Standing.zeros(), len(totals)
    if rules.max_deals and deals_left:
        least, standing.deals_left = 0, min(deals_left, FAR)
        # Totals spread with the root of the deals to come.
        standing.steepness = shape.lead_steepness / sqrt(max(standing.deals_left - 1, 1))
        at_first = shape.lead_steepness / sqrt(min(rules.max_deals, FAR))
    else:
        least = min(rules.target - max(totals), FAR)
        standing.steepness, standing.slack = shape.steepness, shape.slack
        at_first = shape.steepness / (2 * sqrt(max(least, min(rules.target, FAR)) + shape.slack))
    standing.short[:seats] = [least + min(max(totals) - own, FAR) for own in totals]
    standing.per_point = _FOR_POINTS
    standing.per_match = (1 - _FOR_POINTS) / (at_first * (seats - 1) / seats**2)
    return standing
