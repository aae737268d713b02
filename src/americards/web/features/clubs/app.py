"""Joining the clubs to a room."""

from functools import partial

from fastapi import APIRouter, FastAPI

from americards.clubs.settling import settle_all, settle_unless_deleted
from americards.room.room import Room
from americards.room.table.state import Table
from americards.web.features.clubs import evenings, exports, matches, members, routes, standings
from americards.web.features.clubs.caller import ClubWork
from americards.web.features.clubs.evening_pages import router as evening_pages
from americards.web.features.clubs.pages import router as pages

router = APIRouter()
for module in routes, members, standings, matches, evenings, exports:
    router.routes.extend(module.router.routes)
router.routes.extend(evening_pages.routes)
router.routes.extend(pages.routes)


def attach(app: FastAPI, room: Room) -> None:
    def note_finished(table: Table) -> None:
        if table.settings.club:
            settle_unless_deleted(room.database, table.settings.club)

    app.state.clubs = ClubWork(room)
    room.journal.on_match_over.append(note_finished)
    room.before_purge.append(partial(settle_all, room.database))
