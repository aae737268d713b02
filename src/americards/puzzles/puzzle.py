"""A puzzle that is set, and the verdict on an answer. Nothing here makes a search."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import NamedTuple

from americards.bots.appraisal import Appraisal
from americards.coach.game import COACHES
from americards.coach.reason import Reason
from americards.core.errors import AmericardsError, NotationError
from americards.core.game import Game, View
from americards.core.match import Match
from americards.puzzles.game import LAYER
from americards.puzzles.pack import Entry, Figures
from americards.puzzles.position import Position


class Answer(NamedTuple):
    move: str
    right: bool
    loss: float | None  # in points gained on the others, or in chips; None if it was not measured
    reason: Reason | None = None


class Verdict(NamedTuple):
    played: Answer
    best: Answer
    obvious: Answer  # in a player's own mistake, the move that they made then


class Puzzle:
    """It has figures and no words, so its reasons are always the present coach's."""

    knows_all = True  # whether a move that is like none of the answers is known to be wrong

    def __init__(
        self, puzzle_id: str, game: Game, position: Position, figures: Sequence[Figures]
    ) -> None:
        self.id, self.game, self.position, self.figures = puzzle_id, game, position, figures

    @cached_property
    def match(self) -> Match:
        return self.position.match(self.game)

    @cached_property
    def view(self) -> View:
        return self.match.current.view(self.match.turn)

    @cached_property
    def answers(self) -> Sequence[Answer]:
        """The best first, and then the obvious one."""
        return [Answer(each.move, each.right, each.loss) for each in self.figures]

    def appraisal(self, at: int) -> Appraisal:
        return self.figures[at].appraisal(self.game)

    def explain(self, at: int, move: object) -> Reason:
        """For the best move, or against a wrong one, which is like the answer in this place."""
        coach, best, worse = COACHES.of(self.game), self.appraisal(0), self.appraisal(at or 1)
        worse = worse._replace(move=coach.as_appraised(move if at else worse.move))
        if pair := coach.contrast(self.view, best, worse):
            return pair[bool(at)]
        return coach.reason(self.view, worse if at else best, best)

    def check_legal(self, move: object) -> None:
        self._completed.apply(move)

    def judge(self, text: str) -> Verdict:
        """It raises what a table would for a move that is not legal."""
        move = self.game.parse_move(text)
        self.check_legal(move)
        at = self._place_of(move)
        if at is None and not self.knows_all:
            message = "the review did not measure that move, so it costs nothing; try another"
            raise AmericardsError("not-measured", message)
        played = Answer(str(move), right=False, loss=None)
        if at is not None:
            known = self.answers[at]
            reason = None if known.right else self.explain(at, move)
            played = known._replace(move=str(move), reason=reason)
        best, obvious = (
            each._replace(reason=self.explain(place, self.game.parse_move(each.move)))
            for place, each in enumerate(self.answers[:2])
        )
        return Verdict(played, best, obvious)

    def right_moves(self) -> list[str]:
        """The right answers, and the legal moves that are equal to them."""
        moves = [each.move for each in self.answers if each.right]
        for move in self.view.legal:
            with suppress(NotationError):  # it stands for many moves
                at = self._place_of(self.game.parse_move(str(move)))
                moves += [str(move)] if at is not None and self.answers[at].right else []
        return list(dict.fromkeys(moves))

    def _place_of(self, move: object) -> int | None:
        rules = LAYER.of(self.game)
        answer = rules.answer(self.view, move)
        near: dict[int, int] = {}
        for at, (key, measured) in enumerate(self._moves):
            distance = rules.distance(measured, move)
            if distance is not None or key == answer:
                near[at] = distance or 0
        return min(near, key=near.__getitem__, default=None)

    @cached_property
    def _completed(self) -> Match:
        """A legal move may lead to cards that a player's own deal never came to."""
        return self.position.match(self.game, Random(0))

    @cached_property
    def _moves(self) -> list[tuple[str, object]]:
        """Each answer's move, after the text that all moves like it share."""
        moves = (self.game.parse_move(each.move) for each in self.answers)
        return [(LAYER.of(self.game).answer(self.view, move), move) for move in moves]


class Shipped(Puzzle):
    def __init__(self, game: Game, entry: Entry) -> None:
        super().__init__(entry.position.id, game, entry.position, entry.figures)
        self.entry = entry
