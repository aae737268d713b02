"""How hands and boards rank, on bitboards. Tests hold it to Telesina's `Ranking`.

`low` is the deck's lowest rank, which the ace goes under in a straight.
"""

from americards.bots.portable import count_bits, highest_bit, lowest_bit, portable
from americards.bots.stud.engine import BettingState, Cards
from americards.bots.telesina.bitboards import ALL_RANKS, FIVES, RANKS
from americards.stud import Kind

# From the top, a rating holds the kind, the rank that counts most, the other ranks and two suits.
# Two hands share no card but the vela, so no later suit can decide.
KIND, TOP, _REST = 18, 14, 4
_THREE, _STRAIGHT, _FULL_HOUSE, _FLUSH, _FOUR, _STRAIGHT_FLUSH, _ROYAL = (
    int(kind) << KIND for kind in Kind if kind >= Kind.THREE_OF_A_KIND
)
_ACE = RANKS - 1
DRAWS = 3  # none, a poor one and a good one


@portable
def ranks_in(cards: int) -> int:
    return (cards | cards >> RANKS | cards >> 2 * RANKS | cards >> 3 * RANKS) & ALL_RANKS


@portable
def ladder(ranks: int, low: int) -> int:
    """Each rank one place up, and the ace under the lowest as well."""
    return ranks << 1 | ranks >> _ACE << low


@portable
def _straight_top(ranks: int, low: int) -> int:
    """Zero if there is no straight."""
    rungs = ladder(ranks, low)
    runs = rungs & rungs >> 1 & rungs >> 2 & rungs >> 3 & rungs >> 4
    return highest_bit(runs) + 3 if runs else 0


@portable
def _highest(ranks: int, count: int) -> int:
    for _ in range(count_bits(ranks) - count):
        ranks &= ranks - 1
    return ranks


@portable
def _suits(cards: int, first: int, second: int) -> int:
    """The best suit of each of two ranks. The fives' numbers over eight are 0 to 3."""
    return highest_bit(cards >> first & FIVES) >> 3 << 2 | highest_bit(cards >> second & FIVES) >> 3


@portable
def _straight_or_flush(cards: int, ranks: int, low: int) -> int:
    for suit in range(4):
        suited = cards >> RANKS * suit & ALL_RANKS
        if count_bits(suited) >= 5:
            top = _straight_top(suited, low)
            if top:
                return (_ROYAL if top == _ACE else _STRAIGHT_FLUSH) | top << TOP | suit
            return _FLUSH | suit << TOP | _highest(suited, 5) << _REST
    top = _straight_top(ranks, low)
    return _STRAIGHT | top << TOP | _suits(cards, top, top - 1) if top else 0


@portable
def rate(cards: int, low: int) -> int:
    """One to six cards. Of two hands or boards at one table, the better has the higher rating."""
    a, b = cards & ALL_RANKS, cards >> RANKS & ALL_RANKS
    c, d = cards >> 2 * RANKS & ALL_RANKS, cards >> 3 * RANKS
    ranks, pairs = a | b | c | d, a & b | c & d | (a | b) & (c | d)
    if count_bits(ranks) >= 5:
        made = _straight_or_flush(cards, ranks, low)
        if made:
            return made
    threes = a & b & (c | d) | c & d & (a | b)
    if threes:
        kind = _FOUR if a & b & c & d else _FULL_HOUSE if pairs & pairs - 1 else _THREE
        return kind | highest_bit(threes) << TOP
    pairs = _highest(pairs, 2)
    kind = count_bits(pairs)
    top, kickers = highest_bit(pairs or ranks), _highest(ranks ^ pairs, 5 - 2 * kind)
    rest = kickers if kind < 2 else lowest_bit(pairs) << 4 | highest_bit(kickers) + 1
    first = highest_bit(kickers or pairs)
    others = kickers & ~(1 << first)
    suits = _suits(cards, first, highest_bit(others) if others else top)
    return kind << KIND | top << TOP | rest << _REST | suits


@portable
def made_class(rating: int) -> int:
    """A kind and a rank, or from a straight up only the kind."""
    if rating >= _STRAIGHT:
        return (_STRAIGHT >> KIND) * RANKS + (rating - _STRAIGHT >> KIND)
    return (rating >> KIND) * RANKS + (rating >> TOP & 15)


@portable
def class_of(cards: int, low: int) -> int:
    """A `made_class` with its draw."""
    rating, ranks, draws = rate(cards, low), ranks_in(cards), 0
    if rating < _STRAIGHT and count_bits(ranks) >= 4:
        rungs = ladder(ranks, low)
        for bottom in range(low, RANKS - 3):
            draws += count_bits(rungs >> bottom & 0b11111) == 4
        for suit in range(4):
            draws += 2 * (count_bits(cards >> RANKS * suit & ALL_RANKS) == 4)
    return made_class(rating) * DRAWS + min(draws, DRAWS - 1)


@portable
def rate_seat(cards: Cards, seat: int, first_round: int, rounds: int, low: int) -> None:
    """Its boards from this round on, and its hand, as far as they are dealt."""
    for round_ in range(first_round, rounds + 1):
        if cards.boards[seat, round_]:
            cards.board_ratings[seat, round_] = rate(cards.boards[seat, round_], low)
    if cards.boards[seat, rounds]:
        cards.hand_ratings[seat] = rate(cards.holes[seat] | cards.boards[seat, rounds], low)


@portable
def rate_all(table: BettingState, cards: Cards, low: int) -> None:
    if cards.lowest:
        cards.upset[0], cards.upset[1] = rate(cards.lowest, low), rate(cards.highest, low)
    for seat in range(table.seats):
        rate_seat(cards, seat, table.round + 1, table.rounds, low)
