"""Dealing the rest of the hands, in every way or at random, and counting who wins."""

import numpy as np
from numpy.typing import NDArray

from americards.bots.americana.kernels.hands import Ranking, upsets
from americards.bots.americana.kernels.layout import draw
from americards.bots.americana.kernels.subsets import filled, next_choice
from americards.bots.americana.odds.table import HAND, Table, look_up
from americards.bots.compiled import inlined, kernel, part
from americards.bots.dice import Dice
from americards.bots.intrinsics import count_bits

Hands = NDArray[np.int64]  # a bitboard for each seat
Tally = NDArray[np.int64]  # for each seat, the deals that it wins and those that it splits
WINS, SPLITS = range(2)
EVERY_DEAL = 0
_NOBODY = -1


@kernel
def count_showdowns(
    table: Table,
    ranking: Ranking,
    known: Hands,
    unseen: int,
    samples: int,
    dice: Dice,
    hands: Hands,
    tally: Tally,
) -> None:
    """Add so many random deals to the tally, or `EVERY_DEAL`. They are laid out in `hands`."""
    last = len(known) - 1
    if samples == EVERY_DEAL:
        _every_deal(table, ranking, known, unseen, hands, tally)
    for _ in range(samples):
        pool = unseen
        for seat in range(last + 1):
            cards = known[seat]
            for _ in range(HAND - count_bits(cards)):
                card = draw(pool, dice)
                cards, pool = cards | card, pool ^ card
            hands[seat] = cards
        _settle(table, ranking, hands, hands[last], 0, tally)


@part
def _every_deal(
    table: Table, ranking: Ranking, known: Hands, pool: int, hands: Hands, tally: Tally
) -> None:
    """Like an odometer: when a seat has had every choice, the one before it takes its next."""
    last, seat = len(known) - 1, 0
    drawn = filled(0, pool, HAND - count_bits(known[0]))
    while drawn >= 0 or seat:
        if drawn < 0:
            seat -= 1
            drawn = hands[seat] ^ known[seat]
            pool |= drawn
            drawn = next_choice(drawn, pool)
            continue
        hands[seat] = known[seat] | drawn
        pool ^= drawn
        seat += 1
        if seat == last:
            _settle(table, ranking, hands, known[last], pool, tally)
            drawn = -1
        else:
            drawn = filled(0, pool, HAND - count_bits(known[seat]))


@inlined
def _leaders(table: Table, hands: Hands, seats: int) -> tuple[int, int, int]:
    """The best strength in the first seats, who has it, and who else.

    Only two pair can tie, and the deck has such cards for no more than two hands.
    """
    best, leader, sharer = -1, _NOBODY, _NOBODY
    for seat in range(seats):
        strength = look_up(table, hands[seat])
        if strength > best:
            best, leader, sharer = strength, seat, _NOBODY
        elif strength == best:
            sharer = seat
    return best, leader, sharer


@inlined
def _settle(
    table: Table, ranking: Ranking, hands: Hands, known: int, pool: int, tally: Tally
) -> None:
    """Count every way to fill the last seat's `known` cards. The others' hands are whole."""
    last, rival, (_, lowest, highest) = len(hands) - 1, hands[0], ranking
    best, leader, sharer = _leaders(table, hands, last)
    deals = won = split = 0
    drawn = filled(0, pool, HAND - count_bits(known))
    while drawn >= 0:
        cards = known | drawn
        lead = look_up(table, cards) - best
        if last == 1 and (
            upsets(cards, rival, lowest, highest) or upsets(rival, cards, lowest, highest)
        ):
            lead = -lead
        deals, won, split = deals + 1, won + (lead > 0), split + (lead == 0)
        drawn = next_choice(drawn, pool)
    tally[last, WINS] += won
    tally[last, SPLITS] += split
    tally[leader, SPLITS] += split
    lost = deals - won - split
    if sharer == _NOBODY:
        tally[leader, WINS] += lost
    else:
        tally[leader, SPLITS] += lost
        tally[sharer, SPLITS] += lost
