"""Corrects the blueprint by playing each choice out in sampled deals. It is no equilibrium."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from americards.americana import View
from americards.bots.americana.kernels.blueprint import CHOICES, MENU
from americards.bots.americana.kernels.table import TABLE
from americards.bots.americana.kernels.trials import Ranges, try_worlds
from americards.bots.americana.search import fitted
from americards.bots.americana.search.encoding import Scene
from americards.bots.clock import Late
from americards.bots.dice import new_dice

_HEAT = 400  # worlds between two looks at the findings and the clock
_SETTLED = 0.98
_OPEN_MIND = 0.003  # added to the blueprint's chances, so that it can be overruled
# A gain of this much, in pots and in standard errors, makes a choice e times as likely. Always
# taking the best would give the hole card away.
_POTS, _ERRORS = 0.05, 0.7


def searched_chances(
    view: View, scene: Scene, ranges: Ranges, worlds: int, rng: Random, late: Late
) -> NDArray[np.float64]:
    table, layout, menu, _ = scene
    habits = chances = np.array(menu["chances"])
    prior = np.where(menu["open"] >> np.arange(CHOICES) & 1, np.log(habits + _OPEN_MIND), -np.inf)
    dice, spare, scratch = new_dice(rng), np.empty(1, TABLE), np.empty(1, MENU)[0]
    stacks, weights = np.empty((worlds, CHOICES)), np.empty(worlds)
    for done in range(0, worlds, _HEAT):
        heat, so_far = slice(done, done + _HEAT), slice(done + _HEAT)
        found = stacks[heat], weights[heat]
        try_worlds(table, menu, layout, ranges, fitted.network(), dice, spare, scratch, *found)
        gains, errors = _gains(stacks[so_far], weights[so_far], habits)
        odds = prior + gains / (_POTS * view.betting.pot + _ERRORS * errors)
        chances = np.exp(odds - odds.max())
        chances /= chances.sum()
        if chances.max() >= _SETTLED or late():
            break
    return chances


def _gains(
    stacks: NDArray[np.float64], weights: NDArray[np.float64], habits: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each choice's chips over the blueprint's own mix, and their standard errors."""
    shares = weights[:, None] / weights.sum()
    gaps = stacks - (stacks * habits).sum(axis=1, keepdims=True)
    gains = (shares * gaps).sum(axis=0)
    # A few worlds say little, even if they agree.
    unmet = np.abs(gaps).max() * (shares**2).sum()
    return gains, np.sqrt((shares**2 * (gaps - gains) ** 2).sum(axis=0) + unmet**2)
