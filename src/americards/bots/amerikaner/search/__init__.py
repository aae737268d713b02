"""The bots that search. Importing this loads Numba."""

from functools import cache
from random import Random

from americards.amerikaner import GAME
from americards.bots.amerikaner.search.appraising import appraise
from americards.bots.amerikaner.search.bot import SearchBot
from americards.bots.amerikaner.search.budget import BUDGETS
from americards.bots.amerikaner.solver import Solver, position_of
from americards.core.match import new_match

__all__ = ["appraise", "make", "warm_up"]


def make(level: str, effort: float, seconds: float | None) -> SearchBot:
    return SearchBot(BUDGETS[level].times(effort), seconds)


@cache
def warm_up() -> None:
    """Play a deal with hardly any thought, which brings in every kernel."""
    bot, rng = make("expert", 0.002, None), Random(0)
    deal = new_match(GAME, 4).deal(rng).current
    appraise(deal.view(deal.turn), rng, 0.002, None, None)
    for call in ("bid 8", "pass", "pass", "pass"):
        deal = deal.apply(call)
    appraise(deal.view(deal.turn), rng, 0.002, None, None)
    while deal.turn is not None:
        if len(deal.tricks) == 12:
            # The bot may have had no use for it in this deal.
            Solver(4).tricks(position_of(deal))
        deal = deal.apply(bot.choose(deal.view(deal.turn), rng))
