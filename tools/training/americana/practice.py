"""Teaches the blueprint by play against itself."""

from americards.americana import Rules
from americards.americana.rules import LAST_ROUND
from americards.bots.americana.bitboards import ALL_CARDS
from americards.bots.americana.kernels.blueprint import consider, notice, try_choices
from americards.bots.americana.kernels.features import FEATURE_COUNT, Layout, block_of
from americards.bots.americana.kernels.hands import ranking_of, rate_all
from americards.bots.compiled import kernel, subroutine
from americards.bots.intrinsics import assign
from americards.bots.network import Network
from americards.bots.prng import Prng, below
from americards.bots.stud.engine import NOBODY, BettingState, act, begin
from americards.bots.stud.kernels.choices import STAY
from americards.bots.stud.kernels.dealing import deal_hand
from tools.training.examples import has_room
from tools.training.stud.practice import (
    Work,
    any_depth,
    any_stack,
    new_work,
    note,
    set_table,
    thin_out,
    wander,
)


def americana_work() -> Work[Layout]:
    work = new_work(Layout.zeros(), FEATURE_COUNT)
    _, work.layout.cards.lowest, work.layout.cards.highest = ranking_of(Rules())
    work.blank.rounds = LAST_ROUND
    return work


@subroutine
def _deal(table: BettingState, layout: Layout, prng: Prng) -> None:
    ante, level = set_table(table, prng)
    layout.ranks_first, depth, stock = below(prng, 4) == 0, any_depth(prng), ALL_CARDS
    layout.ratings.rated[:] = 0
    for seat in range(table.seats):
        table.stacks[seat] = any_stack(ante, level, depth, prng)
        stock = deal_hand(layout.cards, seat, stock, prng)
    rate_all(table, layout.cards, layout.ranks_first)
    begin(table, layout.cards, ante)


@kernel
def practise(deals: int, variety: float, network: Network, prng: Prng, work: Work[Layout]) -> None:
    table, layout, menu = work.table, work.layout, work.menu
    for _ in range(deals):
        assign(table, work.blank)
        _deal(table, layout, prng)
        while table.turn != NOBODY:
            consider(table, layout, network, menu)
            every = menu.open
            usual = thin_out(menu, prng) if every & every - 1 else STAY
            if menu.open != 1 << usual and has_room(work.examples):
                try_choices(table, menu, layout, network, prng, work.gains)
                note(work, every, usual, variety, block_of(table), notice(table, layout))
            menu.open = every
            act(table, layout.cards, wander(table, menu, prng))
