"""The caller's progress, and the reviews that it is made from."""

import asyncio
from math import ceil

from fastapi import HTTPException, Request
from starlette.responses import RedirectResponse, Response

from americards import coach
from americards.core.game import Deal, Game
from americards.core.words import N_
from americards.games import GAMES, find_game
from americards.progress.game import MEASURES
from americards.progress.tracker import Played, Tracker
from americards.replays.source import ReplaySource
from americards.room.table.state import Table
from americards.store import progress
from americards.web.features.progress.view import ProgressView, backlog_view, progress_view
from americards.web.features.replays.sources import RESTING
from americards.web.features.tables.caller import watch
from americards.web.features.tables.pages import quick_match
from americards.web.http.identity import Person
from americards.web.http.language import say_for
from americards.web.http.limits import LimitError, Rate, client_of
from americards.web.http.routing import Body, TheGame, TheRoom, api_router, json_response
from americards.web.http.templating import render

router = api_router("")

READS = Rate(200, 2, "too-much-progress", N_("too many requests; wait a moment"))
SPARED_SECONDS = 200  # of an address's share of the reviewer, for the reviews that people open


class ReviewsWanted(Body):
    game: str


def _tracker(request: Request) -> Tracker:
    tracker: Tracker = request.app.state.tracker
    return tracker


async def _shown(request: Request, person: str, game: Game, played: Played) -> Response:
    tracker, room, say = _tracker(request), request.app.state.room, say_for(request)
    done = await tracker.reviewed(person, game)
    waiting = len(tracker.waiting(person, played, done))
    backlog = backlog_view(played, done, waiting, room.bots.warmup.why_unavailable(game))
    about = room.database, person, game, played.history.matches, done, backlog, say
    return json_response(await request.app.state.archive.work(lambda: progress_view(*about)))


@router.get("/api/progress", response_model=ProgressView)
async def read_progress(game: str, request: Request, person: Person) -> Response:
    """What the caller's reviewed deals say, and their record against each level of bot."""
    READS.spend(request)
    chosen = find_game(game)
    return await _shown(request, person, chosen, await _tracker(request).played(person, chosen))


@router.post("/api/progress/reviews", response_model=ProgressView)
async def review_latest(
    body: ReviewsWanted, request: Request, room: TheRoom, person: Person
) -> Response:
    """Review the caller's latest deals for a few seconds. While any are `waiting`, ask again."""
    READS.spend(request)
    tracker, reviewer, client = _tracker(request), room.bots.reviewer, client_of(request.scope)
    played = await tracker.played(person, game := find_game(body.game))

    async def find(table_id: str) -> Table:
        return (await watch(table_id, request)).table

    async def judge(source: ReplaySource, deal: Deal, move: int) -> coach.Decision:
        return await reviewer.ask(client, source.review, source.record.match, deal, move)

    waiting = tracker.waiting(person, played, await tracker.reviewed(person, game))
    if waiting and not played.history.pending:  # or they might not be the latest
        reviewer.check_ready(game)
        if client and (wait := reviewer.shares.wait(client, SPARED_SECONDS)):
            resting = LimitError("too-much-reviewing", RESTING)
            resting.retry_after = ceil(wait)
            raise resting
        await tracker.review(person, waiting, find, judge)
    return await _shown(request, person, game, played)


def _measured() -> list[Game]:
    return [game for game in GAMES.values() if MEASURES.find(game)]


@router.get("/progress", include_in_schema=False)
async def latest_game(room: TheRoom, person: Person) -> Response:
    """Of the game that they played last."""
    names = [game.name for game in _measured()]
    played = [table["game"] for table in await room.tables_of(person) if not table.get("practice")]
    if not played:
        deals = await asyncio.to_thread(progress.deals_of, room.database, person)
        played = [each.game for each in deals[-1:]]
    name = next((each for each in played if each in names), names[0])
    return RedirectResponse(f"/progress/{name}", 303, {"Cache-Control": "no-store"})


@router.get("/progress/{name}", include_in_schema=False)
async def progress_page(request: Request, game: TheGame) -> Response:
    if game not in (measured := _measured()):
        raise HTTPException(404)
    match = quick_match(game)
    return render(request, "progress/progress.html", game=game, measured=measured, match=match)
