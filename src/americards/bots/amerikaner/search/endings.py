"""A second opinion on an ending, from the exact solver.

Playouts know what each player can see, but the policy makes slips. The solver makes none, but sees
every hand. The search listens to both.
"""

import numpy as np

from americards.amerikaner import View
from americards.bots.amerikaner.bitboards import NUMBERS
from americards.bots.amerikaner.engine import DealState
from americards.bots.amerikaner.kernels.utility import MADE, SWING, UTILITY, Findings
from americards.bots.amerikaner.kernels.worlds import Worlds
from americards.bots.amerikaner.sides import tricks_needed
from americards.bots.amerikaner.solver import Position, Solver

_WEIGHT = 0.3  # the solver's share in the verdict on the contract
_MOST_NODES = 20_000


class Ending:
    """For a contract that is still open after its first trick, when everyone knows the sides."""

    def __init__(self, view: View, now: DealState) -> None:
        side = [seat for seat in (int(now.caller), view.partner) if seat is not None]
        self._needed = tricks_needed(view)
        self._seats, self._gone, self._solver = view.seats, int(now.gone), Solver(12)
        self._position = Position(
            hands=(),
            trick=tuple(NUMBERS[card] for card in view.trick),
            turn=int(now.turn),
            trump=int(now.trump),
            side=sum(1 << seat for seat in side),
            two_first=view.rules.two_first,
            legal=0,
        )

    def correct(self, worlds: Worlds, cards: list[int], found: Findings) -> None:
        position = self._position._replace(legal=sum({1 << card for card in cards}))
        layouts = [tuple(hands) for hands in (worlds[:, : self._seats] & ~self._gone).tolist()]
        making = {
            hands: self._solver.reaches(position._replace(hands=hands), self._needed, _MOST_NODES)
            for hands in set(layouts)
        }
        solved = [at for at, hands in enumerate(layouts) if making[hands] is not None]
        made = np.array([making[layouts[at]] for at in solved], np.int64)[:, None] >> cards & 1
        found[solved, :, UTILITY] += (
            _WEIGHT * (made - found[solved, :, MADE]) * found[solved, :, SWING]
        )
