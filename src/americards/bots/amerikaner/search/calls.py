"""The choices in the auction."""

import numpy as np
from numpy.typing import NDArray

from americards.amerikaner import Bid, Pass, Redeal, View
from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.auction import AMERIKANER, AUCTION, PASS, REDEAL, try_plans
from americards.bots.amerikaner.kernels.deal import DEAL
from americards.bots.amerikaner.kernels.trials import Found
from americards.bots.amerikaner.search import fitted
from americards.bots.amerikaner.search.budget import Budget
from americards.bots.amerikaner.search.encoding import standing_of
from americards.bots.amerikaner.search.guessing import Guesser
from americards.bots.amerikaner.search.race import Option, Trial

_MOST_RAISES = 3


def call_options(view: View) -> list[Option]:
    highest = view.rules.highest_bid(view.seats)
    options = [Option(Pass(), (PASS, 0))]
    for bid in range(view.auction.lowest_bid(view.rules), highest + 1):
        limits = range(bid, min(bid + _MOST_RAISES, highest) + 1)
        options += [Option(Bid(bid), (bid, limit)) for limit in limits]
    options.append(Option(Bid("amerikaner"), (AMERIKANER, 0)))
    if Redeal() in view.legal:
        options.append(Option(Redeal(), (REDEAL, 0)))
    return options


def call_trial(view: View, guesser: Guesser, budget: Budget, *, unopposed: bool = False) -> Trial:
    """`unopposed` has every other seat pass, to show how a bid would fare."""
    rules, so_far, standing = view.rules, view.auction, standing_of(view)
    auction, spare = np.zeros(1, AUCTION)[0], np.empty(1, DEAL)
    auction["seat"], auction["first"] = guesser.seat, (view.dealer + 1) % view.seats
    auction["edge"], auction["restraint"] = budget.edge, budget.restraint
    auction["pass_round"] = rules.all_pass == "pass-round"
    auction["amerikaner_trump"] = rules.amerikaner_trump
    passed = set(range(view.seats)) - {guesser.seat} if unopposed else so_far.passed
    auction["passed"] = sum(1 << seat for seat in passed)
    auction["have_bid"] = sum({1 << seat for seat, call in so_far.calls if isinstance(call, Bid)})
    auction["bidder"] = NONE if so_far.bidder is None else so_far.bidder
    auction["lowest"], auction["highest"] = so_far.lowest_bid(rules), rules.highest_bid(view.seats)
    for seat in range(view.seats):
        stakes = standing["stakes"][1:, 0]
        auction["winning_bid"][seat] = 1 + np.searchsorted(stakes, standing["short"][seat])

    def trial(plans: NDArray[np.int64], found: Found) -> None:
        worlds, network = guesser.worlds(len(found)), fitted.network()
        start, merits, dice = guesser.now, guesser.merits, guesser.dice
        try_plans(start, auction, standing, merits, network, worlds, plans, dice, spare, found)

    return trial
