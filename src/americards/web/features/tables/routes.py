"""Opening and finding tables, and reading what has happened at one."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal, NotRequired

from fastapi import Query, Request
from pydantic import Field
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.bots.titles import levels_by_game
from americards.clubs.tables import house_terms
from americards.core.words import N_
from americards.games import find_game
from americards.records import format_record
from americards.room.errors import RoomError
from americards.room.table.events import Rematched
from americards.room.table.ledger import ledger
from americards.room.table.requests import opening
from americards.room.table.requests.checks import check_home_game
from americards.web.features.tables.caller import TheCaller, check_bot_work, open_for
from americards.web.features.tables.view import FinishedDeal, TableView, finished_deals
from americards.web.http.identity import Person
from americards.web.http.language import language_of, say_for
from americards.web.http.limits import client_of, spend
from americards.web.http.routing import (
    RECORD_FILE,
    Body,
    TheRoom,
    WithId,
    api_router,
    json_response,
    record_download,
)
from americards.web.http.spreadsheet import CSV_FILE, csv_download, spreadsheet

router = api_router()

MOST_DEALS = 100
After = Annotated[int, Query(ge=0)]


class NewTable(Body):
    game: str = Field(examples=["amerikaner"])
    seats: int
    name: str
    rules: dict[str, object] | None = None
    stack: int | None = None
    bots: str | list[str | None] | None = Field(
        None,
        description=f"One level, or a level for each seat after the host's. {levels_by_game()}",
    )
    clock: int | None = Field(None, description="Seconds a turn.")
    home_game: bool = False
    hints: bool = Field(False, description="Whether players may ask the coach.")
    start: list[int] | None = Field(None, description="The totals to begin from, by seat.")
    club: str | None = Field(None, description="One of the caller's, whose ladder it counts for.")
    deal: bool = Field(False, description="Whether to start at once, with bots in the other seats.")


class ListedTable(TypedDict):
    id: str
    game: str
    status: Literal["waiting", "playing", "over"]
    deal: int
    players: list[str]
    at: float
    practice: NotRequired[bool]  # older tables were listed without it
    daily: NotRequired[str]  # the day, for a daily deal


class LogLine(TypedDict):
    number: int
    kind: str
    name: str
    text: str


class Account(TypedDict):
    name: str
    you: bool
    bought: int
    net: int


@router.post("/tables", response_model=TableView)
async def open_table(body: NewTable, request: Request, room: TheRoom, person: Person) -> Response:
    """Open a table. The creator is its host and takes seat 1.

    A club's table without `rules` has the house rules that the club has chosen.
    """
    if body.club is not None:
        asked = room.database, body.club, person, find_game(body.game).name
        if (house := await asyncio.to_thread(house_terms, *asked)) and body.rules is None:
            body.rules = dict(house.rules)
            body.stack = house.stack if body.stack is None and body.start is None else body.stack
    events = opening.open_table(person, **body.model_dump(exclude={"deal"}), say=say_for(request))
    if body.deal:
        check_bot_work(request)
    caller = await open_for(request, events)
    if body.deal:
        with suppress(RoomError):  # the table is there all the same, and `start` says why it waits
            await caller.ask(opening.start)
    return caller.view()


@router.get("/tables", response_model=list[ListedTable])
async def your_tables(room: TheRoom, person: Person) -> Response:
    """The tables where the caller has a seat, the most recent first."""
    return json_response(await room.tables_of(person))


@router.get("/codes/{code}", response_model=WithId)
async def find_table(code: str, request: Request, room: TheRoom) -> Response:
    """The table that has a short code. Wrong guesses are limited."""
    guesses, client = request.app.state.limits.guesses, client_of(request.scope) or "local"
    # Paid for in advance, so that many guesses at once cannot slip through.
    spend(guesses, client, "too-many-guesses", "too many wrong codes; wait a minute")
    table_id = await room.table_with_code(code)
    guesses.use(client, -1)
    return json_response(WithId(id=table_id))


@router.get("/tables/{table_id}", response_model=TableView)
async def view_table(caller: TheCaller) -> Response:
    """The table as the caller sees it."""
    return caller.view()


@router.post("/tables/{table_id}/start", response_model=TableView)
async def start_match(caller: TheCaller) -> Response:
    """Start the match, with bots in the empty seats. Host only."""
    check_bot_work(caller.request)
    return await caller.ask(opening.start)


@router.post("/tables/{table_id}/rematch", response_model=TableView)
async def rematch(caller: TheCaller, room: TheRoom) -> Response:
    """Open a table like this one for the same people; `rematch` is its id. Host only."""
    async with caller.live.rematching:  # or a double click would open two
        table = caller.live.table
        events = opening.rematch(table, caller.person, say_for(caller.request))
        if table.rematch:
            return caller.view()
        check_bot_work(caller.request)
        again = await open_for(caller.request, events)
        if len(table.people()) == 1 and not table.settings.practice:
            try:
                await again.ask(opening.start)
            except RoomError as error:
                if error.code != "too-few":
                    raise
        await caller.live.ask(lambda now: [] if now.rematch else [Rematched(again.live.table.id)])
        if caller.live.table.rematch != again.live.table.id:  # another process had the other click
            await room.discard(again.live)
        return caller.view()


@router.get("/tables/{table_id}/deals", response_model=list[FinishedDeal])
async def list_deals(caller: TheCaller, after: After = 0) -> Response:
    """Up to 100 finished deals after the first `after`, as the caller saw them end."""
    say = say_for(caller.request)
    return json_response(finished_deals(caller.live.table, caller.person, after, MOST_DEALS, say))


@router.get("/tables/{table_id}/log", response_model=list[LogLine])
async def read_log(caller: TheCaller, after: After = 0) -> Response:
    """The chat, and who came and went: the last 200 lines, or those numbered above `after`."""
    return json_response([line._asdict() for line in caller.live.table.log if line.number > after])


@router.get("/tables/{table_id}/ledger", response_model=list[Account])
async def read_ledger(caller: TheCaller) -> Response:
    """What everyone in a home game has bought, and won or lost."""
    check_home_game(caller.live.table)
    return json_response(
        [
            Account(name=name, you=person == caller.person, bought=bought, net=net)
            for name, person, bought, net in ledger(caller.live.table)
        ]
    )


@router.get("/tables/{table_id}/ledger.csv", response_class=Response, responses=CSV_FILE)
async def download_ledger(caller: TheCaller) -> Response:
    """The ledger for a spreadsheet."""
    table, request = caller.live.table, caller.request
    check_home_game(table)
    titles = tuple(map(say_for(request), (N_("Player"), N_("Bought"), N_("Result"))))
    rows = [titles, *((each.name, each.bought, each.net) for each in ledger(table))]
    return csv_download(spreadsheet(rows, language_of(request)), f"ledger-{table.id[:6]}")


@router.get("/tables/{table_id}/record", response_class=Response, responses=RECORD_FILE)
async def download_record(caller: TheCaller) -> Response:
    """The finished deals as a record, with only the cards that the caller may know."""
    table = caller.live.table
    return record_download(format_record(table.record(caller.person)), table.match.game, table.id)
