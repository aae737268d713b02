"""The choices in the play."""

from math import log

from americards.amerikaner import Play, View
from americards.amerikaner.scoring import stakes
from americards.bots.amerikaner.bitboards import CARDS
from americards.bots.amerikaner.search.race import Option


def card_options(view: View, habits: dict[int, float]) -> list[Option]:
    """`habits` has the cards worth trying, with the policy's chance for each."""
    if not _would_lose_by_winning(view):
        return [Option(Play(CARDS[card]), (card, 0), log(p + 0.001)) for card, p in habits.items()]
    # The policy plays to make contracts, so here its habits give way to low cards.
    return [
        Option(Play(CARDS[card]), (card, ducks), -CARDS[card].rank / 2)
        for card in habits
        for ducks in (0, 1)
    ]


def _would_lose_by_winning(view: View) -> bool:
    """Whether this is a partner whose contract, if made, gives the caller the match."""
    if view.contract is None or view.partner is None or view.seat != view.partner:
        return False
    theirs, own = stakes(view.contract, view.rules)
    callers_total = view.totals[view.contract.caller] + theirs
    return callers_total >= view.rules.target and callers_total > view.totals[view.partner] + own
