"""How hard each level thinks. It is counted in work, so that a seed repeats."""

from math import ceil
from typing import NamedTuple

_MOST_WORLDS = 10**6


class Budget(NamedTuple):
    """The first three are the most worlds to sample for each kind of decision."""

    call: int
    contract: int
    card: int
    contracts: int  # how many of the likeliest discards and trumps to try
    reads_play: bool  # whether it draws conclusions from the cards that others chose
    solves: int  # the most cards, in all hands, of an ending that goes to the solver
    edge: tuple[float, float]  # tricks that its search adds to the policy, as caller and defender
    # What failing as caller costs it beyond the points, for each trick bid. Players who care only
    # about winning outbid each other until half the contracts fail, and then no total ever rises.
    restraint: float

    def times(self, effort: float) -> "Budget":
        call, contract, card = (ceil(min(worlds * effort, _MOST_WORLDS)) for worlds in self[:3])
        return self._replace(call=call, contract=contract, card=card)


BUDGETS = {
    "strong": Budget(
        call=300,
        contract=100,
        card=100,
        contracts=8,
        reads_play=False,
        solves=0,
        edge=(0, 0),
        restraint=0.8,
    ),
    "expert": Budget(
        call=2000,
        contract=1200,
        card=1500,
        contracts=20,
        reads_play=True,
        solves=24,
        edge=(0.35, 0.2),
        restraint=0.3,
    ),
}
