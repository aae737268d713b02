"""What a bot is."""

from random import Random
from typing import Protocol, TypeVar

V_contra = TypeVar("V_contra", contravariant=True)
M_co = TypeVar("M_co", covariant=True)


class Bot(Protocol[V_contra, M_co]):
    """A player. Any object with this method is one."""

    def choose(self, view: V_contra, rng: Random) -> M_co:
        """A legal move for the seat on turn. The same view and generator give the same move."""
