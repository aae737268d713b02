"""Practice deals: every table size and house rule, with contracts like those of real play."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from americards.amerikaner import Rules, table_bids
from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.engine import (
    SUIT_CARDS,
    DealState,
    House,
    blank_deal,
    house_of,
    open_play,
    take_contract,
)
from americards.bots.amerikaner.kernels.dealing import draw_cards, shuffle
from americards.bots.amerikaner.policy.hand_strength import (
    ALONE,
    AS_DEALT,
    WITH_PARTNER,
    HandStrength,
    best_kept,
    best_trump,
    settle_contract,
    tricks_with,
)
from americards.bots.compiled import subroutine
from americards.bots.intrinsics import assign
from americards.bots.portable import count_bits
from americards.bots.prng import Prng, below, draw, normal, uniform
from americards.bots.structs import Struct, Structs

# One table for each way to deal, and how often it is practised. Without twos the cards are played
# as with them, so those tables are only measured.
SIZES: list[tuple[int, dict[str, int], int]] = [
    (3, {}, 3),
    (3, {"kitty": 1}, 1),
    (3, {"jokers": True}, 1),
    (4, {}, 7),
    (4, {"kitty": 4}, 3),
    (5, {}, 4),
    (5, {"jokers": True}, 2),
    (6, {}, 4),
    (6, {"jokers": True}, 2),
    (3, {"kitty": 0}, 0),
    (5, {"kitty": 0}, 0),
    (6, {"kitty": 0}, 0),
]


class PracticeTable(Struct):
    share: int  # deals in each round of training
    house: House
    solo: int  # the rank of the bid that is played alone
    blank: DealState
    deal: DealState  # the one being played


def practice_table(seats: int, rules: Rules, share: int) -> PracticeTable:
    table = PracticeTable.zeros()
    table.share, table.blank = share, blank_deal(rules, seats)
    table.solo = next(terms.rank for terms in table_bids(rules, seats) if terms.alone)
    table.house = house_of(rules, seats)
    table.house.bids[table.solo].caller_stake = 10  # the real one would drown all other examples
    return table


def _tables() -> Iterator[tuple[Rules, PracticeTable]]:
    for (seats, house, share), two_first in product(SIZES, (False, True)):
        rules = Rules.parse({**house, "two_first": two_first})
        yield rules, practice_table(seats, rules, share * (1 if two_first else 4))


TABLES = [*_tables()]


@subroutine
def shuffle_for_solo(deal: DealState, house: House, strength: HandStrength, prng: Prng) -> None:
    """Such hands are too rare to wait for, so the first seat picks from extra cards."""
    deal.kitty, size = deal.deck, house.hand_size
    hand = draw_cards(deal, size, prng)
    for _ in range(3 + below(prng, 8)):
        offered = hand | draw_cards(deal, 4, prng)
        hand = best_kept(strength, offered, 4, deal.sure_leads)
        deal.kitty |= offered ^ hand
    deal.hands[0] = hand
    for seat in range(1, deal.seats):
        deal.hands[seat] = draw_cards(deal, size, prng)


@subroutine
def hold_auction(deal: DealState, house: House, strengths: Structs, prng: Prng) -> None:
    """The best hand, as its owner misjudges it, calls a little under its tricks."""
    caller, most = 0, -np.inf
    for seat in range(deal.seats):
        trump = best_trump(strengths[WITH_PARTNER], deal.hands[seat])
        tricks = tricks_with(strengths[AS_DEALT], deal.hands[seat], trump) + 0.5 * normal(prng)
        if tricks > most:
            caller, most = seat, tricks
    tricks = min(int(most - 0.4 + 0.5 * normal(prng)), count_bits(deal.hands[0]))
    take_contract(deal, house, caller, max(1, tricks + deal.kitty_trick))


@subroutine
def deal_for_practice(table: PracticeTable, strengths: Structs, prng: Prng) -> None:
    deal, kind = table.deal, uniform(prng)
    assign(deal, table.blank)
    if kind < 0.04:
        shuffle_for_solo(deal, table.house, strengths[ALONE], prng)
        take_contract(deal, table.house, 0, table.solo)
        settle_contract(deal, strengths[ALONE], uniform(prng) < 0.7)
        return
    shuffle(deal, table.house, prng)
    if kind < 0.09:
        return  # a pass round
    hold_auction(deal, table.house, strengths, prng)
    settle_contract(deal, strengths[WITH_PARTNER], kind > 0.14)
    hand = deal.hands[deal.caller]
    suit = SUIT_CARDS[best_trump(strengths[WITH_PARTNER], hand)]
    missing = suit & deal.deck & ~hand & ~deal.kitty
    if missing and kind > 0.96:
        deal.partner = NONE
        open_play(deal, deal.kitty, deal.trump, draw(missing, prng))
    elif missing and kind > 0.94:
        deal.duckers = 1 << (deal.partner if kind > 0.945 else deal.caller)
