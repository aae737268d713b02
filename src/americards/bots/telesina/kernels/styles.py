"""How players are thought to bet: by their chance against the boards, each in one of a few styles.

It goes only by what the seat on turn can see. Its numbers are chosen by judgement, and not fitted.
"""

from math import exp, log

import numpy as np

from americards.bots.compiled import subroutine
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.stud import engine
from americards.bots.stud.engine import BettingState
from americards.bots.stud.kernels.choices import CHOICES, FOLD, SMALL, STAY, Menu
from americards.bots.telesina.kernels.features import Matchups
from americards.bots.telesina.kernels.hands import class_of, rate
from americards.bots.telesina.kernels.layout import Layout

# How usual a style is, how far it believes bets, the chance that it bets with, how often it then
# does, bluffs and bets blind, the pot odds that it wants, and how often it calls blind.
USUAL, _BELIEVES, _BETS_WITH, _KEEN, _BLUFFS, _BETS_BLIND, _WANTS, _CALLS_BLIND = range(8)
STYLES = np.array(
    [
        [0.42, 1.3, 0.62, 0.85, 0.14, 0.00, 1.00, 0.00],  # sound
        [0.26, 0.1, 0.68, 0.90, 0.03, 0.00, 0.95, 0.02],  # trusts its own cards
        [0.21, 2.0, 0.72, 0.90, 0.02, 0.00, 1.25, 0.01],  # timid
        [0.08, 0.0, 0.85, 0.30, 0.02, 0.00, 0.50, 0.90],  # calls
        [0.03, 0.0, 0.50, 1.00, 0.00, 0.85, 0.50, 0.90],  # wild
    ]
)
SOUND = 0
# By the rounds to come: how much a hole card matters, how nearly independent rivals are, and how
# much doubt a bet can bear. Early on, even a good hand is only a little ahead.
_HOLE_MATTERS = np.array([1, 0.8, 0.7, 0.6, 0.6])
_APART = np.array([1, 0.75, 0.6, 0.5, 0.42])
_DOUBTS = np.array([0.84, 1, 1, 1.05, 1.15])
_TELLS = np.array([0, 0, 0.25, 0.6])  # by what a seat did in the round before
_NEARER = 0.62 ** np.arange(8)  # each raise needs a hand that much nearer to certain
_SIZE_SHARES = np.array([0, 0, 0.5, 0.45, 0.05])  # by choice
_BOARD, _HAND = range(2)


@subroutine
def _class(layout: Layout, seat: int, round_: int, what: int) -> int:
    cards = layout.cards.boards[seat, round_] | layout.cards.holes[seat] * what
    if layout.classed[seat, round_, what] != cards:
        layout.classed[seat, round_, what] = cards
        layout.classes[seat, round_, what] = class_of(cards, layout.low)
    return layout.classes[seat, round_, what]


@subroutine
def _rate_holes(table: BettingState, layout: Layout, seat: int) -> None:
    board = layout.cards.boards[seat, table.rounds]
    if layout.rated[seat] != board:
        layout.rated[seat], holes = board, layout.deck & ~board
        while holes:
            layout.with_hole[seat, lowest_bit(holes)] = rate(board | holes & -holes, layout.low)
            holes &= holes - 1


@subroutine
def _log_chance(table: BettingState, layout: Layout, matchups: Matchups, rival: int) -> float:
    """Of the seat on turn against this rival with any hole card."""
    seat, round_ = table.turn, table.round
    if round_ < table.rounds:
        hand, board = _class(layout, seat, round_, _HAND), _class(layout, rival, round_, _BOARD)
        return float(np.float64(matchups[round_ - 1, hand, board]))
    _rate_holes(table, layout, seat)
    _rate_holes(table, layout, rival)
    hole = layout.cards.holes[seat]
    own, unseen = layout.with_hole[seat, lowest_bit(hole)], layout.deck & ~table.seen & ~hole
    beaten, holes = 0, unseen
    while holes:
        beaten += layout.with_hole[rival, lowest_bit(holes)] < own
        holes &= holes - 1
    return log((beaten + 0.01) / (count_bits(unseen) + 0.01))


@subroutine
def _outlook(
    style: int, table: BettingState, layout: Layout, matchups: Matchups, pressure: float
) -> tuple[float, float]:
    """The chance against all the rivals, and against a typical one, after what they have bet."""
    to_come, rivals = table.rounds - table.round, table.live ^ 1 << table.turn
    belief = STYLES[style, _BELIEVES] * _HOLE_MATTERS[to_come]
    total = worst = 0.0
    for rival in range(table.seats):
        if rivals >> rival & 1:
            told = _TELLS[table.did[rival, 1]] + _TELLS[table.did[rival, 2]] / 2
            if table.did[rival, 0] >= engine.CALLED:
                told += pressure if table.did[rival, 0] == engine.RAISED else pressure / 4
            chance = _log_chance(table, layout, matchups, rival)
            # A draw that comes in wins against a good hole card too.
            chance += belief * told * max(chance, -0.4 if to_come else -0.9)
            total, worst = total + chance, min(worst, chance)
    against_all = worst + _APART[to_come] * (total - worst)
    typical = against_all / (1 + _APART[to_come] * (count_bits(rivals) - 1))
    return exp(against_all), exp((typical + worst) / 2)


@subroutine
def _ramp(ahead: float) -> float:
    return min(max(0.5 + ahead, 0.0), 1.0)


@subroutine
def _inclinations(
    style: int, table: BettingState, layout: Layout, matchups: Matchups
) -> tuple[float, float]:
    """How often the seat on turn bets or raises if it may, and how often it otherwise stays."""
    seat, last, raises = table.turn, table.round == table.rounds, table.raises
    if table.round == 1 and table.knock == 0:  # the least bring-in says nothing
        raises = max(raises - 1, 0 if table.aggressor == engine.NOBODY else 1)
    call, pot = engine.price(table)
    pressure = min(3 * call / pot, 1.5) + 0.6 * max(raises - 1, 0)
    chance, edge = _outlook(style, table, layout, matchups, pressure)
    nearer = _NEARER[min(raises + layout.overbet, len(_NEARER) - 1)]
    doubt = (1 - STYLES[style, _BETS_WITH]) * _DOUBTS[table.rounds - table.round] * nearer
    for_value = STYLES[style, _KEEN] * _ramp(2 * (edge - 1 + doubt) / doubt)
    bluffs = 1.6 * STYLES[style, _BLUFFS] * nearer * nearer / (count_bits(table.live) - 1)
    for rival in range(table.seats):
        if rival != seat and table.live >> rival & 1:
            pot += 0.6 * min(table.current - table.bets[rival], table.stacks[rival])
            bluffs *= 0.4 if table.showing[rival] > table.showing[seat] else 1.0
            bluffs *= table.stacks[rival] > 0
    wanted = call * STYLES[style, _WANTS] * (1.0 if last else 1.1)
    stays = _ramp((chance * pot / wanted - 1) / 0.7) if call else 1.0
    bets = max(for_value, max(bluffs, STYLES[style, _BETS_BLIND]))
    return bets, max(stays, STYLES[style, _CALLS_BLIND])


@subroutine
def in_style(
    style: int, table: BettingState, layout: Layout, matchups: Matchups, menu: Menu
) -> None:
    """Fill in the chances of the listed choices."""
    bets, stays = _inclinations(style, table, layout, matchups)
    sizes = 0.0
    for choice in range(SMALL, CHOICES):
        menu.chances[choice] = _SIZE_SHARES[choice] * (menu.open >> choice & 1)
        sizes += menu.chances[choice]
    if sizes:
        for choice in range(SMALL, CHOICES):
            menu.chances[choice] *= bets / sizes
    quiet = 1 - bets if sizes else 1.0
    menu.chances[FOLD], menu.chances[STAY] = quiet * (1 - stays), quiet * stays
