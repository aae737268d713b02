"""The daily deal's routes and page."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import Field
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.core.game import Game
from americards.core.words import N_
from americards.daily.daily_deal import DailyDeal
from americards.daily.game import DAILIES
from americards.games import GAMES, find_game
from americards.store import daily
from americards.web.features.daily.view import DailyMonth, DailyView, daily_view, month_view
from americards.web.features.tables.caller import check_bot_work, spend_table
from americards.web.http.identity import Person
from americards.web.http.invitations import address_for_others
from americards.web.http.language import say_for
from americards.web.http.limits import HOUR, Rate
from americards.web.http.naming import seat_name
from americards.web.http.routing import Body, TheGame, api_router, json_response
from americards.web.http.templating import render

router = api_router("")

# Each may have cards to choose and a field to play.
PRACTISING = Rate(60, 60 / HOUR, "too-many-tables", N_("too many new tables; wait a little"))
_FIELD_SECONDS = 2  # that a result waits for the bots' before it goes without
_DAY = "A date such as 2026-05-17. Without one, today."
Day = Annotated[str | None, Query(description=_DAY)]


class DailyWish(Body):
    game: str = Field(examples=["amerikaner"])
    day: str | None = Field(None, description=_DAY)


class DailyTable(TypedDict):
    table: str


async def _daily(request: Request) -> DailyDeal:
    deal: DailyDeal = request.app.state.daily
    return deal


TheDaily = Annotated[DailyDeal, Depends(_daily)]


def _game(name: str) -> Game:
    DAILIES.of(game := find_game(name))
    return game


@router.post("/api/daily", response_model=DailyTable)
async def open_daily(body: DailyWish, request: Request, deal: TheDaily, person: Person) -> Response:
    """The caller's table for today, the same one when asked again.

    For a past day it is their unfinished table, or else a new one for practice.
    """

    def pay(is_practice: bool) -> None:
        check_bot_work(request)
        spend_table(request)
        if is_practice:
            PRACTISING.spend(request)

    game, say = _game(body.game), say_for(request)
    day = None if body.day is None else deal.calendar.parse(body.day)
    name = await seat_name(request)
    return json_response(DailyTable(table=await deal.table_for(person, name, game, day, say, pay)))


@router.get("/api/daily", response_model=DailyView)
async def read_daily(
    request: Request, deal: TheDaily, person: Person, game: str, day: Day = None
) -> Response:
    """The caller's day and streak. `results` is empty until they have finished."""
    played, date = _game(game), deal.calendar.parse(day)
    read = partial(daily_view, deal, person, played, date, say_for(request))
    view = await asyncio.to_thread(read)
    if view["pending"]:
        is_past = view["day"] < view["today"]
        if playing := deal.field.complete(await deal.deals(played, date), is_past=is_past):
            await asyncio.wait([playing], timeout=_FIELD_SECONDS)
            view = await asyncio.to_thread(read)
    return json_response(view)


@router.get("/api/daily/month", response_model=DailyMonth)
async def read_month(deal: TheDaily, person: Person, game: str, day: Day = None) -> Response:
    """The days that the caller has played in the month of `day`."""
    asked = deal, person, _game(game), deal.calendar.parse(day)
    return json_response(await asyncio.to_thread(month_view, *asked))


def _page(request: Request, game: Game) -> Response:
    offered = [each for each in GAMES.values() if DAILIES.find(each)]
    link = f"{address_for_others(request)}/daily/{game.name}"
    return render(request, "daily/daily.html", game=game, offered=offered, link=link)


@router.get("/daily", include_in_schema=False)
async def usual_page(request: Request, deal: TheDaily, person: Person) -> Response:
    last = await asyncio.to_thread(daily.last_game, deal.room.database, person)
    return _page(request, GAMES.get(last or "") or next(filter(DAILIES.find, GAMES.values())))


@router.get("/daily/{name}", include_in_schema=False)
async def daily_page(request: Request, game: TheGame) -> Response:
    return _page(request, _game(game.name))
