"""What routes are made with: their routers, their bodies and their answers."""

from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, ConfigDict
from starlette.requests import HTTPConnection
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.core.game import Game
from americards.games import GAMES
from americards.room.room import Room
from americards.web.http.errors import Refusal

Responses = dict[int | str, dict[str, Any]]  # a route's `responses`, as FastAPI takes them

TOML = {"content": {"application/toml": {"schema": {"type": "string", "format": "binary"}}}}
RECORD_FILE: Responses = {200: TOML}


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Key(Body):
    key: str


class Done(TypedDict):
    ok: Literal[True]


class WithId(TypedDict):
    id: str


def api_router(prefix: str = "/api") -> APIRouter:
    return APIRouter(prefix=prefix, responses={"4XX": {"model": Refusal}})


def page_router() -> APIRouter:
    return APIRouter(include_in_schema=False)


def json_response(content: object) -> Response:
    """Not validated, which would cost more than a move. A test holds it to `response_model`."""
    return Response(
        orjson.dumps(content), media_type="application/json", headers={"Cache-Control": "no-store"}
    )


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}


def record_download(text: str, game: Game, source_id: str) -> Response:
    headers = attachment(f"{game.name}-{source_id[:6]}.toml")
    return Response(text, media_type="application/toml; charset=utf-8", headers=headers)


async def _room(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


async def _game(name: str) -> Game:
    if name not in GAMES:
        raise HTTPException(404)
    return GAMES[name]


TheRoom = Annotated[Room, Depends(_room)]
TheGame = Annotated[Game, Depends(_game)]
