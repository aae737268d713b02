"""A club's matches, what an organiser can do to them, and the log of that."""

import asyncio
from collections.abc import Callable
from math import ceil
from typing import Annotated

from fastapi import Query
from pydantic import Field
from starlette.responses import Response

from americards.clubs import corrections
from americards.clubs.board import sources_of
from americards.clubs.corrections import Entry
from americards.clubs.evening_tables import drop_source, find_source
from americards.clubs.progress import progress_of
from americards.clubs.results import find_match, result_in
from americards.clubs.seasons import find_season, matches_in
from americards.clubs.stored import Change, Logged, readable
from americards.clubs.tables import take_pen
from americards.core.words import N_
from americards.games import find_game
from americards.history.pads import of_pad
from americards.room.errors import RoomError
from americards.room.table.events import Event
from americards.room.table.requests import opening, reserved
from americards.room.table.state import Table
from americards.scorepad import StoredPad
from americards.store import club_matches
from americards.store import clubs as queries
from americards.store.club_matches import MatchRow
from americards.web.features.clubs.board_view import ClubTable, table_of
from americards.web.features.clubs.caller import CHANGES, ClubCaller, TheMember, TheOrganiser
from americards.web.features.clubs.match_view import (
    ClubChange,
    ClubMatch,
    ClubMatches,
    change_view,
    match_view,
)
from americards.web.features.tables.caller import Switch, check_bot_work
from americards.web.http.routing import Body, Done, api_router, json_response

router = api_router("/api/clubs/{club_id}")

PAGE = 20
IN_PLAY = 20
CHANGES_A_PAGE = 50
Page = Annotated[int, Query(ge=1, le=10**6)]


class ResultEntry(Body):
    member: str | None = None
    name: str | None = Field(None, description="Instead of `member`: a member's or a guest's.")
    points: int = Field(description="What they gained in the match, in points or chips.")
    won: bool = Field(False, description="If nobody has, those with the highest total have.")


class Correction(Body):
    players: list[ResultEntry] = Field(max_length=corrections.MOST_PLAYERS)
    at: float | None = Field(None, description="When it was played, in seconds since 1970.")
    note: str = ""

    def terms(self) -> tuple[float | None, list[Entry], str]:
        return self.at, [Entry(**dict(each)) for each in self.players], self.note


class PastResult(Correction):
    game: str


class Noted(Body):
    note: str = ""


class LeavingOut(Switch):
    note: str = ""


async def _row(caller: ClubCaller, match_id: str) -> MatchRow:
    await caller.settle()
    return await asyncio.to_thread(find_match, caller.database, caller.club.id, match_id)


async def _changed(caller: ClubCaller, match_id: str, job: Callable[[Change], None]) -> Response:
    await _row(caller, match_id)
    await caller.change(job)
    row = await _row(caller, match_id)
    return json_response(match_view(caller.club, row, caller.person) if row.counted else None)


@router.get("/matches", response_model=ClubMatches)
async def list_matches(
    caller: TheMember,
    game: str | None = None,
    season: int | None = None,
    member: str | None = None,
    page: Page = 1,
) -> Response:
    """Twenty results, the most recent first, with those left out. By default, of every season."""
    await caller.settle()
    club = caller.club
    within = None if season is None else find_season(club, season)
    chosen = matches_in(club, within, game and find_game(game).name)._replace(left_out=None)
    if member is not None:
        club.member(member)
        chosen = chosen._replace(players=club.ids_of(member))

    def view() -> Response:
        with caller.database.transaction() as connection:
            total = club_matches.count(connection, chosen)
            pages = max(1, ceil(total / PAGE))
            rows = club_matches.latest(connection, chosen, PAGE, (min(page, pages) - 1) * PAGE)
        matches = [match_view(club, row, caller.person) for row in rows if result_in(row)]
        listed = ClubMatches(page=min(page, pages), pages=pages, total=total, matches=matches)
        return json_response(listed)

    return await caller.count(view)


@router.get("/in-play", response_model=list[ClubTable])
async def list_in_play(caller: TheMember) -> Response:
    """The twenty latest tables and pads that have no result yet. A duplicate table is left out."""
    await caller.settle()

    def unfinished() -> list[MatchRow]:
        with caller.database.transaction() as connection:
            return club_matches.unfinished(connection, caller.club.id, IN_PLAY)

    rows = await asyncio.to_thread(unfinished)
    sources = await sources_of(caller.room, rows)

    def view() -> Response:
        club, own = caller.club, caller.access.member
        found = [(row, progress_of(club, row.match_id, row, sources[row.match_id])) for row in rows]
        tables = [table_of(now, row.kind, row.game, own) for row, now in found]
        return json_response([table for table in tables if table["status"] != "gone"])

    return await caller.count(view)


@router.post("/matches", response_model=ClubMatch)
async def add_match(body: PastResult, caller: TheOrganiser) -> Response:
    """Add a match that was played without the room."""
    asked = caller.person, body.game, *body.terms()
    match_id = await caller.change(lambda change: corrections.add_match(change, *asked))
    return json_response(match_view(caller.club, await _row(caller, match_id), caller.person))


@router.get("/matches/{match_id}", response_model=ClubMatch)
async def read_match(match_id: str, caller: TheMember) -> Response:
    row = await _row(caller, match_id)
    if not row.counted:
        raise RoomError("still-playing", N_("the match is not over yet"))
    return json_response(match_view(caller.club, row, caller.person))


@router.post("/matches/{match_id}", response_model=ClubMatch)
async def correct_match(match_id: str, body: Correction, caller: TheOrganiser) -> Response:
    """With an entry for each of its players, in their order, a match keeps its deals."""
    asked = caller.person, match_id, *body.terms()
    return await _changed(caller, match_id, lambda change: corrections.correct(change, *asked))


@router.post("/matches/{match_id}/restore", response_model=ClubMatch | None)
async def restore_match(match_id: str, body: Noted, caller: TheOrganiser) -> Response:
    """Take a correction back. A pad that was counted as it stood is then in play again: null."""
    asked = caller.person, match_id, body.note
    return await _changed(caller, match_id, lambda change: corrections.restore(change, *asked))


@router.post("/matches/{match_id}/leave-out", response_model=ClubMatch)
async def leave_match_out(match_id: str, body: LeavingOut, caller: TheOrganiser) -> Response:
    """Leave a match out of the ladder, or put it back."""
    asked = caller.person, match_id, body.on, body.note
    return await _changed(caller, match_id, lambda change: corrections.leave_out(change, *asked))


@router.post("/matches/{match_id}/start")
async def start_table(match_id: str, caller: TheOrganiser) -> Done:
    """Start an online table, with bots for those who have not come."""
    row = await _row(caller, match_id)
    if row.kind != "table":
        raise RoomError("already-started", N_("the match has already started"))
    check_bot_work(caller.request)
    await (await caller.room.table(match_id)).ask(opening.first_deal)
    return {"ok": True}


async def _stop_table(caller: ClubCaller, table_id: str) -> None:
    """It is logged only if this request ended it, and not another or the last move."""
    made: list[Event] = []

    def stop(table: Table) -> list[Event]:
        made[:] = reserved.stop(table)
        return made

    await (await caller.room.table(table_id)).ask(stop)
    if made:
        await caller.change(
            lambda now: corrections.note_stopped_table(now, caller.person, table_id)
        )


@router.post("/matches/{match_id}/stop")
async def stop_match(match_id: str, caller: TheOrganiser) -> Done:
    """End a match now, and count it as it stands. One where nothing was played is deleted."""
    row = await _row(caller, match_id)
    source = None if row.counted else await find_source(caller.room, row.kind, match_id)
    if isinstance(source, StoredPad) and source.pad.sheet.played:
        match = of_pad(source)
        await caller.change(lambda now: corrections.count_as_it_stands(now, caller.person, match))
    elif isinstance(source, Table) and source.status == "playing":
        await _stop_table(caller, match_id)
    elif source and not (isinstance(source, Table) and source.dealt_to):
        CHANGES.spend(caller.request)
        await drop_source(caller.room, caller.club.id, source)
    await caller.settle()
    return {"ok": True}


@router.post("/matches/{match_id}/pen")
async def take_club_pen(match_id: str, caller: TheMember) -> Done:
    """Become a pad's keeper: an organiser at any time, and its own players until it is begun.

    They may also take it from a keeper who is out of the club.
    """
    CHANGES.spend(caller.request)
    row = await _row(caller, match_id)
    await asyncio.to_thread(take_pen, caller.database, caller.club, row.match_id, caller.person)
    return {"ok": True}


@router.get("/changes", response_model=list[ClubChange])
async def list_changes(
    caller: TheMember,
    before: Annotated[int | None, Query(ge=0, le=2**31 - 1)] = None,
    match: Annotated[str | None, Query(description="Only those to this match.")] = None,
) -> Response:
    """The fifty latest changes to results, places and seasons, or those before a `number`."""
    await (caller.settle() if match is None else _row(caller, match))

    def view() -> Response:
        club, say = caller.club, caller.say
        # A line that is newer than the club as it was read could name a member that it lacks.
        until = caller.stored.revision + 1
        until = until if before is None else min(before, until)
        with caller.database.transaction() as connection:
            rows = queries.changes(connection, club.id, until, CHANGES_A_PAGE, match)
        lines = ((n, at, each) for n, at, data in rows for each in readable(Logged, [data]))
        return json_response([change_view(club, *line, say) for line in lines])

    return await caller.count(view)
