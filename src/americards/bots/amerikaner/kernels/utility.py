"""What a finished deal is worth to a seat: in points, and for the match."""

from math import exp, sqrt

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.engine import DealState, made, points, side_tricks
from americards.bots.amerikaner.policy.standing import Standing
from americards.bots.compiled import subroutine
from americards.bots.structs import Doubles

# What is found for an option in a world. The search goes by the first, and the swing is how much
# of that hung on the contract. The rest are plain results.
UTILITY, SWING, MADE, TRICKS, POINTS, GAIN, MATCH = FINDINGS = range(7)
Findings = Doubles


@subroutine
def gain(deal: DealState, seat: int, made: bool) -> float:
    """Points over the mean of the others."""
    total = 0.0
    for each in range(deal.seats):
        total += points(deal, each, made)
    return (points(deal, seat, made) * deal.seats - total) / (deal.seats - 1)


@subroutine
def _distance(standing: Standing, short: float) -> float:
    """A point counts for more near a target, but in a match of a fixed length all are alike."""
    return short if standing.deals_left else sqrt(max(short, 0.0) + standing.slack)


@subroutine
def chance_of_match(deal: DealState, standing: Standing, seat: int, made: bool) -> float:
    short = standing.short[seat] - points(deal, seat, made)
    distance = _distance(standing, short)
    least, level, odds = short, 1, 1.0
    for other in range(deal.seats):
        if other != seat:
            left = standing.short[other] - points(deal, other, made)
            least = min(least, left)
            level += left == short
            behind = distance - _distance(standing, left)
            odds += exp(min(standing.steepness * behind, 50.0))
    goes_on = standing.deals_left > 1 if standing.deals_left else least > 0
    return 1 / odds if goes_on else (least == short) / level


@subroutine
def utility(deal: DealState, standing: Standing, seat: int, made: bool) -> float:
    """Mostly the chance of winning. Points count too, or a lost match would be played anyhow."""
    wins = chance_of_match(deal, standing, seat, made) if standing.per_match else 0.0
    return standing.per_match * wins + standing.per_point * gain(deal, seat, made)


@subroutine
def blurred_made(deal: DealState, blur: float) -> float:
    """As if the tricks could have come out about `blur` more or fewer.

    A playout from early in a deal is only a guess, and then a near miss says more than a wide one.
    """
    if deal.caller == NONE or blur <= 0 or deal.terms.alone:
        return 1.0 * made(deal)
    return 1 / (1 + exp(min((deal.terms.tricks - side_tricks(deal) - 0.5) / blur, 50.0)))


@subroutine
def note_result(deal: DealState, standing: Standing, seat: int, found: Findings) -> None:
    """Fill in the plain results."""
    makes = made(deal)
    found[MADE], found[TRICKS], found[POINTS] = makes, deal.won[seat], points(deal, seat, makes)
    found[GAIN], found[MATCH] = (
        gain(deal, seat, makes),
        chance_of_match(deal, standing, seat, makes),
    )
