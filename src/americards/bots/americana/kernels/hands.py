"""How hands and boards rank, on bitboards. Tests hold it to `americards.americana.strength`."""

from typing import NamedTuple

from americards.americana import Kind, Rules
from americards.americana.ranking import HIGHEST, LOWEST
from americards.americana.rules import LAST_ROUND
from americards.bots.americana.bitboards import ALL_RANKS, RANKS, SEVENS, to_bits
from americards.bots.portable import count_bits, highest_bit, portable
from americards.bots.stud.engine import BettingState, Cards

# From the top, a rating holds the kind, the rank that counts most, a second pair's rank, the set
# of kickers and a suit. That is 20 bits, so it is exact as a float32 too.
KIND, TOP, _SECOND, _KICKERS = 16, 13, 10, 2
_KINDS = [int(kind) << KIND for kind in Kind]
_HIGH_CARD, _PAIR, _TWO_PAIR, _THREE, STRAIGHT, _FULL_HOUSE, _FLUSH = _KINDS[:7]
_FOUR, _STRAIGHT_FLUSH, _ROYAL = _KINDS[7:]
_LOW_STRAIGHT, _TEN, _ACE = 0b10001111, 3, 7


class RankingRules(NamedTuple):
    """The house rules that decide a showdown. The suit order is in the cards' numbers."""

    ranks_first: int
    lowest: int  # the two hands of lowest-beats-highest, or no cards when the rule is off
    highest: int


def ranking_of(rules: Rules) -> RankingRules:
    lowest, highest = (LOWEST, HIGHEST) if rules.lowest_beats_highest else ((), ())
    ranks_first = int(rules.high_card == "ranks-first")
    return RankingRules(ranks_first, to_bits(lowest, rules), to_bits(highest, rules))


@portable
def ranks_in(cards: int) -> int:
    return (cards | cards >> RANKS | cards >> 2 * RANKS | cards >> 3 * RANKS) & ALL_RANKS


@portable
def _suit_of(cards: int, rank: int) -> int:
    return highest_bit(cards & SEVENS << rank) >> 3


@portable
def _unpaired(cards: int, ranks: int, ranks_first: int) -> int:
    top = highest_bit(ranks)
    if count_bits(ranks) == 5:
        straight = ranks == _LOW_STRAIGHT or ranks << 4 >> top == 0b11111
        top = _TEN if ranks == _LOW_STRAIGHT else top
        suit = _suit_of(cards, top)
        if cards == ranks << RANKS * suit:
            if not straight:
                return _FLUSH | suit
            return (_ROYAL if top == _ACE else _STRAIGHT_FLUSH) | top << TOP | suit
        if straight:
            return STRAIGHT | top << TOP | suit
    return _HIGH_CARD | top << TOP | ranks * ranks_first << _KICKERS | _suit_of(cards, top)


@portable
def rate(cards: int, ranks_first: int) -> int:
    """One to five cards. Of two sets of the same size, the better has the higher rating."""
    a, b = cards & ALL_RANKS, cards >> RANKS & ALL_RANKS
    c, d = cards >> 2 * RANKS & ALL_RANKS, cards >> 3 * RANKS
    ranks, pairs = a | b | c | d, a & b | c & d | (a | b) & (c | d)
    if not pairs:
        return _unpaired(cards, ranks, ranks_first)
    threes = a & b & (c | d) | c & d & (a | b)
    if threes:
        kind = _FOUR if a & b & c & d else _THREE if pairs == threes else _FULL_HOUSE
        return kind | highest_bit(threes) << TOP
    top, kickers = highest_bit(pairs), ranks ^ pairs
    rating = top << TOP | kickers << _KICKERS
    if pairs & pairs - 1:
        second = highest_bit(pairs ^ 1 << top)
        return _TWO_PAIR | rating | second << _SECOND | (0 if kickers else _suit_of(cards, top))
    return _PAIR | rating | _suit_of(cards, highest_bit(kickers or pairs))


@portable
def upsets(cards: int, other: int, lowest: int, highest: int) -> bool:
    """Whether the first hand beats the second by lowest-beats-highest, if they are alone."""
    return cards == lowest and other == highest


@portable
def rate_seat(cards: Cards, seat: int, first_round: int, ranks_first: int) -> None:
    """Its boards from this round on, and its hand, as far as they are dealt."""
    for round_ in range(first_round, LAST_ROUND + 1):
        if cards.boards[seat, round_]:
            cards.board_ratings[seat, round_] = rate(cards.boards[seat, round_], ranks_first)
    if cards.boards[seat, LAST_ROUND]:
        hand = cards.holes[seat] | cards.boards[seat, LAST_ROUND]
        cards.hand_ratings[seat] = rate(hand, ranks_first)


@portable
def rate_all(table: BettingState, cards: Cards, ranks_first: int) -> None:
    if cards.lowest:
        cards.upset[0] = rate(cards.lowest, ranks_first)
        cards.upset[1] = rate(cards.highest, ranks_first)
    for seat in range(table.seats):
        rate_seat(cards, seat, 1, ranks_first)
