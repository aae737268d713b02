"""One player for the host's browser, at loopback and at the address in the invitations.

A browser keeps its cookies by address. When one on the room's own machine arrives at another of
that machine's addresses, it is sent round by loopback, and comes back with the same token at both.
Tokens come only from that browser's own cookies, so no request can gain by seeming to be local.
"""

import asyncio
import secrets
from typing import NamedTuple

from cachetools import TTLCache
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from americards.players.devices import public_id
from americards.players.stakes import stakes_of
from americards.room.keys import hashed
from americards.store import StoreError, devices
from americards.web.http.identity import COOKIE_SECONDS
from americards.web.http.naming import name_of_caller

PATH = "/own-machine"
PAIRED_COOKIE = "americards-paired"  # tells which token both addresses had last
_OF_PROXIES = ("x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded", "via")
_SECONDS, _MOST_TRIPS = 30, 1000
_NOTHING, _A_NAME, _BELONGINGS = range(3)


class _Trip(NamedTuple):
    origin: str  # where the browser arrived
    page: str
    token: str  # its own there
    worth: int
    paired: str
    agreed: str | None = None  # the token for both addresses, once loopback has been asked


class HomeNetwork:
    def __init__(self, app: ASGIApp, loopback_url: str) -> None:
        self._app, self._loopback = app, loopback_url
        # By keys that work once. They hold tokens, so they stay in memory.
        self._going: TTLCache[str, _Trip] = TTLCache(_MOST_TRIPS, _SECONDS)
        self._coming: TTLCache[str, _Trip] = TTLCache(_MOST_TRIPS, _SECONDS)
        self._back: TTLCache[str, bool] = TTLCache(_MOST_TRIPS, _SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = None
        if scope.get("method") == "GET" and "person" in scope:
            response = await self._lead(HTTPConnection(scope))
        await (response or self._app)(scope, receive, send)

    async def _lead(self, request: HTTPConnection) -> Response | None:
        path, headers = request.scope["path"], request.headers
        if path.startswith("/api/") or not (origin := _own_address(request)):
            return None
        key = request.query_params.get("key", "")
        if path == PATH and origin == self._loopback:
            return await self._turn(request, self._going.pop(key, None))
        if path == PATH:
            return self._arrive(request, self._coming.pop(key, None))
        # A browser that comes from one of the room's pages here has been round already.
        from_here = headers.get("referer", "").startswith(f"http://{headers.get('host')}/")
        if origin == self._loopback or from_here or "text/html" not in headers.get("accept", ""):
            return None
        return await self._leave(request, origin)

    async def _leave(self, request: HTTPConnection, origin: str) -> Response | None:
        scope = request.scope
        query = scope["query_string"].decode("latin-1")
        page = scope["raw_path"].decode("latin-1") + (f"?{query}" if query else "")
        if self._back.pop(origin + page, False):
            return None
        try:
            worth = await _worth(request)
        except StoreError:
            return None
        paired, key = request.cookies.get(PAIRED_COOKIE, ""), secrets.token_urlsafe(24)
        self._going[key] = _Trip(origin, page, scope["token"], worth, paired)
        return RedirectResponse(f"{self._loopback}{PATH}?key={key}", 303)

    async def _turn(self, request: HTTPConnection, trip: _Trip | None) -> Response:
        if trip is None:
            return RedirectResponse("/", 303)
        try:
            agreed = _agree(trip, request.scope["token"], await _worth(request))
        except StoreError:
            agreed = None
        request.scope["token"] = agreed or request.scope["token"]
        key = secrets.token_urlsafe(24)  # a new one, which only this browser learns
        self._coming[key] = trip._replace(agreed=agreed)
        return RedirectResponse(f"{trip.origin}{PATH}?key={key}", 303)

    def _arrive(self, request: HTTPConnection, trip: _Trip | None) -> Response:
        if trip is None:
            return RedirectResponse("/", 303)
        self._back[trip.origin + trip.page] = True
        response = RedirectResponse(trip.origin + trip.page, 303)
        if trip.agreed and request.scope["token"] == trip.token:  # the browser that set out
            request.scope["token"] = trip.agreed
            response.set_cookie(PAIRED_COOKIE, _mark(trip.agreed), COOKIE_SECONDS, httponly=True)
        return response


def _own_address(request: HTTPConnection) -> str | None:
    """The address that was asked for, if the request came straight from the room's own machine."""
    client, (address, port) = request.client, request.scope["server"]
    if not client or client.host != address or any(name in request.headers for name in _OF_PROXIES):
        return None
    name, _, asked_port = request.headers.get("host", "").partition(":")
    names = (address, "localhost") if address == "127.0.0.1" else (address,)
    return f"http://{name}:{port}" if name in names and (asked_port or "80") == str(port) else None


async def _worth(request: HTTPConnection) -> int:
    """How much this token has to lose."""
    database, person = request.app.state.room.database, request.scope["person"]
    stakes = await asyncio.to_thread(stakes_of, database, person)
    if any(stakes.belongings) or stakes.has_key:
        return _BELONGINGS
    if len(await asyncio.to_thread(devices.of_person, database, person)) > 1:
        return _BELONGINGS
    return _A_NAME if await name_of_caller(request) else _NOTHING


def _agree(trip: _Trip, token: str, worth: int) -> str | None:
    """The token for both addresses. None for two players, who each have something to lose."""
    if token == trip.token or min(worth, trip.worth) < _BELONGINGS:
        return trip.token if trip.worth > worth else token
    # They were one, and the host has since made one of the two another player.
    return {_mark(trip.token): token, _mark(token): trip.token}.get(trip.paired)


def _mark(token: str) -> str:
    return public_id(hashed(token))
