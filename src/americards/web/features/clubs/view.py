"""A club as one of its people sees it. Nobody's identity is in it."""

from typing import Literal

from starlette.responses import Response
from typing_extensions import TypedDict

from americards.clubs.club import Access, Club, Season
from americards.clubs.evening_tables import has_pads
from americards.clubs.house_rules import house_rules_of, sizes_for
from americards.clubs.seasons import end_of, find_season
from americards.core.game import Game
from americards.core.rules import Value
from americards.core.words import N_, Say
from americards.games import GAMES
from americards.web.features.clubs.caller import ClubCaller
from americards.web.http.invitations import address_for_others
from americards.web.http.routing import json_response


class ClubMember(TypedDict):
    id: str
    name: str
    active: bool
    has_device: bool
    organiser: bool


class ClubPerson(TypedDict):
    """`member` is the place that they hold, and `claim` one that they have asked for."""

    id: str
    name: str
    role: Literal["organiser", "member"]
    member: str | None
    claim: str | None


class ClubSeason(TypedDict):
    number: int
    name: str
    named: bool
    starts: float | None  # null for the first
    ends: float | None


class ClubGame(TypedDict):
    game: str
    for_chips: bool
    chosen: bool  # false until an organiser has set its house rules
    rules: dict[str, Value]
    stack: int | None
    seats: list[int]  # the sizes of table that those rules allow
    pads: bool


class ClubView(TypedDict):
    """`link` is given to organisers alone. `people` has the organisers, and for them everyone."""

    id: str
    name: str
    you: ClubPerson
    link: str | None
    members: list[ClubMember]
    people: list[ClubPerson]
    season: int
    seasons: list[ClubSeason]
    games: list[ClubGame]


def club_response(caller: ClubCaller) -> Response:
    return json_response(club_view(caller))


def club_view(caller: ClubCaller) -> ClubView:
    club, own, say = caller.club, caller.access, caller.say
    organises = own.role == "organiser"
    people = [each for each in club.people.values() if each.is_in]
    holders = {each.member: each for each in people}
    return {
        "id": club.id,
        "name": club.name,
        "you": _person(club, own, say),
        "link": invitation_link(caller) if organises else None,
        "members": [
            {
                "id": key,
                "name": member.name,
                "active": member.active,
                "has_device": key in holders,
                "organiser": key in holders and holders[key].role == "organiser",
            }
            for key, member in club.roster.items()
        ],
        "people": [_person(club, p, say) for p in people if organises or p.role == "organiser"],
        "season": find_season(club, None).number,
        "seasons": [season_view(club, season, say) for season in club.seasons],
        "games": [_game(club, game) for game in GAMES.values()],
    }


def invitation_link(caller: ClubCaller) -> str | None:
    # After the #, the key reaches no log and no link preview.
    club = caller.club
    return club.link and f"{address_for_others(caller.request)}/clubs/{club.id}/join#{club.link}"


def name_of_person(club: Club, access: Access, say: Say) -> str:
    return (
        club.members[access.member].name if access.member else access.name or say(N_("Organiser"))
    )


def _person(club: Club, access: Access, say: Say) -> ClubPerson:
    return {
        "id": access.id,
        "name": name_of_person(club, access, say),
        "role": "organiser" if access.role == "organiser" else "member",
        "member": access.member,
        "claim": access.claim,
    }


def season_view(club: Club, season: Season, say: Say) -> ClubSeason:
    place = club.seasons.index(season) + 1
    return {
        "number": season.number,
        "name": season.name or say(N_("Season {number}")).format(number=place),
        "named": bool(season.name),
        "starts": season.starts or None,
        "ends": end_of(club, season),
    }


def _game(club: Club, game: Game) -> ClubGame:
    house = house_rules_of(club, game)
    return {
        "game": game.name,
        "for_chips": game.for_chips,
        "chosen": game.name in club.house_rules,
        "rules": house.rules,
        "stack": house.stack,
        "seats": sizes_for(game, house),
        "pads": has_pads(game),
    }
