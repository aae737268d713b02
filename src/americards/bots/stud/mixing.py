"""Bots that make each of a few moves some of the time."""

from abc import ABC, abstractmethod
from bisect import bisect
from itertools import accumulate
from random import Random
from typing import Generic, TypeVar

from americards.bots.structs import Doubles
from americards.bots.stud.engine import move_of
from americards.bots.stud.kernels.choices import Menu
from americards.core.cards import Card
from americards.stud import Move, View

V = TypeVar("V", bound=View)


class MixingBot(ABC, Generic[V]):
    def choose(self, view: V, rng: Random) -> Move:
        # Rolled first, so that a seed's luck is the same whatever the level.
        roll, chances = rng.random(), self.chances(view, rng)
        return list(chances)[bisect(list(accumulate(chances.values()))[:-1], roll)]

    @abstractmethod
    def chances(self, view: V, rng: Random) -> dict[Move, float]:
        """How often it makes each move here."""


def own_hole(view: View) -> Card:
    if view.seat is None or view.seat != view.turn:
        raise ValueError("this seat is not on turn")
    if (hole := view.holes[view.seat]) is None:
        raise ValueError("this seat's hole card is not known")
    return hole


def as_moves(view: View, menu: Menu, chances: Doubles) -> dict[Move, float]:
    moves: dict[Move, float] = {}
    offered = menu.open
    for choice, to in enumerate(menu.to.tolist()):
        if offered >> choice & 1:
            move = move_of(view, to)
            moves[move] = moves.get(move, 0) + float(chances[choice])
    return moves
