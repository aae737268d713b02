"""Made-up players, whose losses are drawn from those of reviewed deals."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import get_args

from americards.progress.figures import Direction, change
from americards.progress.game import Measure


def told(
    first: Sequence[float],
    then: Sequence[float],
    deals: int,
    measure: Measure,
    players: int,
    rng: Random,
    *,
    gradual: bool = False,
) -> dict[Direction, float]:
    """The share told each thing at the end. They change half way, unless it is `gradual`."""
    changed = [at / (deals - 1) if gradual else 2 * at >= deals for at in range(deals)]
    runs = (
        [rng.choice(then if rng.random() < share else first) for share in changed]
        for _ in range(players)
    )
    counts = Counter(change(losses, measure)[0] for losses in runs)
    return {direction: counts[direction] / players for direction in get_args(Direction)}


def ever_told(
    own: Sequence[float], deals: int, measure: Measure, players: int, rng: Random
) -> float:
    """The share of steady players who are told of a trend at any of their looks."""
    looks = range(2 * measure.enough, deals + 1, measure.enough)
    runs = (rng.choices(own, k=deals) for _ in range(players))
    wrong = (any(change(run[:at], measure)[0] != "unclear" for at in looks) for run in runs)
    return sum(wrong) / players
