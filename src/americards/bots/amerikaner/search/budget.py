"""How the levels differ. How hard each thinks is counted in work, so that a seed repeats."""

from typing import NamedTuple

from americards.bots.effort import scaled


class Budget(NamedTuple):
    """The first three are the most worlds to sample for each kind of decision."""

    call: int
    contract: int
    card: int
    contracts: int  # how many of the likeliest discards and trumps to try
    reads_play: bool  # whether it draws conclusions from the cards that others chose
    solves: int  # the most cards, in all hands, of an ending that goes to the solver
    level: str

    def times(self, effort: float) -> "Budget":
        call, contract, card = (scaled(worlds, effort) for worlds in self[:3])
        return self._replace(call=call, contract=contract, card=card)


STRONG = Budget(600, 250, 500, 6, reads_play=False, solves=0, level="strong")
EXPERT = Budget(6000, 3000, 8000, 16, reads_play=True, solves=24, level="expert")
BUDGETS = {budget.level: budget for budget in (STRONG, EXPERT)}
