"""Coming, going and staying away."""

import asyncio
from typing import Literal

from pydantic import Field
from starlette.responses import Response

from americards.bots.titles import levels_by_game
from americards.clubs.tables import sitting
from americards.room.table.requests import joining, seating
from americards.web.features.tables.caller import Switch, TheCaller, TheNewcomer, check_bot_work
from americards.web.features.tables.view import TableView
from americards.web.http.routing import Body, api_router

router = api_router("/api/tables/{table_id}")


class NewSeat(Body):
    name: str
    seat: int | Literal["any"] | None = None


class Seat(Body):
    seat: int


class Finish(Switch):
    deal: int | None = Field(None, description="The deal that is meant. Any other is refused.")


class BotChoice(Seat):
    level: str | None = Field(description=levels_by_game())


@router.post("/seats", response_model=TableView)
async def take_seat(body: NewSeat, caller: TheNewcomer) -> Response:
    """Take the next free seat. `seat` may name a bot's, and with "any" the room picks one.

    During a match the newcomer is dealt in from the next deal. Someone who has a seat keeps it.
    """
    seat = body.seat - 1 if isinstance(body.seat, int) else body.seat
    table, database = caller.live.table, caller.request.app.state.room.database
    if not table.settings.club:
        return await caller.ask(joining.sit, body.name, seat)
    check_bot_work(caller.request)  # the last to come starts the match
    await caller.live.ask(
        await asyncio.to_thread(sitting, database, table, caller.person, body.name, seat)
    )
    return caller.view()


@router.post("/leave", response_model=TableView)
async def leave(caller: TheCaller) -> Response:
    """Give up one's seat. In a match a bot takes it over; in a home game it is left empty."""
    return await caller.ask(seating.leave)


@router.post("/remove", response_model=TableView)
async def remove_player(body: Seat, caller: TheCaller) -> Response:
    """Remove a player, who cannot sit down here again. Host only."""
    return await caller.ask(seating.remove, body.seat - 1)


@router.post("/host", response_model=TableView)
async def hand_over_hosting(body: Seat, caller: TheCaller) -> Response:
    """Make another person the host. Host only."""
    return await caller.ask(seating.hand_over, body.seat - 1)


@router.post("/bots", response_model=TableView)
async def choose_bot(body: BotChoice, caller: TheCaller) -> Response:
    """Choose the bot for a seat; in a home game, null leaves it empty. Host only."""
    return await caller.ask(seating.set_bot, body.seat - 1, body.level)


@router.post("/stand-in", response_model=TableView)
async def call_stand_in(body: Seat, caller: TheCaller) -> Response:
    """Let a bot play for someone who has dropped, until they return."""
    return await caller.ask(seating.call_stand_in, body.seat - 1, caller.present)


@router.post("/finish", response_model=TableView)
async def finish_for_me(body: Finish, caller: TheCaller) -> Response:
    """Hand the rest of this deal to a bot, or take it back."""
    return await caller.ask(seating.finish_for_me, body.on, body.deal)


@router.post("/sit-out", response_model=TableView)
async def sit_out(body: Switch, caller: TheCaller) -> Response:
    """In a home game, keep the seat and the chips but get no cards."""
    return await caller.ask(seating.sit_out, body.on)


@router.post("/top-up", response_model=TableView)
async def top_up(caller: TheCaller) -> Response:
    """In a home game, have the starting stack again from the next deal."""
    return await caller.ask(seating.top_up)
