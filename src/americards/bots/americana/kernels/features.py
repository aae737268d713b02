"""What the blueprint notices of Americana's cards, beside what any stud game's network does."""

from americards.americana.rules import LAST_ROUND
from americards.bots.americana.bitboards import ALL_CARDS, ALL_RANKS, RANKS, SEVENS
from americards.bots.americana.kernels.hands import KIND, STRAIGHT, TOP, ranks_in
from americards.bots.network import block_size
from americards.bots.portable import count_bits, highest_bit, lowest_bit, portable
from americards.bots.structs import Struct
from americards.bots.stud.engine import BettingState, Cards
from americards.bots.stud.kernels.features import (
    FIRST_FEATURE,
    KINDS_OF_TURN,
    Ratings,
    Sight,
    count,
    kind_of_turn,
    look,
    of_betting,
    of_holes,
    of_outs,
    of_rivals,
)

FEATURE_COUNT = 23
BLOCK = block_size(FEATURE_COUNT, FIRST_FEATURE)
ROWS = LAST_ROUND * KINDS_OF_TURN * BLOCK


class Layout(Struct):
    cards: Cards
    ratings: Ratings
    ranks_first: int


@portable
def block_of(table: BettingState) -> int:
    return ((table.round - 1) * KINDS_OF_TURN + kind_of_turn(table)) * BLOCK


@portable
def _class(rating: int) -> int:
    return rating >> TOP if rating < STRAIGHT else 28 + min(rating >> KIND, 7)


@portable
def _shape(table: BettingState, cards: Cards, sight: Sight) -> int:
    """How near the hand is to a straight and to a flush."""
    if table.round == LAST_ROUND:
        return 0
    hand = int(cards.holes[table.turn] | cards.boards[table.turn, table.round])
    ranks, suit = ranks_in(hand), ALL_RANKS << (lowest_bit(hand) & -RANKS)
    span = highest_bit(ranks) - lowest_bit(ranks) if sight.rating >> KIND == 0 else 0
    return span * 8 + (0 if hand & ~suit else 1 + count_bits(sight.unseen & suit))


@portable
def _higher_cards(table: BettingState, cards: Cards, sight: Sight) -> int:
    higher, shown = SEVENS * (ALL_RANKS & -(2 << (sight.rating >> TOP & 7))), 0
    for rival in range(table.seats):
        if sight.rivals >> rival & 1:
            shown |= cards.boards[rival, table.round]
    return count(shown & higher, 7) * 8 + count(sight.unseen & higher, 21) // 3


@portable
def features(table: BettingState, layout: Layout) -> tuple[int, ...]:
    cards, ratings, showing = layout.cards, layout.ratings, table.showing
    sight = look(table, cards, ratings, ALL_CARDS, KIND)
    rank = lowest_bit(cards.holes[table.turn]) % RANKS
    hole = rank * 8 + sight.helped * 4 + count_bits(sight.unseen & SEVENS << rank)
    outs, winning_outs = of_outs(table, ratings, sight)
    hand = _class(sight.rating), _class(showing[table.turn]), hole
    draws = outs, _shape(table, cards, sight), winning_outs
    boards = _class(showing[sight.best]), _class(showing[sight.foe])
    higher = (_higher_cards(table, cards, sight),)
    own = hand + of_holes(table, ratings, sight) + draws
    return own + boards + of_rivals(table, ratings, sight) + higher + of_betting(table, sight)
