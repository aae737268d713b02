"""Teaches the policy at tables where some seats play by it, and others in the search's styles."""

import numpy as np

from americards.bots.compiled import kernel, subroutine
from americards.bots.intrinsics import assign
from americards.bots.network import Network
from americards.bots.prng import Prng, uniform
from americards.bots.stud.engine import MOST_SEATS, NOBODY, BettingState, act, begin
from americards.bots.stud.kernels.choices import Menu
from americards.bots.stud.kernels.dealing import shuffle
from americards.bots.stud.kernels.playouts import trying_choices
from americards.bots.telesina.kernels.features import block_of
from americards.bots.telesina.kernels.hands import rate_all
from americards.bots.telesina.kernels.layout import Layout
from americards.bots.telesina.kernels.players import TRAINED, Fitted, notice, play_as
from americards.bots.telesina.kernels.styles import STYLES, USUAL
from americards.stud.rules import UP_CARDS
from tools.training.examples import has_room
from tools.training.stud.practice import (
    Work,
    any_depth,
    any_stack,
    note,
    set_table,
    thin_out,
    wander,
)
from tools.training.telesina.matchups import DECKS, all_matchups

# Shares of the tables. At a mixed one, each seat is as likely to play in a style as to learn.
_VELA, _BY_PLAYERS, _KNOCK, _MIXED = 0.8, 0.4, 0.35, 0.5
_SEVEN = 2  # the usual deck's lowest rank
_STYLE_SHARES = np.cumsum(STYLES[:, USUAL])


@subroutine
def _consider(table: BettingState, layout: Layout, fitted: Fitted, menu: Menu) -> None:
    play_as(layout.styles[table.turn], table, layout, fitted, menu)


_try_choices = trying_choices(_consider)


@subroutine
def _deal(table: BettingState, layout: Layout, prng: Prng) -> None:
    ante, level = set_table(table, prng)
    table.rounds, table.knock = UP_CARDS + (uniform(prng) < _VELA), uniform(prng) < _KNOCK
    layout.low = MOST_SEATS - table.seats if uniform(prng) < _BY_PLAYERS else _SEVEN
    layout.deck = DECKS[layout.low]
    # The same cards may be another hand in another deck.
    layout.ratings.rated[:], layout.classed[:], layout.rated[:] = 0, 0, 0
    depth, mixed = any_depth(prng), uniform(prng) < _MIXED
    for seat in range(table.seats):
        table.stacks[seat], layout.styles[seat] = any_stack(ante, level, depth, prng), TRAINED
        if mixed and uniform(prng) < 0.5:
            style, roll = 0, uniform(prng) * _STYLE_SHARES[-1]
            while roll > _STYLE_SHARES[style]:
                style += 1
            layout.styles[seat] = style
    shuffle(table, layout.cards, layout.deck, prng)
    rate_all(table, layout.cards, layout.low)
    begin(table, layout.cards, ante)


@kernel
def _practise(deals: int, variety: float, fitted: Fitted, prng: Prng, work: Work[Layout]) -> None:
    table, layout, menu = work.table, work.layout, work.menu
    for _ in range(deals):
        assign(table, work.blank)
        _deal(table, layout, prng)
        while table.turn != NOBODY:
            _consider(table, layout, fitted, menu)
            if layout.styles[table.turn] == TRAINED:
                every, usual = menu.open, thin_out(menu, prng)
                if menu.open != 1 << usual and has_room(work.examples):
                    _try_choices(table, menu, layout, fitted, prng, work.gains)
                    noticed = notice(table, layout, fitted.matchups)
                    note(work, every, usual, variety, block_of(table), noticed)
                menu.open = every
            act(table, layout.cards, wander(table, menu, prng))


def practise_in_league(
    deals: int, variety: float, network: Network, prng: Prng, work: Work[Layout]
) -> None:
    _practise(deals, variety, Fitted(network, all_matchups()), prng, work)
