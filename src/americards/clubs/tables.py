"""What a club has to say about its tables and pads: who may open, sit at and write on them."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from americards.clubs.club import Club, HouseRules
from americards.clubs.corrections import check_room_for_match
from americards.clubs.joining import claim_own_name
from americards.clubs.secrecy import admit_sitter, needs_leave_to_watch
from americards.clubs.settling import matched_names
from americards.clubs.stored import changing, find_club, locked
from americards.core.text import name_key
from americards.room.errors import RoomError
from americards.room.table.events import Event, Opened, Seated
from americards.room.table.requests import joining, reserved
from americards.room.table.state import Table
from americards.scorepad import StoredPad, find_pad
from americards.scorepad.access import Reader
from americards.scorepad.keeper import Keeper
from americards.store import Database, club_matches
from americards.store.club_matches import MatchRow

PadUse = Literal["write", "delete", "again"]


class Place(NamedTuple):
    name: str
    ids: list[str]  # its own, and those that were merged into it
    id: str


def club_if_any(database: Database, club_id: str | None) -> Club | None:
    """A table or a pad outlives a club that is deleted."""
    try:
        return find_club(database, club_id).club if club_id else None
    except RoomError:
        return None


def pad_reader(database: Database, person: str, link: str | None) -> Reader:
    """A club's people need no live link to its pads."""

    @cache
    def is_in_club(club_id: str) -> bool:
        return bool((club := club_if_any(database, club_id)) and club.has(person))

    return Reader(database, person, link, is_in_club)


def place_in(club: Club | None, person: str) -> Place | None:
    member = club and club.place_of(person)
    return Place(club.member(member).name, club.ids_of(member), member) if club and member else None


def expected(
    database: Database, person: str, table_id: str, events: Sequence[Event]
) -> Sequence[Event]:
    """Enter a club's table before it opens, so that no crash can leave it out of the results.

    Gives the events with the place of everyone who sits. An outsider's rematch is no club's.
    """
    opened = events[0]
    if not (isinstance(opened, Opened) and opened.club):
        return events
    if not ((club := club_if_any(database, opened.club)) and club.has(person)):
        return [replace(opened, club=None), *events[1:]]
    with changing(database, opened.club) as change:
        club = change.club
        club.access(person)
        check_room_for_match(change.connection, club.id)
        row = MatchRow(club.id, table_id, "table", opened.game, time.time(), due=0)
        club_matches.add(change.connection, [row])
        for each in events:
            if isinstance(each, Seated) and each.person == person:
                claim_own_name(club, person, each.name)
    return [
        replace(each, member=club.place_of(each.person or "")) if isinstance(each, Seated) else each
        for each in events
    ]


def sitting(
    database: Database, table: Table, person: str, name: str, seat: int | Literal["any"] | None
) -> Callable[[Table], list[Event]]:
    """The request for a seat. One that is kept for their place has their name on the roster."""
    place = place_in(club_if_any(database, table.settings.club), person)
    if needs_leave_to_watch(table, person):
        seat_kept = place and reserved.seat_kept_for(table, place.ids) is not None
        admit_sitter(database, table, person, place.id if place and seat_kept else None)

    def request(now: Table) -> list[Event]:
        if place and reserved.seat_kept_for(now, place.ids) is not None:
            return reserved.sit(now, person, place.name, place.ids)
        return joining.sit(now, person, name, seat, place and place.id)

    return request


def house_terms(database: Database, club_id: str, person: str, game: str) -> HouseRules | None:
    """What the club has chosen for a game, for one of its people who is to open a match."""
    club = find_club(database, club_id).club
    club.access(person)
    return club.house_rules.get(game)


def admit_pad(person: str, connection: Connection, club_id: str) -> None:
    """In the transaction that stores a club's new pad."""
    locked(connection, club_id).club.access(person)
    check_room_for_match(connection, club_id)


def check_may_write(database: Database, pad_id: str, person: str, use: PadUse) -> None:
    """On a club's pad, a guest who was handed the pen may finish the match, and no more."""
    stored = find_pad(database, pad_id)
    club = club_if_any(database, stored.club) if stored.keeper == person else None
    if club and (use != "write" or club.has_had(person) or stored.pad.winners):
        club.access(person)


def row_of(database: Database, club_id: str, match_id: str) -> MatchRow | None:
    with database.transaction() as connection:
        return club_matches.find_one(connection, club_id, match_id)


def members_on(club: Club, row: MatchRow | None, stored: StoredPad) -> list[str | None]:
    """By seat. None for a guest."""
    keys = list(map(name_key, stored.pad.names))
    known = matched_names(club, row, keys)
    return [club.current_id(known.get(key, "")) for key in keys]


def was_ended(row: MatchRow | None, stored: StoredPad) -> bool:
    """Whether an organiser has counted a pad that nobody has won."""
    return bool(row and row.corrected and not stored.pad.winners)


def is_shut_out(club: Club, person: str) -> bool:
    """As a lost phone is, once its place has been given to another."""
    return club.has_had(person) and not club.has(person)


def may_take_pen(club: Club, stored: StoredPad, members: Sequence[str | None], person: str) -> bool:
    """An organiser at any time, and a member on the pad until it is begun or if it is stranded."""
    if not club.has(person):
        return False
    access = club.people[person]
    plays = access.member is not None and access.member in members
    is_stranded = is_shut_out(club, stored.keeper) and not stored.pad.winners
    return access.role == "organiser" or (plays and (not stored.begun or is_stranded))


def take_pen(database: Database, club: Club, pad_id: str, person: str) -> None:
    stored = find_pad(database, pad_id)
    if stored.keeper != person:
        members = members_on(club, row_of(database, club.id, pad_id), stored)
        if not may_take_pen(club, stored, members, person):
            club.organiser(person)
        Keeper(database, pad_id, person).seize()
