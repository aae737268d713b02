"""The levels `strong` and `expert`: one player, with a small budget and a large one."""

from random import Random

from americards.americana import Move, View
from americards.bots.americana.bitboards import numbers
from americards.bots.americana.search.blunders import without_blunders
from americards.bots.americana.search.budget import Budget
from americards.bots.americana.search.from_view import playouts_of, situation_of
from americards.bots.americana.search.ranges import Ranges
from americards.bots.effort import clock
from americards.bots.stud.lead import sure_move
from americards.bots.stud.mixing import MixingBot, as_moves, own_hole
from americards.bots.stud.search.weighing import Trust, weigh

TRUST = Trust(smoothing=0.003, pots=0.05, errors=0.7)


class SearchBot(MixingBot[View]):
    def __init__(self, budget: Budget, seconds: float | None = None) -> None:
        self.budget, self.seconds = budget, seconds

    def chances(self, view: View, rng: Random) -> dict[Move, float]:
        hole, late = own_hole(view), clock(self.seconds)
        situation = situation_of(view)
        if sure := sure_move(view):
            return {sure: 1}
        ranges = Ranges(view, situation.likelihoods, self.budget, late)
        for_lead = situation.table.lead  # a duel is solved for chips
        if not for_lead and (plan := ranges.plan()):
            own = plan.chances()[:, numbers(view.rules.suit_order)[hole]]
            return without_blunders(view, dict(zip(plan.subtree.moves, own.tolist(), strict=True)))
        worlds = self.budget.off_blueprint if ranges.overbet or for_lead else self.budget.worlds
        found = weigh(view, playouts_of(situation, ranges.weights), TRUST, worlds, rng, late)
        return without_blunders(view, as_moves(view, situation.menu, found.chances))
