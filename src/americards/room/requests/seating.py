"""Coming, going and staying away."""

from americards.bots import check_level
from americards.core.text import clean_name
from americards.room.errors import RoomError
from americards.room.events import (
    Event,
    HostChanged,
    Left,
    LevelSet,
    SatOut,
    Seated,
    StoodIn,
    ToppedUp,
)
from americards.room.requests.checks import (
    check_home_game,
    check_host,
    check_playing,
    check_seat,
    own_seat,
)
from americards.room.table import Table

BOT_NAMES = (
    *("Fox", "Otter", "Lynx", "Puffin", "Moose", "Raven"),
    *("Badger", "Heron", "Seal", "Wolf", "Eagle", "Crane", "Tern"),
)


def seat_bot(table: Table, seat: int) -> Seated:
    taken = {player.name for player in (*table.players, *table.holders) if player}
    return Seated(seat, next(name for name in BOT_NAMES if name not in taken))


def sit(table: Table, person: str, name: str, seat: int | None = None) -> list[Event]:
    """Take the next empty seat, or the one asked for, which may be a bot's."""
    name = clean_name(name)
    if table.seat_of(person) is not None:
        return []  # a repeated request must not take a second seat
    if table.settings.practice:
        raise RoomError("table-full", "a practice table is for one player")
    if person in table.barred:
        raise RoomError("removed", "the host has removed you from this table")
    if seat is None and None not in table.players:
        raise RoomError("table-full", "every seat at this table is taken")
    seat = table.players.index(None) if seat is None else seat
    check_seat(table, seat)
    if seat in table.people():
        raise RoomError("seat-taken", "someone else has that seat")
    if table.status == "over":
        raise RoomError("not-playing", "the match is not being played")
    taken = {player.name for at, player in enumerate(table.players) if player and at != seat}
    return [Seated(seat, unlike(taken, name), person)]


def unlike(taken: set[str], name: str) -> str:
    # Records and the chat tell players apart by name.
    names = (name, *(f"{name[:38]} {number}" for number in range(2, 9)))
    return next(each for each in names if each not in taken)


def leave(table: Table, person: str) -> list[Event]:
    return _vacate(table, own_seat(table, person), removed=False)


def remove(table: Table, person: str, seat: int) -> list[Event]:
    check_host(table, person)
    check_seat(table, seat)
    if not table.players[seat]:
        return []
    if seat not in table.people():
        check_home_game(table)
    return _vacate(table, seat, removed=seat != table.host)


def _vacate(table: Table, seat: int, *, removed: bool) -> list[Event]:
    events: list[Event] = [Left(seat, removed)]
    if table.status == "playing" and not table.match.home_game:
        events.append(seat_bot(table, seat))  # a match cannot go on with an empty seat
    heirs = [other for other in table.people(seat) if other != seat]
    if seat == table.host and heirs:
        events.append(HostChanged(heirs[0]))
    return events


def set_bot(table: Table, person: str, seat: int, level: str | None) -> list[Event]:
    """Choose the bot for a seat. In a home game None leaves it empty, and a level fills it."""
    check_host(table, person)
    check_seat(table, seat)
    if level is None:
        check_home_game(table)
    else:
        check_level(table.match.game, level)
    fills = level and table.status == "playing" and not table.players[seat]
    return [LevelSet(seat, level), *([seat_bot(table, seat)] if fills else [])]


def hand_over(table: Table, person: str, seat: int) -> list[Event]:
    check_host(table, person)
    if seat not in table.people():
        raise RoomError("no-person", "no person sits there")
    return [] if seat == table.host else [HostChanged(seat)]


def finish_for_me(table: Table, person: str, on: bool) -> list[Event]:
    """Hand the rest of this deal to a bot, or take it back."""
    seat = own_seat(table, person)
    check_playing(table)
    player = table.player_with_cards(seat)
    if player is None or (player.stand_in == "deal") == on:
        return []
    return [StoodIn(seat, "deal" if on else None)]


def call_stand_in(table: Table, person: str, seat: int, present: frozenset[str]) -> list[Event]:
    """Let a bot play for someone who has dropped, until they return."""
    own_seat(table, person)
    check_playing(table)
    if seat not in table.people():
        raise RoomError("no-person", "no person sits there")
    if table.people()[seat] in present:
        raise RoomError("still-here", "that player is still at the table")
    player = table.players[seat]
    return [] if player and player.stand_in == "bot" else [StoodIn(seat, "bot")]


def sit_out(table: Table, person: str, on: bool) -> list[Event]:
    check_home_game(table)
    seat = own_seat(table, person)
    player = table.players[seat]
    return [SatOut(seat, on)] if player and player.sitting_out != on else []


def top_up(table: Table, person: str) -> list[Event]:
    check_home_game(table)
    check_playing(table)
    seat = own_seat(table, person)
    if table.match.totals[seat] >= table.settings.start[seat]:
        raise RoomError("stack-full", "you already have a full stack")
    player = table.players[seat]
    return [ToppedUp(seat)] if player and not player.topping_up else []
