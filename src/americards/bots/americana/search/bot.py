"""The levels `strong` and `expert`: one player, with a small budget and a large one."""

from bisect import bisect
from itertools import accumulate
from random import Random

from americards.americana import Move, View
from americards.bots.americana.bitboards import numbers
from americards.bots.americana.search.budget import Budget
from americards.bots.americana.search.encoding import as_moves, scene_of
from americards.bots.americana.search.playouts import searched_chances
from americards.bots.americana.search.ranges import Ranges
from americards.bots.americana.search.sense import with_sense
from americards.bots.clock import clock
from americards.core.cards import Card


def own_hole(view: View) -> Card:
    if view.seat is None or view.seat != view.turn:
        raise ValueError("this seat is not on turn")
    if (hole := view.holes[view.seat]) is None:
        raise ValueError("this seat's hole card is not known")
    return hole


class SearchBot:
    def __init__(self, budget: Budget, seconds: float | None = None) -> None:
        self.budget, self.seconds = budget, seconds

    def choose(self, view: View, rng: Random) -> Move:
        # Rolled first, so that a seed's luck is the same whatever the level.
        roll, chances = rng.random(), self.chances(view, rng)
        return list(chances)[bisect(list(accumulate(chances.values()))[:-1], roll)]

    def chances(self, view: View, rng: Random) -> dict[Move, float]:
        """How often it makes each move here."""
        hole, late = own_hole(view), clock(self.seconds)
        scene = scene_of(view)
        ranges = Ranges(view, scene.likelihoods, self.budget, late)
        if plan := ranges.plan():
            own = plan.chances()[:, numbers(view.rules.suit_order)[hole]]
            return with_sense(view, dict(zip(plan.point.moves, own.tolist(), strict=True)))
        worlds = self.budget.after_overbet if ranges.overbet else self.budget.worlds
        found = searched_chances(view, scene, ranges.weights, worlds, rng, late)
        return with_sense(view, as_moves(view, scene.menu, found))
