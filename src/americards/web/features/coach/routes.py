"""Hints, practice and lessons."""

import asyncio

from fastapi import Request
from pydantic import Field
from starlette.responses import RedirectResponse, Response
from typing_extensions import TypedDict

from americards.coach.as_json import Weighed, weighed
from americards.lessons import open_lesson
from americards.records import parse_record
from americards.room.table.events import Event
from americards.room.table.requests import playing, practice
from americards.room.table.state import EMPTY_SEAT
from americards.web.features.tables.caller import (
    Switch,
    TheCaller,
    Versioned,
    check_bot_work,
    open_for,
    spend_table,
)
from americards.web.features.tables.view import TableView
from americards.web.http.identity import Person
from americards.web.http.language import say_for
from americards.web.http.limits import client_of
from americards.web.http.naming import seat_name
from americards.web.http.routing import Body, TheGame, TheRoom, WithId, api_router, json_response
from americards.web.http.templating import render
from americards.web.wire import speller

router = api_router("")


class NewPractice(Body):
    record: str = Field(description="A record's text.")
    deal: int
    move: int = Field(description="The table stands just before this move of the deal.")
    seat: int
    name: str


class Hint(TypedDict):
    step: int
    choices: list[Weighed]


@router.post("/api/tables/{table_id}/hint", response_model=Hint)
async def take_hint(body: Versioned, caller: TheCaller) -> Response:
    """The best few moves for the caller's turn. The table is told that a hint was taken."""
    live, request, table = caller.live, caller.request, caller.live.table
    seat = playing.seat_to_advise(table, caller.person, body.version)
    choices = await live.hint.choices(table, seat, client_of(request.scope))
    # Nobody is marked for a hint that never came, and nobody gets one unmarked.
    await live.ask(lambda now: playing.take_hint(now, caller.person, body.version))
    say, names = say_for(request), [each.name if each else EMPTY_SEAT for each in table.holders]
    told = [weighed(choice, say, names, speller(say)) for choice in choices]
    return json_response(Hint(step=table.step, choices=told))


@router.post("/api/tables/{table_id}/hints", response_model=TableView)
async def allow_hints(body: Switch, caller: TheCaller) -> Response:
    """Allow hints and the memory aid, or forbid them. Host only."""
    return await caller.ask(playing.allow_hints, body.on)


@router.post("/api/practice", response_model=WithId)
async def open_practice(
    body: NewPractice, request: Request, room: TheRoom, person: Person
) -> Response:
    """Open a table for one deal of a record, with the caller in `seat` and bots in the others."""
    check_bot_work(request)
    spend_table(request)  # before the reading, which is what costs

    def read() -> list[Event]:
        record = parse_record(body.record)
        return practice.from_record(person, body.name, record, body.deal, body.move, body.seat - 1)

    live = await room.open(await asyncio.to_thread(read))
    return json_response(WithId(id=live.table.id))


@router.get("/learn/{name}", include_in_schema=False)
async def about_lesson(request: Request, game: TheGame) -> Response:
    return render(request, "coach/learn.html", game=game)


@router.post("/learn/{name}", include_in_schema=False)
async def start_lesson(request: Request, game: TheGame, person: Person) -> Response:
    events = open_lesson(game, person, say_for(request), await seat_name(request))
    caller = await open_for(request, events)
    return RedirectResponse(f"/t/{caller.live.table.id}", 303)
