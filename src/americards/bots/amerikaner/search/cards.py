"""The choices in the play."""

from math import log

from americards.amerikaner import Play, View
from americards.bots.amerikaner.bitboards import CARDS
from americards.bots.amerikaner.search.race import Option
from americards.bots.amerikaner.sides import gives_caller_the_match


def card_options(view: View, habits: dict[int, float]) -> list[Option]:
    """`habits` has the cards worth trying, with the policy's chance for each."""
    if not gives_caller_the_match(view):
        return [Option(Play(CARDS[card]), (card, 0), log(p + 0.001)) for card, p in habits.items()]
    # The policy plays to make contracts, so here its habits give way to low cards.
    return [
        Option(Play(CARDS[card]), (card, ducks), -CARDS[card].rank / 2)
        for card in habits
        for ducks in (0, 1)
    ]
