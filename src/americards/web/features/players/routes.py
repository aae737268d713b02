"""The caller as a player."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from fastapi import Request
from pydantic import Field
from starlette.responses import Response, StreamingResponse
from typing_extensions import TypedDict

from americards.clubs import leaving, settling
from americards.core.text import clean_name
from americards.core.words import N_
from americards.players import forgetting, recovery
from americards.players.devices import new_token, public_id
from americards.players.stakes import stakes_of
from americards.room.errors import RoomError
from americards.room.keys import hashed, stand_in_for
from americards.store import StoreError, players
from americards.store.devices import add_by_key
from americards.web.features.devices.routes import become, listed_devices
from americards.web.features.players.export import export
from americards.web.http.identity import Person, calling_device, devices_of
from americards.web.http.invitations import address_for_others, private_link
from americards.web.http.language import say_for
from americards.web.http.limits import HOUR, Rate, client_of, spend
from americards.web.http.naming import CHANGES, name_of_caller
from americards.web.http.preferences import drop_name
from americards.web.http.routing import (
    Body,
    Done,
    Responses,
    TheRoom,
    api_router,
    attachment,
    json_response,
)
from americards.web.http.templating import render

router = api_router("")

EXPORTS = Rate(20, 20 / HOUR, "too-many-exports", N_("too many downloads; wait a few minutes"))
FORGETTING = Rate(20, 20 / HOUR, "too-many-changes", N_("too many changes; wait a few minutes"))
STAND_IN = N_("Former player")
_WRONG_KEY = N_("no player has this key; check the order of its words, and that it is the newest")
_ZIP = "application/zip"
_ZIP_FILE: Responses = {
    200: {"content": {_ZIP: {"schema": {"type": "string", "format": "binary"}}}}
}


class Me(TypedDict):
    id: str
    name: str | None


class Belongings(Me):
    """`needs_key` is for a player without one who has something to lose."""

    tables: int
    pads: int
    records: int
    clubs: int
    daily: int
    puzzles: int
    reviews: int
    has_key: bool
    needs_key: bool


class RecoveryKey(TypedDict):
    """`url` holds the key too, and `qr` is its QR code, as rows of 1 for dark and 0 for light."""

    key: str
    url: str
    qr: list[str]


class NewName(Body):
    name: str


class TypedKey(Body):
    key: str = Field(
        max_length=2000, description="Its words, in any case and spacing, or its link."
    )


class Forgetting(Body):
    id: str = Field(description="The caller's own, so that nobody else is forgotten by mistake.")


async def _me(request: Request) -> Me:
    return Me(id=public_id(request.scope["person"]), name=await name_of_caller(request))


async def key_offer(request: Request) -> str:
    """The caller's id if they should be offered a recovery key, for a page that can do without."""
    with suppress(StoreError):
        database, person = request.app.state.room.database, request.scope["person"]
        is_known = not request.scope["is_new"]
        if is_known and (await asyncio.to_thread(stakes_of, database, person)).needs_key:
            return public_id(person)
    return ""


@router.get("/api/me")
async def read_me(request: Request) -> Me:
    """The caller, the same on all their devices. `name` is null until they have given one."""
    return await _me(request)


@router.post("/api/me")
async def rename(body: NewName, request: Request, room: TheRoom, person: Person) -> Me:
    """Change the caller's name. Seats that they have keep the name they were taken in."""
    name = clean_name(body.name)
    CHANGES.spend(request)
    await asyncio.to_thread(players.set_name, room.database, person, name)
    return Me(id=public_id(person), name=name)


@router.get("/api/me/belongings")
async def read_belongings(request: Request, room: TheRoom, person: Person) -> Belongings:
    """How much the caller has in this room, and whether a recovery key protects it."""
    own, has_key, needs_key = await asyncio.to_thread(stakes_of, room.database, person)
    return {
        **await _me(request),
        "tables": own.tables,
        "pads": own.pads,
        "records": own.records,
        "clubs": own.clubs,
        "daily": own.daily,
        "puzzles": own.puzzles,
        "reviews": own.reviews,
        "has_key": has_key,
        "needs_key": needs_key,
    }


@router.post("/api/me/recovery", response_model=RecoveryKey)
async def make_key(request: Request, room: TheRoom) -> Response:
    """A new recovery key, which replaces the last. It cannot be read again."""
    CHANGES.spend(request)
    await name_of_caller(request)  # one that only this browser remembers must come back too
    job = partial(recovery.replace_key, room.database, calling_device(request))
    key = await devices_of(request).change(job)
    # After the #, the key reaches no log and no link preview.
    link = private_link(f"{address_for_others(request)}/recover#{key.replace(' ', '-')}", 0)
    return json_response(RecoveryKey(key=key, url=link["url"], qr=link["qr"]))


@router.post("/api/me/recover")
async def recover(body: TypedKey, request: Request, room: TheRoom) -> Me:
    """Make this device the player who has the key. Wrong guesses are limited."""
    guesses, client = request.app.state.limits.keys, client_of(request.scope) or "local"
    # Paid for in advance, so that many guesses at once cannot slip through.
    spend(guesses, client, "too-many-guesses", "too many wrong keys; wait a minute")
    key_hash = hashed(await asyncio.to_thread(recovery.read_key, body.key))
    try:
        person = await asyncio.to_thread(players.with_key, room.database, key_hash)
        is_right = person and await become(request, person, add_by_key, key_hash)
    except StoreError:
        guesses.use(client, -1)
        raise
    if not is_right:
        raise RoomError("no-key", _WRONG_KEY)
    guesses.use(client, -1)
    return await _me(request)


@router.get("/api/me/export.zip", response_class=Response, responses=_ZIP_FILE)
async def download_everything(request: Request, person: Person) -> Response:
    """All that is the caller's, with only the cards that they may know."""
    EXPORTS.spend(request)
    profile = {**await _me(request), "devices": await listed_devices(request)}
    state = request.app.state
    past = await state.archive.whole(person)
    content = export(state.room.database, state.archive, person, profile, past)
    headers = attachment(f"americards-{datetime.now(UTC).date()}.zip")
    return StreamingResponse(content, media_type=_ZIP, headers=headers)


@router.post("/api/me/forget")
async def forget(body: Forgetting, request: Request, response: Response, room: TheRoom) -> Done:
    """Delete the caller for good. Others keep their results. If it fails half way, ask again."""
    device, name = calling_device(request), say_for(request)(STAND_IN)
    if body.id != public_id(device.person):
        raise RoomError("wrong-player", "this device is not that player any more; reload the page")
    FORGETTING.spend(request)
    stand_in = stand_in_for(request.scope["token"])

    def leave_clubs() -> None:
        # Or a result that was read before the erasing could still be stored, with them as a guest.
        settling.settle_all(room.database)
        leaving.forget(room.database, device.person, name)

    async def in_turn() -> None:
        async with request.app.state.forgetting_lock:  # each reads every table's events
            await forgetting.forget(room, devices_of(request), device, stand_in, name, leave_clubs)

    await asyncio.shield(in_turn())
    request.scope["token"] = new_token()
    drop_name(request, response)
    return {"ok": True}


@router.get("/me", include_in_schema=False)
async def own_page(request: Request) -> Response:
    return render(request, "players/me.html")


@router.get("/recover", include_in_schema=False)
async def recovery_page(request: Request) -> Response:
    return render(request, "players/recover.html")
