"""Practice deals: every table size and house rule, with contracts like those of real play."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from americards.amerikaner import Rules
from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.kernels.deal import SUIT_CARDS, Deal, open_play
from americards.bots.amerikaner.kernels.merit import (
    ALONE,
    WITH_PARTNER,
    Merit,
    best_kept,
    best_trump,
    settle_contract,
    tricks_as_dealt,
)
from americards.bots.amerikaner.kernels.random_play import random_card
from americards.bots.amerikaner.kernels.worth import STANDING, Standing
from americards.bots.amerikaner.search.encoding import blank_deal, stakes_by_bid
from americards.bots.compiled import part
from americards.bots.dice import Dice, bell, below, uniform
from americards.bots.intrinsics import count_bits

# One table for each size of hand, and how often it is practised.
_SIZES: list[tuple[int, dict[str, Any], int]] = [
    (3, {}, 3),
    (3, {"kitty": 1}, 1),
    (3, {"jokers": True}, 1),
    (4, {}, 7),
    (4, {"kitty": 4}, 3),
    (5, {}, 4),
    (5, {"jokers": True}, 2),
    (6, {}, 4),
    (6, {"jokers": True}, 2),
]


class Table(NamedTuple):
    seats: int
    rules: Rules
    share: int  # deals in each round of training
    size: int  # of a hand
    blank: Deal
    standing: Standing  # one that counts points alone


def _table(seats: int, rules: Rules, share: int) -> Table:
    standing = np.zeros(1, STANDING)[0]
    standing["stakes"], standing["per_point"] = stakes_by_bid(rules), 1
    standing["stakes"][0, 0] = 10  # at its real stake, Amerikaner would drown the other lessons
    return Table(seats, rules, share, rules.hand_size(seats), blank_deal(rules, seats), standing)


TABLES = [
    _table(seats, Rules(**house, two_first=two_first), share * (1 if two_first else 4))
    for seats, house, share in _SIZES
    for two_first in (False, True)
]


@part
def _draw(deal: Deal, size: int, dice: Dice) -> int:
    cards = 0
    for _ in range(size):
        cards |= 1 << random_card(deal.kitty & ~cards, dice)
    deal.kitty ^= cards
    return cards


@part
def shuffle(deal: Deal, size: int, dice: Dice) -> None:
    deal.kitty = deal.deck
    for seat in range(deal.seats):
        deal.hands[seat] = _draw(deal, size, dice)


@part
def shuffle_for_amerikaner(deal: Deal, size: int, merit: Merit, dice: Dice) -> None:
    """Such hands are too rare to wait for, so the first seat picks from extra cards."""
    deal.kitty = deal.deck
    hand = _draw(deal, size, dice)
    for _ in range(3 + below(dice, 8)):
        offered = hand | _draw(deal, 4, dice)
        hand = best_kept(merit, offered, 4, deal.sure_leads)
        deal.kitty |= offered ^ hand
    deal.hands[0] = hand
    for seat in range(1, deal.seats):
        deal.hands[seat] = _draw(deal, size, dice)
    deal.caller, deal.amerikaner, deal.bid = 0, 1, size + deal.kitty_trick


@part
def hold_auction(deal: Deal, merit: Merit, dice: Dice) -> None:
    """The best hand, as its owner misjudges it, calls a little under its tricks."""
    most = -np.inf
    for seat in range(deal.seats):
        tricks = tricks_as_dealt(merit, deal.hands[seat]) + 0.5 * bell(dice)
        if tricks > most:
            deal.caller, most = seat, tricks
    tricks = min(int(most - 0.4 + 0.4 * bell(dice)), count_bits(deal.hands[0]))
    deal.bid = max(1, tricks + deal.kitty_trick)


@part
def deal_for_practice(deal: Deal, size: int, merits: NDArray[Any], dice: Dice) -> None:
    kind = uniform(dice)
    if kind < 0.05:
        shuffle_for_amerikaner(deal, size, merits[ALONE], dice)
        settle_contract(deal, merits[ALONE], uniform(dice) < 0.7)
        return
    shuffle(deal, size, dice)
    if kind < 0.11:
        return  # a pass round
    hold_auction(deal, merits[WITH_PARTNER], dice)
    settle_contract(deal, merits[WITH_PARTNER], kind > 0.18)
    hand = deal.hands[deal.caller]
    missing = SUIT_CARDS[best_trump(merits[WITH_PARTNER], hand)] & ~hand & ~deal.kitty
    if missing and kind > 0.94:
        deal.partner = NONE
        open_play(deal, deal.kitty, deal.trump, 1 << random_card(missing, dice))


@part
def seat_company(deal: Deal, seat: int, dice: Dice) -> None:
    """Most often the others are club players. Tables of its own kind give more lessons each."""
    kind, others = uniform(dice), (1 << deal.seats) - 1 ^ 1 << seat
    deal.club = others if kind < 0.78 else others & below(dice, 64) if kind < 0.9 else 0
