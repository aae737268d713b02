"""A hint: the best few moves, and which of their differences mean anything."""

from math import hypot, sqrt
from random import Random
from statistics import stdev
from typing import Any, NamedTuple

from americards import americana, amerikaner
from americards.bots.appraisal import Appraisal
from americards.bots.levels import appraise
from americards.coach import reasons
from americards.coach.reasons import Reason
from americards.core.errors import AmericardsError

View = amerikaner.View | americana.View

_CLEARLY = 3  # standard errors
_MIXED = 0.1  # a move that the expert itself makes this often is sound


class Choice(NamedTuple):
    """A move and its `value`: points gained on the others, or chips more than a fold brings."""

    move: Any
    value: float
    loss: float  # behind the first choice
    error: float  # the standard error of the loss
    reason: Reason
    close: bool  # whether the loss is too small or too uncertain to mean anything


class Yardstick(NamedTuple):
    trifle: float  # a smaller loss is within what the search may misjudge
    mistake: float


def yardstick(view: View) -> Yardstick:
    if isinstance(view, amerikaner.View):
        return Yardstick(0.3, 1.5)
    ante, pot = view.stakes.ante, view.betting.pot
    return Yardstick(max(0.3 * ante, 0.04 * pot), max(2.0 * ante, 0.12 * pot))


def advise(
    view: View, rng: Random, effort: float = 1, seconds: float | None = None, also: Any = None
) -> tuple[Choice, ...]:
    """A few moves for the seat on turn, best first. `also` is a legal move to include."""
    if view.seat is None or view.seat != view.turn:
        raise AmericardsError("not-on-turn", "there is advice only for the seat on turn")
    if isinstance(view, americana.View) and view.holes[view.seat] is None:
        raise AmericardsError("unknown-hole", "there is no advice for an unknown hole card")
    game = amerikaner.GAME if isinstance(view, amerikaner.View) else americana.GAME
    best, *others = appraise(game, view, rng, effort, seconds, also)
    trifle = yardstick(view).trifle
    # The expert's choice stands, unless the closer look has clearly found a better one.
    leader = max([best, *others], key=lambda each: each.value)
    if _clearly_behind(best, leader, trifle):
        best, others = leader, [each for each in (best, *others) if each is not leader]
    ranked = [best, *sorted(others, key=lambda each: -each.value)]
    if isinstance(view, americana.View):
        ranked = _one_of_each_kind(ranked, also)
    return tuple(
        Choice(
            each.move,
            each.value,
            max(best.value - each.value, 0.0),
            _error(each, best),
            _reason(view, each, best),
            each.often >= _MIXED or not _clearly_behind(each, best, trifle),
        )
        for each in ranked
    )


def _error(one: Appraisal, other: Appraisal) -> float:
    if one is other:
        return 0.0
    gaps = [a - b for a, b in zip(one.batches, other.batches, strict=True)]
    return hypot(stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else 0, one.margin)


def _clearly_behind(one: Appraisal, other: Appraisal, trifle: float) -> bool:
    return other.value - one.value > max(_CLEARLY * _error(one, other), trifle)


def _one_of_each_kind(ranked: list[Appraisal], also: object) -> list[Appraisal]:
    """Three sizes of one bet would tell less than a bet, a call and a fold."""
    firsts = {type(each.move): each for each in reversed(ranked)}
    return [each for each in ranked if each is firsts[type(each.move)] or each.move == also]


def _reason(view: View, found: Appraisal, best: Appraisal) -> Reason:
    if isinstance(view, amerikaner.View):
        return reasons.for_amerikaner(view, found)
    return reasons.for_americana(view, found, best)
