"""Opening and finding clubs, and their names, house rules and seasons."""

import asyncio
import time

from fastapi import Request
from pydantic import Field
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.clubs import founding, leaving, seasons
from americards.clubs.club import Club
from americards.clubs.evening import LASTS, Kind, latest_evenings
from americards.clubs.house_rules import checked_rules
from americards.clubs.stored import clubs_of, find_club
from americards.core.text import clean_name
from americards.core.words import N_
from americards.games import find_game
from americards.players import name_of
from americards.room.errors import RoomError
from americards.store import Database, club_matches
from americards.web.features.clubs.caller import ClubCaller, TheMember, TheOrganiser
from americards.web.features.clubs.view import ClubView, club_response
from americards.web.features.history.routes import find_group
from americards.web.http.identity import Person
from americards.web.http.limits import HOUR, Rate
from americards.web.http.routing import Body, TheRoom, WithId, api_router, json_response

NEW_CLUBS = Rate(30, 30 / HOUR, "too-many-new-clubs", N_("too many new clubs; wait a little"))

router = api_router()


class ClubName(Body):
    name: str


class NewClub(ClubName):
    members: list[str] = Field([], description="The names on its roster.")


class ClubRules(Body):
    game: str
    rules: dict[str, object] = Field({}, description="What differs from the defaults.")
    stack: int | None = None


class SeasonTerms(Body):
    name: str = Field("", description="Without one it goes by its number.")
    starts: float | None = Field(None, description="In seconds since 1970.")


class OwnSeat(TypedDict):
    """An unfinished table of the latest evening, where the caller has been drawn."""

    evening: str
    number: int
    kind: Kind
    id: str


class ListedClub(TypedDict):
    """With an `offer`, the name of a place, the caller is invited and not yet in the club."""

    id: str
    name: str
    organiser: bool
    members: int
    claims: int  # that wait for this organiser
    seat: OwnSeat | None
    offer: str | None


async def _opened(request: Request, database: Database, club: Club) -> Response:
    return club_response(ClubCaller(request, await asyncio.to_thread(find_club, database, club.id)))


@router.post("/clubs", response_model=ClubView)
async def open_club(body: NewClub, request: Request, room: TheRoom, person: Person) -> Response:
    """Open a club. The caller is its organiser."""
    NEW_CLUBS.spend(request)
    own_name = await asyncio.to_thread(name_of, room.database, person)
    founder = room.database, person, own_name
    club = await asyncio.to_thread(founding.open_club, *founder, body.name, body.members)
    return await _opened(request, room.database, club)


@router.post("/history/groups/{match_id}/club", response_model=ClubView)
async def make_group_a_club(
    match_id: str, body: ClubName, request: Request, room: TheRoom, person: Person
) -> Response:
    """Open a club with a group's players and finished matches. Asked again, it is the same club."""
    NEW_CLUBS.spend(request)
    club: Club | None
    try:
        group = await find_group(request, person, match_id)
        founder = room.database, person, await asyncio.to_thread(name_of, room.database, person)
        club = await asyncio.to_thread(founding.club_of_group, *founder, body.name, group)
    except RoomError:  # a club is no group, and another tap can make it one at any moment
        club = await asyncio.to_thread(founding.club_that_has, room.database, person, match_id)
        if not (club and club.has(person)):
            raise
    return await _opened(request, room.database, club)


@router.get("/clubs", response_model=list[ListedClub])
async def your_clubs(room: TheRoom, person: Person) -> Response:
    """The clubs that the caller is in or invited to, by name."""
    return json_response(await asyncio.to_thread(listed_clubs, room.database, person))


def listed_clubs(database: Database, person: str) -> list[ListedClub]:
    clubs = [c for c in clubs_of(database, person) if c.has(person) or c.offer_to(person)]
    clubs.sort(key=lambda club: club.name.casefold())
    return [_listed(database, club, person) for club in clubs]


def _listed(database: Database, club: Club, person: str) -> ListedClub:
    organises = club.people[person].role == "organiser"
    offer = club.offer_to(person)
    return {
        "id": club.id,
        "name": club.name,
        "organiser": organises,
        "members": sum(member.active for member in club.roster.values()),
        "claims": organises * sum(bool(each.claim) for each in club.people.values()),
        "seat": _own_seat(database, club, person),
        "offer": offer.name if offer else None,
    }


def _own_seat(database: Database, club: Club, person: str) -> OwnSeat | None:
    own = set(club.ids_of(club.place_of(person)))
    for evening in latest_evenings(database, club.id, 3) if own else ():
        for number, table in enumerate(evening.rounds[-1].tables, 1):
            if time.time() < evening.at + LASTS and not own.isdisjoint(table.members):
                with database.transaction() as connection:
                    row = club_matches.find_one(connection, club.id, table.id)
                if row and not row.counted:
                    return {
                        "evening": evening.id,
                        "number": number,
                        "kind": table.kind,
                        "id": table.id,
                    }
    return None


@router.get("/clubs/{club_id}", response_model=ClubView)
async def read_club(caller: TheMember) -> Response:
    return club_response(caller)


@router.post("/clubs/{club_id}", response_model=ClubView)
async def rename_club(body: ClubName, caller: TheOrganiser) -> Response:
    await caller.organise(lambda club: setattr(club, "name", clean_name(body.name)))
    return club_response(caller)


@router.post("/clubs/{club_id}/remove", response_model=WithId)
async def delete_club(caller: TheOrganiser) -> Response:
    """Delete the club and its results, once everyone else has left it."""
    await caller.change(lambda change: leaving.dissolve(change, caller.person))
    return json_response(WithId(id=caller.club.id))


@router.post("/clubs/{club_id}/rules", response_model=ClubView)
async def set_house_rules(body: ClubRules, caller: TheOrganiser) -> Response:
    """For the evenings from now on, and for tables and pads that give no rules of their own."""
    game = find_game(body.game)
    house = checked_rules(game, body.rules, body.stack)
    await caller.organise(lambda club: club.house_rules.update({game.name: house}))
    return club_response(caller)


@router.post("/clubs/{club_id}/seasons", response_model=ClubView)
async def start_season(body: SeasonTerms, caller: TheOrganiser) -> Response:
    """Start a season, by default now. The one before ends then."""
    terms = body.name, body.starts
    await caller.change(lambda change: seasons.start_season(change, caller.person, *terms))
    return club_response(caller)


@router.post("/clubs/{club_id}/seasons/{number}", response_model=ClubView)
async def change_season(number: int, body: SeasonTerms, caller: TheOrganiser) -> Response:
    terms = number, body.name, body.starts
    await caller.change(lambda change: seasons.change_season(change, caller.person, *terms))
    return club_response(caller)


@router.post("/clubs/{club_id}/seasons/{number}/remove", response_model=ClubView)
async def remove_season(number: int, caller: TheOrganiser) -> Response:
    """Its matches go to the season before."""
    await caller.change(lambda change: seasons.remove_season(change, caller.person, number))
    return club_response(caller)
