"""Who is asking: a random token in a cookie, known to the room only by its hash.

The scope gets `token`, the `person` whose device that is, and `signed_out`, which is true when the
cookie that came was void. A route may put another token there, to change who this device is.
"""

import re
import time
from typing import Annotated, Never

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from americards.players.devices import Devices, new_token
from americards.players.labels import label_of
from americards.room.keys import hashed
from americards.store import StoreError
from americards.store.devices import Device

COOKIE = "americards"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep a cookie
_FOR_ANYONE = ("/healthz", "/metrics", "/openapi.json")


class _Unidentified(dict[str, object]):
    """The scope while the store is in trouble. Only a route that asks who is calling fails."""

    def __init__(self, scope: Scope, error: StoreError) -> None:
        super().__init__(scope)
        self._error = error

    def __missing__(self, key: str) -> Never:
        raise self._error if key == "person" else KeyError(key)


class Identify:
    """Middleware that puts the caller's identity in the scope, and sets a cookie for a new one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].startswith("/static/"):
            await self._app(scope, receive, send)
            return
        token = HTTPConnection(scope).cookies.get(COOKIE, "")
        is_new = not _TOKEN.fullmatch(token)
        scope["token"], scope["signed_out"] = token, False
        if not is_new and scope["path"] not in _FOR_ANYONE:
            try:
                scope["person"] = await scope["app"].state.devices.person_of(hashed(token))
                is_new = scope["signed_out"] = scope["person"] is None
            except StoreError as error:
                scope = _Unidentified(scope, error)
        if is_new:
            scope["token"] = new_token()
            scope["person"] = hashed(scope["token"])
        scope["is_new"] = is_new
        # Pages renew the cookie, so that it lasts as long as its owner keeps playing.
        is_page = not scope["path"].startswith("/api/")

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and (is_page or scope["token"] != token):
                message["headers"] = [*message["headers"], (b"set-cookie", _cookie(scope))]
            await send(message)

        await self._app(scope, receive, send_with_cookie if scope["type"] == "http" else send)


def is_secure(scope: Scope) -> bool:
    public: str = scope["app"].state.settings.public_url or ""
    return public.startswith("https:") or scope["scheme"] == "https"


def _cookie(scope: Scope) -> bytes:
    terms = f"Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
    return f"{COOKIE}={scope['token']}; {terms}{'; Secure' if is_secure(scope) else ''}".encode()


def devices_of(connection: HTTPConnection) -> Devices:
    devices: Devices = connection.app.state.devices
    return devices


def calling_device(connection: HTTPConnection) -> Device:
    """The caller's device, as its row would be if it were added now."""
    scope, now = connection.scope, time.time()
    label = label_of(connection.headers.get("user-agent", ""))
    return Device(hashed(scope["token"]), scope["person"], label, now, now)


async def _person(connection: HTTPConnection) -> str:
    person: str = connection.scope["person"]
    return person


Person = Annotated[str, Depends(_person)]
