"""Scorepads."""

import asyncio
from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import Field
from starlette.responses import Response

from americards.core.words import N_
from americards.room.pads import Entry, Pad, new_pad
from americards.room.pads.entries import Kind
from americards.room.pads.keeping import PEN_SECONDS, Keeper, open_pad
from americards.room.pads.stored import changed_pad
from americards.web import pad_pages
from americards.web.api.common import Body, api_router, json_response
from americards.web.api.devices import Key, Link
from americards.web.dependencies import TheRoom
from americards.web.identity import Person
from americards.web.invitations import qr_rows
from americards.web.limits import HOUR, Rate
from americards.web.views.pad import pad_view

NEW_PADS = Rate(100, 100 / HOUR, "too-many-pads", N_("too many new scorepads; wait a minute"))
CHANGES = Rate(300, 1, "too-many-changes", N_("too many changes; wait a moment"))

api = api_router("/api/pads")


class NewPad(Body):
    names: list[str] = Field(description="Three to six, clockwise round the table.")
    rules: dict[str, Any] | None = None
    dealer: int = 1


class PadChange(Body):
    version: int = Field(description="The version that this change was made on.")


class PadDeal(PadChange):
    kind: Kind = "contract"
    caller: int | None = None
    partner: int | None = None
    bid: int | Literal["amerikaner"] | None = None
    tricks: list[int | None] = Field([], description="By seat; null where it follows.")

    def entry(self) -> Entry:
        caller, partner = (None if at is None else at - 1 for at in (self.caller, self.partner))
        return Entry(self.kind, caller, partner, self.bid, tuple(self.tricks))


class PadPlayers(PadChange):
    names: list[str]
    dealer: int | None = Field(None, description="Who deals next.")


def _keeper(request: Request) -> Keeper:
    CHANGES.spend(request)
    database = request.app.state.room.database
    return Keeper(database, request.path_params["pad_id"], request.scope["person"])


async def _write(request: Request, body: PadChange, change: Callable[[Pad], Pad]) -> Response:
    asked = f"{request.url.path} {body!r}"
    stored = await asyncio.to_thread(_keeper(request).write, body.version, asked, change)
    return json_response(pad_view(stored, request.scope["person"]))


@api.post("")
async def start_pad(body: NewPad, request: Request, room: TheRoom, person: Person) -> Response:
    """Open a scorepad. The caller keeps it."""
    pad = new_pad(body.names, body.rules, body.dealer - 1)
    NEW_PADS.spend(request)
    stored = await asyncio.to_thread(open_pad, room.database, person, pad)
    return json_response(pad_view(stored, person))


@api.get("/{pad_id}")
async def read_pad(pad_id: str, room: TheRoom, person: Person, seen: int | None = None) -> Response:
    """The scorepad, or null if it is still at version `seen`."""
    stored = await asyncio.to_thread(changed_pad, room.database, pad_id, seen)
    return json_response(pad_view(stored, person) if stored else None)


@api.post("/{pad_id}/deals")
async def add_deal(pad_id: str, body: PadDeal, request: Request) -> Response:
    return await _write(request, body, lambda pad: pad.with_deal(body.entry()))


@api.post("/{pad_id}/deals/{number}")
async def correct_deal(pad_id: str, number: int, body: PadDeal, request: Request) -> Response:
    return await _write(request, body, lambda pad: pad.corrected(number, body.entry()))


@api.post("/{pad_id}/deals/{number}/remove")
async def remove_deal(pad_id: str, number: int, body: PadChange, request: Request) -> Response:
    return await _write(request, body, lambda pad: pad.without(number))


@api.post("/{pad_id}/players")
async def change_players(pad_id: str, body: PadPlayers, request: Request) -> Response:
    """Rename players, or say who deals next."""

    def change(pad: Pad) -> Pad:
        pad = pad.renamed(body.names)
        return pad if body.dealer is None else pad.dealt_by(body.dealer - 1)

    return await _write(request, body, change)


@api.post("/{pad_id}/again")
async def next_pad(pad_id: str, request: Request, person: Person) -> Response:
    """The scorepad that follows this one, with the same names and rules."""
    return json_response(pad_view(await asyncio.to_thread(_keeper(request).play_again), person))


@api.post("/{pad_id}/pen", response_model=Link)
async def offer_pen(pad_id: str, request: Request) -> Response:
    """A private link that makes one other person the keeper."""
    key = await asyncio.to_thread(_keeper(request).offer_pen)
    url = f"{pad_pages.live_link(request, pad_id)}#pen={key}"  # after the #, it reaches no log
    return json_response({"url": url, "seconds": PEN_SECONDS, "qr": qr_rows(url)})


@api.post("/{pad_id}/pen/take")
async def take_pen(pad_id: str, body: Key, request: Request, person: Person) -> Response:
    stored = await asyncio.to_thread(_keeper(request).take_pen, body.key)
    return json_response(pad_view(stored, person))


router = APIRouter()
router.include_router(api)
router.include_router(pad_pages.router)
