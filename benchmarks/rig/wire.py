"""Just enough HTTP and WebSocket for loopback. A full client would take the server's cores."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from typing import Any, cast

HOST = "127.0.0.1"
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_LENGTH = re.compile(rb"content-length: (\d+)")
_COOKIE = re.compile(rb"set-cookie: ([^;]+)")


@dataclass
class Person:
    cookie: str = ""  # given by the room, at their first request


class Http:
    """One connection, kept open."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def post(self, person: Person, path: str, **fields: object) -> Any:
        body = json.dumps(fields)
        self._writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nCookie: {person.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head, answer = await self._answer(path)
        if cookie := _COOKIE.search(head):
            person.cookie = cookie[1].decode()
        return json.loads(answer)

    async def get(self, path: str) -> str:
        self._writer.write(f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\n\r\n".encode())
        return (await self._answer(path))[1].decode()

    async def _answer(self, path: str) -> tuple[bytes, bytes]:
        async with asyncio.timeout(60):
            head = await self._reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            answer = await self._reader.readexactly(int(length[1]) if length else 0)
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path} was refused: {answer.decode()}")
        return head, answer


@asynccontextmanager
async def http(port: int) -> AsyncIterator[Http]:
    reader, writer = await asyncio.open_connection(HOST, port)
    with closing(writer):
        yield Http(reader, writer)


class Socket(asyncio.Protocol):
    """A person's socket at a table. It takes whole frames under 64 kB, which is what it is sent."""

    def __init__(self, on_frame: Callable[[bytes], None]) -> None:
        self.closed = asyncio.Event()
        self._on_frame = on_frame
        self._unread = b""
        self._upgraded = False

    async def connect(self, port: int, table_id: str, person: Person) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, port)
        self._transport.write(
            f"GET /api/tables/{table_id}/socket HTTP/1.1\r\nHost: {HOST}:{port}\r\n"
            f"Origin: http://{HOST}:{port}\r\nCookie: {person.cookie}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n".encode()
        )

    def move(self, version: int, move: str) -> None:
        self._send(_TEXT, f'{{"version":{version},"move":"{move}"}}'.encode())

    def close(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    def data_received(self, data: bytes) -> None:
        data, at = self._unread + data, 0
        if not self._upgraded:
            if b"\r\n\r\n" not in data:
                self._unread = data
                return
            if not data.startswith(b"HTTP/1.1 101"):
                self.close()
                return
            self._upgraded, at = True, data.index(b"\r\n\r\n") + 4
        while at + 2 <= len(data):
            kind, length, start = data[at] & 15, data[at + 1], at + 2
            if length == 126:
                length, start = int.from_bytes(data[start : start + 2]), start + 2
            if start + length > len(data):
                break
            at = start + length
            if kind == _TEXT:
                self._on_frame(data[start:at])
            elif kind == _PING:
                self._send(_PONG, data[start:at])
            elif kind == _CLOSE:
                self.close()
        self._unread = data[at:]

    def _send(self, kind: int, payload: bytes) -> None:
        # A mask of zeros leaves the payload as it is, and the server still does the unmasking.
        if not self._transport.is_closing():
            self._transport.write(bytes((128 | kind, 128 | len(payload), 0, 0, 0, 0)) + payload)
