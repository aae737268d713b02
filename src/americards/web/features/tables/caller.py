"""What the routes for a table share."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Annotated, Concatenate, ParamSpec

from fastapi import Depends, Request
from starlette.requests import HTTPConnection
from starlette.responses import Response

from americards.clubs import tables as club_tables
from americards.clubs.secrecy import check_deals_are_open, is_duplicate, needs_leave_to_watch
from americards.daily.secrecy import Secrecy, is_anothers
from americards.room.keys import new_id
from americards.room.room import Room
from americards.room.runtime.live_table import LiveTable
from americards.room.table.events import Event
from americards.room.table.state import Table
from americards.web.features.tables.view import table_view
from americards.web.http.language import say_for
from americards.web.http.limits import client_of, spend
from americards.web.http.routing import Body, json_response

P = ParamSpec("P")


class Switch(Body):
    on: bool


class Versioned(Body):
    version: int


def secrecy_of(connection: HTTPConnection) -> Secrecy:
    secrecy: Secrecy = connection.app.state.daily.secrecy
    return secrecy


async def watch(table_id: str, connection: HTTPConnection) -> LiveTable:
    """Every route that shows anything of a table finds it here."""
    room: Room = connection.app.state.room
    live, person = await room.table(table_id), connection.scope["person"]
    if is_anothers(live.table, person):
        await asyncio.to_thread(secrecy_of(connection).check_may_watch, live.table, person)
    elif needs_leave_to_watch(live.table, person):
        await asyncio.to_thread(check_deals_are_open, room.database, live.table)
    else:
        return live
    return await room.table(table_id)


async def visit(table_id: str, connection: HTTPConnection) -> LiveTable:
    live = await watch(table_id, connection)
    live.visit(connection.scope["person"], client_of(connection.scope))
    return live


def spend_table(request: Request) -> None:
    limits, message = request.app.state.limits, "too many new tables; wait a little"
    spend(limits.own_tables, request.scope["person"], "too-many-tables", message)
    spend(limits.tables, client_of(request.scope), "too-many-tables", message)


def check_bot_work(connection: HTTPConnection) -> None:
    """Refuse what would set bots thinking, for a client whose bots have had their share."""
    bucket, client = connection.app.state.room.bots.work, client_of(connection.scope)
    spend(bucket, client, "too-much-bot-work", "your bots need a rest; wait a moment", 0)


class Caller:
    """A person's request at a table."""

    def __init__(self, request: Request, live: LiveTable) -> None:
        self.request, self.live = request, live
        self.person: str = request.scope["person"]

    @property
    def present(self) -> frozenset[str]:
        return self.live.snapshot.present

    def view(self) -> Response:
        # They may have taken their seat with this very request.
        self.live.visit(self.person, client_of(self.request.scope))
        return json_response(table_view(self.live.snapshot, self.person, say_for(self.request)))

    async def ask(
        self,
        request: Callable[Concatenate[Table, str, P], Sequence[Event]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Response:
        await self.live.ask(lambda table: request(table, self.person, *args, **kwargs))
        return self.view()


async def open_for(request: Request, events: Sequence[Event]) -> Caller:
    spend_table(request)
    room: Room = request.app.state.room
    table_id, person = new_id(), request.scope["person"]
    events = await asyncio.to_thread(club_tables.expected, room.database, person, table_id, events)
    return Caller(request, await room.open(events, table_id))


async def _caller(table_id: str, request: Request) -> Caller:
    return Caller(request, await visit(table_id, request))


async def _newcomer(table_id: str, request: Request) -> Caller:
    """For taking a seat, which is the only way into a duplicate table, and has its own check."""
    live = await request.app.state.room.table(table_id)
    return Caller(request, live) if is_duplicate(live.table) else await _caller(table_id, request)


TheNewcomer = Annotated[Caller, Depends(_newcomer)]
TheTable = Annotated[LiveTable, Depends(visit)]
TheCaller = Annotated[Caller, Depends(_caller)]
