"""Coming into a club, and getting a place on its roster.

A place gives its results and its seat at an evening. It never makes anyone another player.
"""

import secrets
import time

from americards.clubs import roster
from americards.clubs.club import Access, Club, PlaceLink, short_id
from americards.clubs.duplicate import are_in_one_round
from americards.clubs.stored import Change, Logged
from americards.core.text import clean_name, name_key
from americards.core.words import N_
from americards.room.errors import RoomError
from americards.room.keys import hashed, new_id

PLACE_LINK_SECONDS = 24 * 3600
MOST_PEOPLE = 2000  # those who have left included


def new_access(name: str) -> Access:
    return Access(id=short_id(), name=name, role="member", since=time.time())


def check_invitation(club: Club, person: str, key: str) -> None:
    if not (club.link and secrets.compare_digest(hashed(key), hashed(club.link))):
        raise RoomError(
            "no-link", N_("this link has been withdrawn; ask an organiser for a new one")
        )
    if person in club.people and club.people[person].role == "removed":
        raise RoomError("removed", N_("an organiser has removed you from this club"))


def join(change: Change, person: str, key: str, name: str, member_id: str | None) -> None:
    """Claim a place, or without one take a new place under `name`. One's old place comes back."""
    club = change.club
    check_invitation(club, person, key)
    if club.has(person):
        return
    access = _admit(club, person, clean_name(name))
    if access.member:
        club.member(access.member).active = True
    elif member_id:
        claim(change, person, member_id)
    else:
        add_self(club, person, name)


def answer_offer(club: Club, person: str, accept: bool) -> None:
    """Whoever declines stays on the roster, as a member without a device."""
    access = club.people.get(person)
    if access and (access.is_in if accept else access.role == "declined"):
        return
    if not (access and (place := club.offer_to(person))):
        raise RoomError("not-member", N_("this club is private; ask an organiser for its link"))
    if accept:
        _admit(club, person, place.name)
    else:
        access.role = "declined"


def _admit(club: Club, person: str, name: str) -> Access:
    if person not in club.people and len(club.people) >= MOST_PEOPLE:
        raise RoomError("club-full", N_("{most} people have joined this club"), most=MOST_PEOPLE)
    access = club.people.setdefault(person, new_access(name))
    if not access.is_in:
        access.role, access.name, access.since = "member", name, time.time()
    return access


def add_self(club: Club, person: str, name: str) -> None:
    access = _without_place(club, person)
    (access.member,), access.claim = roster.add_members(club, [name]), None


def claim(change: Change, person: str, member_id: str | None) -> None:
    """Ask for a place, or with None stop asking. An organiser consents to their own."""
    access = _without_place(change.club, person)
    if member_id:
        change.club.member(member_id)
    access.claim = member_id
    if member_id and access.role == "organiser":
        _give(change, access, member_id, access.id)


def claim_own_name(club: Club, person: str, name: str) -> None:
    """An organiser who plays under the name of a place that nobody holds is that member."""
    access, member_id = club.access(person), club.by_name().get(name_key(name))
    free = member_id and not club.holder_of(member_id)
    if free and access.role == "organiser" and not access.member:
        access.member = member_id


def answer_claim(change: Change, person: str, access_id: str, member_id: str, agree: bool) -> None:
    """`member_id` is the place that the organiser saw them ask for."""
    by, access = change.club.organiser(person), person_with_id(change.club, access_id)
    if access.claim != member_id:
        if agree and access.member != member_id:
            raise RoomError("stale-version", N_("they are no longer asking for that place"))
    elif agree:
        _give(change, access, member_id, by.id)
    else:
        access.claim = None


def offer_place(club: Club, person: str, member_id: str) -> str:
    """A key that gives the place to one device. It replaces any earlier key."""
    club.member(member_id)
    key, expires = new_id(), time.time() + PLACE_LINK_SECONDS
    club.place_links[member_id] = PlaceLink(hashed(key), expires, club.organiser(person).id)
    return key


def offered_place(club: Club, key: str) -> str:
    key_hash, now = hashed(key), time.time()
    organisers = {each.id for each in club.people.values() if each.role == "organiser"}
    for member_id, link in club.place_links.items():
        if link.key_hash == key_hash and now < link.expires and link.by in organisers:
            return member_id
    raise RoomError("no-link", N_("this link has been used, or is more than a day old"))


def take_place(change: Change, person: str, key: str) -> None:
    club = change.club
    member_id = offered_place(club, key)
    if club.place_of(person) != member_id:
        if club.has(person):
            _without_place(club, person)
        access = _admit(club, person, club.member(member_id).name)
        _give(change, access, member_id, club.place_links[member_id].by)
    club.place_links.pop(member_id, None)


def _without_place(club: Club, person: str) -> Access:
    access = club.access(person)
    if access.member:
        template = N_("you are {name} in this club already; an organiser can merge two places")
        raise RoomError("has-place", template, name=club.member(access.member).name)
    return access


def _give(change: Change, access: Access, member_id: str, by: str) -> None:
    club, access.member = change.club, None  # an ex-member may hold this very place
    ids = club.ids_of(member_id)
    if are_in_one_round(change.connection, club.id, ids, ids):  # it is a way to see the deals
        change.log(Logged(kind="place-given-in-duplicate", by=by, members=[member_id]))
    elif (holder := club.holder_of(member_id)) and holder.has_joined:
        change.log(Logged(kind="place-given", by=by, members=[member_id]))
    roster.release(club, member_id, by)
    access.member, access.claim, club.member(member_id).active = member_id, None, True


def person_with_id(club: Club, access_id: str) -> Access:
    for access in club.people.values():
        if access.id == access_id and access.is_in:
            return access
    raise RoomError("no-member", N_("the club has no such member"))
