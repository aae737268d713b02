"""Puzzles as JSON. Before the answer, it all comes from the player's own view of the deal."""

from collections.abc import Mapping, Sequence

from typing_extensions import TypedDict

from americards.core.game import Deal
from americards.core.rules import Value
from americards.core.words import Say
from americards.puzzles import mistakes
from americards.puzzles.game import LAYER
from americards.puzzles.mistakes import Own
from americards.puzzles.puzzle import Answer, Puzzle
from americards.puzzles.solving import Outcome, Standing
from americards.room.table.names import bot_names
from americards.store import Database, puzzles
from americards.web.games import Action, AnyDeal, AnyMemory, web_of
from americards.web.wire import iso_time, speller


class PuzzleTheme(TypedDict):
    key: str
    title: str


class PuzzleView(TypedDict):
    """`own` is for one of the caller's mistakes, which has no `difficulty`."""

    id: str
    game: str
    own: bool
    daily: bool  # whether that was made in a daily deal, where nobody plays for the match
    theme: PuzzleTheme | None
    difficulty: int | None
    rating: int
    question: str
    rules: Mapping[str, Value]
    seat: int
    names: list[str]
    totals: Sequence[int]
    hand: Sequence[str]
    legal: list[str]
    deal: AnyDeal
    memory: AnyMemory | None
    moves: list[Action]


class PuzzleMove(TypedDict):
    """`loss` is in points gained on the others, or in chips. It is null if it was not measured."""

    move: str
    loss: float | None
    reason: str | None


class PuzzleVerdict(TypedDict):
    """`change` is null for an answer that is not rated. `due` is when an own mistake is back."""

    right: bool
    best: str
    reason: str
    rating: int
    change: int | None
    due: float | None
    right_moves: list[str]
    played: PuzzleMove
    obvious: PuzzleMove


class ThemeResults(PuzzleTheme):
    puzzles: int
    tried: int
    solved: int


class PuzzleStanding(TypedDict):
    """`solved` counts first answers. `due` is how many of the caller's `mistakes` are due."""

    rating: int
    tried: int
    solved: int
    mistakes: int
    due: int
    themes: list[ThemeResults]


def names_in(puzzle: Puzzle, own_name: str, say: Say) -> list[str]:
    """The others are called what bots are, so a mistake keeps nothing of who was there."""
    others = iter(bot_names(say))
    seats = range(puzzle.view.seats)
    return [own_name if seat == puzzle.view.seat else next(others) for seat in seats]


def puzzle_view(
    puzzle: Puzzle, own_name: str, rating: int, difficulty: int | None, say: Say
) -> PuzzleView:
    view, deal = puzzle.view, puzzle.match.current
    web, rules = web_of(puzzle.game), LAYER.of(puzzle.game)
    theme, steps = rules.theme(view), list(puzzle.match.steps(deal))
    assert view.seat is not None

    def action(before: Deal, after: Deal, made: tuple[int, object]) -> Action:
        (seat, move), (round_, chips) = made, web.round_and_chips(before, after)
        seen = str(move) if seat == view.seat else rules.as_others_see(move)
        return {"round": round_, "seat": seat + 1, "move": seen, "chips": chips}

    return {
        "id": puzzle.id,
        "game": puzzle.game.name,
        "own": isinstance(puzzle, Own),
        "daily": isinstance(puzzle, Own) and puzzle.daily,
        "theme": PuzzleTheme(key=theme.key, title=say(theme.title)) if theme else None,
        "difficulty": difficulty,
        "rating": rating,
        "question": say(rules.question(view)),
        "rules": puzzle.position.rules,
        "seat": view.seat + 1,
        "names": names_in(puzzle, own_name, say),
        "totals": view.totals,
        "hand": view.hand,
        "legal": [str(move) for move in view.legal],
        "deal": web.deal(rules.unprompted(view), say),
        "memory": web.memory(view),
        "moves": list(map(action, steps, steps[1:], deal.moves)),
    }


def verdict_view(puzzle: Puzzle, outcome: Outcome, own_name: str, say: Say) -> PuzzleVerdict:
    names, spell = names_in(puzzle, own_name, say), speller(say)
    played, best, obvious = outcome.verdict

    def told(answer: Answer) -> PuzzleMove:
        reason = answer.reason.text(say, names, spell) if answer.reason else None
        return {"move": answer.move, "loss": answer.loss, "reason": reason}

    return {
        "right": played.right,
        "best": best.move,
        "reason": told(best)["reason"] or "",
        "rating": outcome.rating,
        "change": outcome.change,
        "due": outcome.due,
        "right_moves": puzzle.right_moves(),
        "played": told(played),
        "obvious": told(obvious),
    }


def standing_view(standing: Standing, say: Say) -> PuzzleStanding:
    themes = [
        ThemeResults(
            key=theme.key, title=say(theme.title), puzzles=count, tried=tried, solved=right
        )
        for theme, count, tried, right in standing.themes
    ]
    rating, tried, solved, mistakes, due, _ = standing
    return PuzzleStanding(
        rating=rating, tried=tried, solved=solved, mistakes=mistakes, due=due, themes=themes
    )


def exported(database: Database, person: str) -> object:
    """All that is stored of a player's puzzles. It blocks."""
    ratings = puzzles.solver_ratings(database, person)
    own = []
    for row, data in puzzles.mistakes_of(database, person):
        times = {"due": iso_time(row.due), "answered": row.answered and iso_time(row.answered)}
        entry = row._asdict() | times
        if puzzle := mistakes.read(row, data):
            best, played = (each.move for each in puzzle.answers[:2])
            entry |= {"position": puzzle.position._asdict(), "played": played, "best": best}
        own.append(entry)
    return {
        "ratings": {game: round(mean) for game, (mean, _) in ratings.items()},
        "tries": [
            each._asdict() | {"solved": bool(each.solved), "seen": iso_time(each.seen)}
            for each in puzzles.tries_of(database, person)
        ],
        "mistakes": own,
    }
