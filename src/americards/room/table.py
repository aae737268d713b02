"""A table as its events leave it. Pure: the same events always give the same table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Any, Literal, NamedTuple

from americards.core.dealt import Dealt
from americards.core.match import Match, new_match
from americards.core.seats import with_seat
from americards.games import find_game
from americards.records import Record
from americards.room.events import CardsDealt, Event, Moved, Opened, Seated


class Player(NamedTuple):
    name: str
    person: str | None  # None for a bot


class Table(NamedTuple):
    id: str
    version: int  # how many events it has had
    match: Match[Any, Any]
    levels: tuple[str, ...]
    players: tuple[Player | None, ...]

    @classmethod
    def replay(cls, table_id: str, events: Sequence[Event]) -> Table:
        opened, *rest = events
        if not isinstance(opened, Opened):
            raise ValueError("a table's first event must open it")
        game, seats = find_game(opened.game), len(opened.start)
        match = new_match(game, seats, game.rules.parse(opened.rules), start=opened.start)
        table = cls(table_id, 1, match, tuple(opened.levels), (None,) * seats)
        return reduce(cls.after, rest, table)

    def after(self, event: Event) -> Table:
        match, players = self.match, self.players
        match event:
            case Moved(seat, move):
                match = match.apply(move, seat)
            case CardsDealt(hands, kitty):
                match = match.deal(Dealt.parse(hands, kitty))
            case Seated(seat, name, person):
                players = with_seat(players, seat, Player(name, person))
            case Opened():
                raise ValueError("a table opens only once")
        return Table(self.id, self.version + 1, match, self.levels, players)

    @property
    def status(self) -> Literal["waiting", "playing", "over"]:
        if self.match.latest is None:
            return "waiting"
        return "over" if self.match.winners else "playing"

    @property
    def host(self) -> int:
        return 0

    def seat_of(self, person: str) -> int | None:
        for seat, player in enumerate(self.players):
            if player and player.person == person:
                return seat
        return None

    def is_bot(self, seat: int) -> bool:
        player = self.players[seat]
        return player is not None and player.person is None

    def record(self, seat: int | None) -> Record:
        """The finished deals, with the cards that this seat or a spectator may know."""
        names = tuple(player.name if player else "Empty" for player in self.players)
        return Record(names, self.match).for_seat(seat)
