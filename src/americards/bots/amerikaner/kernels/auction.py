"""Tries calls in sampled worlds: everyone bids on by the policy, and the deal is played out."""

from collections.abc import Sequence
from math import floor
from typing import Annotated

import numpy as np

from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import MOST_SEATS, NONE
from americards.bots.amerikaner.engine import DealState
from americards.bots.amerikaner.kernels.playout import play_out
from americards.bots.amerikaner.kernels.trials import enter
from americards.bots.amerikaner.kernels.utility import UTILITY, Findings, note_result, utility
from americards.bots.amerikaner.kernels.worlds import WORLD, World, Worlds
from americards.bots.amerikaner.policy import calls
from americards.bots.amerikaner.policy.calls import (
    BOLDEST,
    CAUTION_STEP,
    CAUTIONS,
    Bidder,
    Bidding,
    Situation,
)
from americards.bots.amerikaner.policy.hand_strength import settle_contract
from americards.bots.amerikaner.policy.standing import Standing
from americards.bots.compiled import kernel, subroutine
from americards.bots.intrinsics import assign, local_copy
from americards.bots.network import Network
from americards.bots.portable import lowest_bit
from americards.bots.prng import Prng, below, normal
from americards.bots.simd import rate_move
from americards.bots.structs import Ints, Struct, Structs

_KINDS = 3  # of contract: a number, every trick with a partner, and alone
_PASS_ROUND, _THROWN_IN = MOST_SEATS * _KINDS, MOST_SEATS * _KINDS + 1
# In tricks: how far a player misjudges a hand, and the mean and spread of a table's own nerve.
MISJUDGES, _NERVE, _NERVE_SPREAD = 0.3, -0.2, 0.5
_EVEN_ODDS = 1.0  # the caution at which no contract is bid on less than an even chance
_IMMODEST = (
    0.8  # the points, for each trick bid, that a modest player gives not to call on the worst
)


class Layout(Struct):
    """One way for the cards to lie, who sits there, and how each contract would end."""

    world: Annotated[Ints, WORLD]
    bidders: Annotated[Sequence[Bidder], Bidder, MOST_SEATS]
    endings: Annotated[Sequence[DealState], DealState, _THROWN_IN + 1]
    weakest: int  # the seats with the fewest tricks, or the fewest honours
    played: int  # a bit for each ending that is known
    again: Standing  # the score after a deal that does not count


@subroutine
def rate(bidding: Bidding, now: Situation, bidder: Bidder, network: Network, choices: int) -> int:
    """Put the calls' ratings in the bidding, and return the best."""
    general, best, highest = calls.of_auction(bidding, now, bidder), 0, np.float32(-np.inf)
    while choices:
        call = lowest_bit(choices)
        choices &= choices - 1
        features = general + calls.of_call(bidding, now, bidder, call)
        rating = np.float32(rate_move(network, calls.block_of(now.house, call), features))
        bidding.ratings[call] = rating
        best = call if rating > highest else best
        highest = max(highest, rating)
    return best


@subroutine
def best_call(bidding: Bidding, now: Situation, bidder: Bidder, network: Network) -> int:
    choices = calls.choices(bidding, now.house, bidder)
    return rate(bidding, now, bidder, network, choices) if choices & choices - 1 else engine.PASS


@subroutine
def draw_style(bidder: Bidder, prng: Prng) -> None:
    bidder.caution, bidder.modest = BOLDEST + CAUTION_STEP * below(prng, CAUTIONS), below(prng, 2)


@subroutine
def table_nerve(prng: Prng) -> float:
    """People who play together bid alike, and most are shyer than is best."""
    return _NERVE + _NERVE_SPREAD * normal(prng)


@subroutine
def lay_out(layout: Layout, now: Situation, strengths: Structs, world: World) -> None:
    layout.played = 0
    for place in range(WORLD):
        layout.world[place] = world[place]
    for seat in range(now.house.seats):
        calls.size_up(layout.bidders[seat], now, strengths, world[seat])
    tricks, honours, layout.weakest = np.inf, np.inf, 0
    for seat in range(now.house.seats):
        bidder = layout.bidders[seat]
        tricks, honours = min(tricks, bidder.tricks), min(honours, bidder.honours)
    for seat in range(now.house.seats):
        bidder = layout.bidders[seat]
        layout.weakest |= (bidder.tricks == tricks or bidder.honours == honours) << seat


@subroutine
def ending(
    layout: Layout, now: Situation, strengths: Structs, network: Network, caller: int, rank: int
) -> DealState:
    """How a deal ends after the auction.

    One playout, of the number that the hand is worth, does for all of a caller's numbers. They are
    then compared with far less noise, though each would be played a little differently.
    """
    house, played_rank = now.house, rank
    if caller == NONE:
        at = _PASS_ROUND if house.pass_round and rank != engine.REDEAL else _THROWN_IN
    elif rank <= house.highest:
        at, likely = caller * _KINDS, floor(layout.bidders[caller].tricks)
        played_rank = min(max(likely, lowest_bit(house.ranks)), house.highest)
    else:
        at = caller * _KINDS + 1 + house.bids[rank].alone
    deal = layout.endings[at]
    if not layout.played >> at & 1:
        layout.played |= 1 << at
        assign(deal, now.deal)
        if at != _THROWN_IN:
            enter(deal, layout.world)
            engine.close_auction(deal, house, caller, played_rank)
            if caller == NONE:
                deal.deck &= ~now.open_kitty
            else:
                settle_contract(deal, strengths[deal.terms.alone], deal.terms.has_trumps > 0)
            play_out(deal, network)
    if caller != NONE:
        assign(deal.terms, house.bids[rank])
    return deal


@subroutine
def standing_after(layout: Layout, now: Situation, deal: DealState) -> Standing:
    return now.standing if deal.gone else layout.again


@subroutine
def worth(layout: Layout, now: Situation, deal: DealState, seat: int, bidder: Bidder) -> float:
    """A result's utility to a player of this style. After a last deal no total needs to rise."""
    standing, made = standing_after(layout, now, deal), engine.made(deal)
    value = utility(deal, standing, seat, made)
    if deal.caller == NONE or standing.deals_left == 1:
        return value
    if seat == deal.caller and not made:
        # A bid for every trick can win a match outright, which would justify any long shot.
        every_trick = deal.terms.tricks == now.house.highest
        caution = max(bidder.caution, _EVEN_ODDS) if every_trick else bidder.caution
        value -= caution * max(utility(deal, standing, seat, True) - value, 0.0)
    # Leaving the contract to the weakest hand is half as bad as taking it with that hand.
    blame = (layout.weakest >> deal.caller & 1) * (1.0 if seat == deal.caller else 0.5)
    return value - bidder.modest * blame * _IMMODEST * deal.terms.tricks


@kernel
def try_calls(
    now: Situation,
    layout: Layout,
    strengths: Structs,
    call_network: Network,
    card_network: Network,
    worlds: Worlds,
    options: Ints,
    prng: Prng,
    found: Findings,
) -> None:
    """The layout has the style of the seat on turn. The others may have any."""
    seat = now.bidding.auction.turn
    for world in range(len(worlds)):
        lay_out(layout, now, strengths, worlds[world])
        nerve = table_nerve(prng)
        for other in range(now.house.seats):
            if other != seat:
                draw_style(layout.bidders[other], prng)
                layout.bidders[other].tricks += nerve + MISJUDGES * normal(prng)
        for at in range(len(options)):
            bidding, caller, rank = local_copy(now.bidding), NONE, options[at, 0]
            if rank != engine.REDEAL:
                calls.make_call(bidding, now.house, rank)
                while bidding.auction.turn != NONE:
                    turn = bidding.auction.turn
                    call = best_call(bidding, now, layout.bidders[turn], call_network)
                    calls.make_call(bidding, now.house, call)
                caller, rank = bidding.auction.bidder, bidding.auction.rank
            deal = ending(layout, now, strengths, card_network, caller, rank)
            note_result(deal, standing_after(layout, now, deal), seat, found[world, at])
            found[world, at, UTILITY] = worth(layout, now, deal, seat, layout.bidders[seat])
