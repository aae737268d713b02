"""Listening on a port and running the application there."""

import asyncio
import errno
import socket
from collections.abc import Callable, Sequence

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from americards.core.errors import AmericardsError
from americards.room.room import Room
from americards.web.app import create_app
from americards.web.http import limits
from americards.web.http.settings import Settings

SILENCE_SECONDS = 30  # after which a socket counts as dead
# Windows keeps ranges of ports for Hyper-V, and refuses them with WSAEACCES.
_RESERVED = (errno.EACCES, 10013)


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """A listening socket on the first of these ports that is free. Port 0 is any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            number = getattr(error, "errno", None)
            if number != errno.EADDRINUSE and not (number in _RESERVED and port != ports[-1]):
                message = f"cannot listen on {host}, port {port}: {error}; see --host and --port"
                raise AmericardsError("cannot-listen", message) from None
        else:
            # Connections inherit this. Without it each small answer waits 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if hasattr(socket, "TCP_USER_TIMEOUT"):  # ends a connection that takes no more data
                wait = SILENCE_SECONDS * 1000
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, wait)
            return listener
    message = f"port {ports[0]} on {host} is already in use; choose another with --port"
    raise AmericardsError("port-taken", message)


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class BoundedHttp(HttpToolsProtocol):
    """By itself uvicorn would hold headers of any size, for as long as they take."""

    _overhead = 0  # the bytes of the present request that are not its body
    _arrived = False  # whether that request is whole
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._overhead, self._arrived = self._overhead + len(data), False
        super().data_received(data)
        if self._arrived or self.transport.is_closing():
            return
        if self._overhead > limits.HEADER_BYTES:
            self.send_400_response("The request's headers are too large.")
        elif self._deadline is None:
            self._start_clock()

    def on_message_begin(self) -> None:
        self._arrived = False
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._overhead -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._overhead, self._arrived = 0, True
        self._stop_clock()
        super().on_message_complete()

    def _start_clock(self) -> None:
        self._deadline = self.loop.call_later(limits.REQUEST_SECONDS, self.transport.close)

    def _stop_clock(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None


class Server(uvicorn.Server):
    def __init__(
        self,
        room: Room,
        on_ready: Callable[[], object],
        settings: Settings | None = None,
        on_closing: Callable[[], object] | None = None,
    ) -> None:
        settings = settings or Settings()
        config = uvicorn.Config(
            create_app(room, settings),
            log_config=None,
            log_level="warning",
            access_log=False,  # an address holds a table's id, which is its invitation
            http=BoundedHttp,
            proxy_headers=False,  # the application reads them
            server_header=False,
            timeout_graceful_shutdown=3,
            timeout_keep_alive=SILENCE_SECONDS,  # a new connection costs a phone a round trip
            ws_max_size=limits.FRAME_BYTES,
            ws_per_message_deflate=False,  # it would cost far more memory than a socket does
            ws_ping_interval=SILENCE_SECONDS / 2,
            ws_ping_timeout=SILENCE_SECONDS / 2,
        )
        super().__init__(config)
        self._on_ready, self._on_closing = on_ready, on_closing

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self._on_closing:
            self._on_closing()
        await super().shutdown(sockets)
