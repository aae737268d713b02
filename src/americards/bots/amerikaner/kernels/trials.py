"""Tries contracts and cards in sampled worlds, by playing them out."""

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.engine import DealState, find_partner, open_play, play
from americards.bots.amerikaner.kernels.playout import play_out
from americards.bots.amerikaner.kernels.utility import (
    SWING,
    UTILITY,
    Findings,
    blurred_made,
    note_result,
    utility,
)
from americards.bots.amerikaner.kernels.worlds import KITTY, World, Worlds
from americards.bots.amerikaner.policy.standing import Standing
from americards.bots.compiled import kernel, subroutine
from americards.bots.intrinsics import assign, local_copy
from americards.bots.network import Network
from americards.bots.structs import Ints, Struct, Structs

# An option is a card, or NONE and a contract to settle.
CARD, DISCARDS, TRUMPS, NAMED = range(4)


class Aim(Struct):
    standing: Standing
    blur: float
    # Making the contract is worth at least this, whatever the score. If it is below zero, failing
    # is. A defender's is zero.
    resolve: float


@subroutine
def enter(deal: DealState, world: World) -> None:
    """Give a deal a world's cards, less those already played."""
    for seat in range(deal.seats):
        deal.hands[seat] = world[seat] & ~deal.gone
    deal.kitty = world[KITTY]
    find_partner(deal)


@subroutine
def _judge(deal: DealState, aim: Aim, seat: int, found: Findings) -> None:
    failing = utility(deal, aim.standing, seat, False)
    swing = utility(deal, aim.standing, seat, True) - failing
    if aim.resolve:
        swing = max(swing, aim.resolve) if aim.resolve > 0 else min(swing, aim.resolve)
    found[UTILITY], found[SWING] = failing + swing * blurred_made(deal, aim.blur), swing
    note_result(deal, aim.standing, seat, found)


@kernel
def try_options(
    now: DealState, aim: Aim, network: Network, worlds: Worlds, options: Ints, found: Findings
) -> None:
    for world in range(len(worlds)):
        for at in range(len(options)):
            deal = local_copy(now)
            enter(deal, worlds[world])
            if options[at, CARD] == NONE:
                deal.hands[deal.caller] |= deal.kitty
                open_play(deal, options[at, DISCARDS], options[at, TRUMPS], options[at, NAMED])
            else:
                play(deal, options[at, CARD])
            play_out(deal, network)
            _judge(deal, aim, now.turn, found[world, at])


@kernel
def replay(start: DealState, played: Ints, world: World, history: Structs) -> None:
    """Fill in the deal before and after each card."""
    assign(history[0], start)
    enter(history[0], world)
    for at in range(len(played)):
        assign(history[at + 1], history[at])
        play(history[at + 1], played[at])
