"""Telesina's puzzles are made as any stud game's are.

But a count of the hole cards would solve most of its bets and checks, so those where it misleads
have quotas of their own.
"""

from americards.coach.stud.standing import Standing
from americards.stud import View
from americards.telesina import GAME
from tools.puzzles.stud import StudMaker
from tools.puzzles.stud_beginner import by_counting

_BEHIND, _AHEAD = "bet when behind", "check when ahead"
_QUOTAS = {
    "first-cards": {"fold": 32, "raise": 16},
    "bet-or-check": {"bet": 43, _BEHIND: 22, "check": 39, _AHEAD: 16},
    "facing-a-bet": {"fold": 55, "call": 60, "raise": 45},
    "last-bet": {"bet": 38, _BEHIND: 7, "check": 20, _AHEAD: 22},
    "last-call": {"fold": 48, "call": 30, "raise": 12},
}
_SCARCE = {
    ("first-cards", "fold"),
    ("bet-or-check", "check"),
    ("bet-or-check", _BEHIND),
    ("last-bet", "check"),
}


class TelesinaMaker(StudMaker):
    quotas, scarce = _QUOTAS, _SCARCE

    def sort(self, view: View, move: object) -> str:
        answer = super().sort(view, move)
        if view.betting.raises or answer == by_counting(Standing(view)):
            return answer
        return _BEHIND if answer == "bet" else _AHEAD


MAKER = TelesinaMaker(GAME)
