"""Opening a club, from a list of names or from a group in a player's history."""

from collections.abc import Sequence

from americards.clubs import results, roster
from americards.clubs.club import Club
from americards.clubs.joining import answer_offer, claim_own_name, new_access
from americards.clubs.stored import changing, clubs_of, find_club, founding
from americards.core.text import clean_name
from americards.core.words import N_
from americards.history.groups import Group
from americards.history.matches import PastMatch
from americards.history.standings import standings
from americards.room.errors import RoomError
from americards.room.keys import hashed, is_forgotten, new_id
from americards.store import Database, StoreError, club_matches
from americards.store.club_matches import MatchRow

MOST_BROUGHT = 2000  # of a group's matches


def _new_club(club_id: str, name: str, person: str, own_name: str | None) -> Club:
    club = Club(id=club_id, name=clean_name(name), link=new_id())
    club.people[person] = new_access(own_name or "")
    club.people[person].role = "organiser"
    return club


def open_club(
    database: Database, person: str, own_name: str | None, name: str, members: Sequence[str]
) -> Club:
    club = _new_club(new_id(), name, person, own_name)
    roster.add_members(club, members)
    claim_own_name(club, person, own_name or "")
    with founding(database, club):
        return club


def brought_id(match_id: str) -> str:
    """For a match from before the club. A table's own id would let every member in to its chat."""
    return hashed(match_id)[:24]


def _id_for(founder: str, group_id: str) -> str:
    return hashed(f"{founder} {group_id}")[:24]


def _own_id(person: str, group_id: str) -> str:
    """For a regular who is not in the club that the others have made."""
    return _id_for(f"only {person}", group_id)


def club_that_has(database: Database, person: str, match_id: str) -> Club | None:
    """The club, if any, that was made of this match's group, and that they are in or invited to."""
    clubs = sorted(clubs_of(database, person), key=lambda club: not club.has(person))
    for club in (each for each in clubs if each.has(person) or each.offer_to(person)):
        with database.transaction() as connection:
            is_brought = club_matches.find_one(connection, club.id, brought_id(match_id))
        # An unfinished match may name a group, and is not brought.
        ids = _own_id(person, match_id), *(_id_for(each, match_id) for each in club.people)
        if is_brought or club.id in ids:
            return club
    return None


def enter(database: Database, club: Club, person: str) -> Club:
    """Whoever asks for a club of their group accepts their place in the one that it has."""
    if not club.has(person):
        with changing(database, club.id) as change:
            answer_offer(change.club, person, accept=True)
    return club


def club_of_group(
    database: Database, person: str, own_name: str | None, name: str, group: Group
) -> Club:
    """Everyone gets a place, and the regulars at tables are invited to theirs.

    Twice gives the same club.
    """
    theirs = {club.id for club in clubs_of(database, person)}
    if made := club_that_has(database, person, group.id):
        return enter(database, made, person)
    matches = [match for match in group.matches if match.over]
    if len(matches) > MOST_BROUGHT:
        raise RoomError("club-full", N_("a group can bring {most} matches"), most=MOST_BROUGHT)
    regulars = [each for each in group.regulars if not is_forgotten(each)]
    founder = min(regulars) if person in regulars else person  # the same, whichever of them taps
    shared = _id_for(founder, group.id)
    club_id = _own_id(person, group.id) if shared in theirs else shared
    club = _new_club(club_id, name, person, own_name)
    everyone = [each for each in standings(group.matches) if not each.bot]
    ids = roster.add_members(club, [each.name for each in everyone])
    places = {each.key: member for each, member in zip(everyone, ids, strict=True)}
    for each in everyone if group.matches[0].kind == "table" else ():
        member, is_regular = places[each.key], each.key in group.regulars or each.key == person
        club.members[member].active = is_regular and not is_forgotten(each.key)
        if not is_forgotten(each.key):  # a guest too, or their place could not be forgotten
            access = club.people.setdefault(each.key, new_access(each.name))
            access.member, access.role = member, access.role if each.key == person else "invited"
    own = (each.key for match in group.matches for each in match.players if each.own)
    club.people[person].member = places.get(next(own, person))
    claim_own_name(club, person, own_name or "")
    rows = [_brought(club, places, match) for match in matches]
    players = [pair for row in rows for pair in results.players_in(row)]
    try:
        with founding(database, club) as change:
            club_matches.add(change.connection, rows)
            club_matches.add_players(change.connection, club.id, players)
    except StoreError as error:
        if error.code != "conflict":
            raise
        return enter(database, find_club(database, club.id).club, person)
    return club


def _brought(club: Club, places: dict[str, str], match: PastMatch) -> MatchRow:
    players = [p._replace(key=places.get(p.key, p.key), own=False) for p in match.players]
    match = match._replace(id=brought_id(match.id), kind="added", players=players)
    row = MatchRow(club.id, match.id, match.kind, match.game, match.at)
    return row._replace(counted=1, ended=match.at, result=results.written(club, match))
