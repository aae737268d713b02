"""How many of the shipped puzzles survive a search ten times as large as the one that made them."""

from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import fmean

from americards import coach
from americards.coach.game import COACHES
from americards.coach.gaps import FAULTS, gaps
from americards.core.game import Game
from americards.games import GAMES
from americards.puzzles.game import LAYER
from americards.puzzles.pack import pack_of, packed
from americards.puzzles.puzzle import Shipped
from benchmarks.markdown import Rows
from benchmarks.runs import Runs, run_parts
from tools.puzzles.maker import Maker, maker_of

_TIMES = 10
_SAMPLE = 100


def _coach_agrees(puzzle: Shipped, effort: float, rng: Random) -> bool:
    """The coach recommends a right move, and calls the obvious one a slip or a mistake."""
    obvious = puzzle.game.parse_move(puzzle.answers[1].move)
    choices = coach.advise(puzzle.view, rng, effort, also=obvious)
    tempting = next(each for each in choices if each.move == obvious)
    return puzzle.judge(str(choices[0].move)).played.right and tempting.verdict in FAULTS


def _labels_hold(puzzle: Shipped, maker: Maker, effort: float, rng: Random) -> bool:
    """Each wrong answer loses more than a trifle, and the best less than half a mistake.

    An answer that lost two mistakes or more in the making is left out, but never the obvious one.
    """
    view, yardstick = puzzle.view, COACHES.of(puzzle.game).yardstick(puzzle.view)
    near = [each for each in puzzle.answers[2:] if (each.loss or 0) < 2 * yardstick.mistake]
    moves, answers = {}, [*puzzle.answers[:2], *near]
    for each in reversed(answers):  # a bet is asked for once, and its sizes come with it
        move = puzzle.game.parse_move(each.move)
        moves[LAYER.of(puzzle.game).answer(view, move)] = move
    if not (found := maker.measure(view, list(moves.values()), effort, rng)):
        return False
    top = max(found, key=lambda each: fmean(each.gain))
    losses = {str(each.move): gaps(each, top, yardstick).gain.size for each in found}
    wrong = (loss for move, loss in losses.items() if not puzzle.judge(move).played.right)
    best = losses[puzzle.answers[0].move]
    return best < yardstick.mistake / 2 and all(loss > yardstick.trifle for loss in wrong)


def _survival(game: Game, runs: Runs) -> Rows:
    yield "Game", "Sample", "The coach agrees", "Every label holds", "Survive", "Failed"
    pack, maker = pack_of(game), maker_of(game)
    size = min(runs.some(_SAMPLE), len(pack))
    agrees, holds, failed = 0, 0, []
    for key in Random(f"sample {runs.seed}").sample(sorted(pack), size):
        # The making's seeds all begin with another word.
        puzzle, rng = Shipped(game, pack[key]), Random(f"survival {runs.seed} {key}")
        effort = _TIMES * maker.largest_effort(puzzle.view)
        first = _coach_agrees(puzzle, effort, rng)
        second = _labels_hold(puzzle, maker, effort, rng)
        agrees, holds = agrees + first, holds + second
        failed += [] if first and second else [key]
    yield game.title, size, agrees, holds, f"{1 - len(failed) / size:.0%}", " ".join(failed)


def _part_for(game: Game) -> Callable[[Runs], Rows]:
    def part(runs: Runs) -> Rows:
        return _survival(game, runs)

    part.__name__ = game.name
    return part


def contents(runs: Runs) -> Rows:
    yield "Game", "Theme", "Puzzles", "The best move"
    for game in GAMES.values():
        pack, maker = pack_of(game), maker_of(game)
        sorts = {theme: Counter[str]() for theme in maker.quotas}
        for entry in pack.values():
            best = game.parse_move(entry.figures[0].move)
            sorts[entry.theme][maker.sort(Shipped(game, entry).view, best)] += 1
        for theme, own in sorts.items():
            told = ", ".join(f"{sort} {count}" for sort, count in own.most_common())
            yield game.title, theme, own.total(), told
        yield game.title, "all", len(pack), f"{len(packed(pack.values())) / 1000:.0f} kB"


if __name__ == "__main__":
    run_parts(__doc__, contents, *map(_part_for, GAMES.values()))
