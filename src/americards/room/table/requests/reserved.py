"""The tables of a club's evening, where each seat is kept for a member."""

from collections.abc import Collection, Sequence
from functools import reduce

from americards.bots import make_bot
from americards.core.text import clean_name
from americards.room.errors import RoomError
from americards.room.table.apply_events import after
from americards.room.table.events import Closed, Event, Moved, Opened, Reserved, Seated
from americards.room.table.names import name_for
from americards.room.table.requests import joining, opening
from americards.room.table.requests.dealing import SYSTEM
from americards.room.table.requests.seating import vacate
from americards.room.table.state import Table


def open_reserved(opened: Opened, members: Sequence[str]) -> list[Event]:
    """Nobody sits yet. The first to come is the host."""
    return [opened, *(Reserved(seat, member) for seat, member in enumerate(members))]


def seat_kept_for(table: Table, members: Collection[str]) -> int | None:
    return next((seat for seat, member in _places(table).items() if member in members), None)


def _places(table: Table) -> dict[int, str]:
    """At a club's other tables a member keeps the seat that they have, so that none has two."""
    seated = {seat: each.member for seat, each in enumerate(table.players) if each and each.member}
    return {**seated, **table.reserved}


def sit(table: Table, person: str, name: str, members: Collection[str]) -> list[Event]:
    """`members` are the ids of the person's place. An evening's match starts when all sit.

    If the place has gone to a new device, that takes the seat over, but not the cards in hand.
    """
    seat = seat_kept_for(table, members)
    if seat is None or table.seat_of(person) is not None:
        return joining.sit(table, person, name)
    joining.check_open_to(table, person)
    events = vacate(table, seat, removed=False) if seat in table.people() else []
    member = _places(table)[seat]
    name = name_for(reduce(after, events, table), person, clean_name(name), member)
    events.append(Seated(seat, name, person, member))
    table = reduce(after, events, table)
    all_here = table.reserved and table.reserved.keys() <= table.people().keys()
    return events + opening.first_deal(table) if all_here and table.status == "waiting" else events


def free_seat(table: Table) -> int | None:
    """A bot's seat that a latecomer can still be dealt in at."""
    if table.status == "over" or joining.no_seat(table, ""):
        return None
    match = table.match
    free = (seat for seat in range(match.seats) if seat not in table.reserved)
    return next((seat for seat in free if not match.game.for_chips or match.totals[seat]), None)


def reserve(table: Table, member: str) -> list[Event]:
    if member in table.reserved.values():
        return []
    if (seat := free_seat(table)) is None:
        raise RoomError("table-full", "every seat at this table is taken")
    return [Reserved(seat, member)]


def stop(table: Table) -> list[Event]:
    """End the match now. Nobody may be there, so the room plays out the deal in hand."""
    if table.status != "playing":
        return []
    events: list[Event] = [Closed()]
    match, game = table.match, table.match.game
    while (seat := match.turn) is not None:
        view = match.current.view(seat)
        passive = game.passive_move
        move = str(passive(view) if passive else make_bot(game, "casual").choose(view, SYSTEM))
        events.append(Moved(seat, move, "room"))
        match = match.apply(move, seat)
    return events
