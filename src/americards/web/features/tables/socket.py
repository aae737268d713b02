"""The WebSocket: a view for every change, in order, and moves without a request's overhead."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Literal

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from typing_extensions import TypeAliasType, TypedDict

from americards.clubs.secrecy import check_deals_are_open, needs_leave_to_watch
from americards.core.errors import AmericardsError
from americards.room import metrics
from americards.room.keys import hashed
from americards.room.runtime.live_table import LiveTable, Snapshot
from americards.room.table.requests import playing
from americards.web.features.tables.caller import check_bot_work, visit
from americards.web.features.tables.play import NewMove
from americards.web.features.tables.view import TableView, table_view
from americards.web.http.errors import Refusal, explain
from americards.web.http.guard import spend_request
from americards.web.http.identity import devices_of
from americards.web.http.language import say_for
from americards.web.http.limits import client_of

router = APIRouter()

# Close codes. After the first two, trying again is no use.
SIGNED_OUT, NO_TABLE, TRY_LATER = 4401, 4404, 4429
MOST_BEHIND = 256


class Pong(TypedDict):
    pong: Literal[True]


class MoveStored(TypedDict):
    answer: int  # the version that the move quoted
    ok: Literal[True]


class MoveRefused(Refusal):
    answer: int | None
    ok: Literal[False]


SocketFrame = TypeAliasType("SocketFrame", TableView | Pong | MoveStored | MoveRefused)


class _Connection:
    def __init__(self, socket: WebSocket, live: LiveTable) -> None:
        self._socket, self._live = socket, live
        self._person: str = socket.scope["person"]
        self._say = say_for(socket)
        self._outbox: deque[Snapshot | SocketFrame] = deque()
        self._posted: asyncio.Future[None] | None = None
        self._dropped = asyncio.get_running_loop().create_future()
        self._moving = False

    async def run(self, signed_out: asyncio.Future[None]) -> None:
        self._live.watch(self._post, self._person)
        listener, pusher = asyncio.create_task(self._listen()), asyncio.create_task(self._push())
        try:
            with metrics.SOCKETS.track_inprogress():
                # A socket that no longer pushes must close, so that its client comes back.
                ends = listener, pusher, self._dropped, self._live.lost, signed_out
                done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._live.unwatch(self._post)
            self._dropped.cancel()
            pusher.cancel()
            if not self._moving:  # a move on its way to disk must reach memory too
                listener.cancel()
        for end in done:
            end.result()

    def _post(self, frame: Snapshot | SocketFrame) -> None:
        """Never waits, so a client that has stopped reading holds nobody up."""
        if len(self._outbox) < MOST_BEHIND:
            self._outbox.append(frame)
            if self._posted and not self._posted.done():
                self._posted.set_result(None)
        elif not self._dropped.done():
            metrics.DROPPED.inc()
            self._dropped.set_result(None)

    async def _push(self) -> None:
        loop = asyncio.get_running_loop()
        with suppress(WebSocketDisconnect, RuntimeError):  # the socket has closed under us
            while True:
                while self._outbox:
                    frame = self._outbox.popleft()
                    if isinstance(frame, Snapshot):
                        if needs_leave_to_watch(frame.table, self._person):  # they may have left
                            database = self._socket.app.state.room.database
                            await asyncio.to_thread(check_deals_are_open, database, frame.table)
                        frame = table_view(frame, self._person, self._say)
                    text = orjson.dumps(frame).decode()
                    await self._socket.send({"type": "websocket.send", "text": text})
                self._posted = loop.create_future()
                await self._posted

    async def _listen(self) -> None:
        while not self._dropped.done():
            message = await self._socket.receive()
            if message["type"] != "websocket.receive":
                return
            spend_request(self._socket.scope)
            text = message.get("text") or message.get("bytes") or ""
            self._moving = True
            self._post(Pong(pong=True) if text == "ping" else await self._move(text))
            self._moving = False

    async def _move(self, text: str | bytes) -> MoveStored | MoveRefused:
        try:
            body = NewMove.model_validate_json(text)
        except ValidationError:
            error = AmericardsError("bad-request", 'send "ping", or {"version": …, "move": …}')
            return {"answer": None, "ok": False, **explain(error, self._say)}
        try:
            check_bot_work(self._socket)
            await self._live.commit(
                lambda table: playing.move(table, self._person, body.version, body.move, body.auto)
            )
        except AmericardsError as error:
            return {"answer": body.version, "ok": False, **explain(error, self._say)}
        return {"answer": body.version, "ok": True}


async def _until_signed_out(socket: WebSocket, table_id: str) -> bool:
    """Serve the socket, and tell whether it was a sign-out that ended that."""
    with (
        socket.app.state.limits.socket(client_of(socket.scope)),
        devices_of(socket).signing_out(hashed(socket.scope["token"])) as signed_out,
    ):
        await _Connection(socket, await visit(table_id, socket)).run(signed_out)
        return signed_out.done()


@router.websocket("/api/tables/{table_id}/socket")
async def connect(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    try:
        if socket.scope["signed_out"] or await _until_signed_out(socket, table_id):
            with suppress(WebSocketDisconnect, RuntimeError):
                await socket.close(SIGNED_OUT, "signed-out")
    except AmericardsError as error:
        metrics.REFUSALS.labels(error.code).inc()
        gone = error.code in ("no-table", "unreadable-table", "store-damaged", "not-yet-played")
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(NO_TABLE if gone else TRY_LATER, error.code)
