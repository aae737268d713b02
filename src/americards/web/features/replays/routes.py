"""Replays and reviews. A table and a stored record have the same routes."""

from collections.abc import Awaitable, Callable

from fastapi import Depends, Request
from starlette.responses import Response

from americards import coach
from americards.coach import as_json
from americards.core.words import N_
from americards.replays.source import ReplaySource
from americards.room.errors import RoomError
from americards.room.thinking.reviewer import Reviewer
from americards.web.features.replays.sources import RESTING, from_record, from_table, in_thread
from americards.web.features.replays.view import ReplayedDeal, ReplayIndex, deal_view, index_view
from americards.web.features.tables.caller import watch
from americards.web.http.language import say_for
from americards.web.http.limits import client_of, spend
from americards.web.http.routing import api_router, json_response
from americards.web.wire import speller

router = api_router()


def _reviewer(request: Request) -> tuple[Reviewer, str | None]:
    """And the client that it works for, unless they have had their share."""
    reviewer, client = request.app.state.room.bots.reviewer, client_of(request.scope)
    spend(reviewer.shares, client, "too-much-reviewing", RESTING, 0)
    return reviewer, client


def _add_routes(prefix: str, find: Callable[..., Awaitable[ReplaySource]]) -> None:
    found = Depends(find)

    @router.get(prefix + "/replay", response_model=ReplayIndex)
    async def list_replay(request: Request, source: ReplaySource = found) -> Response:
        """The deals that can be replayed."""
        say = say_for(request)
        return await in_thread(request, lambda: json_response(index_view(source, say)))

    @router.get(prefix + "/replay/{deal}", response_model=ReplayedDeal)
    async def replay_deal(
        request: Request, deal: int, seat: int = 1, source: ReplaySource = found
    ) -> Response:
        """A deal at each step as `seat` saw it, with only the cards that the caller may know."""
        record, played, say = source.record, source.deal(deal), say_for(request)
        if not 1 <= seat <= record.match.seats:
            raise RoomError("bad-seat", "seat must be from 1 to {most}", most=record.match.seats)
        return await in_thread(
            request, lambda: json_response(deal_view(source, played, seat - 1, say))
        )

    @router.get(prefix + "/review/{deal}/{move}", response_model=as_json.Reviewed)
    async def review_move(
        request: Request, deal: int, move: int, source: ReplaySource = found
    ) -> Response:
        """One decision beside the expert's. After `coach-busy`, ask again: the work goes on."""
        match, played = source.record.match, source.deal(deal)
        if move not in await in_thread(request, lambda: coach.decisions_in(match, played)):
            raise RoomError("no-review", N_("that move was no choice, or its cards are unknown"))
        reviewer, client = _reviewer(request)
        decision = await reviewer.ask(client, source.review, match, played, move)
        if table_id := request.path_params.get("table_id"):
            table, person = (await watch(table_id, request)).table, request.scope["person"]
            await request.app.state.tracker.note(person, table, source, decision)
        say, names = say_for(request), source.record.players_in(deal)
        return json_response(as_json.present(decision, say, names, speller(say)))

    @router.get(prefix + "/open-hands/{deal}", response_model=as_json.OpenHands | None)
    async def open_hands(request: Request, deal: int, source: ReplaySource = found) -> Response:
        """The tricks of Amerikaner's caller and partner, had everyone seen every hand."""
        source.record.match.check_limit()
        match, played = source.record.match, source.deal(deal)
        reviewer, client = _reviewer(request)
        result = await reviewer.ask(client, coach.open_result, match, played)
        return json_response(result and result._asdict())


_add_routes("/tables/{table_id}", from_table)
_add_routes("/records/{record_id}", from_record)
