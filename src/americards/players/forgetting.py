"""Forgetting a player. Others keep their results, with a stand-in where the player was."""

import asyncio
from collections.abc import Callable

from americards.players.devices import Devices
from americards.room.erasing import erase
from americards.room.room import Room
from americards.store import forgetting
from americards.store.devices import Device


async def forget(
    room: Room,
    devices: Devices,
    asking: Device,
    stand_in: str,
    name: str,
    leave_clubs: Callable[[], None],
) -> None:
    """The device that asks, and the key, go last: after a crash the player can ask again."""
    database, person = room.database, asking.person
    await devices.change(lambda: forgetting.mark(database, asking))
    await asyncio.to_thread(forgetting.unlink, database, person, stand_in)
    for table_id in await asyncio.to_thread(forgetting.tables_naming, database, person):
        async with room.set_aside(table_id):
            await asyncio.to_thread(erase, database, table_id, person, stand_in, name)
    await asyncio.to_thread(leave_clubs)
    await devices.change(lambda: forgetting.delete_player(database, asking))
