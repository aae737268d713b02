"""The levels `strong` and `expert`: one player, with a small budget and a large one."""

from random import Random
from typing import NamedTuple

import numpy as np

from americards.bots.appraisal import Appraisal
from americards.bots.effort import Late, clock, scaled
from americards.bots.prng import new_prng
from americards.bots.structs import Doubles
from americards.bots.stud.kernels.choices import CHOICES, FOLD, STAY, Menu
from americards.bots.stud.lead import sure_move
from americards.bots.stud.mixing import MixingBot, as_moves, own_hole
from americards.bots.stud.search.appraising import played_out, ranked
from americards.bots.stud.search.weighing import Playouts, Trust, Weighed, weigh
from americards.bots.telesina.search.duel import solved_chances
from americards.bots.telesina.search.from_view import Situation, situation_of
from americards.telesina import Move, View

# A solution holds only for the ranges as they were read, so it rules no choice out as firmly.
_POLICY, _SOLUTION = Trust(0.003, 0.05, 0.7), Trust(0.02, 0.04, 0.5)
# Among its own kind a raising war means the best hands, so there the policy folds to wild players.
_AT_WAR, _RAISES_IN_A_WAR = Trust(0.08, 0.025, 0.5), 3
_RARE = 0.02


class Budget(NamedTuple):
    """It is counted in work, so that a seed repeats."""

    worlds: int  # the most deals to play out for each choice
    iterations: int  # for a duel's last round

    def times(self, effort: float) -> "Budget":
        return Budget._make(scaled(work, effort) for work in self)


BUDGETS = {
    "strong": Budget(worlds=200, iterations=0),
    "expert": Budget(worlds=2400, iterations=100),
}


class SearchBot(MixingBot[View]):
    def __init__(self, budget: Budget, seconds: float | None = None) -> None:
        self.budget, self.seconds = budget, seconds

    def chances(self, view: View, rng: Random) -> dict[Move, float]:
        own_hole(view)
        late = clock(self.seconds)
        return _chances(view, situation_of(view), self.budget, rng, late)


def appraise(
    view: View, rng: Random, effort: float, seconds: float | None, also: Move | None
) -> list[Appraisal]:
    """The expert's most usual move comes first, and `also` is among them."""
    own_hole(view)
    budget, late, situation = BUDGETS["expert"].times(effort), clock(seconds), situation_of(view)
    chances = _chances(view, situation, budget, rng, late)
    playouts = Playouts(situation.table, situation.menu, situation.play)
    found = played_out(view, playouts, budget.worlds, also, rng, late)
    worlds = max(budget.worlds, 500)
    share = situation.play(
        Menu.zeros(), new_prng(rng), np.empty((worlds, CHOICES)), np.empty(worlds)
    )
    return ranked(found, chances, share)


def _chances(
    view: View, situation: Situation, budget: Budget, rng: Random, late: Late
) -> dict[Move, float]:
    if sure := sure_move(view):
        return {sure: 1}
    table, menu = situation.table, situation.menu
    trust = _AT_WAR if view.betting.raises >= _RAISES_IN_A_WAR else _POLICY
    last_duel = len(view.betting.live) == 2 and view.betting.round == view.rules.rounds
    if last_duel and budget.iterations and not table.lead:
        menu.chances, trust = solved_chances(view, situation, budget.iterations, late), _SOLUTION
    found = weigh(view, Playouts(table, menu, situation.play), trust, budget.worlds, rng, late)
    chances = _without_blunders(found) if view.betting.raises else found.chances
    usual = {move: each for move, each in as_moves(view, menu, chances).items() if each >= _RARE}
    return {move: each / sum(usual.values()) for move, each in usual.items()}


def _without_blunders(found: Weighed) -> Doubles:
    """It does not mix in a fold or a call that never did better than the other."""
    chances, gains = found.chances.copy(), found.stacks[:, STAY] - found.stacks[:, FOLD]
    if (gains > 0).any() != (gains < 0).any():
        better, worse = (STAY, FOLD) if (gains > 0).any() else (FOLD, STAY)
        chances[better], chances[worse] = chances[STAY] + chances[FOLD], 0
    return chances
