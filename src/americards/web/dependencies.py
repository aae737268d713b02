"""What a route can ask for."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from americards.room.live import LiveTable
from americards.room.room import Room


async def _room(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


TheRoom = Annotated[Room, Depends(_room)]


async def _table(table_id: str, room: TheRoom) -> LiveTable:
    return await room.visit(table_id)


TheTable = Annotated[LiveTable, Depends(_table)]
