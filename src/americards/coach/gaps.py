"""How one move's figures compare with another's, and what that says of it."""

from math import hypot, sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from americards.bots.appraisal import Appraisal, Batches
from americards.coach.game import Yardstick

Verdict = Literal["best", "close", "unclear", "playable", "slip", "mistake"]
FAULTS = ("slip", "mistake")
POINT_DIGITS, MATCH_DIGITS = 2, 3  # no figure is shown more finely

_CLEARLY, _SURELY = 3, 2  # standard errors, to show that a gap is there and that it is small
_MATCH = Yardstick(trifle=0.01, mistake=0.04)
_MIXED = 0.1  # a move that the expert itself makes this often is sound


class Gap(NamedTuple):
    """How far a move is behind in one figure. It is negative when the move is ahead."""

    size: float
    error: float
    yardstick: Yardstick
    shown: float  # between the figures as they are rounded

    @property
    def behind(self) -> bool:
        return self.size > self._doubt

    @property
    def ahead(self) -> bool:
        return -self.size > self._doubt

    @property
    def small(self) -> bool:
        return abs(self.size) + _SURELY * self.error <= self.yardstick.mistake / 2

    @property
    def gravity(self) -> float:
        """From 1 it is a mistake."""
        return self.size / self.yardstick.mistake if self.behind else 0.0

    @property
    def _doubt(self) -> float:
        return max(_CLEARLY * self.error, self.yardstick.trifle)


class Gaps(NamedTuple):
    points: Gap
    gain: Gap
    match: Gap

    @property
    def faulty(self) -> bool:
        """Behind in the match or in its gain on the others, and ahead in neither.

        Own points alone do not decide, since a defender gives up a trick to set a contract. But
        they or the match, which are the figures shown, must be lower, and they not much higher.
        """
        if all(gap.size <= gap.yardstick.trifle for gap in (self.points, self.match)):
            return False
        if self.points.yardstick.match_first and self.match.behind:
            return True
        if -self.points.size > self.points.yardstick.mistake / 2:
            return False
        both = self.gain, self.match
        return any(gap.behind for gap in both) and not any(gap.ahead for gap in both)

    @property
    def gravity(self) -> float:
        return max(self.gain.gravity, self.match.gravity)


def gaps(move: Appraisal, best: Appraisal, yardstick: Yardstick) -> Gaps:
    margin = 0.0 if move is best else move.margin
    return Gaps(
        _gap(move.points, best.points, margin, yardstick, POINT_DIGITS),
        _gap(move.gain, best.gain, margin, yardstick, POINT_DIGITS),
        _gap(move.match or (0,), best.match or (0,), 0, _MATCH, MATCH_DIGITS),
    )


def _gap(own: Batches, best: Batches, margin: float, yardstick: Yardstick, digits: int) -> Gap:
    each = [a - b for a, b in zip(best, own, strict=True)]
    error = hypot(stdev(each) / sqrt(len(each)) if len(each) > 1 else 0, margin)
    shown = round(fmean(best), digits) - round(fmean(own), digits)
    return Gap(fmean(each), error, yardstick, shown)


def verdict(move: Appraisal, best: Appraisal, yardstick: Yardstick, *, excused: bool) -> Verdict:
    """A move that is `excused` is no fault, whatever its figures."""
    if move is best:
        return "best"
    found = gaps(move, best, yardstick)
    if found.faulty and not excused and not (yardstick.mixes and move.often >= _MIXED):
        return "mistake" if found.gravity >= 1 else "slip"
    if all(gap.small for gap in found):
        return "close"
    return "playable" if any(gap.behind or gap.ahead for gap in found) else "unclear"
