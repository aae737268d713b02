"""Scorepads."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fastapi import Request
from pydantic import Field
from starlette.responses import Response

from americards.amerikaner.moves import BidName
from americards.clubs import tables as club_tables
from americards.clubs.settling import settle_unless_deleted
from americards.core.words import N_
from americards.scorepad import GAME, DealEntry, Pad, StoredPad, find_pad, new_pad
from americards.scorepad.entries import Kind, Trump
from americards.scorepad.keeper import PEN_SECONDS, Keeper, open_pad
from americards.store import StoreError
from americards.web.features.scorepad.pages import TheReader, live_link
from americards.web.features.scorepad.view import PadView, pad_view
from americards.web.http.identity import Person
from americards.web.http.invitations import Link, private_link
from americards.web.http.limits import HOUR, Rate
from americards.web.http.routing import Body, Key, TheRoom, WithId, api_router, json_response

NEW_PADS = Rate(100, 100 / HOUR, "too-many-pads", N_("too many new scorepads; wait a minute"))
CHANGES = Rate(300, 1, "too-many-changes", N_("too many changes; wait a moment"))

router = api_router("/api/pads")


class NewPad(Body):
    names: list[str] = Field(description="Three to six, clockwise round the table.")
    rules: dict[str, object] | None = None
    dealer: int = 1
    start: list[int] | None = Field(None, description="The totals to begin from.")
    club: str | None = Field(None, description="One of the caller's, whose ladder it counts for.")


class PadChange(Body):
    version: int = Field(description="The version that this change was made on.")


class PadDeal(PadChange):
    kind: Kind = "contract"
    caller: int | None = None
    partner: int | None = None
    bid: int | BidName | None = None
    tricks: list[int | None] = Field([], description="By seat; null where it follows.")
    trump: Trump | None = None

    def entry(self) -> DealEntry:
        caller, partner = _seat(self.caller), _seat(self.partner)
        return DealEntry(self.kind, caller, partner, self.bid, tuple(self.tricks), self.trump)


class PadPlayers(PadChange):
    names: list[str]
    dealer: int | None = Field(None, description="Who deals next.")
    start: list[int] | None = Field(None, description="The totals that they began from.")


class PadAdjustment(PadChange):
    points: list[int] = Field(description="By seat.")
    note: str


class PadJoin(PadChange):
    name: str = Field(description="A new one, or that of somebody who has left.")
    follows: int | None = Field(None, description="Who sits just before them.")
    replaces: int | None = Field(None, description="Who leaves, and gives them their chair.")
    total: int | None = None


class PadLeave(PadChange):
    seat: int


class PadKeep(Body):
    seat: int | None = Field(None, description="The player that the caller is.")


def _seat(number: int | None) -> int | None:
    return None if number is None else number - 1


async def _keeper(request: Request, use: club_tables.PadUse = "write") -> Keeper:
    CHANGES.spend(request)
    asking = request.app.state.room.database, request.path_params["pad_id"], request.scope["person"]
    await asyncio.to_thread(club_tables.check_may_write, *asking, use)
    return Keeper(*asking)


async def _answer(request: Request, job: Callable[[], StoredPad | None]) -> Response:
    """Do what blocks, and answer with the pad that it gives."""
    database, person = request.app.state.room.database, request.scope["person"]
    reader = club_tables.pad_reader(database, person, request.query_params.get("link"))

    def view() -> PadView | None:
        stored = job()
        if stored and stored.club and request.method == "POST":
            with suppress(StoreError):  # the pad is stored, and its result stays due
                settle_unless_deleted(database, stored.club)
        return pad_view(stored, reader) if stored else None

    return json_response(await asyncio.to_thread(view))


async def _write(request: Request, body: PadChange, change: Callable[[Pad], Pad]) -> Response:
    asked, keeper = f"{request.url.path} {body!r}", await _keeper(request)
    return await _answer(request, partial(keeper.write, body.version, asked, change))


@router.post("", response_model=PadView)
async def start_pad(body: NewPad, request: Request, room: TheRoom, person: Person) -> Response:
    """Open a scorepad. The caller keeps it.

    On a club's pad the names are matched to its members, and others are guests. Without `rules` it
    has the house rules that the club has chosen.
    """
    rules = body.rules
    if body.club is not None:
        asking = room.database, body.club, person, GAME.name
        house = await asyncio.to_thread(club_tables.house_terms, *asking)
        rules = dict(house.rules) if house and rules is None else rules
    pad = new_pad(body.names, rules, body.dealer - 1, body.start)
    NEW_PADS.spend(request)
    admit = partial(club_tables.admit_pad, person)
    return await _answer(request, partial(open_pad, room.database, person, pad, body.club, admit))


@router.get("/{pad_id}", response_model=PadView | None)
async def read_pad(
    pad_id: str, request: Request, reader: TheReader, seen: int | None = None
) -> Response:
    """The scorepad, or null if it is still at version `seen`."""

    def changed() -> StoredPad | None:
        stored = reader.read(pad_id)
        return None if stored.version == seen else stored

    return await _answer(request, changed)


@router.post("/{pad_id}/remove", response_model=WithId)
async def delete_pad(pad_id: str, body: PadChange, request: Request) -> Response:
    """Delete the scorepad, for everyone. Those before and after it stay linked."""
    await asyncio.to_thread((await _keeper(request, "delete")).delete, body.version)
    return json_response(WithId(id=pad_id))


@router.post("/{pad_id}/deals", response_model=PadView)
async def add_deal(pad_id: str, body: PadDeal, request: Request) -> Response:
    return await _write(request, body, lambda pad: pad.with_deal(body.entry()))


@router.post("/{pad_id}/deals/{number}", response_model=PadView)
async def correct_deal(pad_id: str, number: int, body: PadDeal, request: Request) -> Response:
    return await _write(request, body, lambda pad: pad.corrected(number, body.entry()))


@router.post("/{pad_id}/deals/{number}/remove", response_model=PadView)
async def remove_deal(pad_id: str, number: int, body: PadChange, request: Request) -> Response:
    return await _write(request, body, lambda pad: pad.without(number))


@router.post("/{pad_id}/players", response_model=PadView)
async def change_players(pad_id: str, body: PadPlayers, request: Request) -> Response:
    """Rename players, correct their starting totals, or say who deals next."""

    def change(pad: Pad) -> Pad:
        pad = pad.renamed(body.names)
        pad = pad if body.start is None else pad.started_from(body.start)
        return pad if body.dealer is None else pad.dealt_by(body.dealer - 1)

    return await _write(request, body, change)


@router.post("/{pad_id}/adjustments", response_model=PadView)
async def add_adjustment(pad_id: str, body: PadAdjustment, request: Request) -> Response:
    return await _write(request, body, lambda pad: pad.adjusted(body.points, body.note))


@router.post("/{pad_id}/join", response_model=PadView)
async def join_pad(pad_id: str, body: PadJoin, request: Request) -> Response:
    """Seat a player from the next deal."""
    how = _seat(body.follows), body.total, _seat(body.replaces)
    return await _write(request, body, lambda pad: pad.joined(body.name, *how))


@router.post("/{pad_id}/leave", response_model=PadView)
async def leave_pad(pad_id: str, body: PadLeave, request: Request) -> Response:
    return await _write(request, body, lambda pad: pad.left(body.seat - 1))


@router.post("/{pad_id}/changes/{number}", response_model=PadView)
async def correct_adjustment(
    pad_id: str, number: int, body: PadAdjustment, request: Request
) -> Response:
    return await _write(request, body, lambda pad: pad.readjusted(number, body.points, body.note))


@router.post("/{pad_id}/changes/{number}/remove", response_model=PadView)
async def remove_change(pad_id: str, number: int, body: PadChange, request: Request) -> Response:
    """Remove an adjustment, or a change of players that no later line rests on."""
    return await _write(request, body, lambda pad: pad.without_change(number))


@router.post("/{pad_id}/keep", response_model=PadView)
async def keep_pad(pad_id: str, body: PadKeep, request: Request, reader: TheReader) -> Response:
    """Put the scorepad, and those that follow it, in the caller's history."""
    CHANGES.spend(request)
    return await _answer(request, partial(reader.keep, pad_id, _seat(body.seat)))


@router.post("/{pad_id}/keep/remove", response_model=WithId)
async def let_pad_go(pad_id: str, request: Request, reader: TheReader) -> Response:
    """Take the scorepad out of the caller's history."""
    CHANGES.spend(request)
    await asyncio.to_thread(reader.let_go, pad_id)
    return json_response(WithId(id=pad_id))


@router.post("/{pad_id}/link", response_model=PadView)
async def withdraw_link(pad_id: str, request: Request) -> Response:
    """Withdraw the live link. The new one needs the answer's `link`."""
    return await _answer(request, (await _keeper(request)).withdraw_link)


@router.post("/{pad_id}/again", response_model=PadView)
async def next_pad(pad_id: str, request: Request) -> Response:
    """The scorepad that follows this one, with the same table and rules."""
    NEW_PADS.spend(request)
    keeper, person = await _keeper(request, "again"), request.scope["person"]
    admit = partial(club_tables.admit_pad, person)
    return await _answer(request, partial(keeper.play_again, admit))


@router.post("/{pad_id}/pen", response_model=Link)
async def offer_pen(pad_id: str, request: Request, room: TheRoom) -> Response:
    """A private link that makes one other person the keeper."""
    key = await asyncio.to_thread((await _keeper(request)).offer_pen)
    stored = await asyncio.to_thread(find_pad, room.database, pad_id)
    url = f"{live_link(request, stored)}#pen={key}"  # after the #, it reaches no log
    return json_response(private_link(url, PEN_SECONDS))


@router.post("/{pad_id}/pen/take", response_model=PadView)
async def take_pen(pad_id: str, body: Key, request: Request) -> Response:
    return await _answer(request, partial((await _keeper(request)).take_pen, body.key))
