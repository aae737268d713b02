"""The best few moves, each with its points and its chance of winning the match."""

from collections.abc import Sequence
from math import ceil, exp
from random import Random

import numpy as np

from americards.amerikaner import Bid, Move, Pass, Phase, View
from americards.bots.amerikaner.kernels.utility import FINDINGS, GAIN, MADE, MATCH, POINTS, TRICKS
from americards.bots.amerikaner.search.bot import call_trial, trial_for
from americards.bots.amerikaner.search.budget import EXPERT, Budget
from americards.bots.amerikaner.search.options import options_for
from americards.bots.amerikaner.search.race import UNSEEN_SWING, Option, Trial, race
from americards.bots.amerikaner.search.sampling import WorldSampler
from americards.bots.appraisal import BATCHES, Appraisal, batches_in_time
from americards.bots.effort import Late, clock
from americards.bots.structs import Doubles

_SHOWN = 3


def appraise(
    view: View, rng: Random, effort: float, seconds: float | None, also: Move | None
) -> list[Appraisal]:
    """The expert's choice comes first, and `also` is among them.

    They are measured in fresh worlds, since the winner of a race has had more than its luck.
    """
    budget = EXPERT.times(effort / 2)  # for the race, and again to measure
    halfway, late = clock(seconds and seconds / 2), clock(seconds)
    options = options_for(view, budget, to_show=True, also=also)
    sampler = WorldSampler(view, rng, budget.reads_play)
    trial, worlds = trial_for(view, sampler, budget)
    best_ways: dict[Move, Option] = {}
    for option in race(options, trial, worlds, halfway):
        best_ways.setdefault(option.move, option)
    best, *others = best_ways.values()
    if view.phase is Phase.AUCTION:  # a trick more and a trick less tell a bidder the most
        others.sort(key=lambda option: abs(option.code[0] - best.code[0]))
    wanted = [best.move, *(option.move for option in others[: _SHOWN - 1]), also, Pass()]
    shown = [way for move, way in best_ways.items() if move in wanted]
    size = ceil(worlds / BATCHES)
    found = _batches(trial, [option.code for option in shown], size, late)
    chances = found[:, :, MADE].mean(axis=0)
    if view.phase is Phase.AUCTION:
        final = [terms.bid for terms in view.auction.higher if terms.ends_auction]
        standing = _chances_as_caller(view, sampler, budget, shown, ceil(size / 2), late)
        chances = np.where([option.move in final for option in shown], chances, standing)
    return [
        Appraisal(
            option.move,
            tuple(found[:, at, POINTS].tolist()),
            tuple(found[:, at, GAIN].tolist()),
            tuple(found[:, at, MATCH].tolist()),
            UNSEEN_SWING / (size * len(found)),
            float(chances[at]),
            float(found[:, at, TRICKS].mean()),
            _often(option.move, options),
        )
        for at, option in enumerate(shown)
    ]


def _often(move: Move, options: Sequence[Option]) -> float:
    odds = [0 if option.only_shown else exp(option.prior) for option in options]
    return sum(own for own, each in zip(odds, options, strict=True) if each.move == move) / sum(
        odds
    )


def _batches(trial: Trial, codes: Sequence[tuple[int, ...]], size: int, late: Late) -> Doubles:
    means: list[Doubles] = []
    for _ in batches_in_time(late):
        found = np.zeros((size, len(codes), len(FINDINGS)))
        trial(np.array(codes, np.int64), found)
        means.append(found.mean(axis=0))
    return np.array(means)


def _chances_as_caller(
    view: View,
    sampler: WorldSampler,
    budget: Budget,
    options: Sequence[Option],
    size: int,
    late: Late,
) -> Doubles:
    """How often each bid makes if it stands. A call that is no bid gets the lowest bid's."""
    lowest = view.auction.higher[0].rank
    codes = [code if isinstance(move, Bid) else (lowest,) for move, code, *_ in options]
    trial = call_trial(view, sampler, budget, unopposed=True)
    return np.asarray(_batches(trial, codes, size, late)[:, :, MADE].mean(axis=0))
