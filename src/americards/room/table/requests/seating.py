"""Going, staying away, and the bots that fill the gaps."""

from americards.bots import check_level
from americards.core.limits import past_limit
from americards.room.errors import RoomError
from americards.room.table import events
from americards.room.table.events import Event
from americards.room.table.names import seat_bot
from americards.room.table.requests import checks
from americards.room.table.requests.dealing import spare_chips
from americards.room.table.state import Table


def leave(table: Table, person: str) -> list[Event]:
    checks.check_not_daily(table)
    return vacate(table, checks.own_seat(table, person), removed=False)


def remove(table: Table, person: str, seat: int) -> list[Event]:
    checks.check_host(table, person)
    checks.check_seat(table, seat)
    checks.check_not_daily(table)
    if not table.players[seat]:
        return []
    if seat in table.reserved and seat != table.host:
        raise RoomError("reserved", "at a club's evening only an organiser changes the seats")
    if seat not in table.people():
        checks.check_home_game(table)
    return vacate(table, seat, removed=seat != table.host)


def vacate(table: Table, seat: int, *, removed: bool) -> list[Event]:
    done: list[Event] = [events.Left(seat, removed)]
    if table.status == "playing" and not table.match.home_game:
        done.append(seat_bot(table, seat))  # a match cannot go on with an empty seat
    heirs = [other for other in table.people(seat) if other != seat]
    if seat == table.host and heirs:
        done.append(events.HostChanged(heirs[0]))
    return done


def set_bot(table: Table, person: str, seat: int, level: str | None) -> list[Event]:
    """Choose the bot for a seat. In a home game None leaves it empty, and a level fills it."""
    checks.check_host(table, person)
    checks.check_seat(table, seat)
    checks.check_own_terms(table)
    if level is None:
        checks.check_home_game(table)
    else:
        check_level(table.match.game, level)
    fills = level and table.status == "playing" and not table.players[seat]
    return [events.LevelSet(seat, level), *([seat_bot(table, seat)] if fills else [])]


def hand_over(table: Table, person: str, seat: int) -> list[Event]:
    checks.check_host(table, person)
    if seat not in table.people():
        raise RoomError("no-person", "no person sits there")
    return [] if seat == table.host else [events.HostChanged(seat)]


def finish_for_me(table: Table, person: str, on: bool, deal: int | None = None) -> list[Event]:
    """Hand the rest of this deal to a bot, or take it back. `deal` is the one that was meant."""
    seat = checks.own_seat(table, person)
    checks.check_playing(table)
    checks.check_not_daily(table)
    if deal not in (None, table.match.current.number):
        raise RoomError("stale-version", "the table has moved on")
    player = table.player_with_cards(seat)
    if player is None or (player.stand_in == "deal") == on:
        return []
    return [events.StoodIn(seat, "deal" if on else None)]


def call_stand_in(table: Table, person: str, seat: int, present: frozenset[str]) -> list[Event]:
    """Let a bot play for someone who has dropped, until they return."""
    checks.own_seat(table, person)
    checks.check_playing(table)
    checks.check_not_daily(table)
    if seat not in table.people():
        raise RoomError("no-person", "no person sits there")
    if table.people()[seat] in present:
        raise RoomError("still-here", "that player is still at the table")
    player = table.players[seat]
    return [] if player and player.stand_in == "bot" else [events.StoodIn(seat, "bot")]


def sit_out(table: Table, person: str, on: bool) -> list[Event]:
    checks.check_home_game(table)
    seat = checks.own_seat(table, person)
    player = table.players[seat]
    return [events.SatOut(seat, on)] if player and player.sitting_out != on else []


def top_up(table: Table, person: str) -> list[Event]:
    checks.check_home_game(table)
    checks.check_playing(table)
    seat = checks.own_seat(table, person)
    if not is_short(table, seat):
        raise RoomError("stack-full", "you already have a full stack")
    if not spare_chips(table):
        raise past_limit(chips=True)
    player = table.players[seat]
    return [events.ToppedUp(seat)] if player and not player.topping_up else []


def is_short(table: Table, seat: int) -> bool:
    """Whether a home game's player has, or is betting toward, less than the starting stack."""
    player, deal = table.players[seat], table.match.latest
    if not (player and table.match.home_game and deal is not None):
        return False
    chips = table.chips_of(player)
    if not table.player_with_cards(seat):
        return 0 < chips < table.settings.start[seat]  # with none they get a new stack anyway
    if deal.turn is not None and deal.start[seat]:
        chips = table.match.game.chips_left(deal, seat)
    return chips < table.settings.start[seat]
