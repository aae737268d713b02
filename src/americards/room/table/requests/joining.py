"""Which seat a newcomer gets: one that can play, and their own if they have been here before."""

from typing import Literal

from americards.core.text import clean_name
from americards.core.words import N_
from americards.room.errors import RoomError
from americards.room.table.events import Event, Left, Seated
from americards.room.table.names import name_for, seat_bot
from americards.room.table.requests.checks import check_seat
from americards.room.table.requests.dealing import spare_chips
from americards.room.table.requests.seating import vacate
from americards.room.table.state import Player, Table

NoSeat = Literal["removed", "table-full", "not-playing", "last-deal", "no-chips"]

_REFUSALS: dict[NoSeat, str] = {
    "removed": N_("the host has removed you from this table"),
    "table-full": N_("every seat at this table is taken"),
    "not-playing": N_("the match is not being played"),
    "last-deal": N_("this is the last deal, so nobody else can be dealt in"),
    "no-chips": N_("there is no seat for you that has chips left"),
}


def sit(
    table: Table,
    person: str,
    name: str,
    seat: int | Literal["any"] | None = None,
    member: str | None = None,
) -> list[Event]:
    """Take an empty seat or one's own; with "any" a bot's will do; or take the seat asked for."""
    name = clean_name(name)
    if table.seat_of(person) is not None:
        return []  # a repeated request must not take a second seat
    check_open_to(table, person)
    if table.reserved:
        raise RoomError("reserved", "the seats here are kept for those who were drawn to them")
    if isinstance(seat, int):
        check_seat(table, seat)
        if seat in table.people():
            raise RoomError("seat-taken", "someone else has that seat")
        if not _can_play(table, seat):
            raise RoomError("no-chips", "that seat has no chips left")
        return [Seated(seat, name_for(table, person, name, member), person, member)]
    if why := no_seat(table, person):
        raise _refusal(why)
    best = _seats_for(table, person)[0]
    if seat is None and best != table.former_seats.get(person):
        if None not in table.players:
            raise _refusal("table-full")
        best = table.players.index(None)
    return [Seated(best, name_for(table, person, name, member), person, member)]


def no_seat(table: Table, person: str) -> NoSeat | None:
    """Why someone who is watching cannot sit down, if they cannot."""
    if why := _closed_to(table, person):
        return why
    if len(table.people()) == len(table.players):
        return "table-full"
    return None if _seats_for(table, person) else "no-chips"


def stranded(table: Table) -> int | None:
    """Between deals: the seat of a newcomer, if the bot that they waited for has lost its chips."""
    waiting = (seat for seat in table.people() if not table.player_with_cards(seat))
    return next((seat for seat in waiting if not _can_play(table, seat)), None)


def reseat(table: Table, seat: int) -> list[Event]:
    """Move a stranded newcomer to a seat that can play, or else let them watch."""
    player = table.players[seat]
    others = _seats_for(table, player.person) if player and player.person else []
    if not (player and others) or table.reserved:
        return vacate(table, seat, removed=False)
    moved = Seated(others[0], player.name, player.person, player.member)
    return [Left(seat), seat_bot(table, seat), moved]


def check_open_to(table: Table, person: str) -> None:
    if why := _closed_to(table, person):
        raise _refusal(why)


def _refusal(why: NoSeat) -> RoomError:
    return RoomError(why, _REFUSALS[why])


def _closed_to(table: Table, person: str) -> NoSeat | None:
    if table.settings.practice or table.settings.daily:
        return "table-full"
    if person in table.barred:
        return "removed"
    if table.status == "over":
        return "not-playing"
    if table.match.home_game and not (spare_chips(table) or table.chips_of(Player("", person))):
        return "no-chips"
    match = table.match
    # If the last deal is over and the match is not, it was thrown in, and another follows.
    is_last = table.closing or (match.turn is not None and match.game.is_last(match.current))
    return "last-deal" if is_last and table.hand_of(person) is None else None


def _can_play(table: Table, seat: int) -> bool:
    match = table.match
    return match.home_game or not match.game.for_chips or match.totals[seat] > 0


def _seats_for(table: Table, person: str) -> list[int]:
    """The best first: empty before a bot's, and last those that someone may come back to."""
    own, people = table.former_seats.get(person), table.people()
    free = [seat for seat in range(len(table.players)) if seat not in people]
    if own in free and not table.match.home_game:
        free = [own]  # the seat has their score or their chips, good or bad
    held, kept = table.hand_of(person), set(table.former_seats.values())
    return sorted(
        (seat for seat in free if _can_play(table, seat)),
        key=lambda seat: (seat != held, table.players[seat] is not None, seat != own, seat in kept),
    )
