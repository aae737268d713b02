"""How hard each level thinks. It is counted in work, so that a seed repeats."""

from math import ceil
from typing import NamedTuple


class Budget(NamedTuple):
    """The first three are the most worlds to sample for each kind of decision."""

    call: int
    contract: int
    card: int
    contracts: int  # how many of the likeliest discards, trumps and named cards to try
    sifted: (
        int  # worlds drawn for each one kept, by how well they explain the play; 1 is no sifting
    )

    def times(self, effort: float) -> "Budget":
        call, contract, card = (ceil(min(worlds * effort, 10**7)) for worlds in self[:3])
        return self._replace(call=call, contract=contract, card=card)


BUDGETS = {
    "strong": Budget(call=100, contract=40, card=30, contracts=6, sifted=1),
    "expert": Budget(call=2000, contract=1200, card=1000, contracts=24, sifted=4),
}
