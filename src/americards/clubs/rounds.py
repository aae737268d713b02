"""Running an evening: drawing its rounds, and fitting in those who come late."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from americards.clubs import draw
from americards.clubs.club import Club, HouseRules
from americards.clubs.corrections import check_room_for_match
from americards.clubs.evening import (
    Evening,
    Kind,
    Round,
    Seating,
    changed_elsewhere,
    latest_evenings,
    save_evening,
)
from americards.clubs.evening_tables import EveningTables, check_kind
from americards.clubs.house_rules import checked_rules, house_rules_of, sizes_for
from americards.clubs.stored import changing
from americards.core.errors import either
from americards.core.game import Game
from americards.core.words import N_, Say
from americards.games import find_game
from americards.room.errors import RoomError
from americards.room.keys import new_id
from americards.room.room import Room
from americards.room.table.requests.dealing import SYSTEM
from americards.store import club_matches
from americards.store import clubs as queries

MOST_PRESENT = 240
MOST_ROUNDS = 20
MOST_EVENINGS = 10_000
DUPLICATE_DEALS = range(1, 101)


def new_evening(club: Club, game: Game, kind: Kind, duplicate_deals: int | None) -> Evening:
    """It is stored with its first round."""
    house = house_rules_of(club, game)
    if duplicate_deals is not None:
        house = _for_duplicate(game, house, duplicate_deals)
    return Evening(
        id=new_id(),
        club_id=club.id,
        at=time.time(),
        game=game.name,
        house=house,
        kind=kind,
        duplicate_deals=duplicate_deals,
    )


def _for_duplicate(game: Game, house: HouseRules, deals: int) -> HouseRules:
    if deals not in DUPLICATE_DEALS:
        template = N_("a duplicate round has 1 to {most} deals")
        raise RoomError("bad-evening", template, most=DUPLICATE_DEALS[-1])
    rules = {**house.rules, **game.without_redeals, "max_deals": deals}
    return checked_rules(game, rules, house.stack)


def _begun() -> RoomError:
    return RoomError("already-started", N_("the match has already started"))


@dataclass
class Organising:
    """An organiser's request. Tables open first, and go again if the evening cannot be stored."""

    room: Room
    club: Club
    person: str
    evening: Evening
    say: Say

    def __post_init__(self) -> None:
        self.club.organiser(self.person)
        self._game = find_game(self.evening.game)
        self._sizes = sizes_for(self._game, self.evening.house)
        self._tables = EveningTables(self.room, self.club, self.person, self.evening, self.say)

    def set_present(self, members: Sequence[str]) -> None:
        members = list(dict.fromkeys(members))
        if len(members) > MOST_PRESENT:
            raise RoomError("bad-evening", N_("an evening seats {most} members"), most=MOST_PRESENT)
        for member in map(self.club.member, members):
            if not member.active:
                raise RoomError("bad-evening", N_("{name} is a former member"), name=member.name)
        self.evening.present = members

    async def draw_round(self, kind: Kind | None = None) -> None:
        evening, here = self.evening, self.evening.here(self.club)
        if len(evening.rounds) >= MOST_ROUNDS:
            raise RoomError("bad-evening", N_("an evening has {most} rounds"), most=MOST_ROUNDS)
        if len(here) < 2:
            raise RoomError("too-few", N_("an evening takes at least two members"))
        evening.kind = kind or evening.kind
        seed = secrets.token_urlsafe(32) if evening.duplicate_deals else None
        tables = await self._open(here, evening.kind, seed)
        evening.rounds.append(Round(tables=tables))
        await self.save(opened=tables)

    async def remove_round(self, number: int) -> None:
        """The latest, if nothing has been played in it. The evening goes with its only round."""
        self.check_latest(number)
        tables = self.evening.rounds.pop().tables
        for table in tables:
            await self._check_not_begun(table)
        await self.save(dropped=tables)

    def check_latest(self, number: int | None) -> None:
        """A second tap, or a second organiser, must not act on a round that they have not seen."""
        if number not in (None, len(self.evening.rounds)):
            raise changed_elsewhere()

    async def switch(self, table_id: str, kind: Kind) -> None:
        """An online table becomes a pad, or a pad an online table."""
        tables = self.evening.rounds[-1].tables
        old = next((table for table in tables if table.id == table_id), None)
        if old is None or await self._tables.cancelled([old]):
            raise changed_elsewhere()
        if old.kind != kind:
            await self._check_not_begun(old)
            members = self._current(old.members)
            (_, seats), *_ = self.plan(len(members), kind)  # which might split a large table
            new = await self._tables.open(members, max(seats, len(members)), kind)
            tables[tables.index(old)] = new
            await self.save(opened=[new], dropped=[old])

    async def add_table(self, members: Sequence[str], kind: Kind | None = None) -> None:
        """For some of those who wait."""
        if self.evening.duplicate_deals:
            message = N_("a duplicate round takes no more tables; latecomers take bots' seats")
            raise RoomError("bad-evening", message)
        if waiting := await self._arrive(members):
            tables = await self._open(waiting, kind or self.evening.kind)
            self.evening.rounds[-1].tables += tables
            await self.save(opened=tables)

    async def seat_latecomers(self, members: Sequence[str]) -> None:
        """At a table of their own if they are enough, or else wherever there is room for one."""
        waiting, duplicate = await self._arrive(members), self.evening.duplicate_deals
        for table in self.evening.rounds[-1].tables if waiting else ():
            written = await self._tables.written_in(table)
            table.members += [each for each in waiting if each in written]
            waiting = [each for each in waiting if each not in written]
        if not duplicate and len(waiting) >= draw.USUAL - 1 and self._fit(len(waiting)):
            await self.add_table(waiting)
            return
        await self.save()
        for member in waiting:
            await self._fit_in(member)

    async def _fit_in(self, member: str) -> None:
        """In a bot's seat, or else at the smallest table that can take one more."""

        def order(table: Seating) -> tuple[bool, int, bool]:
            has_bot = table.kind == "table" and len(table.members) < table.seats
            return not has_bot, len(table.members), table.kind == "pad"

        for table in sorted(self.evening.rounds[-1].tables, key=order):
            if await self._tables.has_room(table, self._sizes):
                return await self._seat(table, member)
            grows = len(table.members) + 1 in self._sizes and not self.evening.duplicate_deals
            if grows and await self._tables.is_untouched(table):
                return await self._grow(table, member)
        return None

    async def _seat(self, table: Seating, member: str) -> None:
        table.members.append(member)
        await self.save()  # first, so that two organisers cannot seat one member twice
        try:
            await self._tables.seat(table, member)
        except Exception:
            table.members.remove(member)
            await self.save()
            raise

    async def _grow(self, table: Seating, member: str) -> None:
        tables, members = self.evening.rounds[-1].tables, [*self._current(table.members), member]
        larger = await self._tables.open(members, len(members), table.kind)
        tables[tables.index(table)] = larger
        await self.save(opened=[larger], dropped=[table])

    async def _arrive(self, members: Sequence[str]) -> list[str]:
        """Gives those of them who have no table."""
        self.set_present([*self.evening.here(self.club), *members])
        cancelled = await self._tables.cancelled(self.evening.rounds[-1].tables)
        return [each for each in self.evening.waiting(self.club, cancelled) if each in members]

    def _current(self, members: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self.club.current_id, members))))

    def _fit(self, people: int) -> list[int] | None:
        return draw.table_sizes(people, self._sizes)

    def plan(self, people: int, kind: Kind) -> list[tuple[int, int]]:
        """The members and the seats at each table."""
        duplicate = bool(self.evening.duplicate_deals)
        check_kind(self._game, kind, duplicate=duplicate)
        if not duplicate and (sizes := self._fit(people)):
            return [(size, size) for size in sizes]
        if kind == "pad":
            template = N_("{count} members cannot be seated at tables of {sizes}")
            sizes_text = either(map(str, self._sizes))
            raise RoomError("bad-evening", template, count=people, sizes=sizes_text)
        seats = draw.usual_size(self._sizes)
        return [(size, seats) for size in draw.spread(people, seats, 1 + duplicate)]

    async def _open(
        self, members: Sequence[str], kind: Kind, seed: str | None = None
    ) -> list[Seating]:
        sizes, seats = zip(*self.plan(len(members), kind), strict=True)
        drawn = await asyncio.to_thread(lambda: draw.draw(members, sizes, self._met(), SYSTEM))
        opened: list[Seating] = []
        try:
            for table, size in zip(drawn, seats, strict=True):
                opened.append(await self._tables.open(table, size, kind, seed))
        except Exception:
            await self._drop(opened)
            raise
        return opened

    def _met(self) -> draw.Met:
        earlier = latest_evenings(self.room.database, self.club.id, len(draw.COSTS) + 1)
        evenings = [self.evening, *(each for each in earlier if each.id != self.evening.id)]
        rounds = (each for evening in evenings for each in reversed(evening.rounds))
        return draw.meetings([self._current(t.members) for t in each.tables] for each in rounds)

    async def _check_not_begun(self, table: Seating) -> None:
        if await self._tables.has_begun(table):
            raise _begun()

    async def save(self, opened: Sequence[Seating] = (), dropped: Sequence[Seating] = ()) -> None:
        try:
            await asyncio.to_thread(self._store, opened, dropped)
        except RoomError:  # after the store's own error it may have been stored all the same
            await self._drop(opened)
            raise
        await self._drop(dropped)

    def _store(self, opened: Sequence[Seating], dropped: Sequence[Seating]) -> None:
        with changing(self.room.database, self.club.id) as change:
            change.club.organiser(self.person)
            new = self._tables.rows(opened)
            if opened:  # of which the pads have their rows, and those that they replace still do
                check_room_for_match(change.connection, self.club.id, len(new) - len(dropped))
            is_new = not self.evening.version
            if is_new and queries.count_evenings(change.connection, self.club.id) >= MOST_EVENINGS:
                template = N_("a club can keep {most} evenings")
                raise RoomError("club-full", template, most=MOST_EVENINGS)
            rows = club_matches.find(change.connection, self.club.id, [t.id for t in dropped])
            if any(row.counted for row in rows.values()):  # its table or pad may be gone
                raise _begun()
            save_evening(change, self.evening)
            club_matches.add(change.connection, new)

    async def _drop(self, tables: Sequence[Seating]) -> None:
        for table in tables:
            with suppress(RoomError):  # it is gone already
                await self._tables.drop(table)
