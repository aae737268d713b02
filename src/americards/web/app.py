"""The application."""

import asyncio
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from americards.clubs.history import with_club_results
from americards.daily.daily_deal import DailyDeal
from americards.daily.days import Calendar
from americards.history.archive import Archive
from americards.lessons import scripted_move
from americards.players.devices import Devices
from americards.progress.tracker import Tracker
from americards.replays.record_cache import RecordCache
from americards.room.room import Room
from americards.web.features import operating, preferences
from americards.web.features.clubs import app as clubs
from americards.web.features.coach import routes as coach
from americards.web.features.daily import routes as daily
from americards.web.features.devices import routes as devices
from americards.web.features.devices.home_network import HomeNetwork
from americards.web.features.history import routes as history
from americards.web.features.home import routes as home
from americards.web.features.installing import routes as installing
from americards.web.features.players import routes as players
from americards.web.features.progress import routes as progress
from americards.web.features.puzzles import routes as puzzles
from americards.web.features.referee import routes as referee
from americards.web.features.replays import pages as replay_pages
from americards.web.features.replays import records
from americards.web.features.replays import routes as replays
from americards.web.features.rules import routes as rules
from americards.web.features.scorepad import pages as pad_pages
from americards.web.features.scorepad import routes as pads
from americards.web.features.tables import pages as table_pages
from americards.web.features.tables import play, seats, socket
from americards.web.features.tables import routes as tables
from americards.web.features.tables.clubs import ClubAtTable, ClubChoice, ClubOnPad
from americards.web.http import static
from americards.web.http.errors import add_error_handlers
from americards.web.http.guard import Guard
from americards.web.http.identity import Identify
from americards.web.http.limits import Limits
from americards.web.http.middleware import BehindProxies, HeadAsGet
from americards.web.http.naming import NamePages
from americards.web.http.settings import Settings

# A request is tried against the routes in this order, so those of a table come first.
_ROUTES = (
    *(socket, tables, play, seats, coach, replays, records, history, pads, referee, devices),
    *(installing, static),
    *(players, preferences, operating, home, rules, table_pages, replay_pages, pad_pages),
    daily,
    clubs,
    progress,
    puzzles,
)
_InPages = tuple[table_pages.Setup, ClubAtTable, ClubChoice, ClubOnPad]  # JSON that pages embed


class App(FastAPI):
    """The routes and their schema. `create_app` gives them a room."""

    def __init__(self) -> None:
        # Both pages of docs load scripts from a CDN.
        release = version("americards")
        super().__init__(title="Americards", version=release, docs_url=None, redoc_url=None)
        for module in _ROUTES:
            # `include_router` would build each route again, which delays the first requests.
            self.router.routes.extend(module.router.routes)

    def openapi(self) -> dict[str, Any]:
        """With what comes from outside the routes: frames, a page's own JSON and refusals."""
        if self.openapi_schema:
            return self.openapi_schema
        schema = super().openapi()
        unrouted = TypeAdapter(tuple[socket.SocketFrame, _InPages]).json_schema(
            ref_template="#/components/schemas/{model}", mode="serialization"
        )
        schema["components"]["schemas"] = unrouted["$defs"] | schema["components"]["schemas"]
        refusal = {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
        for path, operations in schema["paths"].items():
            for operation in operations.values() if path.startswith("/api/") else ():
                statuses = {"5XX": "The room or its store has failed, or is busy"}
                if "application/json" in operation.get("requestBody", {}).get("content", {}):
                    statuses["400"] = "The body is not text that can be read as JSON"
                for status, description in statuses.items():
                    operation["responses"][status] = {
                        "description": description,
                        "content": refusal,
                    }
        return schema


def create_app(room: Room, settings: Settings) -> FastAPI:
    app = App()
    app.router.lifespan_context = lambda _: room.running()
    app.state.room, app.state.settings, app.state.limits = room, settings, Limits()
    app.state.archive = Archive(room.database, with_club_results)
    app.state.tracker = Tracker(room.database, app.state.archive)
    app.state.records, app.state.devices = RecordCache(room.database), Devices(room.database)
    app.state.replay_lock, app.state.forgetting_lock = asyncio.Lock(), asyncio.Lock()
    room.journal.on_match_over.append(app.state.archive.note_finished)
    app.state.daily = DailyDeal(room, Calendar(settings.time_zone))
    clubs.attach(app, room)
    room.bots.script = scripted_move
    app.add_middleware(NamePages)
    if settings.loopback_url:
        app.add_middleware(HomeNetwork, loopback_url=settings.loopback_url)
    app.add_middleware(Identify)
    app.add_middleware(Guard)
    app.add_middleware(HeadAsGet)
    app.add_middleware(BehindProxies, trusted=settings.trusted_proxies)
    add_error_handlers(app)
    return app
