"""Everything that bad input can raise. Each error has a stable `code` for programs."""

from collections.abc import Iterable
from difflib import get_close_matches


class AmericardsError(ValueError):
    """Bad input, with a `message` for people and a `code` for programs.

    To give the message in another language, translate `template` and fill it with `values`.
    """

    def __init__(self, code: str, template: str, **values: object) -> None:
        # Without values it is plain text, which may quote somebody's braces.
        self.message = template.format_map(values) if values else template
        super().__init__(code, self.message)
        self.code = code
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.message


class NotationError(AmericardsError):
    """Text that is no card or move."""


class RulesError(AmericardsError):
    """House rules, seats or starting totals that make no game."""


class DealError(AmericardsError):
    """Cards that cannot be this deal, or a deal that cannot start now."""


class IllegalMoveError(AmericardsError):
    """A readable move that the rules forbid to `seat`. `rule` is the message less its subject."""

    def __init__(self, code: str, seat: int | None, rule: str) -> None:
        super().__init__(code, rule if seat is None else f"{seat_label(seat)} {rule}")
        self.args = (code, seat, rule)
        self.seat = seat
        self.rule = rule


def seat_label(seat: int) -> str:
    """A seat as records write it: seat 0 is `p1`."""
    return f"p{seat + 1}"


def quote(value: object) -> str:
    """Somebody's input, made short and safe to print in a message."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print numbers of thousands of digits
        return "a huge number"
    return text if len(text) <= 48 else text[:47] + "…"


def either(choices: Iterable[str]) -> str:
    *first, last = choices
    return f"{', '.join(first)} or {last}" if first else last


def nearest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the closest known one, or all of them."""
    words = list(known)
    close = get_close_matches(word[:60].lower(), words, n=1, cutoff=0.5)
    return f"did you mean {close[0]!r}?" if close else f"use {either(words)}"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"
