"""A table as its events leave it, and what can be asked of it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from americards.core.match import Match
from americards.core.seats import clockwise
from americards.core.text import told_apart
from americards.records import Record
from americards.room.table.events import Opened, StandIn

Cause = Literal["deal", "move", "claim", "undo", "close"]
EMPTY_SEAT = "–"


class Player(NamedTuple):
    name: str
    person: str | None  # None for a bot
    stand_in: StandIn | None = None
    sitting_out: bool = False
    topping_up: bool = False
    member: str | None = None

    @property
    def key(self) -> str:
        """The same for as long as it is the same player."""
        return self.person or self.name


Seats = tuple[Player | None, ...]


class Undo(NamedTuple):
    """The last move that a person made, while it can still be taken back."""

    seat: int
    before: Match
    agreed: frozenset[int] = frozenset()  # empty until they ask


class LevelChange(NamedTuple):
    """A seat's bot changed after so many moves of the deal with this number."""

    deal: int
    moves: int
    seat: int
    level: str | None


class LogLine(NamedTuple):
    """Something said, or something that happened."""

    number: int
    kind: str
    name: str
    text: str


class Table(NamedTuple):
    id: str
    settings: Opened
    match: Match
    levels: tuple[str | None, ...]
    players: Seats
    version: int = 1  # how many events it has had
    step: int = 0  # how many of them changed the position
    moved_at: int = 1  # the version of the last one that did
    cause: Cause | None = None
    host: int | None = None
    # Cards belong to whoever they were dealt to, and not to the next person in that seat.
    dealt_to: tuple[Seats, ...] = ()
    level_changes: tuple[LevelChange, ...] = ()
    bought: Mapping[str, int] = {}
    cashed_out: Mapping[str, int] = {}  # what each player last left with, by their key
    former_seats: Mapping[str, int] = {}  # where each person who has left was last dealt in
    reserved: Mapping[int, str] = {}  # the member that each seat is kept for
    barred: frozenset[str] = frozenset()
    undo: Undo | None = None
    log: tuple[LogLine, ...] = ()
    paused: bool = False
    closing: bool = False  # no deal follows this one
    rematch: str | None = None
    hints: bool = False
    had_hints: bool = False  # whether they were allowed at any time after the first deal began
    hinted: tuple[int, ...] = ()  # the seat of each hint taken in this deal
    hinted_at: int | None = None  # the step of the last

    @property
    def status(self) -> Literal["waiting", "playing", "over"]:
        deal = self.match.latest
        if deal is None:
            return "waiting"
        is_over = deal.turn is None and (self.closing or self.match.winners or self._daily_is_done)
        return "over" if is_over else "playing"

    @property
    def _daily_is_done(self) -> bool:
        daily, match = self.settings.daily, self.match
        if daily is None:
            return False
        is_broke = match.game.for_chips and not any(match.totals[seat] for seat in self.people())
        return is_broke or len(self.dealt_to) == len(daily["cards"])

    @property
    def holders(self) -> Seats:
        """Who holds each seat's cards and chips. A newcomer gets them at the next deal."""
        return self.dealt_to[-1] if self.dealt_to else self.players

    def people(self, first: int = 0) -> dict[int, str]:
        """The identity in each seat where a person sits, clockwise from `first`."""
        seated = ((seat, self.players[seat]) for seat in clockwise(first, len(self.players)))
        return {seat: player.person for seat, player in seated if player and player.person}

    def seat_of(self, person: str) -> int | None:
        return _seat_in(self.players, person)

    def hand_of(self, person: str) -> int | None:
        """The seat whose cards this person sees in the latest deal."""
        return _seat_in(self.holders, person)

    def hands_of(self, person: str) -> list[int | None]:
        """Likewise for every deal."""
        return [_seat_in(seats, person) for seats in self.dealt_to]

    def player_with_cards(self, seat: int) -> Player | None:
        """Who sits here, if they are also who this deal's cards were dealt to."""
        player, holder = self.players[seat], self.holders[seat]
        return player if player and holder and player.key == holder.key else None

    def chips_of(self, player: Player) -> int:
        """In a home game, after the last finished deal. They follow a player who comes back."""
        for seat, holder in enumerate(self.holders if self.dealt_to else ()):
            if holder and holder.key == player.key:
                return self.match.totals[seat]
        return self.cashed_out.get(player.key, 0)

    def known_as(self) -> dict[str, str]:
        """One name for each key that has been dealt in: their latest, and unlike the others'.

        The devices of one member of a club share a name, unless they have met in a deal.
        """
        dealt = [each for seats in self.dealt_to for each in seats if each]
        who = {each.key: each.member or each.key for each in dealt}
        in_deals = ([who[each.key] for each in seats if each] for seats in self.dealt_to)
        if any(len(set(ones)) < len(ones) for ones in in_deals):
            who = {key: key for key in who}
        names = {who[each.key]: each.name for each in dealt}
        apart = dict(zip(names, told_apart(names.values()), strict=True))
        return {key: apart[one] for key, one in who.items()}

    def attends(self, seat: int) -> bool:
        """Whether a person plays this seat's cards, or has asked to have the deal over with."""
        player = self.player_with_cards(seat)
        return bool(player and player.person and player.stand_in in (None, "deal"))

    def mover(self, seat: int) -> Literal["person", "bot", "passive"]:
        """Who makes this seat's moves. Nobody bets the chips of a person who has gone."""
        player, holder = self.player_with_cards(seat), self.holders[seat]
        if holder is None or holder.person is None:
            return "bot"
        if player and player.stand_in != "absent":
            return "bot" if player.stand_in else "person"
        return "passive" if self.match.game.passive_move else "bot"

    def level_at(self, deal: int, move: int, seat: int) -> str | None:
        """The level of the seat's own bot, if that made a deal's move. Moves count from 0."""
        holder, practice = self.dealt_to[deal - 1][seat], self.settings.practice
        if (holder and holder.person) or (practice and move + 1 < practice["move"]):
            return None
        for change in reversed(self.level_changes):
            if change.seat == seat and (change.deal, change.moves) <= (deal, move):
                return change.level
        return self.settings.levels[seat]

    def record(self, person: str) -> Record:
        """The finished deals, with the cards that this person may know."""
        known = self.known_as()
        names = [
            tuple(known.get(each.key, each.name) if each else EMPTY_SEAT for each in seats)
            for seats in self.dealt_to or [self.players]
        ]
        renamed = {at + 1: names[at] for at in range(1, len(names)) if names[at] != names[at - 1]}
        hands = self.hands_of(person)[: len(self.match.finished_deals)]
        return Record(names[0], self.match, renamed).for_seats(hands)


def _seat_in(seats: Seats, person: str) -> int | None:
    for seat, player in enumerate(seats):
        if player and player.person == person:
            return seat
    return None
