"""A club's evenings, and their boards."""

import asyncio
from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import Field
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.clubs.draw import USUAL
from americards.clubs.evening import Evening, Kind, evening_on_board, find_evening, latest_evenings
from americards.clubs.rounds import MOST_PRESENT, Organising, new_evening
from americards.clubs.stored import find_club
from americards.core.words import N_
from americards.games import find_game
from americards.room.keys import new_id
from americards.web.features.clubs.board_view import EveningView, evening_view
from americards.web.features.clubs.caller import CHANGES, ClubCaller, TheMember, TheOrganiser
from americards.web.features.tables.caller import Switch
from americards.web.http.invitations import address_for_others
from americards.web.http.limits import HOUR, Rate
from americards.web.http.routing import Body, api_router, json_response

DRAWN_TABLES = Rate(600, 600 / HOUR, "too-many-tables", N_("too many new tables; wait a little"))
PAGE = 20

router = api_router()


class Members(Body):
    members: list[str] = Field(description="By id.")


class ExtraTable(Members):
    kind: Kind | None = None


class NewEvening(Members):
    game: str
    kind: Kind = Field("table", description="Online tables, or scorepads.")
    duplicate: int | None = Field(None, description="So many deals, the same at every table.")


class NewRound(Body):
    after: int | None = Field(None, description="The latest round. Any other is refused as stale.")
    members: list[str] | None = Field(None, description="Who is here now, if that has changed.")
    kind: Kind | None = None


class TableKind(Body):
    kind: Kind


class ListedEvening(TypedDict):
    id: str
    at: float
    game: str
    duplicate: int | None
    present: int
    rounds: int


class PlannedTable(TypedDict):
    """Bots take the seats that are over."""

    members: int
    seats: int


async def _evening(caller: ClubCaller, evening_id: str) -> Evening:
    """The club is read after it, and so has every member that it names."""
    evening = await asyncio.to_thread(find_evening, caller.database, caller.club.id, evening_id)
    await caller.settle()
    return evening


async def board_of(caller: ClubCaller, evening_id: str, *, for_screen: bool = False) -> EveningView:
    evening = await _evening(caller, evening_id)
    board, link = await caller.work.boards.of(caller.stored, evening), None
    if evening.board_key and not for_screen and caller.access.role == "organiser":
        link = f"{address_for_others(caller.request)}/board/{evening.board_key}"
    person = None if for_screen else caller.person
    return await asyncio.to_thread(evening_view, caller.club, evening, board, person, link)


async def board_by_link(request: Request, key: str) -> EveningView:
    database = request.app.state.room.database
    evening = await asyncio.to_thread(evening_on_board, database, key)
    caller = ClubCaller(request, await asyncio.to_thread(find_club, database, evening.club_id))
    return await board_of(caller, evening.id, for_screen=True)


async def _board(caller: ClubCaller, evening_id: str) -> Response:
    return json_response(await board_of(caller, evening_id))


def _organising(caller: ClubCaller, evening: Evening) -> Organising:
    CHANGES.spend(caller.request)
    return Organising(caller.room, caller.club, caller.person, evening, caller.say)


async def _found(evening_id: str, caller: TheOrganiser) -> Organising:
    return _organising(caller, await _evening(caller, evening_id))


TheEvening = Annotated[Organising, Depends(_found)]
_EVENING = "/clubs/{club_id}/evenings/{evening_id}"


def _spend_tables(caller: ClubCaller, members: list[str]) -> None:
    DRAWN_TABLES.spend(caller.request, len(members) / USUAL)


@router.post("/clubs/{club_id}/evenings", response_model=EveningView)
async def open_evening(body: NewEvening, caller: TheOrganiser) -> Response:
    """Draw the first round: tables as near to four as can be, away from the latest company."""
    evening = new_evening(caller.club, find_game(body.game), body.kind, body.duplicate)
    organising = _organising(caller, evening)
    organising.set_present(body.members)
    _spend_tables(caller, evening.present)
    await organising.draw_round()
    return await _board(caller, evening.id)


@router.get("/clubs/{club_id}/draw", response_model=list[PlannedTable])
async def plan_draw(
    caller: TheOrganiser,
    game: str,
    people: Annotated[int, Query(ge=2, le=MOST_PRESENT)],
    kind: Kind = "table",
    duplicate: int | None = None,
) -> Response:
    """The tables that a draw of so many would give, or its refusal. It changes nothing."""
    evening = new_evening(caller.club, find_game(game), kind, duplicate)
    plan = Organising(caller.room, caller.club, caller.person, evening, caller.say).plan
    return json_response([PlannedTable(members=m, seats=s) for m, s in plan(people, kind)])


@router.get("/clubs/{club_id}/evenings", response_model=list[ListedEvening])
async def list_evenings(
    caller: TheMember, page: Annotated[int, Query(ge=1, le=10**6)] = 1
) -> Response:
    """Twenty evenings, the latest first."""
    where = caller.database, caller.club.id, PAGE, (page - 1) * PAGE
    return json_response(
        [
            ListedEvening(
                id=each.id,
                at=each.at,
                game=each.game,
                duplicate=each.duplicate_deals,
                present=len({member for table in each.seatings() for member in table.members}),
                rounds=len(each.rounds),
            )
            for each in await asyncio.to_thread(latest_evenings, *where)
        ]
    )


@router.get(_EVENING, response_model=EveningView)
async def read_evening(evening_id: str, caller: TheMember) -> Response:
    """The live board."""
    return await _board(caller, evening_id)


@router.post(_EVENING + "/present", response_model=EveningView)
async def set_present(body: Members, caller: TheOrganiser, organising: TheEvening) -> Response:
    """Say who is here, for the next draw. It moves nobody."""
    organising.set_present(body.members)
    await organising.save()
    return await _board(caller, organising.evening.id)


@router.post(_EVENING + "/latecomers", response_model=EveningView)
async def seat_latecomers(body: Members, caller: TheOrganiser, organising: TheEvening) -> Response:
    """Fit them into this round. Whoever has no room is `waiting` for the next."""
    _spend_tables(caller, body.members[:MOST_PRESENT])
    await organising.seat_latecomers(body.members)
    return await _board(caller, organising.evening.id)


@router.post(_EVENING + "/tables", response_model=EveningView)
async def add_table(body: ExtraTable, caller: TheOrganiser, organising: TheEvening) -> Response:
    """Give those who wait a table of their own in this round, with bots if they are too few."""
    _spend_tables(caller, body.members[:MOST_PRESENT])
    await organising.add_table(body.members, body.kind)
    return await _board(caller, organising.evening.id)


@router.post(_EVENING + "/tables/{table_id}", response_model=EveningView)
async def switch_table(
    table_id: str, body: TableKind, caller: TheOrganiser, organising: TheEvening
) -> Response:
    """Replace a table of the latest round that has not begun with an online table, or a pad."""
    DRAWN_TABLES.spend(caller.request)
    await organising.switch(table_id, body.kind)
    return await _board(caller, organising.evening.id)


@router.post(_EVENING + "/rounds", response_model=EveningView)
async def draw_round(body: NewRound, caller: TheOrganiser, organising: TheEvening) -> Response:
    """Draw another round. Tables of the last that are unfinished play on."""
    organising.check_latest(body.after)
    if body.members is not None:
        organising.set_present(body.members)
    _spend_tables(caller, organising.evening.present)
    await organising.draw_round(body.kind)
    return await _board(caller, organising.evening.id)


@router.post(_EVENING + "/rounds/{number}/remove", response_model=EveningView | None)
async def remove_round(number: int, caller: TheOrganiser, organising: TheEvening) -> Response:
    """Take back the latest round if no table has begun. With the first, the evening goes: null."""
    await organising.remove_round(number)
    evening = organising.evening
    return await _board(caller, evening.id) if evening.rounds else json_response(None)


@router.post(_EVENING + "/board", response_model=EveningView)
async def set_board_link(body: Switch, caller: TheOrganiser, organising: TheEvening) -> Response:
    """Make a link that shows the board to a screen outside the club, or withdraw it."""
    evening = organising.evening
    evening.board_key = (evening.board_key or new_id()) if body.on else None
    await organising.save()
    return await _board(caller, evening.id)


@router.get("/boards/{key}", response_model=EveningView)
async def read_board(key: str, request: Request) -> Response:
    """An evening's board, for whoever has its link."""
    return json_response(await board_by_link(request, key))
