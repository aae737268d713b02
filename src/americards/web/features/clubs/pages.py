"""The pages of clubs, but for those of their evenings."""

import asyncio
from contextlib import suppress

from fastapi import HTTPException, Request
from starlette.responses import RedirectResponse, Response

from americards.clubs.evening_tables import find_source
from americards.clubs.founding import brought_id
from americards.clubs.house_rules import house_rules_of
from americards.clubs.ladder import PROVISIONAL
from americards.clubs.rating import Rating
from americards.clubs.results import find_match
from americards.core.words import N_
from americards.games import GAMES
from americards.room.errors import RoomError
from americards.store import StoreError, club_matches
from americards.store.club_matches import MatchRow
from americards.web.features.clubs.caller import ClubCaller, TheMember, TheOrganiser, TheVisitor
from americards.web.features.clubs.match_view import match_view
from americards.web.features.clubs.routes import ListedClub, listed_clubs
from americards.web.features.clubs.view import club_view, invitation_link, name_of_person
from americards.web.features.players.routes import key_offer
from americards.web.features.tables.pages import presets_of
from americards.web.http.invitations import qr_picture
from americards.web.http.previews import CLUB
from americards.web.http.routing import TheGame, page_router
from americards.web.http.templating import render

router = page_router()

_CLUB = "/clubs/{club_id}"


async def own_clubs(request: Request) -> list[ListedClub]:
    """For a page that can do without them."""
    with suppress(StoreError):
        if not request.scope["is_new"]:
            database = request.app.state.room.database
            return await asyncio.to_thread(listed_clubs, database, request.scope["person"])
    return []


def _page(caller: ClubCaller, template: str, **context: object) -> Response:
    return render(caller.request, f"clubs/{template}.html", 200, club=club_view(caller), **context)


@router.get("/clubs")
async def clubs_page(request: Request) -> Response:
    return render(request, "clubs/clubs.html", clubs=await own_clubs(request))


@router.get(_CLUB)
async def ladder_page(caller: TheVisitor) -> Response:
    if place := caller.club.offer_to(caller.person):
        organiser = next(each for each in caller.club.people.values() if each.role == "organiser")
        by = name_of_person(caller.club, organiser, caller.say)
        offer = {"club": caller.club.name, "name": place.name, "by": by}
        page = "clubs/entrance.html"
        return render(caller.request, page, club_id=caller.club.id, way="offer", offer=offer)
    caller.club.access(caller.person)

    def has_played() -> bool:
        with caller.database.transaction() as connection:
            return club_matches.last_game(connection, caller.club.id) is not None

    return _page(
        caller,
        "ladder",
        has_played=await asyncio.to_thread(has_played),
        first_rating=round(Rating().mean),
        provisional=PROVISIONAL,
        key_offer=await key_offer(caller.request),
    )


@router.get(_CLUB + "/matches")
async def matches_page(caller: TheMember) -> Response:
    return _page(caller, "matches")


@router.get(_CLUB + "/changes")
async def changes_page(caller: TheMember) -> Response:
    return _page(caller, "changes")


@router.get(_CLUB + "/matches/{match_id}")
async def match_page(match_id: str, caller: TheMember) -> Response:
    await caller.settle()
    club = caller.club
    try:
        row = await asyncio.to_thread(find_match, caller.database, club.id, match_id)
    except RoomError:
        # A history knows a match from before the club by its own id.
        row = await asyncio.to_thread(find_match, caller.database, club.id, brought_id(match_id))
        return RedirectResponse(f"/clubs/{club.id}/matches/{row.match_id}")
    if not row.counted:
        raise RoomError("still-playing", N_("the match is not over yet"))
    match = match_view(club, row, caller.person)
    return _page(caller, "match", match=match, source=await _source(caller, row))


async def _source(caller: ClubCaller, row: MatchRow) -> str | None:
    """What has become of the match's table or pad, if it had one."""
    if row.kind == "added":
        return None
    return "open" if await find_source(caller.room, row.kind, row.match_id) else "deleted"


@router.get(_CLUB + "/members")
async def members_page(caller: TheMember) -> Response:
    return _page(caller, "members")


@router.get(_CLUB + "/members/{member_id}")
async def member_page(member_id: str, caller: TheMember) -> Response:
    member_id = caller.club.current_id(member_id) or member_id
    return _page(caller, "member", member_id=member_id, name=caller.club.member(member_id).name)


@router.get(_CLUB + "/settings")
async def settings_page(caller: TheMember) -> Response:
    houses = [(game, house_rules_of(caller.club, game)) for game in GAMES.values()]
    return _page(caller, "settings", houses=houses)


@router.get(_CLUB + "/rules/{name}")
async def rules_page(game: TheGame, caller: TheOrganiser) -> Response:
    house, presets = house_rules_of(caller.club, game), presets_of(game)
    # The form asks for no seats, but shows a preset as chosen only with that preset's.
    same = (s for _, s in presets if (s["rules"], s["stack"]) == (house.rules, house.stack))
    seats = next(same, presets[0][1])["seats"]
    own = {**house.model_dump(), "name": caller.club.name, "seats": seats, "sizes": [seats]}
    return _page(caller, "rules", game=game, presets=presets, house=own)


@router.get(_CLUB + "/qr.svg")
async def invitation_picture(caller: TheOrganiser) -> Response:
    if not (link := invitation_link(caller)):
        raise HTTPException(404)
    picture = qr_picture(link)
    picture.headers["Cache-Control"] = "no-store"
    return picture


# The key is after the #, so these two say nothing of the club until their script has shown it.
@router.get(_CLUB + "/join")
async def join_page(club_id: str, request: Request) -> Response:
    return render(request, "clubs/entrance.html", club_id=club_id, way="join", preview=CLUB)


@router.get(_CLUB + "/place")
async def place_page(club_id: str, request: Request) -> Response:
    return render(request, "clubs/entrance.html", club_id=club_id, way="place", preview=CLUB)
