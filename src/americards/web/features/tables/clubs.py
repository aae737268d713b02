"""What the forms and pages of tables and pads are told about clubs."""

from typing_extensions import TypedDict

from americards.clubs.club import Club
from americards.clubs.draw import usual_size
from americards.clubs.evening import evening_with
from americards.clubs.house_rules import house_rules_of, sizes_for
from americards.clubs.stored import clubs_of, find_club
from americards.clubs.tables import club_if_any, place_in
from americards.core.game import Game
from americards.core.rules import Value
from americards.room.table.state import Table
from americards.store import Database


class ClubChoice(TypedDict):
    """A club that a new match can count for. `you` is the caller's name on its roster."""

    id: str
    name: str
    you: str | None
    members: list[str]
    rules: dict[str, Value]
    stack: int | None
    seats: int
    sizes: list[int]  # that its rules allow


class ClubAtTable(TypedDict):
    """`back` is for the club's own people. `names` has those that seats are kept for, by id."""

    name: str
    evening: bool
    back: str | None
    you: str | None
    your_ids: list[str]
    names: dict[str, str]


class ClubOnPad(TypedDict):
    evening: bool
    back: str
    members: list[str]  # the names on the roster


def club_choices(
    database: Database, person: str, game: Game, asked_for: str | None
) -> list[ClubChoice]:
    """A club that is asked for must be one of them."""
    if asked_for is not None:
        find_club(database, asked_for).club.access(person)
    clubs = [club for club in clubs_of(database, person) if club.has(person)]
    return [_choice(club, person, game) for club in sorted(clubs, key=lambda c: c.name.casefold())]


def _choice(club: Club, person: str, game: Game) -> ClubChoice:
    house, place = house_rules_of(club, game), place_in(club, person)
    sizes = sizes_for(game, house)
    return {
        "id": club.id,
        "name": club.name,
        "you": place.name if place else None,
        "members": _names(club),
        "rules": house.rules,
        "stack": (house.stack or game.starting_total) if game.for_chips else None,
        "seats": usual_size(sizes),
        "sizes": sizes,
    }


def _names(club: Club) -> list[str]:
    return [member.name for member in club.roster.values() if member.active]


def _way_back(club_id: str, evening_id: str | None) -> str:
    return f"/clubs/{club_id}" + (f"/evenings/{evening_id}" if evening_id else "")


def club_on_pad(database: Database, club_id: str | None, pad_id: str) -> ClubOnPad | None:
    """For one of the club's own people."""
    if not (club := club_if_any(database, club_id)):
        return None
    evening = evening_with(database, club.id, pad_id)
    back = _way_back(club.id, evening.id if evening else None)
    return {"evening": bool(evening), "back": back, "members": _names(club)}


def club_at_table(database: Database, table: Table, person: str) -> ClubAtTable | None:
    if not (club := club_if_any(database, table.settings.club)):
        return None
    place, evening = place_in(club, person), table.settings.evening
    kept = {key: club.current_id(key) for key in table.reserved.values()}
    return {
        "name": club.name,
        "evening": bool(evening),
        "back": _way_back(club.id, evening) if club.has(person) else None,
        "you": place.name if place else None,
        "your_ids": place.ids if place else [],
        "names": {key: club.members[now].name for key, now in kept.items() if now},
    }
