"""Whether a position is a puzzle: ever larger searches, each on fresh worlds, must all agree."""

from collections.abc import Sequence
from functools import cache
from math import log2
from random import Random
from statistics import fmean
from typing import NamedTuple

from americards.bots.appraisal import Appraisal
from americards.coach.game import COACHES
from americards.coach.gaps import Gaps, gaps
from americards.coach.reason import percent
from americards.core.game import View
from americards.puzzles.game import LAYER
from americards.puzzles.pack import Figures
from tools.puzzles.maker import Maker

_CLEARLY = 3  # standard errors
_OBVIOUS_LOSS = 2 / 3  # of a mistake
_MOST_VARIANTS = 8
_STEADY = 0.8  # of a solution's gap must be left in the larger one
_POINTLESS = 0.75  # a bet that gives up this much of what a bet gains is too small or too large


class Found(NamedTuple):
    figures: list[Figures]  # the best move first, and then the obvious one
    hardness: float


class RejectedError(Exception):
    """With the test that the position failed."""


def is_wrong(behind: Gaps) -> bool:
    """A fault to the coach, by half a mistake, and by more than a trifle with the noise counted."""
    loss, error, yardstick, _ = behind.gain
    clear = loss >= yardstick.mistake / 2 and loss - _CLEARLY * error > yardstick.trifle
    return clear and behind.faulty


def is_right(behind: Gaps) -> bool:
    return behind.gain.size <= behind.gain.yardstick.trifle


def _is_hopeless(behind: Gaps) -> bool:
    loss, error, yardstick, _ = behind.gain
    return loss - _CLEARLY * error > yardstick.mistake and behind.faulty


def _may_be_either(behind: Gaps) -> bool:
    """Whether a larger search is unlikely to make it either right or wrong."""
    loss, error, yardstick, _ = behind.gain
    return loss - error > yardstick.trifle and loss + error < yardstick.mistake / 2


def _is_between(behind: Gaps) -> bool:
    return behind.gain.yardstick.trifle < behind.gain.size < behind.gain.yardstick.mistake / 2


def _require(holds: object, test: str) -> None:
    if not holds:
        raise RejectedError(test)


def judge(maker: Maker, view: View, suspect: object, obvious: object, rng: Random) -> Found:
    coach, puzzles = COACHES.of(maker.game), LAYER.of(maker.game)
    yardstick = coach.yardstick(view)
    least = _OBVIOUS_LOSS * yardstick.mistake

    @cache
    def answer(move: object) -> str:
        return puzzles.answer(view, move)

    pair = maker.measure(view, [suspect, obvious], maker.sift, rng)
    _require(pair and fmean(pair[0].gain) - fmean(pair[1].gain) >= least, "sift")
    moves, wrong, leader = maker.moves(view), answer(obvious), None
    efforts, options, variants = maker.efforts_at(view), len(moves), list[object]()
    settled: dict[str, Figures] = {}
    for look, effort in enumerate(efforts, 1):
        last = look == len(efforts)
        found = maker.measure(view, [*moves, *variants], effort, rng)
        _require(found, f"{look}: mixes")
        found, sizes = found[: len(moves) + len(variants)], found[len(moves) + len(variants) :]
        best = max(found[: len(moves)], key=lambda each: fmean(each.gain))
        behind = {answer(each.move): gaps(each, best, yardstick) for each in found}
        own = list(behind.values())[: len(moves)]
        _require(behind[wrong].gain.size >= least, f"{look}: the obvious move will do")
        _require(not any(map(_may_be_either, own)), f"{look}: no clear line")
        if last and len(best.gain) == 1:  # it is solved, so it has no noise but may still drift
            _require(behind[wrong].gain.size >= _STEADY * settled[wrong].loss, "it drifts")
        tempting = next(each for each in found if answer(each.move) == wrong)
        merit, flaw = coach.contrast(view, best, tempting) or (coach.reason(view, best, best),) * 2
        concrete = merit.concrete and flaw.concrete and flaw.kind not in maker.vague
        _require(concrete, f"{look}: no concrete reason")
        _require(not coach.objection(view, best, tempting), f"{look}: the coach objects")
        for each, gap in zip(found, behind.values(), strict=True):
            settled[answer(each.move)] = _figures(each, gap)
        near = [move for move, gap in zip(moves, own, strict=True) if is_right(gap)]
        _require(2 * len(near) <= options, f"{look}: most moves will do")
        if look == len(efforts) - 1:
            _require(behind[wrong].gain.behind, f"{look}: within the noise")
            # The last look is the dearest, and would seldom clear these up.
            _require(not any(map(_is_between, own)), f"{look}: no clear line")
            leader = answer(best.move)
            variants = [each for move in near for each in maker.variants(view, move)]
            _require(len(variants) <= _MOST_VARIANTS, f"{look}: too many variants")
        if not last:
            kept = zip(moves, own, strict=True)
            moves = [move for move, gap in kept if answer(move) == wrong or not _is_hopeless(gap)]
    _require(leader and is_right(behind[leader]), "the searches disagree")
    _require(all(is_right(gap) or is_wrong(gap) for gap in own), "no clear line")
    _require(is_wrong(behind[wrong]), "the obvious move will do")
    faults = (each for each in found if is_wrong(behind[answer(each.move)]))
    _require(not any(coach.objection(view, best, each) for each in faults), "the coach objects")
    _require(maker.is_sound(view, best, tempting, rng), "it rests on the bots")
    figures = [settled.pop(answer(best.move)), settled.pop(wrong), *settled.values()]
    hardness = _hardness(maker, view, figures, yardstick.mistake, rng)
    gained = min(each.loss for each in figures if not each.right)
    for each in sizes:
        gap = gaps(each, best, yardstick)
        _require(-gap.gain.size <= yardstick.trifle, "a token bet is better")
        size = _figures(each, gap)
        if answer(each.move) == answer(best.move):
            figures.append(size._replace(right=size.right or size.loss < _POINTLESS * gained))
        else:
            figures.append(size._replace(right=size.right and size.loss < _POINTLESS * gained))
    return Found(figures, hardness)


def _figures(found: Appraisal, behind: Gaps) -> Figures:
    return Figures(
        str(found.move),
        not is_wrong(behind),
        round(max(behind.gain.size, 0), 1),
        round(fmean(found.points), 1),
        percent(found.chance) / 100,
        round(found.tricks, 1),
    )


def _hardness(
    maker: Maker, view: View, figures: Sequence[Figures], mistake: float, rng: Random
) -> float:
    """More with many wrong answers, a small loss for the obvious one, and a policy in doubt."""
    right = [maker.game.parse_move(each.move) for each in figures if each.right]
    choice, margin = min(log2(len(figures) / len(right)), 3), log2(figures[1].loss / mistake)
    return round(choice / 2 - margin / 2 + 2 * (1 - maker.instinct(view, right, rng)), 3)
