"""From a view to the kernels' structs."""

from typing import NamedTuple

import numpy as np

from americards.americana import View
from americards.bots.americana.bitboards import CARDS, numbers
from americards.bots.americana.kernels.blueprint import replay, try_worlds
from americards.bots.americana.kernels.features import Layout
from americards.bots.americana.kernels.hands import ranking_of
from americards.bots.americana.policy_bot import trained_network
from americards.bots.prng import Prng
from americards.bots.structs import Doubles
from americards.bots.stud.engine import BettingState, as_amount, blank_table
from americards.bots.stud.kernels.choices import Menu
from americards.bots.stud.lead import sharpness
from americards.bots.stud.search.weighing import Playouts
from americards.core.limits import check_totals


class Situation(NamedTuple):
    """A deal as the seat on turn knows it, and as the blueprint reads it."""

    table: BettingState
    layout: Layout
    menu: Menu
    likelihoods: Doubles  # of each move so far, by the mover's hole card


def layout_of(view: View) -> Layout:
    layout = Layout.zeros()
    cards, number = layout.cards, numbers(view.rules.suit_order)
    layout.ranks_first, cards.lowest, cards.highest = ranking_of(view.rules)
    holes, boards = cards.holes, cards.boards
    for seat, (hole, board) in enumerate(zip(view.holes, view.boards, strict=True)):
        holes[seat], so_far = 1 << number[hole] if hole else 0, 0
        for size, card in enumerate(board, 1):
            boards[seat, size] = so_far = so_far | 1 << number[card]
    return layout


def situation_of(view: View) -> Situation:
    check_totals(view.start, chips=True)  # or the kernels' floats would round
    table, layout = blank_table(view.rules, view.start, view.stakes.bring_in), layout_of(view)
    table.lead = sharpness(view)
    moves = np.array([as_amount(action.move) for action in view.actions], float)
    menu, likelihoods = Menu.zeros(), np.zeros((len(moves), CARDS))
    replay(table, layout, float(view.stakes.ante), moves, trained_network(), menu, likelihoods)
    return Situation(table, layout, menu, likelihoods)


def playouts_of(situation: Situation, ranges: Doubles) -> Playouts:
    table, layout, *_ = situation

    def play(menu: Menu, prng: Prng, stacks: Doubles, weights: Doubles) -> None:
        try_worlds(table, menu, layout, ranges, trained_network(), prng, stacks, weights)

    return Playouts(table, situation.menu, play)
