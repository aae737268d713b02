"""Tries moves in sampled worlds, with the policy playing on for everyone."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.deal import (
    Deal,
    find_partner,
    made,
    open_play,
    play,
)
from americards.bots.amerikaner.kernels.policy import (
    Network,
    choices,
    play_out,
    rate_as_chances,
    stand_in,
)
from americards.bots.amerikaner.kernels.worlds import KITTY, Worlds
from americards.bots.amerikaner.kernels.worth import Standing, worth
from americards.bots.compiled import kernel, part
from americards.bots.intrinsics import count_bits

# The columns of an option: a card to play, or with NONE there, a contract to settle.
CARD, DISCARDS, TRUMP, NAMED = range(4)
# What is found for each option in each world.
WORTH, MADE = range(2)
Found = NDArray[np.float64]


@part
def enter(deal: Deal, worlds: Worlds, world: int) -> None:
    """Give a deal a world's cards, less those already played."""
    for seat in range(deal.seats):
        deal.hands[seat] = worlds[world, seat] & ~deal.gone
    deal.kitty = worlds[world, KITTY]
    find_partner(deal)


@kernel
def try_options(
    now: Deal,
    standing: Standing,
    network: Network,
    worlds: Worlds,
    options: NDArray[np.int64],
    spare: NDArray[Any],
    found: Found,
) -> None:
    deal = spare[0]
    for world in range(len(worlds)):
        for at in range(len(options)):
            spare[0] = now
            enter(deal, worlds, world)
            if options[at, CARD] == NONE:
                deal.hands[deal.caller] |= deal.kitty
                open_play(deal, options[at, DISCARDS], options[at, TRUMP], options[at, NAMED])
            else:
                play(deal, options[at, CARD])
            play_out(deal, network)
            found[world, at, WORTH] = worth(deal, standing, now.turn)
            found[world, at, MADE] = made(deal)


@kernel
def follow_play(
    start: Deal,
    played: NDArray[np.int64],
    seat: int,
    sharpness: float,
    whim: float,
    network: Network,
    worlds: Worlds,
    spare: NDArray[Any],
    chances: NDArray[np.float64],
) -> int:
    """How likely the others were, in each world, to play as they did.

    It leaves the last world's deal in `spare`, with the policy's chances for the choices of the
    seat on turn, and returns those choices.
    """
    deal = spare[0]
    for world in range(len(worlds)):
        spare[0] = start
        enter(deal, worlds, world)
        chances[world] = 1.0
        for at in range(len(played)):
            cards = choices(deal)
            if deal.turn != seat and cards & cards - 1:
                rate_as_chances(deal, network, cards, sharpness)
                chance = deal.ratings[stand_in(cards, played[at])]
                chances[world] *= (1 - whim) * chance + whim / count_bits(cards)
            play(deal, played[at])
    cards = choices(deal)
    rate_as_chances(deal, network, cards, sharpness)
    return cards
