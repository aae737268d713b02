"""What the trained policy notices of Telesina's cards, beside what any stud game's network does."""

from math import exp, log, log2

import numpy as np

from americards.bots.network import block_size
from americards.bots.portable import count_bits, lowest_bit, portable
from americards.bots.structs import Floats
from americards.bots.stud.engine import MOST_ROUNDS, BettingState, price
from americards.bots.stud.kernels.features import (
    BOARD,
    FIRST_FEATURE,
    KINDS_OF_TURN,
    Sight,
    above,
    count,
    kind_of_turn,
    list_of,
    look,
    of_betting,
    of_holes,
    of_outs,
    of_rivals,
)
from americards.bots.telesina.bitboards import ALL_RANKS, FIVES, RANKS
from americards.bots.telesina.kernels.hands import (
    DRAWS,
    KIND,
    TOP,
    class_of,
    ladder,
    made_class,
    ranks_in,
)
from americards.bots.telesina.kernels.layout import Layout
from americards.stud.rules import UP_CARDS

# The logarithm of the chance that a class of hand beats a class of board in the end, whatever the
# hole card under it.
Matchups = Floats  # by round before the last, hand and board
AllMatchups = Floats  # those by the deck's lowest rank, without the vela and with it

FEATURE_COUNT = 28
BLOCK = block_size(FEATURE_COUNT, FIRST_FEATURE)
ROWS = MOST_ROUNDS * KINDS_OF_TURN * BLOCK
_ALIKE = 0.35  # for each card to come: whoever beats one rival in the end tends to beat the others


@portable
def block_of(table: BettingState) -> int:
    """Without the vela, the fourth round is played as a last one."""
    stage = MOST_ROUNDS if table.round == table.rounds else table.round
    return ((stage - 1) * KINDS_OF_TURN + kind_of_turn(table)) * BLOCK


@portable
def _outlook(
    table: BettingState, layout: Layout, matchups: AllMatchups, sight: Sight
) -> tuple[float, float, int]:
    """The chances against the foe and against all, with any hole cards; and the two's draws."""
    seat, round_, low, boards = table.turn, table.round, int(layout.low), layout.cards.boards
    to_come, vela = table.rounds - round_, table.rounds - UP_CARDS
    hand = class_of(int(layout.cards.holes[seat] | boards[seat, round_]), low) if to_come else 0
    total, worst, of_foe, draws = 0.0, 0.0, 0.0, 0
    for rival in range(table.seats):
        if sight.rivals >> rival & 1:
            if to_come:
                board = class_of(int(boards[rival, round_]), low)
                chance = float(np.float64(matchups[low, vela, round_ - 1, hand, board]))
            else:
                ahead = above(layout.ratings, list_of(table, rival, BOARD), sight.rating)
                beaten = count_bits(sight.unseen & ~ahead)
                board, chance = 0, log((beaten + 0.01) / (count_bits(sight.unseen) + 0.01))
            total, worst = total + chance, min(worst, chance)
            if rival == sight.foe:
                of_foe, draws = chance, hand % DRAWS * DRAWS + board % DRAWS
    return exp(of_foe), exp(worst + (total - worst) / (1 + _ALIKE * to_come)), draws


@portable
def _of_chances(
    table: BettingState, layout: Layout, matchups: AllMatchups, sight: Sight
) -> tuple[int, ...]:
    of_foe, of_all, draws = _outlook(table, layout, matchups, sight)
    call, pot = price(table)
    margin = log2(of_all * (pot / call if call else count_bits(table.live)))
    return (
        int(31.9 * of_foe) * 2 + sight.helped,
        int(6.9 * of_foe) * DRAWS * DRAWS + draws,
        int(15.9 * of_all) * 4 + count(sight.rivals, 4) - 1,
        min(max(int(4 * margin + 7), 0), 15) * 4 + min(table.raises, 3),
        int(7.9 * of_all) * 8 + min(int(16 * call / pot), 7),
    )


@portable
def _shape(table: BettingState, layout: Layout, sight: Sight) -> int:
    """The most cards towards a flush, with how many of that suit are left, and a straight."""
    if table.round == table.rounds:
        return 0
    cards, low = layout.cards, int(layout.low)
    hand, flush, straight = (
        int(cards.holes[table.turn] | cards.boards[table.turn, table.round]),
        0,
        0,
    )
    for first in range(0, 4 * RANKS, RANKS):
        suit = ALL_RANKS << first
        flush = max(flush, count(hand & suit, 4) * 4 + count(sight.unseen & suit, 6) // 2)
    rungs = ladder(ranks_in(hand), low)
    for bottom in range(low, RANKS - 3):
        straight = max(straight, count(rungs >> bottom & 0b11111, 4))
    return (flush - 4) * 4 + straight - 1


@portable
def features(table: BettingState, layout: Layout, matchups: AllMatchups) -> tuple[int, ...]:
    ratings, showing = layout.ratings, table.showing
    sight = look(table, layout.cards, ratings, layout.deck, KIND)
    rating, foes = sight.rating, showing[sight.foe]
    rank = lowest_bit(layout.cards.holes[table.turn]) % RANKS
    higher = rating >> TOP & 15 > foes >> TOP & 15
    hands = (
        made_class(rating),
        made_class(showing[table.turn]),
        made_class(foes),
        min(rating >> KIND, 7) * 8 + min(foes >> KIND, 3) * 2 + higher,
        rank * 4 + count_bits(sight.unseen & FIVES << rank),
        _shape(table, layout, sight),
    )
    house = (layout.low * 4 + (table.rounds - UP_CARDS) * 2 + table.knock,)
    return (
        hands
        + _of_chances(table, layout, matchups, sight)
        + of_holes(table, ratings, sight)
        + of_outs(table, ratings, sight)
        + of_rivals(table, ratings, sight)
        + of_betting(table, sight)
        + house
    )
