"""A slow network on loopback, between a browser and a room.

A browser's own throttling leaves out a new connection's round trip, and what a service worker
fetches. This has neither TLS nor TCP's slow start, and loses nothing.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

from benchmarks.rig.wire import HOST

# Lighthouse's "slow 4G".
ROUND_TRIP = 0.150
DOWN, UP = 1.6e6 / 8, 750e3 / 8  # bytes a second
_CHUNK = 4096


class _Direction:
    """All connections share it, first come, first served."""

    def __init__(self, rate: float) -> None:
        self.carried, self._rate, self._free_at = 0, rate, 0.0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        on_its_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(ConnectionError):
                while chunk := await reader.read(_CHUNK):
                    self._free_at = max(self._free_at, monotonic()) + len(chunk) / self._rate
                    self.carried += len(chunk)
                    on_its_way.put_nowait((self._free_at + ROUND_TRIP / 2, chunk))
            on_its_way.put_nowait((0, b""))

        async def deliver() -> None:
            while (sent := await on_its_way.get())[1] and not writer.is_closing():
                await asyncio.sleep(sent[0] - monotonic())
                if not writer.is_closing():
                    writer.write(sent[1])
            writer.close()

        await asyncio.gather(take(), deliver())


class SlowLink:
    def __init__(self, port: int) -> None:
        self.url, self._port = "", port
        self.down, self.up = _Direction(DOWN), _Direction(UP)
        self._ends: list[asyncio.StreamWriter] = []

    def hang_up(self) -> None:
        while self._ends:
            self._ends.pop().close()

    async def _join(self, asked: asyncio.StreamReader, answer: asyncio.StreamWriter) -> None:
        self._ends.append(answer)
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP)  # the handshake
            answered, ask = await asyncio.open_connection(HOST, self._port)
            await asyncio.gather(self.up.carry(asked, ask), self.down.carry(answered, answer))

    @asynccontextmanager
    async def open(self) -> AsyncIterator["SlowLink"]:
        server = await asyncio.start_server(self._join, HOST, 0)
        self.url = f"http://{HOST}:{server.sockets[0].getsockname()[1]}"
        try:
            yield self
        finally:
            server.close()
            self.hang_up()
