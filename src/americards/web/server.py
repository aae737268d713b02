"""Listening on a port and running the application there."""

import errno
import socket
from collections.abc import Callable, Sequence

import uvicorn

from americards.core.errors import AmericardsError
from americards.room.room import Room
from americards.web.app import create_app


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """A listening socket on the first of these ports that is free. Port 0 is any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                message = f"cannot listen on {host}, port {port}: {error}"
                raise AmericardsError("cannot-listen", message) from None
        else:
            # Connections inherit this. Without it each small answer waits 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    message = f"port {ports[0]} on {host} is already in use; choose another with --port"
    raise AmericardsError("port-taken", message)


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    def __init__(self, room: Room, on_ready: Callable[[], object]) -> None:
        app = create_app(room)
        super().__init__(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=3))
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()
