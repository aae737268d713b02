"""An evening as it stands: every table of every round, and who leads."""

import asyncio
import time
from collections import defaultdict
from typing import NamedTuple

from cachetools import LRUCache

from americards.clubs.club import Club
from americards.clubs.duplicate import Compared, compare
from americards.clubs.evening import Evening, Round
from americards.clubs.evening_tables import find_source
from americards.clubs.progress import Progress, Sitter, progress_of
from americards.clubs.stored import StoredClub
from americards.history.standings import Standing, standings
from americards.room.room import Room
from americards.room.table.state import Table
from americards.scorepad import StoredPad
from americards.store import club_matches
from americards.store.club_matches import MatchRow

_SHARE = 0.05  # of the time that one evening's board may take, however many look at it


class RoundNow(NamedTuple):
    tables: list[Progress]
    compared: list[Compared] | None  # in a duplicate round
    deals_compared: int = 0

    @property
    def is_over(self) -> bool:
        return all(table.status in ("over", "gone") for table in self.tables)


class Board(NamedTuple):
    rounds: list[RoundNow]
    standings: list[Standing]  # of the members, in the finished matches
    scores: dict[str, float]  # by member, over the duplicate rounds


class Boards:
    def __init__(self, room: Room) -> None:
        self._room = room
        # Each with its club's revision and its evening's version, and until when it will do.
        self._latest = LRUCache[str, tuple[tuple[int, int], float, Board]](64)

    async def of(self, stored: StoredClub, evening: Evening) -> Board:
        began, kept = time.monotonic(), self._latest.get(evening.id)
        state = stored.revision, evening.version
        if kept and kept[0] == state and began < kept[1]:
            return kept[2]
        ids = [table.id for table in evening.seatings()]
        rows = await asyncio.to_thread(self._rows, evening.club_id, ids)
        sources = await sources_of(self._room, list(rows.values()))
        board, seconds = await asyncio.to_thread(_timed, stored.club, evening, rows, sources)
        self._latest[evening.id] = state, time.monotonic() + seconds / _SHARE, board
        return board

    def _rows(self, club_id: str, ids: list[str]) -> dict[str, MatchRow]:
        with self._room.database.transaction() as connection:
            return club_matches.find(connection, club_id, ids)


Sources = dict[str, Table | StoredPad | None]


async def sources_of(room: Room, rows: list[MatchRow]) -> Sources:
    """Of those that have no result."""
    rows = [row for row in rows if not row.counted]
    found = await asyncio.gather(*(find_source(room, row.kind, row.match_id) for row in rows))
    return {row.match_id: source for row, source in zip(rows, found, strict=True)}


def _timed(
    club: Club, evening: Evening, rows: dict[str, MatchRow], sources: Sources
) -> tuple[Board, float]:
    began = time.thread_time()
    rounds = [_round(club, evening, each, rows, sources) for each in evening.rounds]
    finished = [
        table.match
        for each in rounds
        if each.compared is None or each.is_over
        for table in each.tables
        if table.match and table.status == "over" and not table.left_out
    ]
    scores = defaultdict[str, float](float)
    for compared in (compared for each in rounds for compared in each.compared or ()):
        if compared.player.key in club.members:
            scores[compared.player.key] += compared.score
    members = [each for each in standings(finished[::-1]) if each.key in club.members]
    return Board(rounds, members, dict(scores)), time.thread_time() - began


def _round(
    club: Club, evening: Evening, drawn: Round, rows: dict[str, MatchRow], sources: Sources
) -> RoundNow:
    tables = [progress_of(club, t.id, rows.get(t.id), sources.get(t.id)) for t in drawn.tables]
    if not evening.duplicate_deals:
        return RoundNow(tables, None)
    matches = {at: t.match for at, t in enumerate(tables) if t.match and not t.left_out}
    in_play = [table.behind for table in tables if table.status in ("waiting", "playing")]
    deals = min(in_play, default=max((match.deals for match in matches.values()), default=0))
    if in_play:
        tables = [_as_of(table, deals) for table in tables]
    return RoundNow(tables, compare(matches, deals) if deals else [], deals)


def _as_of(table: Progress, deals: int) -> Progress:
    """With the totals after the deals that every table has played. Later ones would tell."""

    def before(seat: int, sitter: Sitter) -> Sitter:
        players = table.match.players if table.match else []
        later = sum(
            gain or 0 for each in players if each.seat == seat for gain in each.gains[deals:]
        )
        return sitter._replace(total=sitter.total - later, won=False)

    return table._replace(sitters=[before(*each) for each in enumerate(table.sitters)])
