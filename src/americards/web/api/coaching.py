"""Hints and practice."""

import asyncio

from fastapi import Request
from pydantic import Field
from starlette.responses import Response

from americards.records import parse_record
from americards.room.events import Event
from americards.room.requests import practising
from americards.web.api.common import Body, api_router, check_bot_work, json_response
from americards.web.api.tables import Found, spend_table
from americards.web.dependencies import TheRoom
from americards.web.identity import Person

router = api_router("")


class NewPractice(Body):
    record: str = Field(description="A record's text.")
    deal: int
    move: int = Field(description="The table stands just before this move of the deal.")
    seat: int
    name: str


@router.post("/api/practice", response_model=Found)
async def open_practice(
    body: NewPractice, request: Request, room: TheRoom, person: Person
) -> Response:
    """Open a table for one deal of a record, with the caller in `seat` and bots in the others."""
    check_bot_work(request)
    spend_table(request)  # before the reading, which is what costs

    def read() -> list[Event]:
        record = parse_record(body.record)
        return practising.from_record(
            person, body.name, record, body.deal, body.move, body.seat - 1
        )

    live = await room.open(await asyncio.to_thread(read))
    return json_response({"id": live.table.id})
