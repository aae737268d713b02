"""Going from a club: by choice, by an organiser's decision, or to be forgotten."""

import json

from americards.clubs import roster
from americards.clubs.club import Access, Club
from americards.clubs.joining import person_with_id
from americards.clubs.results import rewrite_players
from americards.clubs.settling import pad_members, settle_unless_deleted
from americards.clubs.stored import (
    Change,
    changing,
    clubs_of,
    find_club,
    unless_damaged,
    unless_deleted,
)
from americards.core.text import distinct_name, name_key
from americards.core.words import N_
from americards.history.matches import PastPlayer
from americards.room.errors import RoomError
from americards.room.keys import new_id
from americards.scorepad import find_pad
from americards.scorepad.keeper import Keeper
from americards.store import Database, club_matches
from americards.store import clubs as queries
from americards.store.club_matches import MatchRow, Selection


def set_organiser(club: Club, access_id: str, on: bool) -> None:
    access = person_with_id(club, access_id)
    if not on:
        _check_not_needed(club, access)
    access.role = "organiser" if on else "member"


def leave(club: Club, person: str) -> None:
    _go(club, club.access(person)).role = "left"


def remove(club: Club, person: str, access_id: str) -> None:
    """They know the invitation, and could come back as somebody new, so it is replaced."""
    if club.organiser(person).id == access_id:
        raise RoomError("bad-person", N_("you can leave the club, but not remove yourself"))
    _go(club, person_with_id(club, access_id)).role = "removed"
    club.link = club.link and new_id()


def set_active(club: Club, person: str, member_id: str, active: bool) -> None:
    holder = club.holder_of(member_id)
    if active:
        club.member(member_id).active = True
        if holder and holder.role == "removed":
            holder.role = "left"  # and may join again
    elif holder and holder.role == "member":
        remove(club, person, holder.id)
    else:
        roster.retire(club, member_id)


def _go(club: Club, access: Access) -> Access:
    _check_not_needed(club, access)
    access.claim = None
    if access.member:
        roster.retire(club, access.member)
    return access


def _check_not_needed(club: Club, access: Access) -> None:
    if roster.is_only_organiser(club, access.id):
        raise RoomError("last-organiser", N_("make somebody else an organiser first"))


def dissolve(change: Change, person: str) -> None:
    club = change.club
    club.organiser(person)
    if sum(each.is_in for each in club.people.values()) > 1:
        raise RoomError("club-in-use", N_("a club can be deleted only when the others have left"))
    queries.remove(change.connection, club.id)


def forget(database: Database, person: str, name: str) -> None:
    """Their places and results stay, under `name`. It is safe to repeat."""
    own = {club.id for club in clubs_of(database, person)}
    for club_id in own:
        settle_unless_deleted(database, club_id)
    with database.transaction() as connection:
        as_guest = set(club_matches.clubs_with_player(connection, person))
    for club_id in own:
        with unless_deleted():
            _rename_on_pads(database, club_id, person, name)
    for club_id in own | as_guest:
        with unless_deleted(), unless_damaged(), changing(database, club_id) as change:
            _forget_guest(change, person, name)
            _forget_member(change.club, person, name)


def _rename_on_pads(database: Database, club_id: str, person: str, name: str) -> None:
    club = find_club(database, club_id).club
    ids = club.ids_of(club.people[person].member if person in club.people else None)
    with database.transaction() as connection:
        rows = club_matches.latest(connection, Selection(club_id, players=ids, left_out=None))
        rows += club_matches.unfinished(connection, club_id, None)
    for row in rows:
        keys = {key for key, member in pad_members(row).items() if member in ids}
        with unless_damaged():
            while keys and not _rename_on_pad(database, row, keys, name):
                pass


def _rename_on_pad(database: Database, row: MatchRow, keys: set[str], name: str) -> bool:
    """False if its keeper wrote first. The new name is the member's before it is on the pad."""
    try:
        stored = find_pad(database, row.match_id)
        names, members = list(stored.pad.names), pad_members(row)
        for seat, old in enumerate(stored.pad.names):
            if name_key(old) in keys:
                names[seat] = distinct_name(name, names[:seat] + names[seat + 1 :])
                members[name_key(names[seat])] = members[name_key(old)]
        with database.transaction() as connection:
            club_matches.keep_members(connection, row, json.dumps(members))
        keeper = Keeper(database, stored.id, stored.keeper)
        keeper.write(stored.version, name, lambda pad: pad.renamed(names))
    except RoomError as error:
        return error.code not in ("stale-version", "not-keeper")
    settle_unless_deleted(database, row.club_id)  # which drops the old name
    return True


def _forget_guest(change: Change, person: str, name: str) -> None:
    stranger = new_id()

    def forgotten(player: PastPlayer) -> PastPlayer:
        return player._replace(key=stranger, name=name) if player.key == person else player

    chosen = Selection(change.club.id, players=[person], left_out=None)
    for row in club_matches.latest(change.connection, chosen):
        rewrite_players(change, row, forgotten)


def _forget_member(club: Club, person: str, name: str) -> None:
    access = club.people.pop(person, None)
    if access is None:
        return
    if access.member:
        roster.retire(club, access.member)
        name = distinct_name(name, (each.name for each in club.members.values()))
        for key in club.ids_of(access.member):
            club.members[key].name = name
    staying = [each for each in club.people.values() if each.is_in]
    if not staying:
        club.link = None  # whoever came would have no organiser
    elif all(each.role != "organiser" for each in staying):
        min(staying, key=lambda each: (not each.member, each.since)).role = "organiser"
