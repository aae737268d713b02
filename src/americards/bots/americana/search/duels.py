"""Solves a duel from one of its turns. Nothing that goes in is private."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from americards.americana import Betting, Move, Rules, View
from americards.bots.americana.bitboards import ALL_CARDS, CARDS, to_bits
from americards.bots.americana.duel.cfr import Floats
from americards.bots.americana.duel.plans import Payoffs, Plan, Point, make_plan
from americards.bots.americana.duel.showdowns import payoffs
from americards.bots.americana.duel.trees import for_two, tree
from americards.bots.americana.kernels.hands import ranking_of
from americards.bots.clock import Late

# A move that has been made is taken to come this often from any hand. So there is always an
# answer to it, however poor a move it is, and it is never trusted completely.
_WHIM = 0.02


class Duel(NamedTuple):
    rules: Rules
    bring_in: int
    betting: Betting  # as `for_two` gives it
    turn: int
    boards: tuple[int, int]
    unseen: int
    weights: bytes  # the two ranges, in a form that can be a key
    made: Move | None  # the move at this turn, if it has been made

    def tree(self) -> Point:
        return tree(self.betting, self.turn, self.rules, self.bring_in, self.made)

    def payoffs(self) -> Payoffs:
        return payoffs(self.boards, self.unseen, ranking_of(self.rules))

    def ranges(self) -> Floats:
        return np.frombuffer(self.weights, np.float32).reshape(2, CARDS).copy()


def duel_at(
    view: View, betting: Betting, seat: int, ranges: NDArray[np.float64], made: Move | None
) -> Duel:
    boards = [to_bits(board[: betting.round], view.rules) for board in view.boards]
    unseen, (first, second) = ALL_CARDS ^ sum(boards), betting.live
    weights = ranges[[first, second]] * (unseen >> np.arange(CARDS) & 1)
    weights = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    return Duel(
        view.rules,
        view.stakes.bring_in,
        for_two(betting),
        betting.live.index(seat),
        (boards[first], boards[second]),
        unseen,
        weights.tobytes(),
        made,
    )


def solve(duel: Duel, iterations: int, late: Late) -> Plan:
    """Every later turn of the deal asks again, so plans are remembered."""
    memory = _memory(duel, iterations)
    if memory:
        return memory[0]
    root = duel.tree()
    whims = [_WHIM * (move == duel.made) for move in root.moves]
    plan = make_plan(root, duel.payoffs(), duel.ranges(), iterations, whims, late)
    if not late():
        memory.append(plan)
    return plan


@lru_cache(256)
def _memory(duel: Duel, iterations: int) -> list[Plan]:
    return []
