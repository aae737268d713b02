"""Hands in words: what a hand is, and why it wins."""

from collections.abc import Iterable

from americards.americana.hands import (
    Kind,
    Strength,
    checked_hands,
    evaluate,
    lowest_beats_highest,
    strength,
)
from americards.americana.rules import Rules
from americards.core.cards import Suit, rank_word
from americards.core.errors import DealError

# The kinds that are told apart by a group of cards, and how many groups they have.
_GROUPS = {
    Kind.ONE_PAIR: 1,
    Kind.TWO_PAIR: 2,
    Kind.THREE_OF_A_KIND: 1,
    Kind.FULL_HOUSE: 1,
    Kind.FOUR_OF_A_KIND: 1,
}


def describe(cards: Iterable[str], rules: Rules) -> str:
    """A hand or a board by name: "pair of kings", "straight to the ten"."""
    hand = strength(cards, rules)
    words = [rank_word(rank) for rank in hand.ranks] or [""]
    return {
        Kind.HIGH_CARD: "{0} high",
        Kind.ONE_PAIR: "pair of {0}s",
        Kind.TWO_PAIR: "two pair, {0}s and {1}s",
        Kind.THREE_OF_A_KIND: "three {0}s",
        Kind.STRAIGHT: "straight to the {0}",
        Kind.FULL_HOUSE: "full house of {0}s",
        Kind.FLUSH: "flush in {suit}",
        Kind.FOUR_OF_A_KIND: "four {0}s",
        Kind.STRAIGHT_FLUSH: "straight flush to the {0}",
        Kind.ROYAL_FLUSH: "royal flush in {suit}",
    }[hand.kind].format(*words, suit=_suit(hand, rules))


def reason(hands: Iterable[Iterable[str]], rules: Rules, contestants: int | None = None) -> str:
    """The rule that puts the best of two or more hands ahead of the next best."""
    checked = checked_hands(hands, rules)
    if len(checked) < 2:
        raise DealError("wrong-hands", "it takes two hands to compare")
    if lowest_beats_highest(checked, contestants or len(checked), rules):
        return "the lowest straight flush beats the highest"
    best, second = sorted((evaluate(hand, rules) for hand in checked), reverse=True)[:2]
    if best == second:
        return "equal two pair split the pot"
    if best.kind != second.kind:
        return f"{best.kind.word} beats {second.kind.word}"
    for place, (high, low) in enumerate(zip(best.ranks, second.ranks, strict=True)):
        if high != low:
            return _by_rank(best.kind, place, rank_word(high), rank_word(low))
    return f"{_suit(best, rules)} outrank {_suit(second, rules)}"


def _by_rank(kind: Kind, place: int, high: str, low: str) -> str:
    if place < _GROUPS.get(kind, 0):
        return f"{high}s beat {low}s"
    if place == 0:
        return f"{high} high beats {low} high"
    return f"{high} kicker beats {low} kicker"


def _suit(hand: Strength, rules: Rules) -> str:
    return "" if hand.suit is None else Suit(rules.suit_order[3 - hand.suit]).word
