"""Americana's puzzles are made as any stud game's are, but its duels are solved.

A solution that is cut short shows gaps that later close, so a duel gets more effort.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from americards.americana import GAME
from americards.coach import advise
from americards.coach.gaps import FAULTS
from americards.coach.stud import COACH
from americards.puzzles.puzzle import Shipped
from americards.stud import View
from tools.puzzles.stud import StudMaker

_DUEL, _CONFIRMING = (0.1, 0.4, 1.5), 4.0
_STEADY = 0.8
_QUOTAS = {
    "first-cards": {"fold": 45, "raise": 32},
    "bet-or-check": {"bet": 75, "check": 45},
    "facing-a-bet": {"fold": 90, "call": 85, "raise": 25},
    "last-bet": {"bet": 36, "check": 18},
    "last-call": {"fold": 30, "call": 24},
}
_SCARCE = {("bet-or-check", "check"), ("last-bet", "bet"), ("last-bet", "check")}


def _is_duel(view: View) -> bool:
    return len(view.betting.live) == 2


class AmericanaMaker(StudMaker):
    quotas, scarce = _QUOTAS, _SCARCE

    def efforts_at(self, view: View) -> Sequence[float]:
        return _DUEL if _is_duel(view) else self.efforts

    def largest_effort(self, view: View) -> float:
        return _CONFIRMING if _is_duel(view) else self.efforts[-1]

    def confirms(self, puzzle: Shipped) -> bool:
        """No wrong answer's loss shrinks in a longer solution, and the coach's own tree agrees."""
        view, rng = puzzle.view, Random(f"confirming {puzzle.id}")
        assert isinstance(view, View)
        if not _is_duel(view):
            return True
        if not (found := self.measure(view, self.moves(view), _CONFIRMING, rng)):
            return False
        top, mistake = max(fmean(each.gain) for each in found), COACH.yardstick(view).mistake
        for each in found:
            played = puzzle.judge(str(each.move)).played
            least = max(mistake / 2, min(_STEADY * (played.loss or 0), 3 * mistake))
            if not played.right and top - fmean(each.gain) < least:
                return False
        obvious = GAME.parse_move(puzzle.answers[1].move)
        choices = advise(view, rng, _DUEL[-1], also=obvious)
        verdict = next(each.verdict for each in choices if each.move == obvious)
        return verdict in FAULTS and puzzle.judge(str(choices[0].move)).played.right


MAKER = AmericanaMaker(GAME)
