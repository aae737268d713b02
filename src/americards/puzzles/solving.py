"""One player at the puzzles: which is next, what an answer does, and how they stand. It blocks."""

import time
from collections import Counter
from collections.abc import Mapping
from functools import partial
from heapq import nsmallest
from random import Random, SystemRandom
from typing import NamedTuple

from americards.core.errors import AmericardsError, nearest, quote
from americards.core.game import Game
from americards.games import GAMES
from americards.puzzles import mistakes
from americards.puzzles.game import LAYER, Theme
from americards.puzzles.pack import Entry, pack_of
from americards.puzzles.puzzle import Puzzle, Shipped, Verdict
from americards.puzzles.rating import ESTIMATE_DEVIATION, NEWCOMER, rate
from americards.store import Database, puzzles
from americards.store.puzzles import Mistake, Try

OWN_MISTAKES = "mistakes"  # asked for as a theme is
_EASIER = 100  # than the player's rating, so that they solve about three in five
_NEAREST = 12  # puzzles to draw the next from
_OFFER_SECONDS = 30 * mistakes.DAY
_LONGEST_ID = 32


class Outcome(NamedTuple):
    verdict: Verdict
    rating: int
    change: int | None  # None for an answer that is not rated
    due: float | None  # when a player's own mistake comes back


class ThemeResults(NamedTuple):
    theme: Theme
    puzzles: int
    tried: int
    solved: int


class Standing(NamedTuple):
    rating: int
    tried: int
    solved: int
    mistakes: int
    due: int
    themes: list[ThemeResults]


def check_theme(game: Game, theme: str) -> None:
    known = [OWN_MISTAKES, *(each.key for each in LAYER.of(game).themes)]
    if theme and theme not in known:
        template, hint = "{theme} is not a theme of this game; {hint}", nearest(theme, known)
        raise AmericardsError("unknown-theme", template, theme=quote(theme), hint=hint)


class Solver:
    def __init__(self, database: Database, person: str, rng: Random | None = None) -> None:
        self._database, self._person, self._rng = database, person, rng or SystemRandom()

    def rating(self, game: Game) -> int:
        ratings = puzzles.solver_ratings(self._database, self._person)
        return round(ratings.get(game.name, NEWCOMER)[0])

    def difficulty(self, puzzle: Puzzle) -> int | None:
        if not isinstance(puzzle, Shipped):
            return None
        return round(puzzles.puzzle_mean(self._database, puzzle.id) or puzzle.entry.difficulty)

    def standing(self, game: Game) -> Standing:
        themes, now = LAYER.of(game).themes, time.time()
        tries = [each for each in self._tries(game) if each.move]
        own = self._whole_mistakes(game)
        shipped = Counter(entry.theme for entry in pack_of(game).values())
        tried = Counter(each.theme for each in tries)
        solved = Counter(each.theme for each in tries if each.solved)
        by_theme = [ThemeResults(e, shipped[e.key], tried[e.key], solved[e.key]) for e in themes]
        due = sum(each.due <= now for each in own)
        return Standing(self.rating(game), len(tries), solved.total(), len(own), due, by_theme)

    def at_a_glance(self, game: Game) -> tuple[int | None, int]:
        """The rating once a puzzle is solved, and the mistakes that are due. It reads no pack."""
        solved = puzzles.has_solved(self._database, self._person, game.name)
        return self.rating(game) if solved else None, len(self._whole_mistakes(game, time.time()))

    def find(self, puzzle_id: str) -> Puzzle:
        if puzzle := self._found(puzzle_id):
            return puzzle
        raise AmericardsError("no-puzzle", "there is no such puzzle")

    def next(self, game: Game, theme: str = "") -> Puzzle:
        """The same one until it is answered or skipped."""
        check_theme(game, theme)
        database, person, now = self._database, self._person, time.time()
        if offered := puzzles.offered(database, person, game.name, theme):
            if puzzle := self._found(offered):
                return puzzle
            database.write(puzzles.withdrawing(person, offered))  # a newer pack is without it
        chosen, since = self._choose(game, theme, now), now - _OFFER_SECONDS
        offered = puzzles.offer(database, person, game.name, theme, chosen.id, now, since)
        return chosen if offered == chosen.id else self.find(offered)

    def answer(self, puzzle: Puzzle, move: str) -> Outcome:
        verdict, now = puzzle.judge(move), time.time()
        right = verdict.played.right
        if isinstance(puzzle, mistakes.Own):
            after = mistakes.answered(puzzle.schedule, now, right=right)
            puzzles.reschedule(self._database, self._person, puzzle.schedule, after)
            return Outcome(verdict, self.rating(puzzle.game), None, after.due)
        assert isinstance(puzzle, Shipped)
        entry = puzzle.entry
        made = Try(puzzle.id, puzzle.game.name, entry.theme, verdict.played.move, int(right), now)
        unrated = NEWCOMER, (float(entry.difficulty), ESTIMATE_DEVIATION)
        rating = partial(rate, solved=right)
        before, rated = puzzles.answer(self._database, self._person, made, unrated, rating)
        if rated is None:
            return Outcome(verdict, round(before[0]), None, None)
        return Outcome(verdict, round(rated[0]), round(rated[0]) - round(before[0]), None)

    def skip(self, puzzle: Puzzle) -> None:
        if isinstance(puzzle, mistakes.Own):
            later = mistakes.skipped(puzzle.schedule, time.time())
            puzzles.reschedule(self._database, self._person, puzzle.schedule, later)
        elif isinstance(puzzle, Shipped):
            seen = Try(puzzle.id, puzzle.game.name, puzzle.entry.theme, None, 0, time.time())
            puzzles.skip(self._database, self._person, seen)

    def check_answered(self, puzzle: Puzzle) -> None:
        """A practice table has hints, which would give the answer away."""
        if isinstance(puzzle, Shipped):
            tries = puzzles.tries_of(self._database, self._person, puzzle_id=puzzle.id)
            if not any(each.move for each in tries):
                raise AmericardsError("not-answered", "answer the puzzle before you play on")

    def _tries(self, game: Game) -> list[Try]:
        return puzzles.tries_of(self._database, self._person, game=game.name)

    def _whole_mistakes(self, game: Game, due_by: float | None = None) -> list[Mistake]:
        rows = puzzles.mistakes_of(self._database, self._person, due_by, game=game.name)
        return [each for each, data in rows if mistakes.is_whole(each, data)]

    def _found(self, puzzle_id: str) -> Puzzle | None:
        if not (puzzle_id.isascii() and puzzle_id.isalnum() and len(puzzle_id) <= _LONGEST_ID):
            return None
        if not puzzle_id.startswith(mistakes.PREFIX):
            found = ((game, pack_of(game).get(puzzle_id)) for game in GAMES.values())
            return next((Shipped(game, entry) for game, entry in found if entry), None)
        rows = puzzles.mistakes_of(self._database, self._person, puzzle_id=puzzle_id)
        return mistakes.read(*rows[0]) if rows else None

    def _choose(self, game: Game, theme: str, now: float) -> Puzzle:
        database, person, tries = self._database, self._person, self._tries(game)
        fitting = {key: e for key, e in pack_of(game).items() if theme in ("", e.theme)}
        # Mistakes take turns with the others, so that a bad evening does not crowd those out.
        last_other = tries[-1].seen if tries else 0
        if not fitting or puzzles.last_answered(database, person, game.name) <= last_other:
            only = {} if theme in ("", OWN_MISTAKES) else {"theme": theme}
            for row in puzzles.mistakes_of(database, person, now, game=game.name, **only):
                if own := mistakes.read(*row):
                    return own
        if theme == OWN_MISTAKES:
            raise AmericardsError("none-due", "none of your mistakes is due")
        if not fitting:
            raise AmericardsError("no-puzzle", "there is no such puzzle")
        return Shipped(game, fitting[self._fittest(game, fitting, tries)])

    def _fittest(self, game: Game, fitting: Mapping[str, Entry], tries: list[Try]) -> str:
        fresh = fitting.keys() - {each.puzzle_id for each in tries}
        if not fresh:
            return next(each.puzzle_id for each in tries if each.puzzle_id in fitting)
        means, aim = puzzles.puzzle_means(self._database, game.name), self.rating(game) - _EASIER

        def distance(key: str) -> tuple[float, str]:
            return abs(means.get(key, fitting[key].difficulty) - aim), key

        near = nsmallest(_NEAREST, fresh, key=distance)
        varied = [key for key in near if not tries or fitting[key].theme != tries[-1].theme]
        return self._rng.choice(varied or near)
