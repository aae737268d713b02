"""A review: each decision beside the expert's, judged by what that player knew."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import NamedTuple

from americards.coach.advice import Choice, advise
from americards.coach.game import COACHES, OpenResult
from americards.coach.gaps import FAULTS, Verdict
from americards.coach.reason import Reason
from americards.core.errors import AmericardsError, quote
from americards.core.game import Deal
from americards.core.limits import MOST_MOVES
from americards.core.match import Match


class Decision(NamedTuple):
    """A move beside the expert's. `deal` and `move` count from 1, and `seat` from 0."""

    deal: int
    move: int
    seat: int
    played: object
    best: object
    loss: float  # in expected points or chips
    error: float
    verdict: Verdict
    choices: tuple[Choice, ...]  # best first, with the move played among them
    open_loss: int | None  # the tricks that it cost with open hands, in a finished contract
    where: Reason  # the part of the deal in players' words, such as "Trick 4"

    @property
    def own(self) -> Choice:
        """The move played, among the choices."""
        return next(each for each in self.choices if each.move == self.played)

    @property
    def sound(self) -> bool:
        """Whether the move was neither a slip nor a mistake."""
        return self.verdict not in FAULTS

    @property
    def cost(self) -> float:
        """In `value`, behind the best move. Any search shows gaps, so only a fault has one."""
        return 0.0 if self.sound else max(self.choices[0].value - self.own.value, 0.0)

    @property
    def unlucky(self) -> bool:
        """Whether it was sound, and yet cost a trick with open hands."""
        return self.sound and bool(self.open_loss)


def decisions_in(match: Match, deal: Deal, seat: int | None = None) -> list[int]:
    """The numbers of the moves that can be reviewed: one seat's, or everyone's."""
    _check_reviewable(match, deal)
    if COACHES.find(match.game) is None:
        return []
    turns = enumerate(zip(match.steps(deal), deal.moves, strict=False), 1)
    return [
        number
        for number, (before, (mover, _)) in turns
        if seat in (None, mover) and (view := before.view(mover)).knows_hand and view.has_choice
    ]


def _check_reviewable(match: Match, deal: Deal) -> None:
    match.check_limit()
    if len(deal.moves) > MOST_MOVES:
        template = "deal {number} has more than {most} moves, which is too long to review"
        raise AmericardsError("deal-too-long", template, number=deal.number, most=MOST_MOVES)


def review_move(
    match: Match, deal: Deal, number: int, effort: float = 1, seed: int = 0
) -> Decision:
    """The verdict on a deal's move, from 1. The same seed, effort and view give the same one."""
    return _review(match, deal, number, effort, seed, for_match=True)


def review_for_points(match: Match, deal: Deal, number: int) -> Decision:
    """As `review_move`, where nobody plays for the match, so that no verdict rests on it."""
    return _review(match, deal, number, 1, 0, for_match=False)


def _review(
    match: Match, deal: Deal, number: int, effort: float, seed: int, *, for_match: bool
) -> Decision:
    _check_reviewable(match, deal)
    if type(number) is not int or not 1 <= number <= len(deal.moves):
        template = "deal {number} has no move {value}"
        raise AmericardsError("no-move", template, number=deal.number, value=quote(number))
    coach, before = COACHES.of(match.game), next(islice(match.steps(deal), number - 1, None))
    seat, played = deal.moves[number - 1]
    view, rng = before.view(seat), Random(f"{seed} {number}")
    move = coach.as_appraised(played)
    choices = advise(view, rng, effort, also=move, for_match=for_match)
    own = next(choice for choice in choices if choice.move == move)
    best = played if own is choices[0] else choices[0].move
    choices = tuple(each._replace(move=played) if each is own else each for each in choices)
    # While a deal is going on, the open hands would give away what a seat may not know.
    given = coach.open_loss(before, played) if deal.turn is None else None
    return Decision(
        deal.number,
        number,
        seat,
        played,
        best,
        own.loss,
        own.error,
        own.verdict,
        choices,
        given,
        coach.where(view),
    )


def open_result(match: Match, deal: Deal) -> OpenResult | None:
    """The tricks bid, taken and possible in a played-out Amerikaner contract, or else None."""
    match.check_limit()
    coach = COACHES.find(match.game)
    return coach.open_result(deal, match.steps(deal)) if coach else None


def worst_first(decisions: Iterable[Decision]) -> list[Decision]:
    """Mistakes and then slips, the costliest first. The sound ones follow in order of play."""

    def place(each: Decision) -> tuple[int, float, int, int]:
        kind = {"mistake": 0, "slip": 1}.get(each.verdict, 2)
        return kind, -each.own.gravity, each.deal, each.move

    return sorted(decisions, key=place)
