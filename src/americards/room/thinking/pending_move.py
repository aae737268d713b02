"""What one table's bot is thinking about. It is forgotten as soon as the table moves on."""

import asyncio
from collections.abc import Callable, Coroutine
from time import monotonic
from typing import Literal, NamedTuple

from americards.bots import searches
from americards.core.errors import AmericardsError
from americards.core.match import Match
from americards.room import metrics
from americards.room.table.events import Moved
from americards.room.table.state import Table
from americards.room.thinking.bots import Answer, Bots
from americards.room.thinking.stand_ins import (
    BusyNotice,
    Reason,
    quick_move,
    report_failure,
    stand_in_move,
)


class Turn(NamedTuple):
    """A move that the room makes for a seat."""

    at: float
    seat: int
    level: str | None  # None makes the game's passive move
    by: Literal["room", "clock"]


class PendingMove:
    def __init__(self, bots: Bots, on_answer: Callable[[], None]) -> None:
        self._bots, self._on_answer = bots, on_answer
        self._about: tuple[int, str | None] | None = None  # a step, and the level that plays it
        self._search: asyncio.Task[Answer] | None = None
        self._unavailable: Reason | None = None  # why a choice has no search
        self.busy_notice = BusyNotice()

    @property
    def searching(self) -> bool:
        return self._search is not None and not self._search.done()

    def follow(self, table: Table, turn: Turn | None, client: str | None) -> None:
        """Think about this turn, and about no other."""
        about = turn and (table.step, turn.level)
        if about == self._about:
            return
        self.drop()
        self._about, game = about, table.match.game
        if turn and table.settings.daily:
            self._start(self._daily_answer(table))
        elif turn and turn.level and searches(game, turn.level):
            view = table.match.current.view(turn.seat)
            if not view.has_choice:
                return
            self._unavailable = self._bots.warmup.why_unavailable(game)
            if not self._unavailable:
                self._start(self._bots.search(game, turn.level, view, client))

    def _start(self, search: Coroutine[None, None, Answer]) -> None:
        self._search = asyncio.create_task(search)
        self._search.add_done_callback(self._answered)

    async def _daily_answer(self, table: Table) -> Answer:
        assert self._bots.daily_move
        return Answer(await asyncio.to_thread(self._bots.daily_move, table))

    def drop(self) -> None:
        if self._search:
            self._search.cancel()
        self._about = self._search = self._unavailable = None

    def move(self, table: Table, turn: Turn, client: str | None) -> Moved:
        """For the turn that was last followed, once its search has ended."""
        began = monotonic()
        move = self._choose(table, turn)
        spent = monotonic() - began
        metrics.BOT_SECONDS.inc(spent)
        if client:
            self._bots.work.use(client, spent)
        return Moved(turn.seat, move, turn.by)

    def _choose(self, table: Table, turn: Turn) -> str:
        match = table.match
        if scripted := self._bots.script(table, turn.seat):
            return scripted
        if table.settings.daily:
            assert self._search
            if failure := self._search.exception():
                self.drop()  # no stand-in may move here, so it is asked for again
                raise failure
            return str(self._search.result().move)
        if turn.level is None:
            assert match.game.passive_move
            return str(match.game.passive_move(match.current.view(turn.seat)))
        if not searches(match.game, turn.level):
            return quick_move(match.game, turn.level, match.current.view(turn.seat))
        found, why = self._answer(match, turn.seat, turn.level)
        return found or stand_in_move(match, turn.seat, turn.level, why)

    def _answer(self, match: Match, seat: int, level: str) -> Answer:
        if not self._search:
            return Answer(why=self._unavailable)
        answer = self._search.result()
        self.busy_notice.count(missed=answer.why == "busy")
        if self.busy_notice.is_up:
            self._bots.warn_of_load()
        if answer.move is not None:
            try:
                match.apply(answer.move, seat)
            except AmericardsError:  # tried again, it would stop the table for good
                report_failure(match.game, level)
                return Answer(why="failed")
        return answer

    def _answered(self, search: asyncio.Task[Answer]) -> None:
        if search is self._search and not search.cancelled():
            search.exception()  # `move` raises it, if it is still wanted
            self._on_answer()
