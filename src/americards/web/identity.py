"""Who is asking: a random token in a cookie, known to the room only by its hash."""

import hashlib
import re
import secrets
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "americards"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_LIFE = 400 * 24 * 3600  # the longest that browsers keep a cookie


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
        if is_new:
            token = secrets.token_urlsafe(32)
        scope["person"] = hashlib.sha256(token.encode()).hexdigest()
        # Pages renew the cookie, so that it lasts as long as its owner keeps playing.
        sets_cookie = is_new or not scope["path"].startswith("/api/")

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = f"{COOKIE}={token}; Path=/; Max-Age={_LIFE}; HttpOnly; SameSite=Lax"
                message["headers"] = [*message["headers"], (b"set-cookie", cookie.encode())]
            await send(message)

        await self._app(scope, receive, send_with_cookie if sets_cookie else send)


async def _person(connection: HTTPConnection) -> str:
    person: str = connection.scope["person"]
    return person


Person = Annotated[str, Depends(_person)]
