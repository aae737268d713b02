"""The form for a new table, and a table's page."""

import asyncio
from typing import NotRequired

from fastapi import Request
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.core.game import Game, Preset
from americards.core.rules import Value
from americards.room.errors import RoomError
from americards.room.table.requests.reserved import seat_kept_for
from americards.web.features.tables.caller import TheTable, visit
from americards.web.features.tables.clubs import club_at_table, club_choices
from americards.web.features.tables.view import table_view
from americards.web.http import previews
from americards.web.http.identity import Person
from americards.web.http.invitations import address_for_others, qr_picture
from americards.web.http.language import say_for
from americards.web.http.routing import TheGame, TheRoom, page_router
from americards.web.http.templating import render

router = page_router()


class Setup(TypedDict):
    """A preset as pages embed it. With a name, it is the body that opens a table."""

    game: str
    seats: int
    rules: dict[str, Value]
    stack: int | None
    hints: NotRequired[bool]


def _setup(game: Game, preset: Preset) -> Setup:
    rules = preset.rules.changes()
    return {"game": game.name, "seats": preset.seats, "rules": rules, "stack": preset.stack}


def presets_of(game: Game) -> list[tuple[Preset, Setup]]:
    return [(preset, _setup(game, preset)) for preset in game.presets.values()]


def quick_match(game: Game, preset: str | None = None) -> Setup:
    """A one-click match against bots, by this preset or the game's first."""
    plain = Preset("", "", game.seats[0], game.rules())
    chosen = game.presets[preset] if preset else next(iter(game.presets.values()), plain)
    return {**_setup(game, chosen), "hints": True}


@router.get("/new/{name}")
async def table_form(
    request: Request, game: TheGame, room: TheRoom, person: Person, club: str | None = None
) -> Response:
    clubs = await asyncio.to_thread(club_choices, room.database, person, game, club)
    presets = presets_of(game)
    return render(request, "tables/new.html", game=game, presets=presets, clubs=clubs, club=club)


@router.get("/t/{table_id}")
async def table_page(table_id: str, request: Request, room: TheRoom, person: Person) -> Response:
    table, club = (await room.table(table_id)).table, None
    if table.settings.club:
        club = await asyncio.to_thread(club_at_table, room.database, table, person)
    try:
        live = await visit(table_id, request)
    except RoomError as error:
        if error.code != "not-yet-played" or "html" not in request.headers.get("accept", ""):
            raise
        if club and table.status != "over" and seat_kept_for(table, club["your_ids"]) is not None:
            return render(request, "clubs/sitting.html", table_id=table.id, club=club)
        return render(request, "tables/closed.html", 403, club=club)
    match = live.table.match
    return render(
        request,
        "tables/table.html",
        table_id=live.table.id,
        game=match.game,
        rules=match.rules,
        seats=match.seats,
        club=club,
        quick=quick_match(match.game),
        first_view=table_view(live.snapshot, person, say_for(request)),
        preview=previews.of_table(live.table),
        invitation=f"{address_for_others(request)}/t/{live.table.id}",
    )


@router.get("/t/{table_id}/qr.svg")
async def invitation(request: Request, live: TheTable) -> Response:
    return qr_picture(f"{address_for_others(request)}/t/{live.table.id}")
