"""What the networks of all stud games notice. It is all in the view of the seat on turn.

Each feature packs a few small counts into a number below `network.VALUES`.
"""

from math import log2
from typing import Annotated, NamedTuple

import numpy as np

from americards.bots.network import OUTPUT
from americards.bots.portable import count_bits, lowest_bit, portable
from americards.bots.structs import Floats, Ints, Struct
from americards.bots.stud import engine
from americards.bots.stud.engine import MOST_ROUNDS, MOST_SEATS, BettingState, Cards
from americards.bots.stud.kernels.choices import CHOICES
from americards.stud import Kind

MOST_CARDS = 40
BOARD, HAND = range(2)
_LISTS = MOST_SEATS * (MOST_ROUNDS + 1) * 2
_STRAIGHT = int(Kind.STRAIGHT)
_BITS = 1 << np.arange(MOST_CARDS, dtype=np.int64)
_SHARES = np.zeros((MOST_CARDS + 1, MOST_CARDS + 1), np.uint8)
for _every in range(1, MOST_CARDS + 1):
    _SHARES[_every, : _every + 1] = 15 * np.sqrt(np.arange(_every + 1) / _every)

# Each round has a block of rows for each kind of turn, with an output for each choice.
KINDS_OF_TURN = 8
FIRST_FEATURE = OUTPUT + CHOICES


class Ratings(Struct):
    """For each seat, round, and board or hand, a list of its ratings with each card more.

    The features read this round's, for the live boards and the hand on turn.
    """

    with_card: Annotated[Floats, _LISTS, MOST_CARDS]
    rated: Annotated[Ints, _LISTS]  # the cards that a kernel last worked each list out for


class Sight(NamedTuple):
    kind_bit: int  # where a rating's kind begins
    rating: int  # of the seat's hand so far
    helped: int  # whether the hole card makes it a better kind than the board
    public: int  # the cards that are not face up
    unseen: int
    rivals: int  # a set of seats
    best: int  # the rival with the best board
    foe: int  # the rival who last bet or raised, or else that one
    foes_best: int  # the most that the foe may hold
    danger: int  # a `_share` of the hole cards that put the foe ahead


@portable
def kind_of_turn(table: BettingState) -> int:
    fixed = table.limit == engine.FIXED_LIMIT
    return (table.raises > 0) * 4 + (count_bits(table.live) > 2) * 2 + fixed


@portable
def list_of(table: BettingState, seat: int, what: int) -> int:
    return (seat * (MOST_ROUNDS + 1) + table.round) * 2 + what


def above(ratings: Ratings, at: int, rating: int) -> int:
    """The cards that give more than this rating. Kernels get theirs from `networks`."""
    return int(_BITS.dot(ratings.with_card[at] > int(rating)))


@portable
def _best_of(ratings: Ratings, at: int, cards: int) -> int:
    """The highest rating that one of these cards gives."""
    best = 0
    while cards:
        best = int(ratings.with_card[at, lowest_bit(cards)])
        cards &= above(ratings, at, best)
    return best


@portable
def _share(cards: int, among: int) -> int:
    """From 0 for none to 15 for all, and finer where there are few."""
    return int(np.int64(_SHARES[count_bits(among), count_bits(cards & among)]))


@portable
def count(cards: int, most: int) -> int:
    return min(count_bits(cards), most)


@portable
def _improving(ratings: Ratings, at: int, rating: int, kind_bit: int) -> int:
    """The cards that make a better kind of hand."""
    return above(ratings, at, rating | (1 << kind_bit) - 1)


@portable
def look(table: BettingState, cards: Cards, ratings: Ratings, deck: int, kind_bit: int) -> Sight:
    seat, hole, showing = table.turn, int(cards.holes[table.turn]), table.showing
    rivals, public = int(table.live ^ 1 << seat), int(deck & ~table.seen)
    rating = int(ratings.with_card[list_of(table, seat, BOARD), lowest_bit(hole)])
    helped, best = int(rating >> kind_bit > showing[seat] >> kind_bit), lowest_bit(rivals)
    for rival in range(table.seats):
        if rivals >> rival & 1 and showing[rival] > showing[best]:
            best = rival
    foe = table.aggressor
    foe = foe if foe != engine.NOBODY and rivals >> foe & 1 else best
    foes, unseen = list_of(table, foe, BOARD), public & ~hole
    most, danger = _best_of(ratings, foes, public), _share(above(ratings, foes, rating), unseen)
    return Sight(kind_bit, rating, helped, public, unseen, rivals, best, foe, most, danger)


@portable
def of_holes(table: BettingState, ratings: Ratings, sight: Sight) -> tuple[int, ...]:
    """Five features: how the hole card stands among one's own others, and against the foe's."""
    rating, public, unseen, foe = sight.rating, sight.public, sight.unseen, sight.foe
    own, foes = list_of(table, table.turn, BOARD), list_of(table, foe, BOARD)
    foes_help = _improving(ratings, foes, table.showing[foe], sight.kind_bit) & unseen
    return (
        sight.danger * 4 + sight.helped * 2 + (table.did[foe, 0] == engine.RAISED),
        table.limit * 16 + sight.danger,
        _share(above(ratings, own, rating), unseen) * 4
        + (table.showing[table.turn] > table.showing[sight.best]) * 2
        + (rating > table.showing[foe]),
        _share(above(ratings, own, sight.foes_best), public) // 2 * 8
        + _share(above(ratings, foes, _best_of(ratings, own, public)), public) // 2,
        _share(above(ratings, foes, rating), foes_help) // 2 * 8 + count(foes_help, 14) // 2,
    )


@portable
def of_outs(table: BettingState, ratings: Ratings, sight: Sight) -> tuple[int, int]:
    """The next cards that would improve the hand, and those that would put it ahead."""
    if table.round == table.rounds:
        return 0, 0
    at = list_of(table, table.turn, HAND)
    outs = _improving(ratings, at, sight.rating, sight.kind_bit) & sight.unseen
    straights = outs & above(ratings, at, (_STRAIGHT << sight.kind_bit) - 1)
    catching_up = outs & above(ratings, at, table.showing[sight.foe])
    winning = outs & above(ratings, at, sight.foes_best)
    return (
        count(outs, 15) * 4 + min(count_bits(straights) + 2 >> 2, 3),
        count(winning, 15) * 4 + min(count_bits(catching_up) // 3, 3),
    )


@portable
def of_rivals(table: BettingState, ratings: Ratings, sight: Sight) -> tuple[int, ...]:
    """Three features: how many are ahead, are yet to speak, and have called or raised."""
    rating, unseen, stacks, did = sight.rating, sight.unseen, table.stacks, table.did
    safe, beaten, threats, to_speak, all_in, callers, raisers = 1.0, 0, 0, 0, 0, 0, 0
    for rival in range(table.seats):
        if sight.rivals >> rival & 1:
            ahead = above(ratings, list_of(table, rival, BOARD), rating) & unseen
            safe *= 1 - count_bits(ahead) / count_bits(unseen)
            beaten += ahead == unseen
            threats += ahead != 0
            all_in += int(stacks[rival] <= 0)
            to_speak += int(stacks[rival] > 0 and engine.must_answer(table, rival))
            callers += int(did[rival, 0] == engine.CALLED)
            raisers += int(did[rival, 0] == engine.RAISED)
    return (
        int(15 * safe) * 4 + min(beaten, 3),
        (count_bits(sight.rivals) - 1) * 12 + to_speak * 2 + (all_in > 0),
        min(callers, 3) * 16 + min(raisers, 3) * 4 + min(threats, 3),
    )


@portable
def _history(table: BettingState, seat: int) -> int:
    did, checked = table.did, engine.CHECKED
    last, earlier = max(did[seat, 1] - checked, 0), max(did[seat, 2] - checked, 0)
    return (earlier * 3 + last) * 4 + did[seat, 0]


@portable
def of_betting(table: BettingState, sight: Sight) -> tuple[int, ...]:
    """Six features: the price, the stacks, the pot, and what one has done and the foe has."""
    seat = table.turn
    call, pot = engine.price(table)
    odds = min(int(32 * call / pot), 15)
    behind = min(table.bets[seat] + table.stacks[seat], engine.most_matched(table)) - table.current
    depth = 0 if behind <= 0 else min(max(int(1.5 * log2(behind / pot) + 6), 1), 15)
    size = min(max(int(1.5 * log2(pot / table.bring_in)), 0), 7)
    return (
        odds * 4 + min(table.raises, 3),
        odds // 2 * 8 + sight.danger // 2,
        table.limit * 16 + depth,
        size * 8 + count(sight.unseen, 31) // 4,
        _history(table, seat),
        _history(table, sight.foe),
    )
