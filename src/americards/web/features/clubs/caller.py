"""What the routes for a club share."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar
from weakref import WeakValueDictionary

from fastapi import Depends, Request

from americards.clubs.board import Boards
from americards.clubs.club import Access, Club
from americards.clubs.settling import settle
from americards.clubs.stored import Change, StoredClub, changing, find_club
from americards.core.words import N_, Say
from americards.room.room import Room
from americards.store import Database
from americards.web.http.language import say_for
from americards.web.http.limits import Rate

T = TypeVar("T")

CHANGES = Rate(600, 2, "too-many-club-changes", N_("too many changes; wait a moment"))
# In seconds of a thread's time.
COUNTING = Rate(120, 0.25, "too-much-counting", N_("too many results at once; wait a moment"))


class ClubWork:
    """What a process keeps for all its clubs."""

    def __init__(self, room: Room) -> None:
        self.boards = Boards(room)
        self._threads = asyncio.Semaphore(2)  # the others are for loading tables
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def run(self, request: Request, club_id: str, job: Callable[[], T], begun: bool) -> T:
        """Do what grows with a club's results, at the client's expense. A club's jobs take turns.

        An answer that has `begun` is never refused half way.
        """
        turn = self._turns.setdefault(club_id, asyncio.Lock())
        async with turn, self._threads:
            if not begun:
                COUNTING.spend(request, 0)
            return await COUNTING.charge_thread(request, job)


@dataclass
class ClubCaller:
    """A person's request to a club."""

    request: Request
    stored: StoredClub

    @property
    def club(self) -> Club:
        return self.stored.club

    @property
    def person(self) -> str:
        return str(self.request.scope["person"])

    @property
    def access(self) -> Access:
        return self.club.access(self.person)

    @property
    def room(self) -> Room:
        room: Room = self.request.app.state.room
        return room

    @property
    def database(self) -> Database:
        return self.room.database

    @property
    def work(self) -> ClubWork:
        work: ClubWork = self.request.app.state.clubs
        return work

    @property
    def say(self) -> Say:
        return say_for(self.request)

    async def change(self, job: Callable[[Change], T]) -> T:
        """`job` checks who may, since that can have changed while it waited."""
        CHANGES.spend(self.request)

        def changed() -> T:
            with changing(self.database, self.club.id) as change:
                answer = job(change)
            self.stored = StoredClub(change.club, change.revision)
            return answer

        return await asyncio.to_thread(changed)

    async def organise(self, job: Callable[[Club], T]) -> T:
        def checked(change: Change) -> T:
            change.club.organiser(self.person)
            return job(change.club)

        return await self.change(checked)

    async def settle(self) -> None:
        """Take in the results that are due, and read the club again."""

        def settled() -> None:
            settle(self.database, self.club.id)
            self.stored = find_club(self.database, self.club.id)

        await asyncio.to_thread(settled)

    async def count(self, job: Callable[[], T], *, begun: bool = False) -> T:
        return await self.work.run(self.request, self.club.id, job, begun)


async def _visitor(club_id: str, request: Request) -> ClubCaller:
    database = request.app.state.room.database
    return ClubCaller(request, await asyncio.to_thread(find_club, database, club_id))


TheVisitor = Annotated[ClubCaller, Depends(_visitor)]


async def _member(caller: TheVisitor) -> ClubCaller:
    caller.club.access(caller.person)
    return caller


async def _organiser(caller: TheVisitor) -> ClubCaller:
    caller.club.organiser(caller.person)
    return caller


TheMember = Annotated[ClubCaller, Depends(_member)]
TheOrganiser = Annotated[ClubCaller, Depends(_organiser)]
