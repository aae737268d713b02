"""The stud games' themes. A bet or a raise is one answer, which has sizes."""

from americards.core.words import N_
from americards.puzzles.game import PuzzleGame, Theme
from americards.stud import Bet, BetRange, Check, Raise, View

OPENING = Theme("first-cards", N_("The first cards"))
BETTING = Theme("bet-or-check", N_("Bet or check"))
FACING = Theme("facing-a-bet", N_("Facing a bet"))
LAST_BET = Theme("last-bet", N_("The last bet"))
LAST_CALL = Theme("last-call", N_("The last call"))


def _theme(view: View) -> Theme:
    betting = view.betting
    if betting.round == 1:
        return OPENING
    if betting.round == view.rules.rounds:
        return LAST_CALL if betting.raises else LAST_BET
    return FACING if betting.raises else BETTING


def _question(view: View) -> str:
    if not view.betting.raises:
        return N_("Do you check or bet?") if Check() in view.legal else N_("How much do you bet?")
    if isinstance(view.legal[-1], BetRange):
        return N_("Do you fold, call or raise?")
    return N_("Do you fold or call?")


def _distance(measured: object, move: object) -> int | None:
    if isinstance(measured, Bet | Raise) and isinstance(move, Bet | Raise):
        return abs(measured.to - move.to)
    return None


PUZZLES: PuzzleGame[View] = PuzzleGame(
    themes=(OPENING, BETTING, FACING, LAST_BET, LAST_CALL),
    theme=_theme,
    question=_question,
    answer=lambda view, move: str(move).partition(" ")[0],
    answers=lambda view: len(view.legal),
    distance=_distance,
)
