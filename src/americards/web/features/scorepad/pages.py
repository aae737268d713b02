"""The scorepad's pages."""

import asyncio
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends, Query, Request
from starlette.responses import Response

from americards.amerikaner import GAME, Rules
from americards.clubs.tables import pad_reader
from americards.core.rules import Value
from americards.scorepad import StoredPad, find_pad, pads_of
from americards.scorepad.access import Reader
from americards.scorepad.pad import SCORING_RULES
from americards.scorepad.stored import DeletedPadError
from americards.store import pads as queries
from americards.web.features.scorepad.view import PadView, copy_view, pad_view
from americards.web.features.tables.clubs import club_choices, club_on_pad
from americards.web.features.tables.pages import Setup, presets_of
from americards.web.http.identity import Person
from americards.web.http.invitations import address_for_others, qr_picture
from americards.web.http.previews import PAD
from americards.web.http.routing import TheRoom, page_router
from americards.web.http.templating import render

router = page_router()

RECENT_PADS = 3


async def _reader(
    room: TheRoom,
    person: Person,
    link: Annotated[str | None, Query(description="The key in the live link, if any.")] = None,
) -> Reader:
    return pad_reader(room.database, person, link)


TheReader = Annotated[Reader, Depends(_reader)]


def pad_path(pad_id: str, link: str | None) -> str:
    return f"/pad/{pad_id}" + (f"?{urlencode({'link': link})}" if link else "")


def live_link(request: Request, stored: StoredPad) -> str:
    return address_for_others(request) + pad_path(stored.id, stored.link)


@router.get("/pad")
async def pad_form(
    request: Request, room: TheRoom, person: Person, club: str | None = None
) -> Response:
    clubs = await asyncio.to_thread(club_choices, room.database, person, GAME, club)
    for choice in clubs:
        choice["rules"] = _scoring(choice["rules"])
    recent = await asyncio.to_thread(pads_of, room.database, person, RECENT_PADS)
    unfinished = [stored for stored in recent if not stored.pad.winners and not stored.next]
    presets = [(preset, _for_a_pad(setup)) for preset, setup in presets_of(GAME)]
    return render(
        request,
        "scorepad/new_pad.html",
        game=GAME,
        presets=presets,
        offered=SCORING_RULES,
        unfinished=unfinished,
        clubs=clubs,
        club=club,
    )


def _for_a_pad(setup: Setup) -> Setup:
    return {**setup, "rules": _scoring(setup["rules"])}


def _scoring(rules: dict[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in rules.items() if name in SCORING_RULES}


@router.get("/pad/{pad_id}")
async def pad_page(pad_id: str, request: Request, reader: TheReader) -> Response:
    try:
        view, rules = await asyncio.to_thread(_shown, pad_id, reader)
    except DeletedPadError as deleted:
        later = await asyncio.to_thread(reader.later, deleted.next)
        latest = later and pad_path(later[-1], reader.link)
        return render(request, "scorepad/deleted_pad.html", 404, latest=latest)
    address = address_for_others(request)
    club_id = view["club"]["id"] if view["club"] else None
    club = await asyncio.to_thread(club_on_pad, reader.database, club_id, pad_id)
    shown = {"pad": view, "game": GAME, "rules": rules, "address": address, "club": club}
    return render(request, "scorepad/pad.html", 200, preview=PAD, **shown)


def _shown(pad_id: str, reader: Reader) -> tuple[PadView, Rules]:
    """The pad, or the copy that a withdrawn link has left this reader with."""
    stored = find_pad(reader.database, pad_id)
    held = not reader.may_read(stored) and queries.holding(reader.database, pad_id, reader.person)
    if held and held.copy:
        return copy_view(stored.copied(held.copy), held), stored.pad.rules
    return pad_view(stored, reader), stored.pad.rules


@router.get("/pad/{pad_id}/qr.svg")
async def pad_picture(pad_id: str, request: Request, reader: TheReader) -> Response:
    picture = qr_picture(live_link(request, await asyncio.to_thread(reader.read, pad_id)))
    picture.headers["Cache-Control"] = "no-store"
    return picture
