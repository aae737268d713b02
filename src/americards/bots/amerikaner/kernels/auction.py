"""Tries plans for the auction: the others bid on by their hands, and the deal is played out."""

from math import floor, isnan, nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.deal import MOST_SEATS, Deal, made
from americards.bots.amerikaner.kernels.merit import settle_contract, tricks_as_dealt
from americards.bots.amerikaner.kernels.policy import Network, play_out
from americards.bots.amerikaner.kernels.trials import MADE, WORTH, Found, enter
from americards.bots.amerikaner.kernels.worlds import Worlds
from americards.bots.amerikaner.kernels.worth import BIDS, Standing, worth
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice, bell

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
        # For the world in hand: what each seat expects to take, and how each contract ends.
        ("hopes", "f8", MOST_SEATS),
        ("endings", "f8", (MOST_SEATS + 1, BIDS, 2)),
    ],
    align=True,
)

MARGIN = 0.1  # players compete to about this far under the tricks they expect
RESERVE = 0.45  # and when nobody pushes, they stop this far under
_MISJUDGES = 0.35


@part
def _bid_on(auction: Auction, seats: int, usual: float, call: int, limit: int) -> tuple[int, int]:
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
        # A weak hand would rather be a partner, unless it is the last chance of a contract.
        keen = (
            hope >= usual
            or auction.have_bid >> seat & 1
            or (bidder == NONE and waiting == 1 << seat)
        )
        if seat == auction.seat:
            call = lowest if lowest <= limit else PASS
        elif keen and lowest <= min(hope - MARGIN, auction.highest):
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
    deal, endings, usual = spare[0], auction.endings, merits[0].usual + now.kitty_trick
    for world in range(len(worlds)):
        for seat in range(now.seats):
            tricks = tricks_as_dealt(merits[0], worlds[world, seat]) + now.kitty_trick
            auction.hopes[seat] = tricks + _MISJUDGES * bell(dice)
        for caller in range(MOST_SEATS + 1):
            for bid in range(BIDS):
                endings[caller, bid, WORTH] = nan
        for at in range(len(plans)):
            call = plans[at, 0]
            caller, bid = (_NOBODY, 1) if call == REDEAL else (auction.seat, 0)
            if call >= PASS:
                caller, bid = _bid_on(auction, now.seats, usual, call, plans[at, 1])
            if isnan(endings[caller, bid, WORTH]):
                spare[0] = now
                enter(deal, worlds, world)
                if call != REDEAL:
                    _play(deal, auction, merits, network, caller, bid)
                endings[caller, bid, WORTH] = worth(deal, standing, auction.seat)
                endings[caller, bid, MADE] = made(deal)
            found[world, at, WORTH] = endings[caller, bid, WORTH]
            found[world, at, MADE] = endings[caller, bid, MADE]
