"""A player's devices, and the link that adds one. It works once, and only its hash is stored."""

import asyncio
import secrets
import time
from contextlib import suppress
from functools import partial

from fastapi import Request
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.players.devices import Admission, new_token, public_id
from americards.room.errors import RoomError
from americards.room.keys import hashed
from americards.store import StoreError
from americards.store import devices as queries
from americards.web.http.identity import calling_device, devices_of
from americards.web.http.invitations import Link, address_for_others, private_link
from americards.web.http.limits import client_of, spend
from americards.web.http.naming import CHANGES
from americards.web.http.routing import Done, Key, TheRoom, api_router, json_response
from americards.web.http.templating import render

router = api_router("")

LINK_SECONDS = 600


class ListedDevice(TypedDict):
    """`label` is its system and browser, or empty. `seen` may lag by ten minutes."""

    id: str
    label: str
    seen: float
    current: bool


async def become(request: Request, person: str, by: Admission, key_hash: str) -> bool:
    """Give the caller's device a token of its own as this player's, if the link or key holds."""
    old, devices, token = calling_device(request), devices_of(request), new_token()
    if old.person == person:
        return await devices.admit(by, key_hash, old)
    if not await devices.admit(by, key_hash, old._replace(device=hashed(token), person=person)):
        return False
    # A first token stays good: links once gave several devices the same one.
    if old.device != old.person:
        database = request.app.state.room.database
        with suppress(StoreError):  # the link is spent, so the new token must reach them
            await devices.change(partial(queries.sign_out, database, old, [old.device]))
    request.scope.update(token=token, person=person, is_new=False)
    return True


async def listed_devices(request: Request) -> list[ListedDevice]:
    own, database = calling_device(request), request.app.state.room.database
    found = await asyncio.to_thread(queries.of_person, database, own.person)
    return [
        ListedDevice(
            id=public_id(each.device), label=each.label, seen=each.seen, current=each is own
        )
        for each in (own, *(other for other in found if other.device != own.device))
    ]


@router.get("/api/me/devices", response_model=list[ListedDevice])
async def list_devices(request: Request) -> Response:
    """The caller's devices: this one, and then the last seen first."""
    return json_response(await listed_devices(request))


@router.post("/api/me/devices/sign-out-others")
async def sign_out_others(request: Request, room: TheRoom) -> Done:
    """Sign out every device of the caller's but this one."""
    CHANGES.spend(request)
    job = partial(queries.sign_out_others, room.database, calling_device(request))
    await devices_of(request).change(job)
    return {"ok": True}


@router.post("/api/me/devices/{device_id}/sign-out")
async def sign_out(device_id: str, request: Request, room: TheRoom) -> Done:
    """Make one of the caller's devices a stranger, and close its sockets. It may be this one."""
    CHANGES.spend(request)
    own = calling_device(request)
    found = await asyncio.to_thread(queries.of_person, room.database, own.person)
    chosen = {each.device for each in (own, *found) if public_id(each.device) == device_id}
    if not chosen:
        raise RoomError("no-device", "you have no such device; it may be signed out already")
    await devices_of(request).change(partial(queries.sign_out, room.database, own, chosen))
    if own.device in chosen:
        request.scope["token"] = new_token()
    return {"ok": True}


@router.post("/api/device-links", response_model=Link)
async def make_link(request: Request, room: TheRoom) -> Response:
    """A private link that makes another device the caller."""
    links, client = request.app.state.limits.links, client_of(request.scope)
    spend(links, client, "too-many-links", "too many links; wait a minute")
    key, own = secrets.token_urlsafe(24), calling_device(request)
    job = partial(queries.leave_link, room.database, own, hashed(key), own.seen + LINK_SECONDS)
    await devices_of(request).change(job)
    # After the #, the key reaches no log and no link preview.
    url = f"{address_for_others(request)}/device#{key}"
    return json_response(private_link(url, LINK_SECONDS))


@router.post("/api/device-links/use")
async def use_link(body: Key, request: Request, room: TheRoom) -> Done:
    """Become the person who made the link."""
    key_hash = hashed(body.key)
    person = await asyncio.to_thread(queries.with_link, room.database, key_hash, time.time())
    if not (person and await become(request, person, queries.add_by_link, key_hash)):
        raise RoomError("no-link", "this link has been used, or is more than ten minutes old")
    return {"ok": True}


@router.get("/device", include_in_schema=False)
async def move_here(request: Request) -> Response:
    return render(request, "devices/device.html")
