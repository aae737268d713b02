"""From playouts to how often each move is made."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from americards.bots.effort import Late
from americards.bots.prng import Prng, new_prng
from americards.bots.structs import Doubles
from americards.bots.stud.engine import BettingState
from americards.bots.stud.kernels.choices import CHOICES, FOLD, Menu
from americards.stud import View

_BATCH = 400  # worlds between two looks at the findings and the clock
_SETTLED = 0.98


class Trust(NamedTuple):
    """How far playouts may overrule a policy. Always taking the best would give the hole away."""

    smoothing: float  # added to the policy's chances
    pots: float  # a gain of so many pots and standard errors makes a choice e times as likely
    errors: float


_FOR_THE_LEAD = Trust(0.1, 0.01, 0.4)  # no policy knows of the match


class Playouts(NamedTuple):
    """A turn, and a way to fill in each choice's worth and each world's weight."""

    table: BettingState
    menu: Menu
    play: Callable[[Menu, Prng, Doubles, Doubles], object]


class Weighed(NamedTuple):
    chances: Doubles
    stacks: Doubles  # by world and choice


def weigh(
    view: View, playouts: Playouts, trust: Trust, worlds: int, rng: Random, late: Late
) -> Weighed:
    """The menu's chances, corrected by playing each choice out. It is no equilibrium."""
    table, menu, play = playouts
    smoothing, pots, doubt = _FOR_THE_LEAD if table.lead else trust
    usual = chances = np.array(menu.chances)
    prior = np.where(menu.open >> np.arange(CHOICES) & 1, np.log(usual + smoothing), -np.inf)
    prng, stacks, weights = new_prng(rng), np.empty((worlds, CHOICES)), np.empty(worlds)
    so_far = slice(0)
    for done in range(0, worlds, _BATCH):
        batch, so_far = slice(done, done + _BATCH), slice(done + _BATCH)
        play(menu, prng, stacks[batch], weights[batch])
        gains, errors = _gains(stacks[so_far], weights[so_far], usual)
        odds = prior + gains / (pots * view.betting.pot + doubt * errors)
        chances = np.exp(odds - odds.max())
        chances /= chances.sum()
        if chances.max() >= _SETTLED or late():
            break
    stacks = stacks[so_far]
    # Where the match is won or lost whatever it does, it plays as usual.
    return Weighed(usual if table.lead and (stacks == stacks[:, [FOLD]]).all() else chances, stacks)


def _gains(stacks: Doubles, weights: Doubles, usual: Doubles) -> tuple[Doubles, Doubles]:
    """Each choice's chips over the blueprint's own mix, and their standard errors."""
    shares = weights[:, None] / weights.sum()
    gaps = stacks - (stacks * usual).sum(axis=1, keepdims=True)
    gains = (shares * gaps).sum(axis=0)
    # A few worlds say little, even if they agree.
    unmet = np.abs(gaps).max() * (shares**2).sum()
    return gains, np.sqrt((shares**2 * (gaps - gains) ** 2).sum(axis=0) + unmet**2)
