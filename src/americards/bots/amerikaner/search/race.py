"""Shares out a search: options are tried in the same worlds, and those clearly behind drop out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from americards.amerikaner import Move
from americards.bots.amerikaner.kernels.trials import FINDINGS, WORTH, Found
from americards.bots.clock import Late

_FIRST_HEAT, _LONGEST_HEAT = 100, 200  # in worlds; the clock is read between heats
_CLEARLY = 3.0  # standard errors
_TRIFLE = 0.035  # an option that can hardly be more points ahead than this is not worth the work
UNSEEN_SWING = 8.0  # allows for one bad world that has not come up yet, in points
_HABIT = 0.5  # how many points in one world outweigh a unit of habit


class Option(NamedTuple):
    """Several may begin with the same move, and differ in what is to follow."""

    move: Move
    code: tuple[int, ...]  # what the kernel is told
    habit: float = 0  # settles what the search cannot tell apart; 0 or less


# Samples worlds, and fills in what it finds there for the options with these codes.
Trial = Callable[[NDArray[np.int64], Found], None]


def race(options: Sequence[Option], trial: Trial, worlds: int, late: Late) -> list[Option]:
    """The options, best first. Only the first place is fought out."""
    codes = np.array([option.code for option in options], np.int64)
    habits = _HABIT * np.array([option.habit for option in options])
    behind = np.zeros(len(options))
    left, found = np.arange(len(options)), np.empty((0, len(options), len(FINDINGS)))
    while True:
        size = min(max(len(found), _FIRST_HEAT), _LONGEST_HEAT, worlds - len(found))
        heat = np.zeros((size, len(left), len(FINDINGS)))
        trial(codes[left], heat)
        found = np.concatenate([found, heat])
        worths, count = found[:, :, WORTH], len(found)
        marks = worths.mean(axis=0) + habits[left] / count**0.5
        best = int(np.argmax(marks))
        behind[left] = marks[best] - marks
        gaps = worths[:, [best]] - worths
        errors = np.sqrt(gaps.var(axis=0) / count + (UNSEEN_SWING / count / _CLEARLY) ** 2)
        close = _CLEARLY * errors - gaps.mean(axis=0) > _TRIFLE
        close[best] = True
        settled = len({options[at].move for at in left[close]}) == 1
        if settled or count >= worlds or late():
            behind[left[best]] = -1
            return [options[at] for at in np.argsort(behind, kind="stable")]
        left, found = left[close], found[:, close]
