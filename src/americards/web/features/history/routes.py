"""The caller's past matches and scorepads, their groups, and both as spreadsheets."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime, tzinfo
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from fastapi import Query, Request
from starlette.responses import Response

from americards.core.words import N_
from americards.history.archive import Archive, History
from americards.history.groups import Group, groups_in
from americards.room.errors import RoomError
from americards.web.features.history.exports import SHEETS
from americards.web.features.history.view import GroupView, HistoryView, group_view, history_view
from americards.web.http.identity import Person
from americards.web.http.language import language_of, say_for
from americards.web.http.limits import Rate
from americards.web.http.routing import api_router, json_response
from americards.web.http.spreadsheet import CSV_FILE, csv_download, spreadsheet
from americards.web.http.templating import render

READS = Rate(200, 1, "too-much-history", N_("too many requests; wait a moment"))
DOWNLOAD_COST = 10
OfGroup = Annotated[str | None, Query(description="Only the group that has this match.")]
InZone = Annotated[str, Query(description="For the dates, as in Europe/Oslo.")]

router = api_router("")


def _archive(request: Request, cost: int = 1) -> Archive:
    READS.spend(request, cost)
    archive: Archive = request.app.state.archive
    return archive


async def _group(archive: Archive, past: History, match_id: str) -> Group:
    for group in await archive.work(lambda: groups_in(past.matches)):
        if any(match.id == match_id for match in group.matches):
            return group
    raise RoomError("no-group", N_("your history has no such group"))


async def find_group(request: Request, person: str, match_id: str) -> Group:
    archive = _archive(request)
    return await _group(archive, await archive.whole(person), match_id)


@router.get("/api/history", response_model=HistoryView)
async def read_history(
    request: Request, person: Person, page: Annotated[int, Query(ge=1)] = 1, group: OfGroup = None
) -> Response:
    """Ten of the caller's matches, the most recent first. While any are `pending`, ask again."""
    archive = _archive(request)
    if group is None:
        past = await archive.so_far(person)
        groups = [] if past.pending else await archive.work(lambda: groups_in(past.matches))
    else:
        past = await archive.whole(person)
        groups = [await _group(archive, past, group)]
        past = past._replace(matches=groups[0].matches)
    return json_response(await archive.work(lambda: history_view(past, groups, person, page)))


@router.get("/api/history/groups/{match_id}", response_model=GroupView)
async def read_group(match_id: str, request: Request, person: Person) -> Response:
    """The results of the group that has this match."""
    group = await find_group(request, person, match_id)
    return json_response(await request.app.state.archive.work(lambda: group_view(group, person)))


@router.get("/api/history/{sheet}.csv", response_class=Response, responses=CSV_FILE)
async def download_history(
    sheet: Literal["matches", "deals", "players"],
    request: Request,
    person: Person,
    group: OfGroup = None,
    zone: InZone = "",
) -> Response:
    """The history for a spreadsheet, with the titles and separators of the caller's language."""
    archive, local = _archive(request, DOWNLOAD_COST), find_zone(zone)
    past = await archive.whole(person)
    matches = past.matches if group is None else (await _group(archive, past, group)).matches
    chunks = spreadsheet(SHEETS[sheet](matches, local, say_for(request)), language_of(request))

    async def content() -> AsyncIterator[bytes]:
        while chunk := await archive.work(lambda: next(chunks, b"")):
            yield chunk

    return csv_download(content(), f"americards-{sheet}-{datetime.now(local).date()}")


def find_zone(name: str) -> tzinfo:
    # A browser may know a zone that this machine does not. The date's title then says UTC.
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        return UTC


@router.get("/history", include_in_schema=False)
@router.get("/history/groups/{match_id}", include_in_schema=False)
async def history_page(request: Request) -> Response:
    group = request.path_params.get("match_id", "")
    return render(request, "history/history.html", group=group)
