"""Teaches the auction policy from nothing, in the league, and finds each level's style.

At each turn every choice is bid on and played out with all hands known, and the ratings move
towards what each was worth to a player of that style, the likely calls' most.
"""

from pathlib import Path
from random import Random

import numpy as np
from rich.progress import track

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.engine import MOST_RANKS
from americards.bots.amerikaner.kernels.auction import ending, rate, worth
from americards.bots.amerikaner.kernels.playout import to_chances
from americards.bots.amerikaner.policy import calls
from americards.bots.amerikaner.policy.calls import SHARPNESS, Bidding, Situation
from americards.bots.amerikaner.policy.fitted import Fitted
from americards.bots.compiled import kernel, subroutine
from americards.bots.intrinsics import local_copy
from americards.bots.network import BIAS, FEATURES, OUTPUT, Network
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.prng import Prng, below, new_prng, uniform
from americards.bots.structs import Doubles, Structs
from tools.training.amerikaner.cards import pick
from tools.training.amerikaner.league import (
    GREAT_HANDS,
    Company,
    bid_on,
    deal_out,
    next_call,
    random_tables,
    take_seats,
)
from tools.training.amerikaner.styles import fit_styles
from tools.training.examples import Examples, add_layer, add_option, has_room, new_examples
from tools.training.learning import Learner, new_network, save

_STEPS, _TABLES, _DEALS = 8_000, 40, 12  # tables in a step, and deals at each
_AUCTIONS = 3  # on each deal, whose playouts are most of the work
_EXPLORES = 0.03  # or a named bid, which is nearly always bad, would be given up for good


@subroutine
def _learn_turn(
    bidding: Bidding,
    now: Situation,
    company: Company,
    strengths: Structs,
    networks: tuple[Network, Network],
    surprises: Doubles,
    examples: Examples,
) -> None:
    """It leaves each call's chance in the bidding's ratings."""
    seat, layout = bidding.auction.turn, company.layout
    bidder = company.bidders[seat]
    choices = rest = calls.choices(bidding, now.house, bidder)
    best = rate(bidding, now, bidder, networks[0], choices)
    while rest:
        call = lowest_bit(rest)
        rest &= rest - 1
        trial = local_copy(bidding)
        calls.make_call(trial, now.house, call)
        bid_on(trial, now, company, networks[0])
        deal = ending(layout, now, strengths, networks[1], trial.auction.bidder, trial.auction.rank)
        surprises[call] = worth(layout, now, deal, seat, bidder) - bidding.ratings[call]
    to_chances(bidding.ratings, choices, best, SHARPNESS)
    mean, rest = 0.0, choices
    while rest:
        mean += surprises[lowest_bit(rest)] * (bidding.ratings[lowest_bit(rest)] + _EXPLORES)
        rest &= rest - 1
    mean /= 1 + _EXPLORES * count_bits(choices)
    general, rest = calls.of_auction(bidding, now, bidder), choices
    while rest:
        call = lowest_bit(rest)
        rest &= rest - 1
        block, own = calls.block_of(now.house, call), calls.of_call(bidding, now, bidder, call)
        add_layer(examples, block + BIAS, block + FEATURES, general + own)
        weight = (bidding.ratings[call] + _EXPLORES) * (surprises[call] - mean)
        add_option(examples, call == lowest_bit(choices), block + OUTPUT, weight)


@kernel
def practise(
    now: Situation,
    company: Company,
    strengths: Structs,
    networks: tuple[Network, Network],
    surprises: Doubles,
    prng: Prng,
    examples: Examples,
) -> None:
    """`networks` are for calls and for cards."""
    for auction in range(_DEALS * _AUCTIONS):
        if auction % _AUCTIONS == 0:
            deal_out(now, company.layout, strengths, uniform(prng) < GREAT_HANDS, prng)
        take_seats(company, now.house.seats, prng)
        bidding = local_copy(now.bidding)
        bidding.auction.turn = below(prng, now.house.seats)
        while bidding.auction.turn != NONE:
            seat = bidding.auction.turn
            bidder = company.bidders[seat]
            choices = calls.choices(bidding, now.house, bidder)
            if company.learners >> seat & 1 and choices & choices - 1 and has_room(examples):
                _learn_turn(bidding, now, company, strengths, networks, surprises, examples)
                call = pick(bidding.ratings, choices, uniform(prng))
            else:
                call = next_call(bidding, now, company, networks[0])
            calls.make_call(bidding, now.house, call)


def train(folder: Path, seed: int, size: float) -> None:
    """Write the auction policy, given the card policy."""
    rng, fitted = Random(f"{seed} calls"), Fitted(folder)
    network = new_network(calls.ROWS // calls.BLOCK, calls.BLOCK, np.random.default_rng([seed, 1]))
    tables, prng = random_tables(fitted, rng, max(round(1_000 * size), 1)), new_prng(rng)
    company, surprises = Company.zeros(), np.zeros(MOST_RANKS)
    examples, steps = new_examples(calls.OF_AUCTION + calls.OF_CALL), max(round(_STEPS * size), 1)
    learner = Learner(network, steps, lambda left: 0.0001 + 0.008 * left**2)
    networks = network, fitted.cards
    for _ in track(range(steps), "Calls"):
        for now, company.layout.again, strengths in rng.choices(tables, k=_TABLES):
            practise(now, company, strengths, networks, surprises, prng, examples)
        learner.learn(examples)
    network *= learner.met()[:, None]
    save(folder / "calls.npz", network, fit_styles(fitted, network, prng, size))
