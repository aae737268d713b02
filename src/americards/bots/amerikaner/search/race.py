"""Shares out a search: options are tried in the same worlds, and those clearly behind drop out.

The policy's own choice stands unless another gains more than the noise, and more again the less the
policy likes it. That is piKL (Jacob et al., 2022) for a bot that always takes its best move.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from americards.amerikaner import Move
from americards.bots.amerikaner.kernels.utility import FINDINGS, UTILITY, Findings
from americards.bots.effort import Late
from americards.bots.structs import Doubles, Ints

_FIRST_BATCH, _LARGEST_BATCH = 96, 256  # in worlds; the clock is read between batches
_ALIKE = 8  # worlds in a row are so alike that errors are judged between such runs
_CLEARS, _HOPELESS, _CLEARLY = 1.5, 2.0, 3.0  # in standard errors
_NEGLIGIBLE = 0.035  # an option that can hardly be more points ahead than this is dropped
UNSEEN_SWING = 8.0  # allows for one bad world that has not come up yet, in points
_PRIOR = 0.04  # the points that outweigh a unit of prior


class Option(NamedTuple):
    """Several may begin with the same move, and differ in what is to follow."""

    move: Move
    code: tuple[int, ...]  # what the kernel is told
    prior: float  # the log of the policy's chance for it, up to a constant
    only_shown: bool = False  # a player may want its figures, but it is never chosen


# Samples worlds, and fills in what it finds there for the options with these codes.
Trial = Callable[[Ints, Findings], None]


def race(options: Sequence[Option], trial: Trial, worlds: int, late: Late) -> list[Option]:
    """The options, best first. Only the first place is fought out."""
    shown = [option for option in options if option.only_shown]
    options = [option for option in options if not option.only_shown]
    codes = np.array([option.code for option in options], np.int64)
    priors = _PRIOR * np.array([option.prior for option in options])
    behind = np.zeros(len(options))
    left, values = np.arange(len(options)), np.empty((0, len(options)))
    while True:
        size = min(max(len(values), _FIRST_BATCH), _LARGEST_BATCH, worlds - len(values))
        found = np.zeros((size, len(left), len(FINDINGS)))
        trial(codes[left], found)
        values = np.concatenate([values, found[:, :, UTILITY] + priors[left]])
        usual, top = int(np.argmax(priors[left])), int(np.argmax(values.mean(axis=0)))
        gains, errors = _gains_over(usual, values)
        best = int(np.argmax(gains - _CLEARS * errors))
        gains, errors = _gains_over(top, values)
        behind[left] = -gains
        close = gains + _HOPELESS * errors > _NEGLIGIBLE
        close[usual] = gains[usual] + _CLEARLY * errors[usual] > 0
        close[[best, top]] = True
        settled = len({options[at].move for at in left[close]}) == 1
        if settled or len(values) >= worlds or late():
            behind[left[best]] = -1
            return [options[at] for at in np.argsort(behind, kind="stable")] + shown
        left, values = left[close], values[:, close]


def _gains_over(option: int, values: Doubles) -> tuple[Doubles, Doubles]:
    """Each option's mean gain, and its standard error."""
    gains, count = values - values[:, [option]], len(values)
    means = gains.mean(axis=0)
    runs = np.add.reduceat(gains - means, range(0, count, _ALIKE))
    errors = np.sqrt((runs**2).sum(axis=0) + (UNSEEN_SWING / _CLEARLY) ** 2) / count
    errors[option] = 0
    return means, errors
