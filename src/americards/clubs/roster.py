"""The roster: adding, renaming, retiring and merging places."""

from collections.abc import Sequence

from americards.clubs.club import Club, Member, short_id
from americards.clubs.duplicate import are_in_one_round
from americards.clubs.stored import Change, Logged
from americards.core.text import clean_name, name_key
from americards.core.words import N_
from americards.room.errors import RoomError
from americards.store import club_matches

MOST_MEMBERS = 1000  # former ones included


def add_members(club: Club, names: Sequence[str]) -> list[str]:
    """Gives their ids."""
    if len(club.members) + len(names) > MOST_MEMBERS:
        template = N_("a club can have {most} members, former ones included")
        raise RoomError("club-full", template, most=MOST_MEMBERS)
    taken, ids = {name_key(each.name) for each in club.roster.values()}, []
    for name in map(clean_name, names):
        if name_key(name) in taken:
            raise _name_taken(name)
        taken.add(name_key(name))
        ids.append(short_id())
        club.members[ids[-1]] = Member(name=name)
    return ids


def rename(club: Club, member_id: str, name: str) -> None:
    member, name = club.member(member_id), clean_name(name)
    others = (each for each in club.roster.values() if each is not member)
    if any(name_key(each.name) == name_key(name) for each in others):
        raise _name_taken(name)
    member.name = name


def _name_taken(name: str) -> RoomError:
    template = N_("the club has a member called {name}; add a letter to tell them apart")
    return RoomError("bad-name", template, name=name)


def retire(club: Club, member_id: str) -> None:
    """A former member is in no draw, and keeps their results."""
    club.member(member_id).active = False
    drop_offers(club, member_id)


def drop_offers(club: Club, member_id: str) -> None:
    club.place_links.pop(member_id, None)
    for access in club.people.values():
        if access.claim == member_id:
            access.claim = None


def release(club: Club, member_id: str, by: str) -> None:
    """Whoever held the place is out of the club, since theirs may be a lost phone.

    The organiser who does this `by` their own hand stays, and so does the club's only one.
    """
    drop_offers(club, member_id)
    if holder := club.holder_of(member_id):
        holder.member = None
        if holder.is_in and holder.id != by and not is_only_organiser(club, holder.id):
            holder.role = "removed"


def is_only_organiser(club: Club, access_id: str) -> bool:
    return [each.id for each in club.people.values() if each.role == "organiser"] == [access_id]


def merge(change: Change, person: str, member_id: str, into: str) -> None:
    """Two places of one person become one. Of two holders, the one who came last keeps it."""
    club = change.club
    by, gone, kept = club.organiser(person), club.member(member_id), club.member(into)
    if gone is kept:
        raise RoomError("bad-merge", N_("choose two different members"))
    places = change.connection, club.id, club.ids_of(member_id), club.ids_of(into)
    if are_in_one_round(*places):
        template = N_("{one} and {other} are in a duplicate round; merge them when it is over")
        raise RoomError("bad-merge", template, one=gone.name, other=kept.name)
    if club_matches.have_met(*places):
        template = N_("{one} and {other} have played in the same match, so they are two people")
        raise RoomError("bad-merge", template, one=gone.name, other=kept.name)
    holders = filter(None, map(club.holder_of, (member_id, into)))
    holder = max(holders, key=lambda h: (h.is_in, h.has_joined, h.since), default=None)
    if holder:
        holder.member = None
    release(club, member_id, by.id)
    release(club, into, by.id)
    if holder:
        holder.member = into
    for key in club.ids_of(member_id):
        club.members[key].merged_into = into
    kept.active |= gone.active
    change.recount()
    change.log(Logged(kind="merged", by=by.id, members=[member_id, into]))
