"""A player's own mistakes, which come back less often as they are got right. It all blocks."""

import logging
import time
from hashlib import blake2b
from threading import Lock

from cachetools import LRUCache, cached
from pydantic import BaseModel, Field

from americards.bots.appraisal import Appraisal
from americards.coach import Choice, Decision
from americards.coach.gaps import FAULTS
from americards.core.errors import AmericardsError
from americards.core.game import Deal, View
from americards.core.gil import yield_gil
from americards.core.match import Match
from americards.games import GAMES
from americards.puzzles.game import LAYER, PuzzleGame
from americards.puzzles.pack import Figures
from americards.puzzles.position import Position
from americards.puzzles.puzzle import Puzzle
from americards.puzzles.themes import view_at
from americards.room.errors import UNREADABLE
from americards.store import Database, puzzles
from americards.store.puzzles import Mistake

log = logging.getLogger(__name__)

PREFIX = "m"  # of their ids, which no shipped puzzle's has
MOST_KEPT = 500  # of a player's in one game
_LISTED = 3
DAY = 24 * 3600
WAITS = (1, 3, 9, 27, 81, 243)  # in days, by the right answers in a row


class Stored(BaseModel):
    """The review's figures, which no rewording outdates. A new field needs a default."""

    position: Position
    figures: list[Figures] = Field(min_length=2)  # the best move first, and then the one played
    match: dict[str, float] = {}  # each move's chance of winning it, where that was measured
    daily: bool = False
    knows_all: bool = True


class Own(Puzzle):
    def __init__(self, schedule: Mistake, stored: Stored) -> None:
        super().__init__(schedule.puzzle_id, GAMES[schedule.game], stored.position, stored.figures)
        self.schedule, self.daily, self.knows_all = schedule, stored.daily, stored.knows_all
        self._match = stored.match

    def appraisal(self, at: int) -> Appraisal:
        match = self._match.get(self.figures[at].move)
        return super().appraisal(at)._replace(match=() if match is None else (match,))


def read(schedule: Mistake, data: str) -> Own | None:
    """None if it is damaged, which must not stand in the way of the others."""
    try:
        puzzle = Own(schedule, Stored.model_validate_json(data))
        # A damaged position that can still be played must not pass either.
        if PREFIX + puzzle.position.id != puzzle.id or not puzzle.view.legal:
            raise LookupError
        for each in puzzle.figures:
            puzzle.check_legal(puzzle.game.parse_move(each.move))
    except UNREADABLE as error:
        log.error("unreadable mistake", extra={"error": type(error).__name__})
        return None
    return puzzle


def _fingerprint(schedule: Mistake, data: str) -> bytes:
    return blake2b(f"{schedule.puzzle_id} {schedule.game} {data}".encode(), digest_size=16).digest()


@cached(LRUCache(50_000), _fingerprint, Lock())  # the home page asks about all that are due
def is_whole(schedule: Mistake, data: str) -> bool:
    yield_gil()
    return read(schedule, data) is not None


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
    stored = Stored(
        position=position,
        figures=[_figures(each, choices[0]) for each in choices],
        match={str(each.move): each.match for each in choices if each.match is not None},
        daily=daily,
        knows_all=knows_all,
    )
    theme = rules.theme(view)
    new = Mistake(PREFIX + position.id, game.name, theme.key if theme else "", 0, time.time(), None)
    puzzles.add_mistake(database, person, new, stored.model_dump_json(), MOST_KEPT)
    return True


def _figures(choice: Choice, best: Choice) -> Figures:
    right, loss = choice.verdict not in FAULTS, round(max(best.value - choice.value, 0.0), 1)
    return Figures(str(choice.move), right, loss, choice.points, choice.chance, choice.tricks)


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
