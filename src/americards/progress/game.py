"""What each game gives the progress page. Its module here has a `Measure` named `MEASURE`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from americards.coach.game import V
from americards.core.layers import Layer


@dataclass(frozen=True)
class Measure(Generic[V]):
    parts: Mapping[str, str]
    """Their English titles, by keys that are stored."""
    part: Callable[[V, object], str]
    """The key for a move that was made from this view."""
    enough: int
    """The fewest deals whose mean says anything. Every other number of deals follows from it."""
    unit: Callable[[V], int] = lambda view: 1
    """The points or chips that a loss of 1 stands for."""

    @property
    def recent(self) -> int:
        """The deals that say how somebody plays now."""
        return 3 * self.enough

    @property
    def reach(self) -> int:
        """The latest deals that the page has reviewed, and that a recent turn is looked for in."""
        return 10 * self.enough


MEASURES = Layer[Measure]("progress", "MEASURE")
