"""The room's bots. Whenever a search cannot give a move, a stand-in does."""

import logging
from collections.abc import Callable
from math import inf
from random import SystemRandom
from time import monotonic
from typing import Literal, NamedTuple

from americards.bots import make_bot, searches
from americards.core.game import Game, View
from americards.room.pace import Pace
from americards.room.table.state import Table
from americards.room.thinking.reviewer import Reviewer
from americards.room.thinking.search_pool import Budget, BusyError, SearchPool
from americards.room.thinking.stand_ins import Reason, report_failure
from americards.room.thinking.warmup import Warmup
from americards.room.token_bucket import TokenBucket

log = logging.getLogger(__name__)

Hindrance = Literal["warming-up", "unavailable", "busy"]  # as a table is told of it

_BETWEEN_WARNINGS = 600


class Answer(NamedTuple):
    """A search's move, or why there is none."""

    move: str | None = None
    why: Reason | None = None


class Bots:
    """`effort` scales every search. At 0 there is none, and nothing is compiled."""

    def __init__(self, pace: Pace, effort: float = 1) -> None:
        self.effort = effort
        self.work = TokenBucket(burst=60, per_second=0.25)  # seconds on the event loop, by client
        self.warmup = Warmup(wanted=effort > 0)
        self.search_pool = SearchPool(pace, effort)
        self.reviewer = Reviewer(self.warmup)
        # A seat's move where a feature, such as a lesson, dictates it.
        self.script: Callable[[Table, int], str | None] = lambda table, seat: None
        # The move of the bot on turn at a daily table. It is called from a thread.
        self.daily_move: Callable[[Table], str] | None = None
        self._warned_at = -inf

    def close(self) -> None:
        self.reviewer.close()
        self.warmup.close()
        self.search_pool.close()

    def hindrance(self, table: Table, *, busy: bool) -> Hindrance | None:
        """Why this table's searching bots play without a search, if they do."""
        game = table.match.game
        why: Hindrance | None = self.warmup.why_unavailable(game) or ("busy" if busy else None)
        if why and not table.settings.daily:  # whose bots never search
            for player, level in zip(table.players, table.levels, strict=True):
                is_bot = not player.person if player else table.status == "waiting"
                if is_bot and level and searches(game, level):
                    return why
        return None

    async def search(self, game: Game, level: str, view: View, client: str | None) -> Answer:
        def choose(budget: Budget) -> str:
            return str(make_bot(game, level, *budget).choose(view, SystemRandom()))

        try:
            return Answer(await self.search_pool.run(choose, client))
        except BusyError:
            return Answer(why="busy")
        except Exception:
            report_failure(game, level)
            return Answer(why="failed")

    def warn_of_load(self) -> None:
        """A table has been told that the room is busy."""
        if monotonic() - self._warned_at >= _BETWEEN_WARNINGS:
            self._warned_at = monotonic()
            advice = {"advice": "lower --bot-effort, or give the room more cores"}
            log.warning("busy, so bots often play without a search", extra=advice)
