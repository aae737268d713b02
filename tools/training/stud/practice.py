"""How a stud game's network is taught by play.

At each turn every choice is played out, and the network moves towards those that did well: a policy
gradient over all moves. A bonus for variety pulls it towards a mixed equilibrium, where plain
self-play would go round in circles.
"""

from math import exp, log
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from americards.bots.compiled import subroutine
from americards.bots.network import BIAS, OUTPUT
from americards.bots.portable import lowest_bit
from americards.bots.prng import Prng, below, draw, uniform
from americards.bots.structs import Doubles
from americards.bots.stud.engine import (
    FIXED_LIMIT,
    NO_LIMIT,
    POT_LIMIT,
    BettingState,
    price,
    raise_range,
)
from americards.bots.stud.kernels.choices import CHOICES, STAY, Menu
from americards.bots.stud.kernels.features import FIRST_FEATURE
from americards.bots.stud.kernels.playouts import pick
from tools.training.examples import Examples, add_layer, add_option, new_examples

L = TypeVar("L")

_SEATS = np.array([2, 2, 2, 3, 3, 4, 4, 5, 6, 6])
_LIMITS = np.array([POT_LIMIT, POT_LIMIT, FIXED_LIMIT, NO_LIMIT])
_BRING_INS = np.array([1, 2, 2, 2, 2, 2, 2, 4])  # in antes
# It must also meet what it would never do itself.
_ANY_CHOICE, _ANY_SIZE = 0.04, 0.15
_RARE = 0.15


class Work(NamedTuple, Generic[L]):
    """What one thread plays in."""

    blank: BettingState
    table: BettingState
    layout: L
    menu: Menu
    gains: Doubles
    examples: Examples


def new_work(layout: L, features: int) -> Work[L]:
    blank, table = BettingState.array(2)
    return Work(blank, table, layout, Menu.zeros(), np.zeros(CHOICES), new_examples(features))


@subroutine
def set_table(table: BettingState, prng: Prng) -> tuple[float, int]:
    """Its size, limit and bring-in. Returns the ante, and whether the stacks are level."""
    ante, level = 1.0 + below(prng, 2) * 4, below(prng, 2)
    table.seats, table.limit = _SEATS[below(prng, len(_SEATS))], _LIMITS[below(prng, len(_LIMITS))]
    table.bring_in = ante * _BRING_INS[below(prng, len(_BRING_INS))]
    return ante, level


@subroutine
def any_depth(prng: Prng) -> float:
    """The logarithm of a table's usual stack, in antes."""
    return 2.4 + 3 * uniform(prng)


@subroutine
def any_stack(ante: float, level: int, depth: float, prng: Prng) -> float:
    """200 antes where the stacks are level, and otherwise anything from 4 to 600."""
    return np.floor(ante * (200.0 if level else exp(depth + 2 * uniform(prng) - 1)))


@subroutine
def thin_out(menu: Menu, prng: Prng) -> int:
    """Leave a rare choice open only now and then. Returns the most usual one."""
    usual, chances = STAY, menu.chances
    for choice in range(CHOICES):
        usual = choice if chances[choice] > chances[usual] else usual
    for choice in range(CHOICES):
        if choice != usual and chances[choice] <= _RARE * uniform(prng):
            menu.open &= ~(1 << choice)
    return usual


@subroutine
def note(
    work: Work[L], every: int, usual: int, variety: float, block: int, features: tuple[int, ...]
) -> None:
    """Make an example of `every` choice, from the gains of those that were left open and tried.

    `variety` is in pots: a choice that is this much worse is made 1/e as often.
    """
    gains, chances, pot = work.gains, work.menu.chances, price(work.table)[1]
    usually = gains[usual] / pot - variety * log(chances[usual])
    add_layer(work.examples, block + BIAS, block + FIRST_FEATURE, features)
    for choice in range(CHOICES):
        if every >> choice & 1:
            gain = gains[choice] / pot - variety * log(chances[choice] + 1e-300) - usually
            # A rare choice counts for that much more when it is tried.
            weight = gain * max(chances[choice], _RARE) * (work.menu.open >> choice & 1)
            add_option(work.examples, choice == lowest_bit(every), block + OUTPUT + choice, weight)


@subroutine
def wander(table: BettingState, menu: Menu, prng: Prng) -> float:
    choice = pick(menu, prng)
    if uniform(prng) < _ANY_CHOICE:
        choice = lowest_bit(draw(menu.open, prng))
    if choice > STAY and uniform(prng) < _ANY_SIZE:
        least, most = raise_range(table)
        return np.floor(least * (most / least) ** uniform(prng))
    return menu.to[choice]
