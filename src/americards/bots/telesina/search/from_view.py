"""From a view to the kernels' structs."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from americards.bots.prng import Prng
from americards.bots.structs import Doubles
from americards.bots.stud.engine import BettingState, as_amount, blank_table
from americards.bots.stud.kernels.choices import Menu
from americards.bots.stud.lead import sharpness
from americards.bots.telesina.bitboards import CARDS, NUMBERS, lowest_rank, to_bits, upset_bits
from americards.bots.telesina.kernels.layout import Layout
from americards.bots.telesina.kernels.players import TRAINED, Fitted
from americards.bots.telesina.kernels.styles import STYLES, USUAL
from americards.bots.telesina.kernels.worlds import replay, try_worlds
from americards.bots.telesina.policy_bot import load_fitted
from americards.core.limits import check_totals
from americards.stud.rules import UP_CARDS
from americards.telesina import View

_BY_POLICY = 0.5  # how likely a seat is to play by the trained policy, before it has moved
_USUAL = np.append((1 - _BY_POLICY) * STYLES[:, USUAL], _BY_POLICY)


class Situation(NamedTuple):
    """A deal as the seat on turn knows it, and what the betting says of every seat."""

    table: BettingState
    layout: Layout
    menu: Menu
    fitted: Fitted
    beliefs: Doubles
    ranges: Doubles

    def play(self, menu: Menu, prng: Prng, stacks: Doubles, weights: Doubles) -> float:
        """As `Playouts` has it. Returns the seat's share of the showdowns."""
        known = self.layout, self.beliefs, self.ranges, self.fitted
        return try_worlds(self.table, menu, *known, prng, stacks, weights)


def layout_of(view: View) -> Layout:
    layout, ranking = Layout.zeros(), view.rules.ranking(view.seats)
    layout.deck, layout.low = to_bits(ranking.deck), lowest_rank(ranking.deck)
    cards = layout.cards
    cards.lowest, cards.highest = upset_bits(ranking)
    for seat, (hole, board) in enumerate(zip(view.holes, view.boards, strict=True)):
        shown = board + view.shared if len(board) == UP_CARDS else board
        cards.holes[seat] = 1 << NUMBERS[hole] if hole else 0
        cards.boards[seat, 1 : len(shown) + 1] = [*accumulate(1 << NUMBERS[c] for c in shown)]
    return layout


def situation_of(view: View) -> Situation:
    check_totals(view.start, chips=True)  # or the kernels' floats would round
    table, layout = blank_table(view.rules, view.start, view.stakes.bring_in), layout_of(view)
    table.lead = sharpness(view)
    layout.styles[:], known = TRAINED, Fitted(*load_fitted())
    moves = np.array([as_amount(action.move) for action in view.actions], float)
    menu, beliefs = Menu.zeros(), np.tile(_USUAL[:, None], (view.seats, 1, CARDS))
    replay(table, layout, float(view.stakes.ante), moves, known, menu, beliefs)
    beliefs *= (layout.deck & ~table.seen) >> np.arange(CARDS) & 1
    beliefs /= beliefs.sum(axis=(1, 2), keepdims=True)
    return Situation(table, layout, menu, known, beliefs, beliefs.sum(axis=1))
