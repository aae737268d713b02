"""Puzzles. No route here makes a search, so they work in a room without the expert."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from pydantic import Field
from starlette.responses import Response

from americards.core.match import new_match
from americards.core.words import N_
from americards.games import GAMES, find_game
from americards.puzzles.game import LAYER
from americards.puzzles.puzzle import Puzzle
from americards.puzzles.solving import OWN_MISTAKES, Solver, check_theme
from americards.records import Record
from americards.room.table.events import Event
from americards.room.table.requests import practice
from americards.web.features.puzzles import view
from americards.web.features.tables.caller import check_bot_work, spend_table
from americards.web.http.identity import Person
from americards.web.http.language import say_for
from americards.web.http.limits import Rate
from americards.web.http.naming import seat_name
from americards.web.http.routing import (
    Body,
    Done,
    TheGame,
    TheRoom,
    WithId,
    api_router,
    json_response,
)
from americards.web.http.templating import render

router = api_router("")

PUZZLING = Rate(1000, 5, "too-many-puzzles", N_("too many puzzles at once; wait a moment"))


class PuzzleAnswer(Body):
    move: str = Field(max_length=200)


async def _solver(request: Request, room: TheRoom, person: Person) -> Solver:
    PUZZLING.spend(request)
    return Solver(room.database, person)


TheSolver = Annotated[Solver, Depends(_solver)]


async def _shown(request: Request, solver: Solver, find: Callable[[], Puzzle]) -> Response:
    name, say = await seat_name(request), say_for(request)

    def show() -> view.PuzzleView:
        puzzle = find()
        rating, difficulty = solver.rating(puzzle.game), solver.difficulty(puzzle)
        return view.puzzle_view(puzzle, name, rating, difficulty, say)

    return json_response(await asyncio.to_thread(show))


@router.get("/api/puzzles", response_model=view.PuzzleStanding)
async def read_standing(request: Request, solver: TheSolver, game: str) -> Response:
    """The caller's rating and results in a game, in all and by theme."""
    standing = await asyncio.to_thread(solver.standing, find_game(game))
    return json_response(view.standing_view(standing, say_for(request)))


@router.get("/api/puzzles/next", response_model=view.PuzzleView)
async def next_puzzle(request: Request, solver: TheSolver, game: str, theme: str = "") -> Response:
    """The same puzzle until it is answered or skipped. The theme `mistakes` gives one's own."""
    return await _shown(request, solver, lambda: solver.next(find_game(game), theme))


@router.get("/api/puzzles/{puzzle_id}", response_model=view.PuzzleView)
async def read_puzzle(puzzle_id: str, request: Request, solver: TheSolver) -> Response:
    """A shipped puzzle or one of the caller's own mistakes, with nothing of the answer."""
    return await _shown(request, solver, lambda: solver.find(puzzle_id))


@router.post("/api/puzzles/{puzzle_id}/answer", response_model=view.PuzzleVerdict)
async def answer_puzzle(
    puzzle_id: str, body: PuzzleAnswer, request: Request, solver: TheSolver
) -> Response:
    """Only the first answer moves the rating. An illegal move is refused, and is no answer."""
    name, say = await seat_name(request), say_for(request)

    def judge() -> view.PuzzleVerdict:
        puzzle = solver.find(puzzle_id)
        return view.verdict_view(puzzle, solver.answer(puzzle, body.move), name, say)

    return json_response(await asyncio.to_thread(judge))


@router.post("/api/puzzles/{puzzle_id}/skip")
async def skip_puzzle(puzzle_id: str, solver: TheSolver) -> Done:
    """Put a puzzle off, at no cost."""
    await asyncio.to_thread(lambda: solver.skip(solver.find(puzzle_id)))
    return {"ok": True}


@router.post("/api/puzzles/{puzzle_id}/practice", response_model=WithId)
async def play_on(
    puzzle_id: str, request: Request, room: TheRoom, person: Person, solver: TheSolver
) -> Response:
    """Open a practice table at the position of a puzzle that the caller has answered."""
    check_bot_work(request)
    name, say = await seat_name(request), say_for(request)

    def opening() -> list[Event]:
        puzzle = solver.find(puzzle_id)
        solver.check_answered(puzzle)
        record = Record(tuple(view.names_in(puzzle, name, say)), puzzle.match)
        move, seat = len(puzzle.position.moves) + 1, puzzle.view.seat or 0
        return practice.from_record(person, name, record, 1, move, seat)

    events = await asyncio.to_thread(opening)
    spend_table(request)
    return json_response(WithId(id=(await room.open(events)).table.id))


@router.get("/puzzles", include_in_schema=False)
async def themes_page(request: Request, solver: TheSolver) -> Response:
    games, say = [game for game in GAMES.values() if LAYER.find(game)], say_for(request)
    standings = await asyncio.to_thread(
        lambda: [(game, view.standing_view(solver.standing(game), say)) for game in games]
    )
    return render(request, "puzzles/themes.html", standings=standings, own=OWN_MISTAKES)


@router.get("/puzzles/{name}", include_in_schema=False)
async def puzzle_page(request: Request, game: TheGame, theme: str = "") -> Response:
    if not LAYER.find(game):
        raise HTTPException(404)
    check_theme(game, theme)
    usual = new_match(game, game.seats[0])
    return render(
        request, "puzzles/puzzle.html", game=game, theme=theme, rules=usual.rules, seats=usual.seats
    )
