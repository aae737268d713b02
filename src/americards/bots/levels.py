"""The bots of each game, by level."""

from collections.abc import Callable
from math import isfinite
from typing import Any

from americards.bots import americana, amerikaner
from americards.bots.bot import Bot
from americards.core.errors import AmericardsError, nearest, quote
from americards.core.game import Game

DEFAULT_LEVEL = "casual"

# Each is made from an effort, which only a bot that searches has a use for.
_BOTS: dict[str, dict[str, Callable[[float], Bot[Any, Any]]]] = {
    "amerikaner": {
        "random": lambda effort: amerikaner.RandomBot(),
        "casual": lambda effort: amerikaner.CasualBot(),
    },
    "americana": {
        "random": lambda effort: americana.RandomBot(),
        "casual": lambda effort: americana.CasualBot(),
    },
}


def bot_levels(game: Game[Any, Any]) -> tuple[str, ...]:
    """A game's levels, weakest first."""
    return tuple(_BOTS[game.name])


def make_bot(game: Game[Any, Any], level: str = DEFAULT_LEVEL, effort: float = 1) -> Bot[Any, Any]:
    bots = _BOTS[game.name]
    if level not in bots:
        raise AmericardsError(
            "unknown-level", f"{quote(level)} is not a bot level; {nearest(level, bots)}"
        )
    if not (isfinite(effort) and effort > 0):
        raise AmericardsError("bad-effort", f"effort must be a number above 0, not {effort}")
    return bots[level](effort)
