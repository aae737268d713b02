"""A player's record against each level of bot, from their history."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from americards.core.gil import yield_gil
from americards.history.matches import PastMatch, PastPlayer
from americards.progress.figures import CLEARLY

Standing = Literal["ahead", "behind", "unclear"]


class Record(NamedTuple):
    matches: int  # that are over, with a bot of this level throughout. A home game is none.
    won: int
    deals: int  # those of unfinished matches too, or leaving a lost one would pay
    lead: float  # in points or chips a deal, over the mean of those bots
    standing: Standing


def record_against(level: str, matches: Sequence[PastMatch], person: str, enough: int) -> Record:
    wins: list[bool] = []
    leads: list[float] = []
    for match in matches:
        if bots := [each for each in match.players if each.level == level]:
            own = next(each for each in match.players if each.key == person)
            wins += [own.won] if match.over and not match.home_game else []
            leads += _leads(own, bots)
            yield_gil()
    lead = fmean(leads) if leads else 0.0
    is_clear = len(leads) >= enough and abs(lead) > CLEARLY * stdev(leads) / sqrt(len(leads))
    standing: Standing = "unclear" if not is_clear else "ahead" if lead > 0 else "behind"
    return Record(len(wins), sum(wins), len(leads), lead, standing)


def _leads(own: PastPlayer, bots: Sequence[PastPlayer]) -> Iterator[float]:
    for gain, *others in zip(own.gains, *(each.gains for each in bots), strict=True):
        if gain is not None and (dealt_in := [each for each in others if each is not None]):
            yield gain - fmean(dealt_in)
