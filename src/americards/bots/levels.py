"""The bots of each game, by level."""

from math import isfinite
from random import Random

from americards.bots.appraisal import Appraisal
from americards.bots.bot import AnyLegalMove, Bot, GameBots
from americards.core.errors import AmericardsError, nearest, quote
from americards.core.game import Game, View
from americards.core.layers import Layer, unavailable

LAYER = Layer[GameBots]("bots", "BOTS")
MOST_EFFORT = 100  # at which the expert takes a minute or two for a move
_PLAIN, _SEARCHING = ("random", "casual"), ("strong", "expert")


def bot_levels(game: Game) -> tuple[str, ...]:
    """A game's levels, weakest first."""
    return _PLAIN + _SEARCHING if LAYER.of(game).load_search else _PLAIN


def default_level(game: Game) -> str:
    return "strong" if LAYER.of(game).load_search else "casual"


def check_level(game: Game, level: str) -> None:
    if level not in (levels := bot_levels(game)):
        raise AmericardsError(
            "unknown-level",
            "{level} is not a bot level; {hint}",
            level=quote(level),
            hint=nearest(level, levels),
        )


def searches(game: Game, level: str) -> bool:
    """Whether a level takes time to think, and needs the compiled kernels."""
    return level in _SEARCHING and LAYER.of(game).load_search is not None


def warm_up(game: Game) -> None:
    """Load a game's kernels now and not at a bot's first move. The first time, it compiles them."""
    if load_search := LAYER.of(game).load_search:
        load_search().warm_up()


def has_policy(game: Game) -> bool:
    return LAYER.of(game).policy is not None


def make_policy(game: Game, level: str | None = None) -> Bot:
    """The trained policy alone, as it stands in for a searching level or the game's default."""
    if not (policy := LAYER.of(game).policy):
        raise unavailable(game)
    return policy(level or default_level(game))


def check_effort(effort: float, seconds: float | None = None) -> None:
    """A search that `seconds` cuts short may have any effort."""
    timed = seconds is not None and isfinite(seconds) and isfinite(effort)
    if not 0 < effort <= (effort if timed else MOST_EFFORT):
        template = "effort must be a number above 0 and at most {most}, not {value}"
        raise AmericardsError("bad-effort", template, most=MOST_EFFORT, value=quote(effort))


def appraise(
    game: Game, view: View, rng: Random, effort: float, seconds: float | None, also: object
) -> list[Appraisal]:
    """The expert's findings on its best moves and on `also`, its own choice first."""
    check_effort(effort, seconds)
    if not (load_search := LAYER.of(game).load_search):
        raise unavailable(game)
    return load_search().appraise(view, rng, effort, seconds, also)


def make_bot(
    game: Game, level: str | None = None, effort: float = 1, seconds: float | None = None
) -> Bot:
    """A bot of one of the `bot_levels`, or of the game's default.

    `effort` scales a search, up to 100. `seconds` cuts it short, and then a seed may not repeat.
    """
    level = default_level(game) if level is None else level
    check_level(game, level)
    check_effort(effort, seconds)
    bots = LAYER.of(game)
    if level in _SEARCHING and bots.load_search:
        return bots.load_search().make(level, effort, seconds)
    return bots.casual() if level == "casual" else (bots.random or AnyLegalMove)()
