"""What each game gives the puzzles. A game's module here has a `PuzzleGame` named `PUZZLES`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from americards.coach.game import V
from americards.core.layers import Layer


class Theme(NamedTuple):
    """A kind of decision. It goes by the view alone, so it tells nothing of the answer."""

    key: str
    title: str  # English, to be translated


@dataclass(frozen=True)
class PuzzleGame(Generic[V]):
    themes: Sequence[Theme]
    theme: Callable[[V], Theme | None]
    question: Callable[[V], str]
    """English, to be translated."""
    answer: Callable[[V, object], str]
    """The same text for all the legal moves that count as one answer."""
    answers: Callable[[V], int]
    """How many different answers there are, at the least."""
    distance: Callable[[object, object], int | None] = lambda measured, move: None
    """A move that was not measured is judged as the nearest that was. None is out of reach."""
    as_others_see: Callable[[object], str] = str
    """A move in notation, without any card that it hides."""
    unprompted: Callable[[V], V] = lambda view: view
    """The view that the deal is shown from, so that no move is suggested."""


LAYER = Layer[PuzzleGame]("puzzles", "PUZZLES")
