"""The HTTP routes for tables."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json
from starlette.responses import Response

from americards.bots import DEFAULT_LEVEL
from americards.records import format_record
from americards.room import requests
from americards.room.table import Table
from americards.web.dependencies import TheRoom, TheTable
from americards.web.errors import Refusal
from americards.web.identity import Person
from americards.web.views.table import FinishedDeal, TableView, finished_deals, table_view

router = APIRouter(prefix="/api/tables", responses={"4XX": {"model": Refusal}})


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: str = Field(examples=["amerikaner"])
    seats: int
    name: str
    rules: dict[str, Any] | None = None
    stack: int | None = None
    bots: str | list[str] = Field(
        DEFAULT_LEVEL, description="One level, or a level for each seat after the host's."
    )


class NewSeat(Body):
    name: str


class NewMove(Body):
    version: int
    move: str = Field(examples=["bid 7"])


def _json(content: object) -> Response:
    return Response(
        to_json(content), media_type="application/json", headers={"Cache-Control": "no-store"}
    )


def _view(table: Table, person: str) -> Response:
    return _json(table_view(table, table.seat_of(person)))


@router.post("", response_model=TableView)
async def open_table(body: NewTable, room: TheRoom, person: Person) -> Response:
    """Open a table. The creator is its host and takes seat 1."""
    events = requests.open_table(
        person, body.name, body.game, body.seats, body.rules or {}, body.stack, body.bots
    )
    return _view((await room.open(events)).table, person)


@router.get("/{table_id}", response_model=TableView)
async def view_table(live: TheTable, person: Person) -> Response:
    """The table as the caller sees it."""
    return _view(live.table, person)


@router.post("/{table_id}/seats", response_model=TableView)
async def take_seat(body: NewSeat, live: TheTable, person: Person) -> Response:
    """Take the next free seat. Someone who has a seat keeps it."""
    return _view(await live.ask(lambda table: requests.sit(table, person, body.name)), person)


@router.post("/{table_id}/start", response_model=TableView)
async def start_match(live: TheTable, person: Person) -> Response:
    """Start the match, with bots in the empty seats. Host only."""
    return _view(await live.ask(lambda table: requests.start(table, person)), person)


@router.post("/{table_id}/moves", response_model=TableView)
async def make_move(body: NewMove, live: TheTable, person: Person) -> Response:
    """Make a move against the version it was chosen from. Answers once the move is stored."""
    table = await live.ask(lambda table: requests.move(table, person, body.version, body.move))
    return _view(table, person)


@router.get("/{table_id}/deals", response_model=list[FinishedDeal])
async def list_deals(
    live: TheTable, person: Person, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """The finished deals after the first `after`, as the caller saw them end."""
    return _json(finished_deals(live.table, live.table.seat_of(person), after))


@router.get("/{table_id}/record", response_class=Response)
async def download_record(live: TheTable, person: Person) -> Response:
    """The finished deals as a record, with only the cards that the caller may know."""
    table = live.table
    name = f"{table.match.game.name}-{table.id[:6]}.toml"
    return Response(
        format_record(table.record(table.seat_of(person))),
        media_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
