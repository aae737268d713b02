"""Middleware that turns away what a stranger should not get to send, before it costs anything."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from americards.core.errors import AmericardsError
from americards.room.errors import RoomError
from americards.web.http import limits
from americards.web.http.errors import refusal

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    b"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"referrer-policy", b"same-origin"),  # a table's address is its invitation
    (b"x-content-type-options", b"nosniff"),
]

RECORD_BYTES = 512 * 1024
_LARGER_BODIES = {"/api/records": RECORD_BYTES}
_BYTES_A_REQUEST = 4096  # a larger body counts as several, which bounds those held at once


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = headers = [*message["headers"], *_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", _caching(scope["path"])))
            await send(message)

        is_socket = scope["type"] == "websocket"
        try:
            spend_request(scope)
            if is_socket or scope["method"] not in ("GET", "HEAD"):
                _check_origin(scope)
                receive = receive if is_socket else await _whole_body(scope, receive)
        except AmericardsError as error:
            response = refusal(HTTPConnection(scope), error)
            if is_socket:
                await send({"type": "websocket.close"})  # before the handshake, this is a 403
            else:
                response.headers["Connection"] = "close"  # the body may be unread
                await response(scope, receive, send_guarded)
            return
        await self._app(scope, receive, send if is_socket else send_guarded)


def _caching(path: str) -> bytes:
    """A shared cache would hand one person's cookie, or their cards, to the next."""
    if path.startswith("/static/"):
        return b"no-cache"
    # The browser may keep a page, so that Back finds it as it was left.
    return b"no-store" if path.startswith("/api/") else b"private, no-cache"


def spend_request(scope: Scope, amount: float = 1) -> None:
    bucket, client = scope["app"].state.limits.requests, limits.client_of(scope)
    limits.spend(bucket, client, "too-many-requests", "too many requests; wait a moment", amount)


def _check_origin(scope: Scope) -> None:
    # Programs send no origin, and carry nobody's cookie but their own.
    headers = Headers(scope=scope)
    origin, public = headers.get("origin"), scope["app"].state.settings.public_url
    if origin is None or origin == public:
        return
    try:
        parts = urlsplit(origin)
    except ValueError:
        parts = urlsplit("")
    downgraded = public and parts.scheme != "https" and parts.netloc == urlsplit(public).netloc
    if downgraded or not parts.netloc or parts.netloc != headers.get("host"):
        raise RoomError("wrong-origin", "this request came from another site")


async def _whole_body(scope: Scope, receive: Receive) -> Receive:
    most = _LARGER_BODIES.get(scope["path"], limits.BODY_BYTES)
    too_large = RoomError("too-large", "a request's body may be {most} bytes at most", most=most)
    length = int(Headers(scope=scope).get("content-length", most))
    if length > most:
        raise too_large
    if length > limits.BODY_BYTES:
        spend_request(scope, length / _BYTES_A_REQUEST)
    body, message = b"", {"type": "http.request", "more_body": True}
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while message.get("more_body"):
                received = await receive()
                body, message = body + received.get("body", b""), dict(received)
                if len(body) > most:
                    raise too_large
    except TimeoutError:
        raise RoomError("too-slow", "the request's body did not arrive in time") from None
    waiting = [{**message, "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
