"""A club as one document: its roster, who may come in, its seasons and its house rules."""

from __future__ import annotations

import secrets
from typing import Literal, NamedTuple

from pydantic import BaseModel

from americards.core.rules import Value
from americards.core.text import name_key
from americards.core.words import N_
from americards.room.errors import RoomError

# The last two played in the group that the club was made of, and have never been in the club.
Role = Literal["organiser", "member", "left", "removed", "invited", "declined"]


def short_id() -> str:
    """For what is named only within a club. It is no secret."""
    return secrets.token_urlsafe(9)


class Member(BaseModel):
    """A place on the roster. Results belong to it, whoever holds it."""

    name: str
    active: bool = True
    merged_into: str | None = None


class Access(BaseModel):
    """A player who is or has been in the club, or is invited. An organiser needs no place."""

    id: str
    name: str
    role: Role
    since: float
    member: str | None = None
    claim: str | None = None  # the place that they have asked for

    @property
    def is_in(self) -> bool:
        return self.role in ("organiser", "member")

    @property
    def has_joined(self) -> bool:
        """They may have gone since."""
        return self.role not in ("invited", "declined")


class Season(BaseModel):
    number: int  # its id
    name: str = ""
    starts: float = 0


class HouseRules(BaseModel):
    rules: dict[str, Value]
    stack: int | None = None


class PlaceLink(NamedTuple):
    key_hash: str
    expires: float
    by: str  # it works only while they are an organiser


class Recount(NamedTuple):
    """At this revision results changed, of which none ended before `since`."""

    revision: int
    since: float


class Club(BaseModel):
    id: str
    name: str
    link: str | None = None  # the key in the invitation
    members: dict[str, Member] = {}
    people: dict[str, Access] = {}  # by identity
    seasons: list[Season] = [Season(number=1)]  # the oldest first
    house_rules: dict[str, HouseRules] = {}  # by game
    place_links: dict[str, PlaceLink] = {}  # by member
    recounts: list[Recount] = []  # the oldest first

    def access(self, person: str) -> Access:
        access = self.people.get(person)
        if not (access and access.is_in):
            raise RoomError("not-member", N_("this club is private; ask an organiser for its link"))
        return access

    def organiser(self, person: str) -> Access:
        access = self.access(person)
        if access.role != "organiser":
            raise RoomError("not-organiser", N_("only an organiser of the club can do that"))
        return access

    def has(self, person: str) -> bool:
        return person in self.people and self.people[person].is_in

    def has_had(self, person: str) -> bool:
        return person in self.people and self.people[person].has_joined

    def offer_to(self, person: str) -> Member | None:
        """The place that they are invited to. Nobody is invited to a club that has no organiser."""
        access = self.people.get(person)
        if not (access and access.role == "invited" and access.member):
            return None
        member, is_run = self.members[access.member], any(p.is_in for p in self.people.values())
        return member if member.active and is_run else None

    def place_of(self, person: str) -> str | None:
        return self.people[person].member if self.has(person) else None

    def holder_of(self, member_id: str) -> Access | None:
        """They may have left."""
        return next((each for each in self.people.values() if each.member == member_id), None)

    def member(self, member_id: str) -> Member:
        member = self.members.get(member_id)
        if member is None or member.merged_into:
            raise RoomError("no-member", N_("the club has no such member"))
        return member

    def current_id(self, key: str) -> str | None:
        """The place that results under this key now belong to. None for a guest or a bot."""
        member = self.members.get(key)
        return (member.merged_into or key) if member else None

    def ids_of(self, member_id: str | None) -> list[str]:
        """A place's id, and those of the places that were merged into it."""
        return [key for key in self.members if member_id and self.current_id(key) == member_id]

    @property
    def roster(self) -> dict[str, Member]:
        """Former members too."""
        return {key: each for key, each in self.members.items() if not each.merged_into}

    def by_name(self) -> dict[str, str]:
        """Members' ids by the key of their name. A merged place's name still finds its member."""
        merged = {name_key(m.name): m.merged_into for m in self.members.values() if m.merged_into}
        return merged | {name_key(member.name): key for key, member in self.roster.items()}
