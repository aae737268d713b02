"""Hints and reviews, by the expert bot and from one seat's view. Numba loads at the first one."""

from americards.coach.advice import Choice, advise
from americards.coach.game import OpenResult
from americards.coach.reason import Reason
from americards.coach.review import (
    Decision,
    decisions_in,
    open_result,
    review_for_points,
    review_move,
    worst_first,
)

__all__ = [
    "Choice",
    "Decision",
    "OpenResult",
    "Reason",
    "advise",
    "decisions_in",
    "open_result",
    "review_for_points",
    "review_move",
    "worst_first",
]
