"""What the JSON views share. On the wire, seats count from 1."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import TypeVar, TypeVarTuple

from americards.core.cards import Card
from americards.core.words import N_, Say

Args = TypeVarTuple("Args")
T = TypeVar("T")


def number(seat: int | None) -> int | None:
    return None if seat is None else seat + 1


def numbers(seats: Iterable[int]) -> list[int]:
    return [seat + 1 for seat in seats]


def iso_time(at: float) -> str:
    """As the files of a player's download have it."""
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def speller(say: Say) -> Callable[[Card], str]:
    """Writes a card in a sentence. The selector keeps phones from drawing an emoji."""

    def spell(card: Card) -> str:
        if card.suit is None:
            return say(N_("joker"))
        return f"{card[0].replace('T', '10')}{card.suit.symbol}\ufe0e"

    return spell


def remember_last(build: Callable[[*Args], T]) -> Callable[[*Args], T]:
    """Reuse the last result for equal arguments. Callers must not change it.

    A table's sockets are served one after another, so one result is enough, and comparing is far
    cheaper than hashing. `build` must depend on its arguments alone: then no seat can be handed
    what only another may know.
    """
    last: tuple[object, T] | None = None

    def remembered(*args: *Args) -> T:
        nonlocal last
        known = last
        if known is None or known[0] != args:
            known = last = args, build(*args)
        return known[1]

    return remembered
