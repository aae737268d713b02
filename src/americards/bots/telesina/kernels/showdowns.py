"""Dealing the rest of the cards, in every way or at random, and counting who wins."""

from typing import Annotated

from americards.bots.compiled import kernel, subroutine
from americards.bots.prng import Prng, draw
from americards.bots.structs import Ints, Struct
from americards.bots.stud.engine import MOST_SEATS
from americards.bots.stud.odds import EVERY_DEAL
from americards.bots.stud.subsets import filled, next_choice
from americards.bots.telesina.kernels.hands import rate


class Piles(Struct):
    """The first pile is the vela's, and the others are the hands."""

    last: int
    low: int
    lowest: int  # the two hands of lowest-beats-highest, or no cards where it does not apply
    highest: int
    upset: Annotated[Ints, 2]  # their ratings
    known: Annotated[Ints, MOST_SEATS + 1]
    missing: Annotated[Ints, MOST_SEATS + 1]
    drawn: Annotated[Ints, MOST_SEATS + 1]
    ratings: Annotated[Ints, MOST_SEATS + 1]
    wins: Annotated[Ints, MOST_SEATS + 1]


@subroutine
def _fill(piles: Piles, at: int, drawn: int) -> None:
    """The last pile settles the pot."""
    ratings, piles.drawn[at] = piles.ratings, drawn
    if at:
        ratings[at] = rate(piles.known[at] | drawn | piles.known[0] | piles.drawn[0], piles.low)
    if at == piles.last:
        best = 1
        for hand in range(2, at + 1):
            best = hand if ratings[hand] > ratings[best] else best
        if piles.lowest and ratings[best] == piles.upset[1] and ratings[3 - best] == piles.upset[0]:
            best = 3 - best
        piles.wins[best] += 1


@subroutine
def _every_deal(piles: Piles, pool: int) -> None:
    """Like an odometer: when a pile has had every choice, the one before it takes its next."""
    at, drawn = 0, filled(0, pool, piles.missing[0])
    while drawn >= 0 or at:
        if drawn < 0:
            at -= 1
            pool |= piles.drawn[at]
            drawn = next_choice(piles.drawn[at], pool)
            continue
        _fill(piles, at, drawn)
        if at == piles.last:
            drawn = next_choice(drawn, pool)
        else:
            at, pool = at + 1, pool ^ drawn
            drawn = filled(0, pool, piles.missing[at])


@kernel
def count_showdowns(piles: Piles, unseen: int, samples: int, prng: Prng) -> None:
    """Add so many random deals to the wins, or `EVERY_DEAL`."""
    if piles.lowest:
        piles.upset[0] = rate(piles.lowest, piles.low)
        piles.upset[1] = rate(piles.highest, piles.low)
    if samples == EVERY_DEAL:
        _every_deal(piles, unseen)
    for _ in range(samples):
        pool = unseen
        for at in range(piles.last + 1):
            before = pool
            for _ in range(piles.missing[at]):
                pool ^= draw(pool, prng)
            _fill(piles, at, before ^ pool)
