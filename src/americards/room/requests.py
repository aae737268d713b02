"""What people ask of a table. Each request gives the events to store, or raises."""

from collections.abc import Mapping, Sequence
from random import SystemRandom

from americards import americana
from americards.bots import DEFAULT_LEVEL, make_bot
from americards.core.errors import RulesError
from americards.core.match import new_match
from americards.core.text import clean_name
from americards.games import find_game
from americards.room.errors import RoomError
from americards.room.events import CardsDealt, Event, Moved, Opened, Seated
from americards.room.table import Table

LARGEST = 1_000_000_000  # keeps every sum exact in a browser
BOT_NAMES = ("Fox", "Otter", "Lynx", "Puffin", "Moose", "Raven")


def open_table(
    person: str,
    name: str,
    game_name: str,
    seats: int,
    rules: Mapping[str, object],
    stack: int | None = None,
    bots: str | Sequence[str] = DEFAULT_LEVEL,
) -> list[Event]:
    """`bots` is one level, or a level for each seat after the host's."""
    game = find_game(game_name)
    match = new_match(game, seats, game.rules.parse(rules))
    changes = match.rules.changes()
    for rule, value in changes.items():
        if isinstance(value, int) and value > LARGEST:
            raise RulesError("bad-rule", f"{rule} may be at most {LARGEST:,} in the room")
    if stack is not None and game is not americana.GAME:
        raise RulesError("bad-stack", f"{game.title} is played for points, so it takes no stack")
    if stack is not None and not 1 <= stack <= LARGEST:
        raise RulesError("bad-stack", f"the starting stack must be from 1 to {LARGEST:,} chips")
    levels = [bots] * seats if isinstance(bots, str) else [DEFAULT_LEVEL, *bots]
    if len(levels) != seats:
        raise RulesError("bad-bots", f"bots must be one level, or a list of {seats - 1}")
    for level in levels:
        make_bot(game, level)
    start = [game.starting_total if stack is None else stack] * seats
    return [Opened(game.name, changes, start, levels), Seated(0, clean_name(name), person)]


def sit(table: Table, person: str, name: str) -> list[Event]:
    name = clean_name(name)
    if table.seat_of(person) is not None:
        return []  # a repeated request must not take a second seat
    if None not in table.players:
        raise RoomError("table-full", "every seat at this table is taken")
    return [Seated(table.players.index(None), name, person)]


def start(table: Table, person: str) -> list[Event]:
    if table.seat_of(person) != table.host:
        raise RoomError("not-host", "only the host can start the match")
    if table.status != "waiting":
        raise RoomError("already-started", "the match has already started")
    taken = {player.name for player in table.players if player}
    names = (name for name in BOT_NAMES if name not in taken)
    bots = [Seated(seat, next(names)) for seat, player in enumerate(table.players) if not player]
    return [*bots, shuffle(table)]


def move(table: Table, person: str, version: int, text: str) -> list[Event]:
    seat = table.seat_of(person)
    if seat is None:
        raise RoomError("not-seated", "you have no seat at this table")
    if version != table.version:
        raise RoomError("stale-version", f"the table has moved on, to version {table.version}")
    return [Moved(seat, str(table.match.game.parse_move(text)))]


def shuffle(table: Table) -> CardsDealt:
    """The next deal, from the operating system's randomness: there is no seed to leak."""
    match = table.match
    dealt = match.game.shuffle(match.rules, match.totals, SystemRandom())
    return CardsDealt([" ".join(hand) for hand in dealt.hands], " ".join(dealt.kitty))
