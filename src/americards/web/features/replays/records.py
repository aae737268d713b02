"""Stored records: uploading one, sharing a table's, and taking it away again."""

import asyncio
from typing import Annotated

from fastapi import Query, Request
from pydantic import Field
from starlette.responses import JSONResponse, Response

from americards.clubs.secrecy import check_deals_are_open
from americards.core.words import N_, Say
from americards.records import RecordError
from americards.replays.source import tidied_upload
from americards.room import metrics
from americards.room.errors import RoomError
from americards.web.features.replays.sources import FromRecord, FromTable, in_thread, records_of
from americards.web.features.tables.caller import secrecy_of
from americards.web.http.errors import Refusal
from americards.web.http.guard import RECORD_BYTES
from americards.web.http.identity import Person
from americards.web.http.invitations import address_for_others
from americards.web.http.language import say_for
from americards.web.http.limits import HOUR, Rate
from americards.web.http.routing import (
    RECORD_FILE,
    TOML,
    Body,
    TheRoom,
    WithId,
    api_router,
    json_response,
    record_download,
)

router = api_router()

_TOO_MANY = N_("too many records shared from your address; wait a little")
STORING = Rate(100, 100 / HOUR, "too-many-records", _TOO_MANY)
_BYTES_A_RECORD = 32 * 1024  # a larger one counts as several
_OWN_CARDS = "Whether it shows the caller's unshown hole cards."
_IN_DEAL = N_("deal {deal}: {fault}")
_AT_MOVE = N_("deal {deal}, move {move}: {fault}")


class Sharing(Body):
    own_cards: bool = Field(True, description=_OWN_CARDS)


class StoredRecord(WithId):
    url: str


class BadRecord(Refusal):
    deal: int | None
    move: int | None


def _explain(error: RecordError, say: Say) -> BadRecord:
    """What is wrong with a record, and where, in the reader's language."""
    metrics.REFUSALS.labels(error.code).inc()
    fault = error.tell(say)  # a record's text has the house rules by their keys
    if error.deal:
        place = say(_AT_MOVE if error.move else _IN_DEAL)
        fault = place.format(deal=error.deal, move=error.move, fault=fault)
    return {"code": error.code, "message": fault, "deal": error.deal, "move": error.move}


async def _store(request: Request, person: str, text: str) -> Response:
    STORING.spend(request, min(1 + len(text) // _BYTES_A_RECORD, STORING.burst))
    record_id = await records_of(request).keep(person, text)
    url = f"{address_for_others(request)}/r/{record_id}"
    return json_response(StoredRecord(id=record_id, url=url))


@router.post(
    "/records",
    response_model=StoredRecord,
    responses={422: {"model": BadRecord}},
    openapi_extra={"requestBody": TOML},
)
async def upload_record(request: Request, person: Person) -> Response:
    """Store a record file, sent as the body. Whoever has its id sees every card in it."""
    data = await request.body()
    try:
        text = await in_thread(request, lambda: tidied_upload(data))
    except RecordError as error:
        return JSONResponse(_explain(error, say_for(request)), 422)
    return await _store(request, person, text)


@router.post("/tables/{table_id}/share", response_model=StoredRecord)
async def share_table(
    table_id: str, body: Sharing, request: Request, room: TheRoom, source: FromTable, person: Person
) -> Response:
    """Store the finished deals as the caller knows them. The link does not lead to the table."""
    table = (await room.table(table_id)).table
    await asyncio.to_thread(check_deals_are_open, room.database, table)
    await asyncio.to_thread(secrecy_of(request).check_may_share, table)
    text = await in_thread(request, lambda: source.shared(body.own_cards))
    if len(text) > RECORD_BYTES:
        raise RoomError("too-large", N_("this match is too long for a link; download its record"))
    return await _store(request, person, text)


@router.get("/tables/{table_id}/share/record", response_class=Response, responses=RECORD_FILE)
async def download_shared(
    table_id: str,
    request: Request,
    room: TheRoom,
    source: FromTable,
    own_cards: Annotated[bool, Query(description=_OWN_CARDS)] = False,
) -> Response:
    """What a link would show, as a file. Nothing is stored."""
    await asyncio.to_thread(secrecy_of(request).check_may_share, (await room.table(table_id)).table)
    text = await in_thread(request, lambda: source.shared(own_cards))
    return record_download(text, source.record.match.game, table_id)


@router.get("/records/{record_id}/record", response_class=Response, responses=RECORD_FILE)
async def download_stored(record_id: str, request: Request, source: FromRecord) -> Response:
    """A stored record as a file."""
    text = await records_of(request).text_of(record_id)
    return record_download(text, source.record.match.game, record_id)


@router.post("/records/{record_id}/remove")
async def remove_record(record_id: str, request: Request, person: Person) -> WithId:
    """Delete a record, so that its link stops working. Only for whoever stored it."""
    records = records_of(request)
    if await records.owner_of(record_id) != person:
        raise RoomError("not-keeper", N_("only whoever stored this replay can remove it"))
    await records.forget(record_id)
    return {"id": record_id}
