"""The levels `strong` and `expert`: one search, with a small budget and a large one."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from americards.amerikaner import DiscardAny, Move, Phase, Play, View
from americards.bots.amerikaner.bitboards import NUMBERS
from americards.bots.amerikaner.kernels.deal import DEAL
from americards.bots.amerikaner.kernels.trials import CARD, Found, try_options
from americards.bots.amerikaner.search import fitted
from americards.bots.amerikaner.search.budget import Budget
from americards.bots.amerikaner.search.calls import call_options, call_trial
from americards.bots.amerikaner.search.cards import card_options
from americards.bots.amerikaner.search.contracts import contract_options
from americards.bots.amerikaner.search.encoding import standing_of
from americards.bots.amerikaner.search.endings import Ending
from americards.bots.amerikaner.search.guessing import Guesser
from americards.bots.amerikaner.search.race import Option, Trial, race
from americards.bots.clock import clock

_BLUR = 0.04  # tricks, for each card left in hand


class SearchBot:
    def __init__(self, budget: Budget, seconds: float | None = None) -> None:
        self.budget, self.seconds = budget, seconds

    def choose(self, view: View, rng: Random) -> Move:
        if len(view.legal) == 1 and not isinstance(view.legal[0], DiscardAny):
            return view.legal[0]
        late = clock(self.seconds)
        guesser = Guesser(view, rng, self.budget.reads_play)
        options, trial, worlds = prepare(view, guesser, self.budget)
        if len({option.move for option in options}) == 1:
            return options[0].move
        return race(options, trial, worlds, late)[0].move


def prepare(
    view: View, guesser: Guesser, budget: Budget, also: Move | None = None
) -> tuple[list[Option], Trial, int]:
    """The options worth trying, with `also` among them; their trial; and the most worlds."""
    if view.phase is Phase.AUCTION:
        return call_options(view), call_trial(view, guesser, budget), budget.call
    if view.contract and view.phase is not Phase.PLAY:
        options = contract_options(view, view.contract, budget.contracts)
        if also and all(option.move != also for option in options):
            options += contract_options(view, view.contract, budget.contracts, also)
        return options, _playing_out(view, guesser), budget.contract
    habits = (
        {NUMBERS[also.card]: 0.0, **guesser.habits} if isinstance(also, Play) else guesser.habits
    )
    options = card_options(view, habits)
    # The solver takes it that both partners want the contract.
    united = view.contract and len(options) == len(habits)
    solved = united and view.tricks and sum(view.hand_sizes) <= budget.solves
    ending = Ending(view, guesser.now) if solved else None
    return options, _playing_out(view, guesser, ending), budget.card


def _playing_out(view: View, guesser: Guesser, ending: Ending | None = None) -> Trial:
    standing, spare = standing_of(view), np.empty(1, DEAL)

    def trial(options: NDArray[np.int64], found: Found) -> None:
        worlds = guesser.worlds(len(found))
        try_options(
            guesser.now,
            standing,
            _BLUR * (len(view.hand) - 1),
            fitted.network(),
            worlds,
            options,
            spare,
            found,
        )
        if ending:
            ending.correct(worlds, options[:, CARD].tolist(), found)

    return trial
