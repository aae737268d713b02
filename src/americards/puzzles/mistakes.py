"""A player's own mistakes, which come back less often as they are got right. It all blocks."""

import logging
import time
from collections.abc import Sequence
from typing import cast

import orjson

from americards.coach import Choice, Decision, Reason
from americards.coach.gaps import FAULTS
from americards.core.errors import AmericardsError
from americards.core.game import Deal, Game, View
from americards.core.match import Match
from americards.games import GAMES
from americards.puzzles import stored_reasons
from americards.puzzles.game import LAYER, PuzzleGame
from americards.puzzles.position import Position
from americards.puzzles.puzzle import Answer, Puzzle
from americards.puzzles.themes import view_at
from americards.room.errors import UNREADABLE
from americards.store import Database, puzzles
from americards.store.puzzles import Mistake

log = logging.getLogger(__name__)

PREFIX = "m"  # of their ids, which no shipped puzzle's has
MOST_KEPT = 500  # of a player's in one game
_LISTED = 3
_DAILY, _PARTIAL = "daily", "partial"  # marks, which are stored
DAY = 24 * 3600
WAITS = (1, 3, 9, 27, 81, 243)  # in days, by the right answers in a row


class Own(Puzzle):
    def __init__(self, game: Game, schedule: Mistake, data: str) -> None:
        position, answers, *marks = orjson.loads(data)
        super().__init__(schedule.puzzle_id, game, Position(*position))
        self.schedule, self.daily = schedule, _DAILY in marks
        self.knows_all = _PARTIAL not in marks
        self._answers = [
            Answer(move, right, loss, cast(Reason, stored_reasons.load(reason)))
            for move, right, loss, reason in answers
        ]

    @property
    def answers(self) -> Sequence[Answer]:
        return self._answers

    def explain(self, at: int, move: object) -> Reason | None:
        """A reason names its move, so one that is only like it gets none."""
        return self._answers[at].reason if self._answers[at].move == str(move) else None


def own_puzzle(database: Database, person: str, schedule: Mistake) -> Own | None:
    """None if it is gone, or damaged, which must not stand in the way of the others."""
    if data := puzzles.mistake_data(database, person, schedule.puzzle_id):
        try:
            puzzle = Own(GAMES[schedule.game], schedule, data)
            return puzzle if puzzle.view.legal else None
        except UNREADABLE as error:
            log.error("unreadable mistake", extra={"error": type(error).__name__})
    return None


def remember(
    database: Database,
    person: str,
    match: Match,
    deal: Deal,
    decision: Decision,
    *,
    daily: bool = False,
) -> bool:
    """Keep a decision of the person's own if it is fit to be a puzzle. It may be repeated."""
    game, rules = match.game, LAYER.find(match.game)
    if not rules or decision.verdict != "mistake" or deal.turn is not None:
        return False
    view = view_at(match, deal, decision)
    if not (choices := _one_for_each_answer(rules, view, decision)):
        return False
    knows_all = _knows_all(rules, view, decision, choices)
    if not knows_all and len(view.legal) == 1:  # a discard, with too many ways to try them in turn
        return False
    known = deal._replace(dealt=deal.known_cards(decision.seat))
    position = Position.of(game, known, decision.move - 1)
    try:
        position.match(game)
    except AmericardsError:  # its stakes have grown past what a new match may have
        return False
    answers = [
        (
            str(each.move),
            each.verdict not in FAULTS,
            round(max(choices[0].value - each.value, 0.0), 1),
            stored_reasons.dump(each.reason._replace(asides=())),
        )
        for each in choices
    ]
    marks = [_DAILY] * daily + [_PARTIAL] * (not knows_all)
    theme, data = rules.theme(view), orjson.dumps([tuple(position), answers, *marks], default=float)
    new = Mistake(PREFIX + position.id, game.name, theme.key if theme else "", 0, time.time(), None)
    puzzles.add_mistake(database, person, new, data.decode(), MOST_KEPT)
    return True


def _one_for_each_answer(rules: PuzzleGame, view: View, decision: Decision) -> list[Choice]:
    """The best, the move played and the rest, or none if some answer could be judged unfairly."""
    best, own = decision.choices[0], decision.own
    answers: dict[str, Choice] = {}
    for each in (best, own, *decision.choices):
        answers.setdefault(rules.answer(view, each.move), each)
    choices = list(answers.values())
    sound = (each for each in decision.choices if each.verdict not in FAULTS)
    if any(answers[rules.answer(view, each.move)].verdict in FAULTS for each in sound):
        return []
    return choices if own in choices else []


def _knows_all(rules: PuzzleGame, view: View, decision: Decision, choices: list[Choice]) -> bool:
    """A review lists the best few, so a move that it leaves out is no better than the last."""
    # With three listed, the move played is one of the best three itself.
    others = choices if len(decision.choices) <= _LISTED else choices[2:]
    lists_all = len(choices) >= rules.answers(view)
    return lists_all or any(each.verdict in FAULTS for each in others)


def answered(schedule: Mistake, now: float, *, right: bool) -> Mistake:
    """An answer before it is due changes nothing."""
    if schedule.due > now:
        return schedule
    streak = schedule.streak + 1 if right else 0
    wait = WAITS[min(streak, len(WAITS) - 1)] * DAY
    return schedule._replace(streak=streak, due=now + wait, answered=now)


def skipped(schedule: Mistake, now: float) -> Mistake:
    return schedule._replace(due=max(schedule.due, now + DAY))
