"""What a card that got its way says about the order of moves elsewhere in the same search."""

from americards.bots.amerikaner.solver.state import Ply, Search
from americards.bots.compiled import inlined
from americards.bots.intrinsics import lowest_bit

# In 32nds of a weight. Short endings are better off with larger steps, but full deals are not.
_LEAD_STEP, _DISCARD_STEP = 40, 20


@inlined
def learn(search: Search, ply: Ply) -> None:
    bit = 1 << ply.card
    ply.killers = ply.killers & ~search.dealt[ply.turn] | bit
    failed = ply.failed
    if not failed or bit & ply.led:
        return
    # The order was wrong. That counts for more with many tricks left, and fades as others come.
    repute = search.discard_repute if ply.place else search.lead_repute
    step = (_DISCARD_STEP if ply.place else _LEAD_STEP) * ply.left
    repute[ply.card] += step - (repute[ply.card] >> 3)
    while failed:
        card = lowest_bit(failed)
        failed &= failed - 1
        repute[card] -= step + (repute[card] >> 3)
