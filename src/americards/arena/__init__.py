"""Bots against each other, on duplicate deals and in whole matches."""

from americards.arena.contest import Contest, new_contest
from americards.arena.intervals import Estimate
from americards.arena.report import Report, Standing
from americards.arena.running import compete, outcomes
from americards.arena.tally import Tally

__all__ = [
    "Contest",
    "Estimate",
    "Report",
    "Standing",
    "Tally",
    "compete",
    "new_contest",
    "outcomes",
]
