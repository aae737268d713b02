"""Teaches the policy at tables where some seats play by it, and others in the search's styles."""

from functools import cache
from typing import NamedTuple

import numpy as np

from americards.bots.compiled import kernel, subroutine
from americards.bots.intrinsics import assign
from americards.bots.network import Network
from americards.bots.prng import Prng, uniform
from americards.bots.stud.engine import MOST_ROUNDS, MOST_SEATS, NOBODY, BettingState, act, begin
from americards.bots.stud.kernels.choices import Menu, list_choices
from americards.bots.stud.kernels.dealing import shuffle
from americards.bots.stud.kernels.networks import fill_chances, listing_ratings
from americards.bots.stud.kernels.playouts import trying_choices
from americards.bots.telesina.bitboards import ALL_RANKS, FIVES
from americards.bots.telesina.kernels import styles
from americards.bots.telesina.kernels.features import AllMatchups, Layout, block_of, features
from americards.bots.telesina.kernels.hands import rate, rate_all
from americards.bots.telesina.kernels.matchups import matchups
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

# Shares of the tables. At a mixed one, each seat is as likely to play in a style as to learn.
_VELA, _BY_PLAYERS, _KNOCK, _MIXED = 0.8, 0.4, 0.35, 0.5
_SEVEN = 2  # the usual deck's lowest rank
_DECKS = np.array([FIVES * (ALL_RANKS >> low << low) for low in range(MOST_SEATS - 1)])
_STYLE_SHARES = np.cumsum(styles.STYLES[:, styles.USUAL])
_LEARNER = -1  # in the place of a style
_STEPS_OF_LOG = 32  # rounded matchups take a fraction of the room

_list_ratings = listing_ratings(rate)


class League(NamedTuple):
    network: Network
    matchups: AllMatchups
    styled: styles.Layout  # the same cards, and each seat's style


@cache
def all_matchups() -> AllMatchups:
    found = []
    for low, deck in enumerate(_DECKS.tolist()):
        plain, with_vela = (matchups(deck, low, rounds) for rounds in (UP_CARDS, MOST_ROUNDS))
        found.append([np.pad(plain, [(0, 1), (0, 0), (0, 0)]), with_vela])
    return np.round(np.array(found) * _STEPS_OF_LOG) / _STEPS_OF_LOG


@subroutine
def notice(table: BettingState, layout: Layout, known: AllMatchups) -> tuple[int, ...]:
    _list_ratings(table, layout.cards, layout.ratings, layout.deck, layout.low)
    return features(table, layout, known)


@subroutine
def _consider(table: BettingState, layout: Layout, league: League, menu: Menu) -> None:
    if league.styled.styles[table.turn] == _LEARNER:
        list_choices(table, menu)
        fill_chances(menu, league.network, block_of(table), notice(table, layout, league.matchups))
    else:
        known = league.matchups[layout.low, table.rounds - UP_CARDS]
        styles.consider(table, league.styled, known, menu)


_try_choices = trying_choices(_consider)


@subroutine
def _deal(table: BettingState, layout: Layout, styled: styles.Layout, prng: Prng) -> None:
    ante, level = set_table(table, prng)
    table.rounds, table.knock = UP_CARDS + (uniform(prng) < _VELA), uniform(prng) < _KNOCK
    styled.low = layout.low = MOST_SEATS - table.seats if uniform(prng) < _BY_PLAYERS else _SEVEN
    styled.deck = layout.deck = _DECKS[layout.low]
    # The same cards may be another hand in another deck.
    layout.ratings.rated[:], styled.classed[:], styled.rated[:] = 0, 0, 0
    depth, mixed = any_depth(prng), uniform(prng) < _MIXED
    for seat in range(table.seats):
        table.stacks[seat], styled.styles[seat] = any_stack(ante, level, depth, prng), _LEARNER
        if mixed and uniform(prng) < 0.5:
            style, roll = 0, uniform(prng) * _STYLE_SHARES[-1]
            while roll > _STYLE_SHARES[style]:
                style += 1
            styled.styles[seat] = style
    shuffle(table, layout.cards, layout.deck, prng)
    rate_all(table, layout.cards, layout.low)
    assign(styled.cards, layout.cards)
    begin(table, layout.cards, ante)


@kernel
def _practise(deals: int, variety: float, league: League, prng: Prng, work: Work[Layout]) -> None:
    table, layout, menu = work.table, work.layout, work.menu
    for _ in range(deals):
        assign(table, work.blank)
        _deal(table, layout, league.styled, prng)
        while table.turn != NOBODY:
            _consider(table, layout, league, menu)
            if league.styled.styles[table.turn] == _LEARNER:
                every, usual = menu.open, thin_out(menu, prng)
                if menu.open != 1 << usual and has_room(work.examples):
                    _try_choices(table, menu, layout, league, prng, work.gains)
                    noticed = notice(table, layout, league.matchups)
                    note(work, every, usual, variety, block_of(table), noticed)
                menu.open = every
            act(table, layout.cards, wander(table, menu, prng))


def practise_in_league(
    deals: int, variety: float, network: Network, prng: Prng, work: Work[Layout]
) -> None:
    _practise(deals, variety, League(network, all_matchups(), styles.Layout.zeros()), prng, work)
