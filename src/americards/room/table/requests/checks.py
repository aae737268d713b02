"""Who may ask for what."""

from americards.room.errors import RoomError
from americards.room.table.state import Table


def own_seat(table: Table, person: str) -> int:
    seat = table.seat_of(person)
    if seat is None:
        raise RoomError("not-seated", "you have no seat at this table")
    return seat


def check_host(table: Table, person: str) -> None:
    if table.host is None or table.seat_of(person) != table.host:
        raise RoomError("not-host", "only the host can do that")


def check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.players):
        raise RoomError("bad-seat", "this table has no such seat")


def check_playing(table: Table) -> None:
    if table.status != "playing":
        raise RoomError("not-playing", "the match is not being played")


def check_home_game(table: Table) -> None:
    if not table.match.home_game:
        raise RoomError("not-home-game", "that is only for a home game")


def check_own_terms(table: Table) -> None:
    if table.settings.seed:
        raise RoomError("same-terms", "everyone who gets these deals plays them on the same terms")


def check_not_daily(table: Table) -> None:
    if table.settings.daily:
        raise RoomError("one-try", "the daily deal is one try, and every move in it is your own")
