"""The caller's name, which every page starts from."""

import asyncio
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from americards.core.words import N_
from americards.players.names import name_in_use, nickname_of
from americards.room.keys import hashed
from americards.store import StoreError, players
from americards.web.http.limits import HOUR, LimitError, Rate
from americards.web.http.preferences import settings_of

# Of what gives a visitor a row: a name, a key or a sign-out.
CHANGES = Rate(300, 300 / HOUR, "too-many-changes", N_("too many changes; wait a moment"))


async def name_of_caller(connection: HTTPConnection) -> str | None:
    """A player who has chosen no name gets the one that they last used, and keeps it."""
    scope, database = connection.scope, connection.app.state.room.database
    if scope["is_new"]:
        return None
    person = scope["person"]
    if name := await asyncio.to_thread(players.chosen_name, database, person):
        return name
    # A device that has joined this player remembers whoever it was before.
    remembered = settings_of(connection)["name"] if hashed(scope["token"]) == person else ""
    if name := await asyncio.to_thread(name_in_use, database, person, remembered):
        with suppress(StoreError, LimitError):  # it is theirs all the same
            CHANGES.spend(connection)
            await asyncio.to_thread(players.set_name, database, person, name, unless_named=True)
    return name


async def seat_name(connection: HTTPConnection) -> str:
    """For a table that the caller is seated at without a form."""
    return await name_of_caller(connection) or nickname_of(connection.scope["person"])


class NamePages:
    """Middleware that puts `name` in a page's scope. In trouble the page does without."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith("/api/")
        if is_page and "person" in scope and "." not in scope["path"]:
            with suppress(StoreError):
                scope["name"] = await name_of_caller(HTTPConnection(scope))
        await self._app(scope, receive, send)
