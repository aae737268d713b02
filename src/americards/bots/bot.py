"""What a bot is, and what a game supplies to have bots."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol

from typing_extensions import TypeVar

from americards.bots.appraisal import Appraisal
from americards.core.game import View

# Without parameters, each of these is of any game.
V_contra = TypeVar("V_contra", contravariant=True, default=Any)
M_co = TypeVar("M_co", covariant=True, default=Any)
M = TypeVar("M", default=Any)


class Bot(Protocol[V_contra, M_co]):
    """A player. Any object with this method is one."""

    def choose(self, view: V_contra, rng: Random) -> M_co:
        """A legal move for the seat on turn. The same view and generator give the same move."""


class Search(Protocol[V_contra, M]):
    """A game's `strong` and `expert`. A module with these functions is one."""

    def make(self, level: str, effort: float, seconds: float | None) -> Bot[V_contra, M]: ...
    def warm_up(self) -> None:
        """Call every kernel once."""

    def appraise(
        self, view: V_contra, rng: Random, effort: float, seconds: float | None, also: M | None
    ) -> list[Appraisal]:
        """The expert's findings on its best moves and on `also`, its own choice first."""


class AnyLegalMove:
    """The `random` level of a game in which each entry of `legal` is one move."""

    def choose(self, view: View, rng: Random) -> Any:
        return rng.choice(view.legal)


@dataclass(frozen=True)
class GameBots(Generic[V_contra, M]):
    """The `BOTS` of a game's module in this package."""

    casual: Callable[[], Bot[V_contra, M]]
    random: Callable[[], Bot[V_contra, M]] | None = None  # without one, `AnyLegalMove`
    load_search: Callable[[], Search[V_contra, M]] | None = None  # put off, as it loads Numba
    # Given the searching level that it stands in for. It loads no Numba, and moves within 1 ms.
    policy: Callable[[str], Bot[V_contra, M]] | None = None
