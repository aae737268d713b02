"""The WebSocket that pushes a table's views: one for every version, in order."""

import asyncio

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from americards.core.errors import AmericardsError
from americards.room.table import Table
from americards.web.dependencies import TheRoom
from americards.web.identity import Person
from americards.web.views.table import table_view

router = APIRouter()

REFUSED = 4404  # as a close code: do not try again


@router.websocket("/api/tables/{table_id}/socket")
async def push_views(socket: WebSocket, table_id: str, room: TheRoom, person: Person) -> None:
    await socket.accept()
    try:
        live = await room.visit(table_id)
    except AmericardsError as error:
        return await socket.close(REFUSED, error.code)
    tables: asyncio.Queue[Table] = asyncio.Queue()

    async def push() -> None:
        try:
            while True:
                table = await tables.get()
                await socket.send_text(to_json(table_view(table, table.seat_of(person))).decode())
        except WebSocketDisconnect:
            pass

    pusher = asyncio.create_task(push())
    live.watch(tables.put_nowait)
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        live.unwatch(tables.put_nowait)
        pusher.cancel()
