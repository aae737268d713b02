"""Tries moves in sampled worlds, with the policy playing on for everyone."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.clues import CLUB, KITTY, World
from americards.bots.amerikaner.kernels.deal import (
    Deal,
    find_partner,
    made,
    open_play,
    play,
)
from americards.bots.amerikaner.kernels.policy import (
    choices,
    play_out,
    rate_as_chances,
    run_ends,
    stand_in,
)
from americards.bots.amerikaner.kernels.worlds import Worlds
from americards.bots.amerikaner.kernels.worth import Standing, blurred_worth, swing, worth
from americards.bots.compiled import kernel, part
from americards.bots.intrinsics import lowest_bit
from americards.bots.vectors import Network

# An option is a card and whether to shun tricks after it, or NONE and a contract to settle.
CARD, DUCKS = range(2)
DISCARDS, TRUMP, NAMED = range(1, 4)
# What is found for each option in each world. The swing is what hung on making the contract.
WORTH, MADE, SWING, TRICKS = FINDINGS = range(4)
Found = NDArray[np.float64]
_UNUSUAL = 0.05  # the liking for the highest of equal cards, where the policy knows the lowest


@part
def enter(deal: Deal, world: World) -> None:
    """Give a deal a world's cards, less those already played."""
    for seat in range(deal.seats):
        deal.hands[seat] = world[seat] & ~deal.gone
    deal.kitty, deal.club = world[KITTY], world[CLUB]
    find_partner(deal)


@kernel
def try_options(
    now: Deal,
    standing: Standing,
    blur: float,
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
            enter(deal, worlds[world])
            if options[at, CARD] == NONE:
                deal.hands[deal.caller] |= deal.kitty
                open_play(deal, options[at, DISCARDS], options[at, TRUMP], options[at, NAMED])
            else:
                deal.duckers = options[at, DUCKS] << now.turn
                play(deal, options[at, CARD])
            play_out(deal, network)
            found[world, at, WORTH] = blurred_worth(deal, standing, now.turn, blur)
            found[world, at, MADE] = made(deal)
            found[world, at, SWING] = swing(deal, standing, now.turn)
            found[world, at, TRICKS] = deal.won[now.turn]


@kernel
def worth_of_points(blank: Deal, standing: Standing, seat: int, points: int) -> float:
    """Of a deal in which this seat alone scores."""
    blank.caller, blank.won[seat] = NONE, -points
    return worth(blank, standing, seat, False)


@kernel
def replay(
    start: Deal, played: NDArray[np.int64], world: World, network: Network, history: NDArray[Any]
) -> int:
    """Fill in the deal before and after each card.

    Returns the cards worth trying now, and puts the policy's chances for them in the ratings.
    """
    history[0] = start
    enter(history[0], world)
    for at in range(len(played)):
        history[at + 1] = history[at]
        play(history[at + 1], played[at])
    now = history[len(played)]
    usual, cards = choices(now), run_ends(now)
    rate_as_chances(now, network, usual, 1.0)
    rest = cards & ~usual
    while rest:
        card = lowest_bit(rest)
        now.ratings[card] = _UNUSUAL * now.ratings[stand_in(usual, card)]
        rest &= rest - 1
    return cards
