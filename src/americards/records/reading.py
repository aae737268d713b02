"""Reading a record, which replays every move in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeVar

from americards.core.changes import Changes
from americards.core.dealt import Dealt
from americards.core.errors import AmericardsError, NotationError, nearest, quote, seat_label
from americards.core.match import Match, new_match
from americards.games import find_game
from americards.records import document
from americards.records.record import FORMAT, Record, RecordError, checked_names

T = TypeVar("T")

_KEYS = ("format", "game", "players", "home_game", "dealer", "start", "rules", "deals")
_DEAL_KEYS = ("players", "cash_out", "buy_in", "sit_out", "hands", "kitty", "moves", "show")
_SEATED_MOVE = re.compile(r"\s*p([0-9]{1,3})\s+(.*)", re.IGNORECASE | re.DOTALL)


def read_record(path: str | PathLike[str]) -> Record:
    """Read and replay a file. Every fault is a `RecordError` that names the file."""
    try:
        with Path(path).open("rb") as file:
            return parse_record(file.read(document.MOST_BYTES + 1))
    except RecordError as error:
        raise RecordError(error.code, error.message, error.deal, error.move, fspath(path)) from None
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or str(error)
        raise RecordError("unreadable", f"cannot read it: {why}", file=fspath(path)) from None


def parse_record(text: str | bytes) -> Record:
    """Read and replay a record's text."""
    document.check_size(len(text))
    tables = document.load(text if isinstance(text, str) else document.decode(text))
    with _at():
        record = _heading(tables)
        deals = _list_of(dict, tables.get("deals", []), "deals", "[[deals]] tables")
    match, renamed = record.match, {}
    for number, deal in enumerate(deals, 1):
        if match.turn is not None:
            message = (
                f"only the last deal may be unfinished, and {seat_label(match.turn)} is to move"
            )
            raise RecordError("deal-unfinished", message, number - 1)
        match = _replay(match, deal, number)
        if "players" in deal:
            with _at(number):
                renamed[number] = checked_names(_players(deal), match.seats)
    return Record(record.players, match, renamed)


@contextmanager
def _at(deal: int | None = None, move: int | None = None) -> Iterator[None]:
    try:
        yield
    except AmericardsError as error:
        raise RecordError(error.code, error.message, deal, move) from None


def _heading(tables: dict[str, Any]) -> Record:
    # A newer format may have keys unknown here, so it is judged first.
    version = _of(int, tables.get("format", FORMAT), "format", "a whole number")
    if version > FORMAT:
        raise RecordError(
            "newer-format",
            f"this record is format {quote(version)}, and this Americards reads up to {FORMAT}; "
            "upgrade Americards to open it",
        )
    if version < 1:
        raise RecordError("bad-value", f"format must be {FORMAT}, not {quote(version)}")
    _check_keys(tables, _KEYS, required=("format", "game", "players"))
    game = find_game(_of(str, tables["game"], "game", "a game's name in quotes"))
    players = _players(tables)
    rules = game.rules.parse(_of(dict, tables.get("rules", {}), "rules", "a [rules] table"))
    start = tables.get("start")
    if start is not None:
        _of(list, start, "start", "a list of whole numbers")
    dealer = _of(int, tables.get("dealer", len(players)), "dealer", "a seat's number")
    home_game = tables.get("home_game", False)
    match = new_match(
        game, len(players), rules, start=start, dealer=dealer - 1, home_game=home_game
    )
    return Record(tuple(players), match)


def _replay(match: Match[Any, Any], deal: dict[str, Any], number: int) -> Match[Any, Any]:
    with _at(number):
        _check_keys(deal, _DEAL_KEYS, required=("hands",))
        hands = _list_of(str, deal["hands"], "hands", "a list of hands, each in quotes")
        kitty = _of(str, deal.get("kitty", ""), "kitty", "cards in quotes")
        moves = _of(list, deal.get("moves", []), "moves", "a list of moves, each in quotes")
        showing = _seats(deal, "show", match.seats)
        match = match.deal(Dealt.parse(hands, kitty), _changes(deal, match.seats))
    for place, text in enumerate(moves, 1):
        with _at(number, place):
            seat, move = _seated_move(_of(str, text, "a move", "in quotes"), match.seats)
            match = match.apply(move, seat)
    with _at(number):
        for seat in showing:
            match = match.show(seat, number)
    return match


def _players(table: dict[str, Any]) -> list[str]:
    return _list_of(str, table["players"], "players", "a list of names in quotes")


def _changes(deal: dict[str, Any], seats: int) -> Changes:
    cash_out, buy_in = (
        _list_of(int, deal.get(key, []), key, "a list of whole numbers")
        for key in ("cash_out", "buy_in")
    )
    return Changes(cash_out, buy_in, _seats(deal, "sit_out", seats))


def _seats(deal: dict[str, Any], key: str, seats: int) -> list[int]:
    numbers = _list_of(int, deal.get(key, []), key, "a list of seats' numbers")
    for number in numbers:
        if not 1 <= number <= seats:
            raise RecordError("bad-seat", f"{key} takes seats 1 to {seats}, not {quote(number)}")
    return [number - 1 for number in numbers]


def _seated_move(text: str, seats: int) -> tuple[int, str]:
    found = _SEATED_MOVE.fullmatch(text)
    if not found:
        raise NotationError("bad-move", f"{quote(text)} must be a seat and a move, like 'p1 …'")
    if not 1 <= int(found[1]) <= seats:
        raise NotationError("bad-seat", f"there is no p{found[1]} among {seats} players")
    return int(found[1]) - 1, found[2]


def _check_keys(table: dict[str, Any], known: tuple[str, ...], required: tuple[str, ...]) -> None:
    for key in table:
        if key not in known:
            # TOML files a key under the heading above it, which is easy to miss.
            misplaced = key in _KEYS
            hint = "it belongs above the first [heading]" if misplaced else nearest(key, known)
            raise RecordError("unknown-key", f"unknown key {quote(key)}; {hint}")
    for key in required:
        if key not in table:
            example = f"; start the file with format = {FORMAT}" if key == "format" else ""
            raise RecordError("missing-key", f"the key {key!r} is missing{example}")


def _of(kind: type[T], value: object, name: str, wanted: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        quoted = kind is int and isinstance(value, str) and value.strip().isdigit()
        hint = "; leave out the quotes" if quoted else ""
        raise RecordError("bad-value", f"{name} must be {wanted}, not {quote(value)}{hint}")
    return value


def _list_of(kind: type[T], value: object, name: str, wanted: str) -> list[T]:
    return [_of(kind, item, name, wanted) for item in _of(list, value, name, wanted)]
