"""The home page. It comes with all that takes up room, so that nothing moves under a finger."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

from babel.lists import format_list
from fastapi import Request
from starlette.responses import Response

from americards.core.game import Game
from americards.games import GAMES
from americards.puzzles.game import LAYER as PUZZLES
from americards.puzzles.solving import Solver
from americards.room.room import Room
from americards.store import StoreError
from americards.web.features.clubs.pages import own_clubs
from americards.web.features.daily.view import DailyStatus, status_today
from americards.web.features.players.routes import key_offer
from americards.web.features.tables.pages import quick_match
from americards.web.features.tables.routes import ListedTable
from americards.web.games import web_of
from americards.web.http import static
from americards.web.http.language import language_of
from americards.web.http.routing import TheRoom, page_router
from americards.web.http.templating import render

router = page_router()


async def _own_tables(request: Request, room: Room) -> list[ListedTable]:
    """The most recent first. If the store is in trouble, the page does without."""
    with suppress(StoreError):
        if not request.scope["is_new"]:
            tables = await room.tables_of(request.scope["person"], lasting=True)
            return cast(list[ListedTable], tables)
    return []


def _is_spent(table: ListedTable) -> bool:
    return table["status"] == "over" and bool(table.get("practice") or table.get("daily"))


class Today(NamedTuple):
    """Where a player stands with a game's daily deal and puzzles."""

    daily: DailyStatus = "new"
    streak: int = 0
    rating: int | None = None  # once a puzzle is solved
    due: int = 0


async def _today(request: Request, room: Room, game: Game) -> Today:
    def read(person: str) -> Today:
        day = status_today(request.app.state.daily, person, game)
        if not PUZZLES.find(game):
            return Today(*day)
        return Today(*day, *Solver(room.database, person).at_a_glance(game))

    with suppress(StoreError):
        if not request.scope["is_new"]:
            return await asyncio.to_thread(read, request.scope["person"])
    return Today()


def _table_files(games: list[Game]) -> list[str]:
    """What these games' tables load, and the home page does not."""
    paths = ["deck.js"]
    for game in games:
        web = web_of(game)
        paths += static.joined_sheets(web.table_styles), *static.module_graph(web.script(game))
    own = static.module_graph("preferences", "home/main")
    return [path for path in dict.fromkeys(paths) if path not in own]


@router.get("/")
async def home(request: Request, room: TheRoom) -> Response:
    offer, clubs = await key_offer(request), await own_clubs(request)
    latest = await _own_tables(request, room)
    tables = [table for table in latest if not _is_spent(table)]
    offered = [game for game in GAMES.values() if web_of(game).pitch]
    played = (
        GAMES[each["game"]] for each in sorted(latest, key=lambda t: t.get("practice", False))
    )
    usual = next((game for game in played if game in offered), offered[0])
    unfinished = [table for table in tables if table["status"] != "over"]
    finished = [table for table in tables if table["status"] == "over"]
    clubs.sort(key=lambda club: (not club["seat"], not (club["claims"] or club["offer"])))
    seats = {club["seat"]["id"] for club in clubs if club["seat"]}
    return render(
        request,
        "home/home.html",
        returning=bool(request.scope.get("name") or latest or clubs or offer),
        offered=offered,
        usual=usual,
        standing=await _today(request, room, usual),
        tables=unfinished + finished,
        unfinished=[table for table in unfinished if table["id"] not in seats],
        clubs=clubs,
        key_offer=offer,
        quick_match=quick_match,
        listed=partial(format_list, locale=language_of(request)),
        table_files=_table_files([usual, *offered]),
    )
