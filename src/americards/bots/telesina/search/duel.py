"""The last round between two players, solved for every hole card at once."""

import numpy as np

from americards.bots.effort import Late
from americards.bots.structs import Doubles
from americards.bots.stud.duel.plans import Payoffs, make_plan
from americards.bots.stud.duel.trees import for_two, tree
from americards.bots.stud.engine import as_amount
from americards.bots.stud.kernels.choices import CHOICES, FOLD, SMALL, STAY
from americards.bots.stud.mixing import own_hole
from americards.bots.telesina.bitboards import NUMBERS
from americards.bots.telesina.search.from_view import Situation
from americards.telesina import View

_LANES = 8  # the solver takes hands in so many at a time


def solved_chances(view: View, situation: Situation, iterations: int, late: Late) -> Doubles:
    """For each choice of the menu. A bet of another size counts for the nearest."""
    assert view.seat is not None
    live, menu = list(view.betting.live), situation.menu
    holes = np.flatnonzero(situation.ranges[view.seat])
    ranges = np.pad(situation.ranges[live][:, holes], [(0, 0), (0, -len(holes) % _LANES)])
    root = tree(
        for_two(view.betting), live.index(view.seat), view.rules, view.stakes.bring_in, None
    )
    payoffs = _payoffs(situation, live, holes.tolist())
    plan = make_plan(root, payoffs, ranges.astype(np.float32, order="C"), iterations, late=late)
    own = plan.chances()[:, holes.tolist().index(NUMBERS[own_hole(view)])]
    bets = [choice for choice in range(SMALL, CHOICES) if menu.open >> choice & 1]
    chances = np.zeros(CHOICES)
    for to, chance in zip(map(as_amount, root.moves), own, strict=True):
        gaps = np.abs(menu.to[bets] - to)
        chances[FOLD if to < 0 else bets[gaps.argmin()] if to else STAY] += chance
    return chances


def _payoffs(situation: Situation, live: list[int], holes: list[int]) -> Payoffs:
    first, second = situation.layout.with_hole[live][:, holes]
    lowest, highest = situation.layout.cards.upset
    meets, won = 1 - np.eye(len(holes)), np.sign(first[:, None] - second)
    won[np.outer(first == lowest, second == highest)] = 1
    won[np.outer(first == highest, second == lowest)] = -1
    spare = 0, -len(holes) % _LANES
    now = np.pad([meets, meets * won], [(0, 0), spare, spare]).astype(np.float32)
    return Payoffs(now, np.zeros((2, 0, _LANES, _LANES), np.float32), 0)
