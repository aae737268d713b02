"""The pages of an evening: its form, its live board, and the board on a screen."""

import asyncio
import time

from fastapi import Request
from starlette.responses import Response

from americards.clubs.evening import LASTS, evening_on_board, latest_evenings
from americards.clubs.evening_tables import has_pads
from americards.clubs.house_rules import house_rules_of
from americards.clubs.rounds import DUPLICATE_DEALS
from americards.core.words import N_
from americards.games import GAMES
from americards.room.errors import RoomError
from americards.web.features.clubs.caller import ClubCaller, TheMember, TheOrganiser
from americards.web.features.clubs.evenings import board_by_link, board_of
from americards.web.features.clubs.view import club_view
from americards.web.games import web_of
from americards.web.http.invitations import address_for_others, qr_picture
from americards.web.http.routing import TheRoom, page_router
from americards.web.http.templating import render

router = page_router()


def _rules_in_force(caller: ClubCaller) -> list[dict[str, object]]:
    """For each game, as it is usually played and in a duplicate, whose length is asked for."""
    found: list[dict[str, object]] = []
    for game in GAMES.values():
        house = house_rules_of(caller.club, game)
        shared = {**house.rules, **game.without_redeals, "max_deals": 1}
        for duplicate, chosen in (False, house.rules), (True, shared):
            rules = game.rules.parse(chosen)
            listed = web_of(game).listed_rules(rules)
            if duplicate:
                del listed["max_deals"]
            terms = {"rules": rules, "listed": listed, "stack": house.stack}
            found.append({"game": game.name, "duplicate": duplicate, **terms})
    return found


@router.get("/clubs/{club_id}/evenings/new")
async def evening_form(request: Request, caller: TheOrganiser) -> Response:
    club = caller.club
    latest = await asyncio.to_thread(latest_evenings, caller.database, club.id, 1)
    last = latest[0] if latest else None
    game = GAMES[last.game] if last else next(iter(GAMES.values()))
    seated = (member for table in last.seatings() for member in table.members) if last else ()
    came = [*seated, *last.present] if last else []
    return render(
        request,
        "clubs/new_evening.html",
        club=club_view(caller),
        last=last,
        going_on=last and time.time() < last.at + LASTS,
        came=sorted(set(filter(None, map(club.current_id, came)))),
        game=game.name,
        kind=last.kind if last else "pad" if has_pads(game) else "table",
        in_force=_rules_in_force(caller),
        most_deals=DUPLICATE_DEALS[-1],
    )


@router.get("/clubs/{club_id}/evenings/{evening_id}")
async def evening_page(evening_id: str, request: Request, caller: TheMember) -> Response:
    evening = await board_of(caller, evening_id)
    game = GAMES[evening["game"]]
    return render(
        request,
        "clubs/evening.html",
        club_id=caller.club.id,
        evening=evening,
        access=caller.access,
        game=game,
        rules=game.rules.parse(evening["rules"]),
        pads=has_pads(game),
        past=time.time() > evening["at"] + LASTS,
    )


@router.get("/clubs/{club_id}/evenings/{evening_id}/screen")
async def members_screen(evening_id: str, request: Request, caller: TheMember) -> Response:
    page = f"/clubs/{caller.club.id}/evenings/{evening_id}"
    evening = await board_of(caller, evening_id)
    return render(request, "clubs/screen.html", evening=evening, api=page, back=page)


@router.get("/board/{key}")
async def linked_screen(key: str, request: Request) -> Response:
    try:
        evening = await board_by_link(request, key)
    except RoomError as error:
        if error.code != "no-evening":
            raise
        message = N_("this link has been withdrawn; ask an organiser for a new one")
        raise RoomError("no-link", message) from error
    return render(request, "clubs/screen.html", evening=evening, api=f"/boards/{key}", back=None)


@router.get("/board/{key}/qr.svg")
async def screen_picture(key: str, request: Request, room: TheRoom) -> Response:
    await asyncio.to_thread(evening_on_board, room.database, key)
    return qr_picture(f"{address_for_others(request)}/board/{key}")
