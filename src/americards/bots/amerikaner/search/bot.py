"""The levels `strong` and `expert`: one search, with a small budget and a large one."""

from math import log
from random import Random
from time import monotonic

import numpy as np
from numpy.typing import NDArray

from americards.amerikaner import DiscardAny, Move, Phase, Play, View
from americards.bots.amerikaner.bitboards import CARDS
from americards.bots.amerikaner.kernels.deal import DEAL, Deal
from americards.bots.amerikaner.kernels.trials import Found, try_options
from americards.bots.amerikaner.search import fitted
from americards.bots.amerikaner.search.budget import Budget
from americards.bots.amerikaner.search.calls import call_options, call_trial
from americards.bots.amerikaner.search.contracts import contract_options
from americards.bots.amerikaner.search.encoding import standing_of
from americards.bots.amerikaner.search.guessing import Guesser
from americards.bots.amerikaner.search.race import Option, Trial, race


class SearchBot:
    def __init__(self, budget: Budget, seconds: float | None = None) -> None:
        self.budget, self.seconds = budget, seconds

    def choose(self, view: View, rng: Random) -> Move:
        if len(view.legal) == 1 and not isinstance(view.legal[0], DiscardAny):
            return view.legal[0]
        deadline = None if self.seconds is None else monotonic() + self.seconds
        options, trial, worlds = self._prepare(view, Guesser(view, rng, self.budget.sifted))
        if len(options) == 1:
            return options[0].move
        return race(options, trial, worlds, deadline).move

    def _prepare(self, view: View, guesser: Guesser) -> tuple[list[Option], Trial, int]:
        budget = self.budget
        if view.phase is Phase.AUCTION:
            return call_options(view), call_trial(view, guesser), budget.call
        if view.contract and view.phase is not Phase.PLAY:
            options = contract_options(view, view.contract, budget.contracts)
            return options, _playing_out(view, guesser.start, guesser), budget.contract
        deal, chances = guesser.in_play()
        options = [
            Option(Play(CARDS[card]), (card, 0, 0, 0), log(chance + 0.001))
            for card, chance in chances.items()
        ]
        return options, _playing_out(view, deal, guesser), budget.card


def _playing_out(view: View, deal: Deal, guesser: Guesser) -> Trial:
    standing, spare = standing_of(view), np.empty(1, DEAL)

    def trial(options: NDArray[np.int64], found: Found) -> None:
        worlds = guesser.worlds(len(found))
        try_options(deal, standing, fitted.network(), worlds, options, spare, found)

    return trial
