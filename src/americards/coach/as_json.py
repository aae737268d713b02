"""A choice and a reviewed decision as JSON, for the command and the room alike."""

from collections.abc import Callable, Sequence

from typing_extensions import TypedDict

from americards.coach.advice import Choice
from americards.coach.gaps import MATCH_DIGITS, POINT_DIGITS, Verdict
from americards.coach.review import Decision
from americards.core.cards import Card
from americards.core.words import Say


class Weighed(TypedDict):
    move: str
    points: float
    match: float | None
    value: float
    loss: float
    close: bool
    verdict: Verdict
    reason: str
    kind: str
    concrete: bool


class Reviewed(TypedDict):
    deal: int
    move: int
    seat: int
    where: str
    played: str
    best: str
    loss: float
    error: float
    verdict: Verdict
    gravity: float
    choices: list[Weighed]
    open_loss: int | None


class OpenHands(TypedDict):
    bid: int
    taken: int
    possible: int | None


def weighed(
    choice: Choice, say: Say, names: Sequence[str] = (), spell: Callable[[Card], str] = str
) -> Weighed:
    return {
        "move": str(choice.move),
        "points": _rounded(choice.points),
        "match": None if choice.match is None else round(choice.match, MATCH_DIGITS),
        "value": _rounded(choice.value),
        "loss": _rounded(choice.loss),
        "close": choice.close,
        "verdict": choice.verdict,
        "reason": choice.reason.text(say, names, spell),
        "kind": choice.reason.kind,
        "concrete": choice.reason.concrete,
    }


def present(
    decision: Decision, say: Say, names: Sequence[str] = (), spell: Callable[[Card], str] = str
) -> Reviewed:
    return {
        "deal": decision.deal,
        "move": decision.move,
        "seat": decision.seat + 1,
        "where": decision.where.text(say),
        "played": str(decision.played),
        "best": str(decision.best),
        "loss": _rounded(decision.loss),
        "error": _rounded(decision.error),
        "verdict": decision.verdict,
        "gravity": _rounded(decision.own.gravity),
        "choices": [weighed(choice, say, names, spell) for choice in decision.choices],
        "open_loss": decision.open_loss,
    }


def _rounded(value: float) -> float:
    return round(float(value), POINT_DIGITS) + 0.0  # which is never -0.0
