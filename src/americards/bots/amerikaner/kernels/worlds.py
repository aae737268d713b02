"""Samples worlds: guesses at the unseen cards, as often as each is likely.

Cards move between hands in small random exchanges. One that breaks a known fact is undone, and one
that makes what the players did less likely is undone by chance (the Metropolis rule).
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.kernels.clues import (
    CLUB,
    KITTY,
    PLACES,
    WORLD,
    Clues,
    World,
    fit_of_calls,
    fit_of_play,
)
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice, below, uniform
from americards.bots.intrinsics import count_bits
from americards.bots.vectors import Network

Worlds = NDArray[np.int64]
_OLD, _NEW = range(2)
_CALLS, _PLAY = range(2)
CLUBBISH = 5  # the odds on a club player, before anything is seen
_MOST_TRIES = 1_000_000


@part
def _copy(source: World, target: World) -> None:
    for place in range(WORLD):
        target[place] = source[place]


@part
def _exchange(clues: Clues, world: World, dice: Dice) -> None:
    """Pass two to four cards round in a ring. With voids, swaps alone miss some worlds."""
    kind = below(dice, 8)
    card = 1 << clues.unseen[below(dice, clues.count)]
    for _ in range(1 + (kind > 5) + (kind > 6)):
        other = 1 << clues.unseen[below(dice, clues.count)]
        pair = card ^ other
        for place in range(PLACES):
            world[place] ^= pair & -(count_bits(world[place] & pair) & 1)
        card = other


@part
def _change_style(clues: Clues, world: World, dice: Dice) -> float:
    """Returns the odds on the change. Those who sit at one table tend to play alike."""
    seat = below(dice, clues.seats)
    if seat == clues.seat:
        return 0.0
    world[CLUB] ^= 1 << seat
    others = count_bits(world[CLUB] & ~(1 << seat))
    odds = (CLUBBISH + others) / (clues.seats - 1 - others)
    return odds if world[CLUB] >> seat & 1 else 1 / odds


@part
def _misplaced(clues: Clues, world: World) -> int:
    cards = 0
    for place in range(PLACES):
        cards |= world[place] & clues.barred[place]
    return count_bits(cards)


@kernel
def meet_facts(clues: Clues, dice: Dice) -> bool:
    """Exchange cards until none is where it cannot be. False if that does not happen."""
    old, new = clues.worlds[_OLD], clues.worlds[_NEW]
    for _ in range(_MOST_TRIES):
        if not _misplaced(clues, old):
            return True
        _copy(old, new)
        _exchange(clues, new, dice)
        if _misplaced(clues, new) <= _misplaced(clues, old):
            _copy(new, old)
    return False


@part
def _changed_seats(clues: Clues, old: World, new: World) -> int:
    seats = old[CLUB] ^ new[CLUB]
    for seat in range(clues.seats):
        seats |= (old[seat] != new[seat]) << seat
    if old[KITTY] != new[KITTY] and clues.caller >= 0:
        seats |= 1 << clues.caller
    return seats


@part
def _passes(
    clues: Clues,
    merits: NDArray[Any],
    history: NDArray[Any],
    network: Network,
    changed: int,
    needed: float,
    stage: int,
) -> bool:
    """Whether the changed hands fit at least `needed` times as well as they did."""
    new, fits = clues.worlds[_NEW], clues.fits
    for seat in range(clues.seats):
        if changed >> seat & 1:
            needed *= fits[_OLD, stage, seat]
    for seat in range(clues.seats):
        if changed >> seat & 1:
            if stage == _CALLS:
                fit = fit_of_calls(clues, merits, new, seat)
            else:
                fit = fit_of_play(history, network, new, seat, needed)
            if fit == 0:
                return False
            fits[_NEW, stage, seat], needed = fit, needed / fit
    return needed <= 1


@part
def _accept(clues: Clues, changed: int) -> None:
    _copy(clues.worlds[_NEW], clues.worlds[_OLD])
    for seat in range(clues.seats):
        if changed >> seat & 1:
            for stage in (_CALLS, _PLAY):
                clues.fits[_OLD, stage, seat] = clues.fits[_NEW, stage, seat]


@kernel
def sample(
    clues: Clues,
    merits: NDArray[Any],
    history: NDArray[Any],
    network: Network,
    dice: Dice,
    steps: int,
    worlds: Worlds,
) -> None:
    """Fill in worlds that are `steps` exchanges apart."""
    old, new = clues.worlds[_OLD], clues.worlds[_NEW]
    for world in range(len(worlds)):
        for _ in range(steps):
            _copy(old, new)
            odds = 1.0
            if below(dice, 12):
                _exchange(clues, new, dice)
            else:
                odds = _change_style(clues, new, dice)
            changed = 0 if _misplaced(clues, new) else _changed_seats(clues, old, new)
            # The calls are cheap to judge, so they get the first chance to refuse.
            for stage in (_CALLS, _PLAY):
                if changed:
                    needed = uniform(dice) / (odds if stage == _CALLS else 1.0)
                    changed *= _passes(clues, merits, history, network, changed, needed, stage)
            if changed:
                _accept(clues, changed)
        _copy(old, worlds[world])
