"""What a player's counted deals say, and when they say nothing yet. Deals are oldest first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log1p, sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from americards.coach.gaps import FAULTS
from americards.progress.game import Measure
from americards.store.progress import ReviewedDeal, ReviewedMove

# Standard errors. The page is read after every few deals, so the usual two would often be reached.
CLEARLY = 2.5
_SINCE_THE_START = 2  # for a gain over all the deals, which is the likeliest change
MOST_STRETCHES = 12
LEAST_FAULTS = 3  # for a theme: one blunder is no habit
Direction = Literal["better", "worse", "unclear"]


class CountedDeal(NamedTuple):
    at: float
    moves: list[ReviewedMove]  # its faults, and in a recent deal the other decisions too

    @property
    def lost(self) -> float:
        return sum(move.cost for move in self.moves)


class Stretch(NamedTuple):
    """Deals that follow each other, and the mean loss in one."""

    deals: int
    first: float
    last: float
    lost: float
    margin: float  # two standard errors
    parts: list[float]


class Trend(NamedTuple):
    direction: Direction
    before: Stretch
    now: Stretch


class Weakness(NamedTuple):
    theme: str
    lost: float  # a deal
    faults: int
    decisions: int


def counted(deals: Iterable[ReviewedDeal], moves: Iterable[ReviewedMove]) -> list[CountedDeal]:
    """A deal that the player chose to review counts only once the page has come to it."""
    by_deal = defaultdict(list)
    for move in moves:
        by_deal[move.table_id, move.deal].append(move)
    whole = (each for each in deals if each.outcome == "counted")
    return [CountedDeal(each.at, by_deal[each.table_id, each.deal]) for each in whole]


def stretch(deals: Sequence[CountedDeal], measure: Measure) -> Stretch:
    losses, size = [each.lost for each in deals], len(deals)
    moves = [move for each in deals for move in each.moves]
    parts = [sum(m.cost for m in moves if m.part == part) / size for part in measure.parts]
    margin = 2 * stdev(losses) / sqrt(size)
    return Stretch(size, deals[0].at, deals[-1].at, fmean(losses), margin, parts)


def lately(deals: Sequence[CountedDeal], measure: Measure) -> Stretch | None:
    return stretch(deals[-measure.recent :], measure) if len(deals) >= measure.enough else None


def over_time(deals: Sequence[CountedDeal], measure: Measure) -> list[Stretch]:
    """Stretches whose lengths differ by one deal at most."""
    if len(deals) < measure.enough:
        return []
    count = min(MOST_STRETCHES, 2 * len(deals) // measure.enough)
    edges = [len(deals) * at // count for at in range(count + 1)]
    return [stretch(deals[edges[at] : edges[at + 1]], measure) for at in range(count)]


def trend(deals: Sequence[CountedDeal], measure: Measure) -> Trend | None:
    if len(deals) < 2 * measure.enough:
        return None
    direction, size = change([each.lost for each in deals], measure)
    before, now = deals[-2 * size : -size], deals[-size:]
    return Trend(direction, stretch(before, measure), stretch(now, measure))


def change(losses: Sequence[float], measure: Measure) -> tuple[Direction, int]:
    """How the latest deals compare with as many before them, and how many those are.

    A clear turn within the page's reach is the news. Otherwise it is the two halves of them all.
    """
    half = len(losses) // 2
    lately = min(half, measure.reach // 2)
    for size, gain in (lately, CLEARLY), (half, _SINCE_THE_START):
        rise = _rise(losses[-2 * size : -size], losses[-size:])
        if rise >= CLEARLY or rise <= -gain:
            return "worse" if rise > 0 else "better", size
    return "unclear", half


def _rise(before: Sequence[float], now: Sequence[float]) -> float:
    """In standard errors, or 0 if the means that the page shows would say otherwise.

    It goes by logarithms, because one all-in can cost more than a hundred other deals.
    """
    logs, size = [log1p(each) for each in (*before, *now)], len(now)
    gap, mean = fmean(logs[size:]) - fmean(logs[:size]), fmean(logs)
    if gap * (fmean(now) - fmean(before)) <= 0:
        return 0
    variance = sum((each - mean) ** 2 for each in logs) / (len(logs) - 1)
    return gap / sqrt(2 * variance / size)


def weakness(deals: Sequence[CountedDeal], measure: Measure) -> Weakness | None:
    """The theme that has cost the most in the recent deals."""
    if len(deals := deals[-measure.recent :]) < measure.enough:
        return None
    by_theme = defaultdict(list)
    for move in (move for each in deals for move in each.moves):
        if move.theme:
            by_theme[move.theme].append(move)
    themes = (
        Weakness(
            theme,
            sum(move.cost for move in moves) / len(deals),
            sum(move.verdict in FAULTS for move in moves),
            len(moves),
        )
        for theme, moves in by_theme.items()
    )
    habits = (each for each in themes if each.faults >= LEAST_FAULTS and each.lost)
    return max(habits, key=lambda each: each.lost, default=None)


def worst_moves(deals: Sequence[CountedDeal], measure: Measure) -> list[ReviewedMove]:
    """The costliest fault of each recent deal, with the mistakes before the slips."""

    def badness(move: ReviewedMove) -> tuple[bool, float, float]:
        return move.verdict == "mistake", move.cost, move.gravity

    faults = ([m for m in each.moves if m.verdict in FAULTS] for each in deals[-measure.recent :])
    return sorted((max(moves, key=badness) for moves in faults if moves), key=badness, reverse=True)
