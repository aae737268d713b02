"""Keeping the verdicts on a player's own decisions, and getting their latest deals reviewed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, MutableMapping
from time import monotonic
from typing import NamedTuple

from cachetools import LRUCache, TTLCache

from americards import coach
from americards.core.errors import AmericardsError
from americards.core.game import Deal, Game
from americards.history.archive import Archive, History
from americards.progress.backlog import PlayedDeal, latest_deals
from americards.progress.conduct import Conduct, conduct_in
from americards.progress.game import MEASURES
from americards.puzzles.mistakes import remember
from americards.puzzles.themes import theme_of, view_at
from americards.replays.source import ReplaySource, of_table
from americards.room.errors import UNREADABLE
from americards.room.table.state import Table
from americards.store import Database, StoreError, progress, tables
from americards.store.progress import Outcome, ReviewedDeal, ReviewedMove

log = logging.getLogger(__name__)

MOST_KEPT = 1000  # deals of a player's in one game
TURN_SECONDS = 2  # of reviewing, after which a request starts on no more decisions
_PASSED_OVER_SECONDS = 3600
_PASSING = ("coach-busy", "coach-warming-up")

FindTable = Callable[[str], Awaitable[Table]]  # refuses one that the player may not see
Judge = Callable[[ReplaySource, Deal, int], Awaitable[coach.Decision]]


class Played(NamedTuple):
    """What a player has at the room's tables, in one game."""

    history: History
    latest: list[PlayedDeal]


class _Opened(NamedTuple):
    source: ReplaySource
    deal: Deal
    outcome: Outcome
    unjudged: list[int]


class Tracker:
    def __init__(self, database: Database, archive: Archive) -> None:
        self._database, self._archive = database, archive
        self._conduct = LRUCache[object, list[Conduct]](64)  # used in the archive's turn alone
        # What could not be reviewed is not stored as such, since the trouble may pass.
        self._passed_over: MutableMapping[tuple[str, PlayedDeal], bool]
        self._passed_over = TTLCache(50_000, _PASSED_OVER_SECONDS)

    async def note(
        self, person: str, table: Table, source: ReplaySource, decision: coach.Decision
    ) -> None:
        """Keep a decision from a review that they opened, if it is theirs. It never refuses."""
        game, number = table.match.game, decision.deal

        def keep() -> None:
            conduct = self._conduct_of(table, number)
            if conduct.is_own(decision.seat, decision.move):
                self._keep(person, PlayedDeal(conduct.at, table.id, number), source, decision)
                progress.keep_latest(self._database, person, game.name, MOST_KEPT)

        is_theirs = table.hands_of(person)[number - 1] == decision.seat
        daily = table.settings.daily
        is_practice = table.settings.practice or (daily and daily["practice"])
        if is_theirs and not is_practice and MEASURES.find(game):
            try:
                await self._archive.work(keep)
            except (AmericardsError, *UNREADABLE) as error:
                log.error("review not stored", extra={"error": type(error).__name__})

    async def played(self, person: str, game: Game) -> Played:
        reach, past = MEASURES.of(game).reach, await self._archive.at_tables(person)
        past = past._replace(matches=[each for each in past.matches if each.game == game.name])
        latest = await self._archive.work(
            lambda: latest_deals(self._database, person, game.name, past.matches, reach)
        )
        return Played(past, latest)

    def waiting(self, person: str, played: Played, done: list[ReviewedDeal]) -> list[PlayedDeal]:
        known = {(each.table_id, each.deal) for each in done}
        return [
            each
            for each in played.latest
            if (each.table_id, each.deal) not in known and (person, each) not in self._passed_over
        ]

    async def reviewed(self, person: str, game: Game) -> list[ReviewedDeal]:
        return await asyncio.to_thread(progress.deals_of, self._database, person, game=game.name)

    async def review(
        self, person: str, waiting: list[PlayedDeal], find: FindTable, judge: Judge
    ) -> None:
        """Go on for one turn. A deal that cannot be reviewed ends it, and is then passed over."""
        until = monotonic() + TURN_SECONDS
        for each in waiting:
            try:
                await self._review(person, each, await find(each.table_id), judge, until)
            except AmericardsError as error:
                if isinstance(error, StoreError) or error.code in _PASSING:
                    raise
                self._passed_over[person, each] = True
                return
            if monotonic() > until:
                return

    async def _review(
        self, person: str, played: PlayedDeal, table: Table, judge: Judge, until: float
    ) -> None:
        source, deal, outcome, unjudged = await self._archive.work(
            lambda: self._open(person, table, played.deal)
        )
        for move in unjudged:
            decision = await judge(source, deal, move)
            await asyncio.to_thread(self._keep, person, played, source, decision)
            if monotonic() > until and move != unjudged[-1]:
                return
        whole = ReviewedDeal(table.id, deal.number, table.match.game.name, played.at, outcome)
        await asyncio.to_thread(progress.keep_deal, self._database, person, whole)
        await asyncio.to_thread(progress.keep_latest, self._database, person, whole.game, MOST_KEPT)

    def _open(self, person: str, table: Table, number: int) -> _Opened:
        # As its replay has it, so that a review which is opened later asks the same question.
        source = of_table(table, person)
        match, deal = source.record.match, source.deal(number)
        seat, conduct = source.seats[number - 1], self._conduct_of(table, number)
        choices = [] if seat is None else coach.decisions_in(match, deal, seat)
        if seat is None or not choices:
            return _Opened(source, deal, "forced", [])
        if not conduct.is_unaided(seat, choices):
            return _Opened(source, deal, "helped", [])
        kept = progress.moves_of(self._database, person, table_id=table.id, deal=number)
        unjudged = {move for move in choices if conduct.is_own(seat, move)}
        return _Opened(source, deal, "counted", sorted(unjudged - {each.move for each in kept}))

    def _conduct_of(self, table: Table, number: int) -> Conduct:
        finished = table.match.finished_deals
        key = table.id, len(finished), tuple(map(str, finished[-1].moves))  # it may yet be undone
        if key not in self._conduct:
            if not (rows := tables.events_of(self._database, table.id)):
                raise AmericardsError("no-table", "there is no such table")
            self._conduct[key] = conduct_in(rows[: table.version])
        return self._conduct[key][number - 1]

    def _keep(
        self, person: str, played: PlayedDeal, source: ReplaySource, decision: coach.Decision
    ) -> None:
        match = source.record.match
        measure, deal = MEASURES.of(match.game), match.deals[played.deal - 1]
        view, theme = view_at(match, deal, decision), theme_of(match, deal, decision)
        move = ReviewedMove(
            played.table_id,
            played.deal,
            decision.move,
            match.game.name,
            played.at,
            measure.part(view, decision.played),
            theme.key if theme else None,
            decision.verdict,
            float(decision.cost / measure.unit(view)),
            float(decision.own.gravity),
            str(decision.played),
            str(decision.best),
        )
        # The verdict goes last, since a move that has one is not reviewed again.
        remember(self._database, person, match, deal, decision, daily=source.daily)
        progress.keep_move(self._database, person, move)
