"""Tries plans for the auction: the others bid on by their hands, and the deal is played out."""

from math import floor, isnan, nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.clues import CLUB, World
from americards.bots.amerikaner.kernels.deal import MOST_SEATS, Deal, made, side_tricks
from americards.bots.amerikaner.kernels.merit import (
    BY_THUMB,
    WITH_PARTNER,
    settle_contract,
    tricks_as_dealt,
)
from americards.bots.amerikaner.kernels.policy import play_out
from americards.bots.amerikaner.kernels.trials import MADE, WORTH, Found, enter
from americards.bots.amerikaner.kernels.worlds import Worlds
from americards.bots.amerikaner.kernels.worth import BIDS, Standing, swing, worth
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice, bell
from americards.bots.vectors import Network

# A plan is a call to make now, and the most to raise to if outbid. These calls are no numbers.
PASS, AMERIKANER, REDEAL = 0, -1, -2
_NOBODY = MOST_SEATS

Auction = Any  # a record of this type:
AUCTION = np.dtype(
    [
        ("seat", "i8"),
        ("first", "i8"),  # who leads in a pass round
        ("pass_round", "i8"),
        ("amerikaner_trump", "i8"),
        ("passed", "i8"),  # a set of seats
        ("have_bid", "i8"),  # likewise
        ("bidder", "i8"),
        ("lowest", "i8"),  # the least that may be bid now
        ("highest", "i8"),
        ("edge", "f8", 2),  # these two are described in `search.budget`
        ("restraint", "f8"),
        ("winning_bid", "i8", MOST_SEATS),  # the least that takes each seat to the target
        # For the world in hand: the tricks each seat hopes for, who would rather be a partner,
        # and how each contract ends.
        ("hopes", "f8", MOST_SEATS),
        ("shy", "i8"),
        ("endings", "f8", (MOST_SEATS + 1, BIDS, 2)),
    ],
    align=True,
)

RESERVE = 0.45  # when nobody pushes, players bid this far under the tricks they hope for
STRETCH = 0.5  # and they go this far over to open at all, or to keep the match alive
_DELAY = 2.0  # the cost of asking for a redeal, in points for each unit of restraint
_MISJUDGES, _CLUB_MISJUDGES = 0.35, 0.2


@part
def _size_up(auction: Auction, now: Deal, merits: NDArray[Any], world: World, dice: Dice) -> None:
    auction.shy = 0
    for seat in range(now.seats):
        club = world[CLUB] >> seat & 1
        merit = merits[BY_THUMB if club else WITH_PARTNER]
        hope = tricks_as_dealt(merit, world[seat])
        hope += bell(dice) * (_CLUB_MISJUDGES if club else _MISJUDGES)
        auction.hopes[seat] = hope + now.kitty_trick
        auction.shy |= (hope < merit.usual) << seat & ~auction.have_bid


@part
def _bid_on(auction: Auction, seats: int, call: int, limit: int) -> tuple[int, int]:
    """The caller and the bid that a plan leads to."""
    seat, passed, bidder, lowest = auction.seat, auction.passed, auction.bidder, auction.lowest
    while True:
        if call == PASS:
            passed |= 1 << seat
        else:
            bidder, lowest = seat, call + 1
        waiting = (1 << seats) - 1 & ~passed & ~(0 if bidder == NONE else 1 << bidder)
        if not waiting:
            return (_NOBODY, 0) if bidder == NONE else (bidder, lowest - 1)
        seat = (seat + 1) % seats
        while not waiting >> seat & 1:
            seat = (seat + 1) % seats
        hope = auction.hopes[seat]
        keen = not auction.shy >> seat & 1 or (bidder == NONE and waiting == 1 << seat)
        stretch = STRETCH * (bidder == NONE or lowest > auction.winning_bid[bidder])
        if seat == auction.seat:
            call = lowest if lowest <= limit else PASS
        elif keen and lowest <= min(hope + stretch, auction.highest):
            call = max(lowest, min(floor(hope - RESERVE), auction.highest - 1))
        else:
            call = PASS


@part
def _play(
    deal: Deal, auction: Auction, merits: NDArray[Any], network: Network, caller: int, bid: int
) -> None:
    """A bid of 0 is Amerikaner, and a deal that is thrown in is left as it is."""
    deal.turn = auction.first
    if caller != _NOBODY:
        deal.caller, deal.amerikaner, deal.bid = caller, bid == 0, bid or auction.highest
        settle_contract(deal, merits[deal.amerikaner], bid > 0 or auction.amerikaner_trump > 0)
    if caller != _NOBODY or auction.pass_round:
        play_out(deal, network)


@part
def _appraise(deal: Deal, auction: Auction, standing: Standing) -> float:
    seat = auction.seat
    value = worth(deal, standing, seat, made(deal))
    if deal.caller == NONE or deal.amerikaner:
        return value
    # The seat will play better than its playouts do, which turns some close contracts.
    spare = side_tricks(deal) - deal.bid
    if seat == deal.caller and spare < 0:
        saved = auction.edge[0] if spare == -1 else 0.0
        value += saved * swing(deal, standing, seat) - (1 - saved) * auction.restraint * deal.bid
    elif seat not in (deal.caller, deal.partner) and spare == 0:
        value -= auction.edge[1] * swing(deal, standing, seat)
    return value


@kernel
def try_plans(
    now: Deal,
    auction: Auction,
    standing: Standing,
    merits: NDArray[Any],
    network: Network,
    worlds: Worlds,
    plans: NDArray[np.int64],
    dice: Dice,
    spare: NDArray[Any],
    found: Found,
) -> None:
    deal, endings = spare[0], auction.endings
    for world in range(len(worlds)):
        _size_up(auction, now, merits, worlds[world], dice)
        for caller in range(MOST_SEATS + 1):
            for bid in range(BIDS):
                endings[caller, bid, WORTH] = nan
        for at in range(len(plans)):
            call = plans[at, 0]
            caller, bid = (_NOBODY, 1) if call == REDEAL else (auction.seat, 0)
            if call >= PASS:
                caller, bid = _bid_on(auction, now.seats, call, plans[at, 1])
            if isnan(endings[caller, bid, WORTH]):
                spare[0] = now
                enter(deal, worlds[world])
                if call != REDEAL:
                    _play(deal, auction, merits, network, caller, bid)
                endings[caller, bid, WORTH] = _appraise(deal, auction, standing)
                endings[caller, bid, MADE] = made(deal)
            delay = _DELAY * auction.restraint if call == REDEAL else 0.0
            found[world, at, WORTH] = endings[caller, bid, WORTH] - delay
            found[world, at, MADE] = endings[caller, bid, MADE]
