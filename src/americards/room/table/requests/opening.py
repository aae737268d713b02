"""Opening a table, starting its match, and opening another like it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from americards.bots import check_level, default_level
from americards.core.errors import RulesError
from americards.core.game import Game
from americards.core.limits import MOST_CHIPS
from americards.core.match import new_match
from americards.core.text import clean_name, distinct_name
from americards.core.words import N_, Say
from americards.games import find_game
from americards.room.errors import RoomError
from americards.room.table.apply_events import after
from americards.room.table.events import Event, HostChanged, Opened, Seated
from americards.room.table.names import bot_names, seat_bot
from americards.room.table.requests import dealing
from americards.room.table.requests.checks import check_host, check_not_daily
from americards.room.table.requests.practice import again
from americards.room.table.state import EMPTY_SEAT, Table

CLOCKS = range(5, 3601)
# No vowels, so that a code spells nothing, and no letter that looks like a digit.
CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 7


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def open_table(
    person: str,
    *,
    name: str,
    game: str,
    seats: int,
    rules: Mapping[str, object] | None = None,
    stack: int | None = None,
    bots: str | Sequence[str | None] | None = None,
    clock: int | None = None,
    home_game: bool = False,
    hints: bool = False,
    start: Sequence[int] | None = None,
    club: str | None = None,
    say: Say = N_,
) -> list[Event]:
    """`bots` is one level, or a level for each seat after the host's, or the game's default."""
    played = find_game(game)
    match = new_match(played, seats, played.rules.parse(rules or {}), home_game=home_game)
    if start is not None and (stack is not None or home_game):
        raise RulesError("bad-start", "starting totals go with neither a stack nor a home game")
    start = even_start(played, seats, stack) if start is None else start
    new_match(played, seats, match.rules, start=start)
    if clock is not None and clock not in CLOCKS:
        raise RulesError("bad-clock", "the clock must give from 5 to 3600 seconds a turn")
    usual = default_level(played)
    bots = usual if bots is None else bots
    levels: list[str | None] = [bots] * seats if isinstance(bots, str) else [usual, *bots]
    if len(levels) != seats:
        raise RulesError(
            "bad-bots", "bots must be one level, or a list of {count}", count=seats - 1
        )
    for level in levels:
        if level is not None:
            check_level(played, level)
        elif not home_game:
            raise RulesError("bad-bots", "only a home game can leave a seat empty")
    settings = played.name, match.rules.changes(), list(start), levels, new_code(), clock, home_game
    opened = Opened(*settings, hints=hints, bot_names=bot_names(say), club=club)
    return [opened, Seated(0, distinct_name(clean_name(name), [EMPTY_SEAT]), person)]


def even_start(game: Game, seats: int, stack: int | None) -> list[int]:
    if stack is not None and not game.for_chips:
        raise RulesError("bad-stack", "this game is played for points, so it takes no stack")
    if stack is not None and not 1 <= stack <= MOST_CHIPS // seats:
        template = "at this table the starting stack must be from 1 to {most}"
        raise RulesError("bad-stack", template, most=MOST_CHIPS // seats)
    return [game.starting_total if stack is None else stack] * seats


def start(table: Table, person: str, rng: Random = dealing.SYSTEM) -> list[Event]:
    check_host(table, person)
    return first_deal(table, rng)


def first_deal(table: Table, rng: Random = dealing.SYSTEM) -> list[Event]:
    if table.status != "waiting":
        raise RoomError("already-started", "the match has already started")
    events: list[Event] = []
    for seat, level in enumerate(table.levels):
        if level and not table.players[seat]:
            events.append(seat_bot(table, seat))
            table = after(table, events[-1])
    if not dealing.can_deal(table):
        raise RoomError("too-few", "it takes two players to deal")
    return [*events, dealing.shuffle(table, rng)]


def rematch(table: Table, person: str, say: Say = N_) -> list[Event]:
    """The events that open a new table with the same people in the same seats."""
    check_not_daily(table)
    if practice := table.settings.practice:
        return again(table, person, practice)
    check_host(table, person)
    if table.status != "over" and (len(table.people()) > 1 or table.reserved):
        raise RoomError("still-playing", "the match is not over yet")
    game, start = table.match.game, table.settings.start
    stack = max(1, sum(start) // len(start)) if game.for_chips else None
    opened = replace(
        table.settings,
        start=even_start(game, len(start), stack),  # starting totals are for one match
        code=new_code(),
        levels=list(table.levels),
        barred=sorted(table.barred),
        hints=table.hints,
        bot_names=bot_names(say),
        evening=None,
        seed=None,
    )
    seated = [
        Seated(seat, player.name, player.person)
        for seat, player in enumerate(table.players)
        if player and player.person
    ]
    host = [HostChanged(table.host)] if table.host and len(seated) > 1 else []
    return [opened, *seated, *host]
