"""The parts of reading a move that both games share."""

from collections.abc import Collection

from americards.core.errors import NotationError, nearest, quote

MOST_DIGITS = 30


def split_move(text: str, bare: Collection[str], examples: dict[str, str]) -> tuple[str, str]:
    """A move's verb and the rest. `bare` verbs stand alone; the others have an example each."""
    if not isinstance(text, str):
        raise NotationError("bad-move", f"{quote(text)} is not a move's notation")
    verb, *words = text.split() or [""]
    known, rest = verb.lower(), " ".join(words)
    if known not in bare and known not in examples:
        hint = nearest(verb, [*bare, *examples])
        raise NotationError("bad-move", f"{quote(text.strip())} is not a move; {hint}")
    if known in bare and rest:
        raise NotationError("bad-move", f"{quote(text.strip())} is not a move; write just {known}")
    if known in examples and not rest:
        raise NotationError("bad-move", f"{known} needs more, like {known} {examples[known]}")
    return known, rest


def not_a_move(value: object, game: str) -> NotationError:
    return NotationError("bad-move", f"{quote(value)} is not a move in {game}")


def parse_number(text: str, what: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS):
        raise NotationError("bad-move", f"{quote(text)} is not {what}")
    return int(text)
