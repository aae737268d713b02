"""Every move on offer, each with the chips that it brings from here. A fold brings none."""

from random import Random

from americards.americana import Move, View
from americards.americana.rules import LAST_ROUND
from americards.bots.americana.bitboards import numbers
from americards.bots.americana.kernels import blueprint
from americards.bots.americana.search.blunders import without_blunders
from americards.bots.americana.search.bot import TRUST
from americards.bots.americana.search.budget import BUDGETS
from americards.bots.americana.search.from_view import playouts_of, situation_of
from americards.bots.americana.search.ranges import Ranges, duel_at
from americards.bots.appraisal import Appraisal
from americards.bots.effort import Late, clock
from americards.bots.prng import new_prng
from americards.bots.stud.duel.plans import FOLDED, make_plan
from americards.bots.stud.lead import sure_move
from americards.bots.stud.mixing import as_moves, own_hole
from americards.bots.stud.search.appraising import played_out, ranked
from americards.bots.stud.search.weighing import weigh

# Every move is made now and then with any hand, so that each gets a considered answer.
_TREMBLE = 0.004
# A solution has no sampling error, but it is cut short. These allow for that, in pots.
_LAST_MARGIN, _EARLIER_MARGIN = 0.005, 0.015

Values = dict[Move, tuple[float, ...]]


def appraise(
    view: View, rng: Random, effort: float, seconds: float | None, also: Move | None
) -> list[Appraisal]:
    """The expert's most usual move comes first, and `also` is among them."""
    own_hole(view)
    budget, late, situation = BUDGETS["expert"].times(effort), clock(seconds), situation_of(view)
    ranges = Ranges(view, situation.likelihoods, budget, late)
    table, layout, menu, _ = situation
    if len(view.betting.live) == 2 and not table.lead:
        chances, values = _solved(view, ranges, budget.last_round, also, late)
        pots = _LAST_MARGIN if view.betting.round == LAST_ROUND else _EARLIER_MARGIN
        margin = pots * view.betting.pot / min(effort, 1) ** 0.5
        found = [Appraisal(move, won, won, (), margin, chance=0) for move, won in values.items()]
    else:
        playouts = playouts_of(situation, ranges.weights)
        weighed = weigh(view, playouts, TRUST, budget.worlds, rng, late)
        chances = as_moves(view, menu, weighed.chances)
        found = played_out(view, playouts, budget.worlds, also, rng, late)
    chances = {sure: 1} if (sure := sure_move(view)) else without_blunders(view, chances)
    worlds = max(budget.worlds, 500)
    share = blueprint.showdown_share(table, layout, ranges.weights, new_prng(rng), worlds)
    return ranked(found, chances, share)


def _solved(
    view: View, ranges: Ranges, iterations: int, also: Move | None, late: Late
) -> tuple[dict[Move, float], Values]:
    assert view.seat is not None
    duel = duel_at(view, view.betting, view.seat, ranges.weights, also)
    root, payoffs, weights = duel.tree(), duel.payoffs(), duel.ranges()
    plan = make_plan(root, payoffs, weights, iterations, [_TREMBLE] * len(root.moves), late)
    hole = numbers(view.rules.suit_order)[own_hole(view)]
    # The plan counts in pots, from before the deal, and by how often this hand meets the other's.
    meets = payoffs.now[FOLDED, hole] @ weights[1 - duel.turn]
    sunk = duel.betting.paid[duel.turn] + duel.betting.paid[2] / 2
    chips = plan.values[:, hole] / meets * view.betting.pot + sunk
    chances = dict(zip(root.moves, plan.chances()[:, hole].tolist(), strict=True))
    return chances, {move: (value,) for move, value in zip(root.moves, chips.tolist(), strict=True)}
