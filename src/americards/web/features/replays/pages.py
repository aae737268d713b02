"""The pages of a replay, and the one that takes a record."""

import asyncio

from fastapi import Request
from starlette.responses import Response

from americards.clubs.secrecy import deals_are_open
from americards.web.features.replays.sources import FromRecord, FromTable
from americards.web.features.tables.caller import secrecy_of
from americards.web.http.guard import RECORD_BYTES
from americards.web.http.invitations import address_for_others
from americards.web.http.routing import TheRoom, page_router
from americards.web.http.templating import render

router = page_router()


@router.get("/replay")
async def upload_form(request: Request) -> Response:
    return render(request, "replays/upload.html", most_bytes=RECORD_BYTES)


@router.get("/t/{table_id}/replay")
async def replay_table(
    request: Request, table_id: str, room: TheRoom, source: FromTable
) -> Response:
    game, api, table = source.record.match.game, f"/tables/{table_id}", f"/t/{table_id}"
    played, secrecy = (await room.table(table_id)).table, secrecy_of(request)
    shares = await asyncio.to_thread(
        lambda: deals_are_open(room.database, played) and secrecy.may_share(played)
    )
    page = {"game": game, "api": api, "table": table, "link": "", "shares": shares}
    return render(request, "replays/replay.html", 200, **page)


@router.get("/r/{record_id}")
async def replay_record(request: Request, record_id: str, source: FromRecord) -> Response:
    game, link = source.record.match.game, f"{address_for_others(request)}/r/{record_id}"
    api = f"/records/{record_id}"
    page = {"game": game, "api": api, "table": "", "link": link, "shares": True}
    return render(request, "replays/replay.html", 200, **page)
