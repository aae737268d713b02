"""What each game gives the coach: a yardstick, a reason for each move, and its open hands."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from americards.bots.appraisal import Appraisal
from americards.coach.reason import Reason
from americards.core.game import Deal, View
from americards.core.layers import Layer

# Without parameters, the coach of any game.
V = TypeVar("V", bound=View, default=Any)
D = TypeVar("D", bound=Deal, default=Any)


class Yardstick(NamedTuple):
    """In points gained on the others, or in chips."""

    trifle: float  # a smaller loss is within what the search may misjudge
    mistake: float
    mixes: bool = False  # whether the expert varies its play, so that any usual move is sound
    match_first: bool = False  # whether no gain in this deal makes up for risking the match


class OpenResult(NamedTuple):
    """The caller's side's tricks."""

    bid: int
    taken: int
    possible: int | None  # with best play by all from the first lead; None if too hard to solve


@dataclass(frozen=True)
class Coach(Generic[V, D]):
    yardstick: Callable[[V], Yardstick]
    reason: Callable[[V, Appraisal, Appraisal], Reason]
    """For a move, given the best one too."""
    where: Callable[[V], Reason]
    """The part of the deal in players' words, such as "Trick 4"."""
    contrast: Callable[[V, Appraisal, Appraisal], tuple[Reason, Reason] | None] = (
        lambda view, better, worse: None
    )
    """What the better of two moves does, and what is wrong with the worse."""
    objection: Callable[[V, Appraisal, Appraisal], Reason | None] = lambda view, other, best: None
    """Why a sound player would not prefer the first move to the second, whatever its figures."""
    worth_showing: Callable[[list[Appraisal]], list[Appraisal]] = lambda ranked: ranked
    as_appraised: Callable[[object], object] = lambda move: move
    """A move that can be written in several ways, as the search writes it."""
    open_result: Callable[[D, Iterator[D]], OpenResult | None] = lambda deal, steps: None
    open_loss: Callable[[D, object], int | None] = lambda before, move: None
    """What a move gave away with every hand open."""


COACHES = Layer[Coach]("coach", "COACH")
