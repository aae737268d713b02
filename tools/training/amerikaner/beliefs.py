"""Teaches the belief network where the unseen cards lie, from the league's auctions and contracts.

It learns to tell the true deal from one with a few cards exchanged, which is the very question
that the search's sampler asks of it.
"""

from pathlib import Path
from random import Random

import numpy as np
from rich.progress import track

from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import ACES, JOKER_SUIT, NO_TRUMPS, NONE
from americards.bots.amerikaner.engine import SUIT_CARDS
from americards.bots.amerikaner.kernels.worlds import KITTY, WORLD, World, changed_seats, swap
from americards.bots.amerikaner.policy import beliefs, calls
from americards.bots.amerikaner.policy.calls import Situation
from americards.bots.amerikaner.policy.fitted import Fitted
from americards.bots.amerikaner.policy.hand_strength import (
    HandStrength,
    best_kept,
    highest_missing,
    holding_of,
)
from americards.bots.compiled import kernel, subroutine
from americards.bots.intrinsics import local_copy
from americards.bots.network import BIAS, FEATURES, OUTPUT, Network
from americards.bots.portable import lowest_bit
from americards.bots.prng import Prng, below, draw, new_prng, normal, uniform
from americards.bots.structs import Structs
from tools.training.amerikaner.league import (
    GREAT_HANDS,
    Company,
    deal_out,
    next_call,
    random_tables,
    take_seats,
)
from tools.training.examples import (
    Examples,
    add_layer,
    add_option,
    add_to_option,
    has_room,
    new_examples,
)
from tools.training.learning import Learner, new_network, save

_STEPS, _TABLES, _DEALS = 2_000, 40, 20  # tables in a step, and deals at each
_DECOYS = 8  # for each true deal
_MID_AUCTION = 0.3  # of the deals are seen before the auction is over
# People vary: the chance of a redeal without and with an ace, of each odd discard, of no trumps
# and of naming any missing card, and how far they misjudge a suit as trumps.
_REDEALS, _ODD_DISCARD, _GRAND, _ODD_NAME, _MISJUDGES = (0.7, 0.3), 0.4, 0.04, 0.04, 0.2


@subroutine
def _hold_auction(now: Situation, company: Company, network: Network, prng: Prng) -> bool:
    """Whether the deal is still on."""
    bidding, seats = now.bidding, now.house.seats
    bidding.auction.turn = below(prng, seats)
    stop = 1 + below(prng, seats) if uniform(prng) < _MID_AUCTION else -1
    while bidding.auction.turn != NONE and bidding.auction.calls != stop:
        seat = bidding.auction.turn
        hand = company.layout.world[seat]
        may_redeal = bidding.auction.calls < seats and not hand & now.house.bars_redeal
        if may_redeal and uniform(prng) < _REDEALS[1 * (hand & ACES != 0)]:
            return False
        calls.make_call(bidding, now.house, next_call(bidding, now, company, network))
    return True


@subroutine
def _settle_loosely(now: Situation, world: World, strength: HandStrength, prng: Prng) -> None:
    deal = now.deal
    own = world[deal.caller] | world[KITTY]
    kept, most = best_kept(strength, own, deal.kitty_size, deal.sure_leads), -np.inf
    for suit in range(JOKER_SUIT):
        value = strength.trump[holding_of(kept, suit)] + _MISJUDGES * normal(prng)
        if holding_of(kept, suit) and value > most:
            deal.trump, most = suit, value
    while deal.kitty_size and uniform(prng) < _ODD_DISCARD:
        cards = kept & SUIT_CARDS[below(prng, JOKER_SUIT)] & ~SUIT_CARDS[deal.trump] & ~ACES
        kept ^= cards & -cards | draw(own ^ kept, prng) if cards else 0
    world[deal.caller], world[KITTY] = kept, own ^ kept
    missing = SUIT_CARDS[deal.trump] & deal.deck & ~own
    if missing and not deal.terms.alone:
        odd = uniform(prng) < _ODD_NAME
        deal.named = draw(missing, prng) if odd else highest_missing(own | ~deal.deck, deal.trump)
    if not deal.terms.has_trumps or uniform(prng) < _GRAND:
        deal.trump = NO_TRUMPS


@subroutine
def _note_world(
    now: Situation, strengths: Structs, world: World, seats: int, true: bool, examples: Examples
) -> None:
    rest = seats
    while rest:
        seat = lowest_bit(rest)
        rest &= rest - 1
        block = beliefs.block_of(now, seat)
        features = beliefs.of_seat(now, strengths, seat, world[seat], world[KITTY])
        add_layer(examples, block + BIAS, block + FEATURES, features)
        if seat == lowest_bit(seats):
            add_option(examples, true, block + OUTPUT, 1.0 * true)
        else:
            add_to_option(examples, block + OUTPUT)


@subroutine
def _note_decoys(
    now: Situation, strengths: Structs, world: World, decoy: World, prng: Prng, examples: Examples
) -> None:
    # The sampler knows by the rules where these may be.
    unseen, spoken = now.deal.deck & ~now.deal.named & ~now.open_kitty, 0
    for seat in range(now.house.seats):
        spoken |= beliefs.has_spoken(now, seat) << seat
    for _ in range(_DECOYS):
        for place in range(WORLD):
            decoy[place] = world[place]
        for _ in range(1 + below(prng, 3)):
            swap(decoy, draw(unseen, prng) ^ draw(unseen, prng))
        seats = changed_seats(now, world, decoy) & spoken
        if seats and has_room(examples):
            _note_world(now, strengths, world, seats, True, examples)
            _note_world(now, strengths, decoy, seats, False, examples)


@kernel
def watch(
    table: Situation,
    company: Company,
    strengths: Structs,
    network: Network,
    decoy: World,
    prng: Prng,
    examples: Examples,
) -> None:
    for _ in range(_DEALS):
        now, world = local_copy(table), company.layout.world
        great = uniform(prng) < GREAT_HANDS
        deal_out(now, company.layout, strengths, great, prng)
        take_seats(company, now.house.seats, prng)
        if _hold_auction(now, company, network, prng):
            auction = now.bidding.auction
            if auction.turn == NONE and auction.bidder != NONE:
                engine.take_contract(now.deal, now.house, auction.bidder, auction.rank)
                _settle_loosely(now, world, strengths[now.deal.terms.alone], prng)
            # Otherwise it would learn that great hands are common.
            if not great or (auction.bidder == 0 and auction.rank > now.house.highest):
                _note_decoys(now, strengths, world, decoy, prng, examples)


def train(folder: Path, seed: int, size: float) -> None:
    """Write the belief network, given the two policies."""
    rng, fitted = Random(f"{seed} beliefs"), Fitted(folder)
    blocks = beliefs.ROWS // beliefs.BLOCK
    network = new_network(blocks, beliefs.BLOCK, np.random.default_rng([seed, 2]))
    tables, prng = random_tables(fitted, rng, max(round(500 * size), 1)), new_prng(rng)
    company, decoy = Company.zeros(), np.zeros(WORLD, np.int64)
    examples, steps = new_examples(beliefs.OF_SEAT), max(round(_STEPS * size), 1)
    learner = Learner(network, steps, lambda left: 0.0001 + 0.01 * left**2)
    for _ in track(range(steps), "Beliefs"):
        for now, _again, strengths in rng.choices(tables, k=_TABLES):
            watch(now, company, strengths, fitted.calls, decoy, prng, examples)
        learner.learn(examples)
    save(folder / "beliefs.npz", network * learner.met()[:, None], {})
