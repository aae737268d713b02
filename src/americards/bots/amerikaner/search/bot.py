"""The levels `strong` and `expert`: one search, with a small budget and a large one."""

from random import Random

from americards.amerikaner import DiscardAny, Move, Phase, View
from americards.bots.amerikaner.kernels.auction import Layout, try_calls
from americards.bots.amerikaner.kernels.trials import CARD, Aim, try_options
from americards.bots.amerikaner.kernels.utility import Findings
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.from_view import situation_of, standing_of
from americards.bots.amerikaner.search.budget import Budget
from americards.bots.amerikaner.search.endings import Ending
from americards.bots.amerikaner.search.options import options_for
from americards.bots.amerikaner.search.race import Trial, race
from americards.bots.amerikaner.search.sampling import WorldSampler
from americards.bots.amerikaner.sides import plays_to_win, spoils, tricks_needed
from americards.bots.effort import clock
from americards.bots.structs import Ints

_BLUR = 0.02  # tricks for each card in hand; more would risk a sure contract for an extra trick


class SearchBot:
    def __init__(self, budget: Budget, seconds: float | None = None) -> None:
        self.budget, self.seconds = budget, seconds

    def choose(self, view: View, rng: Random) -> Move:
        if view.legal and not view.has_choice:
            assert not isinstance(view.legal[0], DiscardAny)  # which is a choice
            return view.legal[0]
        late, options = clock(self.seconds), options_for(view, self.budget)
        if len({option.move for option in options}) == 1:
            return options[0].move
        sampler = WorldSampler(view, rng, self.budget.reads_play)
        return race(options, *trial_for(view, sampler, self.budget), late)[0].move


def trial_for(view: View, sampler: WorldSampler, budget: Budget) -> tuple[Trial, int]:
    """With the most worlds to try it in."""
    if view.phase is Phase.AUCTION:
        return call_trial(view, sampler, budget), budget.call
    worlds = budget.card if view.phase is Phase.PLAY else budget.contract
    return _playing_out(view, sampler, budget), worlds


def call_trial(
    view: View, sampler: WorldSampler, budget: Budget, *, unopposed: bool = False
) -> Trial:
    """`unopposed` has every other seat pass, to show how a bid would fare."""
    now, layout = situation_of(view), Layout.zeros()
    layout.again = standing_of(view, thrown_in=True)
    own = layout.bidders[sampler.seat]
    own.caution, own.modest = FITTED.style(budget.level, view.rules, view.seats)
    if unopposed:
        now.bidding.auction.passed = (1 << view.seats) - 1 ^ 1 << sampler.seat
    known = now, layout, FITTED.strengths(view.rules, view.seats), FITTED.calls, FITTED.cards

    def trial(calls: Ints, found: Findings) -> None:
        try_calls(*known, sampler.worlds(len(found)), calls, sampler.prng, found)

    return trial


def _playing_out(view: View, sampler: WorldSampler, budget: Budget) -> Trial:
    aim, contract, now = Aim.zeros(), view.contract, sampler.now
    aim.standing, aim.blur = standing_of(view), _BLUR * (len(view.hand) - 1)
    ducks, for_points = spoils(budget.level, view), not plays_to_win(budget.level)
    contested = not ducks and tricks_needed(view) > 0
    if contract and sampler.seat in (contract.caller, view.partner):
        aim.resolve, now.duckers = -contract.bid if ducks else contract.bid, ducks << sampler.seat
        # Or keeping a trick from a defender near the target could come before the contract.
        for_points |= contested
    if for_points:
        aim.standing.per_match, aim.standing.per_point = 0, 1
    # The solver takes it that both partners want the contract.
    solved = contested and view.tricks and sum(view.hand_sizes) <= budget.solves
    ending = Ending(view, now) if solved else None

    def trial(options: Ints, found: Findings) -> None:
        worlds = sampler.worlds(len(found))
        try_options(now, aim, FITTED.cards, worlds, options, found)
        if ending:
            ending.correct(worlds, options[:, CARD].tolist(), found)

    return trial
