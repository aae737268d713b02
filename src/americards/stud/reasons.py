"""Hands in words: what a hand is, and why it wins.

Every template and word goes through `say` whole, because other languages inflect them differently.
"""

from collections.abc import Sequence

from americards.core.cards import ACE, JACK, KING, QUEEN, TEN, Card, rank_word
from americards.core.words import N_, Reader, Say, Wording, phrase
from americards.stud.ranking import Hands, Kind, Ranking, Strength

# The kinds that are told apart by a group of cards, and how many groups they have.
_GROUPS = {
    Kind.ONE_PAIR: 1,
    Kind.TWO_PAIR: 2,
    Kind.THREE_OF_A_KIND: 1,
    Kind.FULL_HOUSE: 1,
    Kind.FOUR_OF_A_KIND: 1,
}
FLUSH_BY_SUIT = N_("a flush goes by its suit, and {high} outrank {low}")
TOP_KICKER = N_("the {card} beats the {other} as top kicker, since {high} outrank {low}")
TOP_CARD = N_("the {card} beats the {other} as top card, since {high} outrank {low}")
_NAMES = {
    Kind.HIGH_CARD: N_("{rank} high"),
    Kind.ONE_PAIR: N_("pair of {ranks}"),
    Kind.TWO_PAIR: N_("two pair, {ranks} and {lower}"),
    Kind.THREE_OF_A_KIND: N_("three {ranks}"),
    Kind.STRAIGHT: N_("straight to the {rank}"),
    Kind.FULL_HOUSE: N_("full house of {ranks}"),
    Kind.FLUSH: N_("flush in {suit}"),
    Kind.FOUR_OF_A_KIND: N_("four {ranks}"),
    Kind.STRAIGHT_FLUSH: N_("straight flush to the {rank}"),
    Kind.ROYAL_FLUSH: N_("royal flush in {suit}"),
}
_PLURALS = {
    5: N_("fives"),
    6: N_("sixes"),
    7: N_("sevens"),
    8: N_("eights"),
    9: N_("nines"),
    TEN: N_("tens"),
    JACK: N_("jacks"),
    QUEEN: N_("queens"),
    KING: N_("kings"),
    ACE: N_("aces"),
}


def describe(cards: Sequence[Card], ranking: Ranking, say: Say = N_) -> str:
    """A hand or a board by name: "pair of kings", "straight to the ten"."""
    return hand_name(cards, ranking).tell(Reader(say))


def hand_name(cards: Sequence[Card], ranking: Ranking) -> Wording:
    hand = ranking.strength(cards)
    if hand.kind in (Kind.FLUSH, Kind.ROYAL_FLUSH):
        words = {"suit": ranking.suit_word(hand)}
    elif hand.kind in _GROUPS:
        groups = [_PLURALS[rank] for rank in hand.ranks[: _GROUPS[hand.kind]]]
        words = dict(zip(("ranks", "lower"), groups, strict=False))
    else:
        words = {"rank": rank_word(hand.ranks[0])}
    return phrase(_NAMES[hand.kind], **{blank: phrase(word) for blank, word in words.items()})


def reason(hands: Hands, contestants: int, ranking: Ranking, say: Say = N_) -> str:
    """The rule that puts the best of two or more hands ahead of the next best."""
    if ranking.is_upset(hands, contestants):
        return say(N_("the lowest straight flush beats the highest"))
    leading = sorted(hands, key=ranking.strength, reverse=True)[:2]
    best, second = map(ranking.strength, leading)
    if best == second:
        return say(N_("equal two pair split the pot"))
    if best[:2] == second[:2]:
        return ranking.tie_break(*leading).tell(Reader(say))
    template, high, low = _difference(best, second)
    return _fill(say, template, high=high, low=low)


def _difference(best: Strength, second: Strength) -> tuple[str, str, str]:
    """A template, and its words for the better and the worse hand, where kind or rank decides."""
    if best.kind != second.kind:
        return N_("{high} beats {low}"), best.kind.word, second.kind.word
    ranks = enumerate(zip(best.ranks, second.ranks, strict=True))
    place, (high, low) = next((place, pair) for place, pair in ranks if pair[0] != pair[1])
    if place < _GROUPS.get(best.kind, 0):
        return N_("{high} beat {low}"), _PLURALS[high], _PLURALS[low]
    if place == 0:
        return N_("{high} high beats {low} high"), rank_word(high), rank_word(low)
    return N_("{high} kicker beats {low} kicker"), rank_word(high), rank_word(low)


def by_suit(template: str, rank: int, high: str, low: str) -> Wording:
    """Fills in two cards of one rank, and their suits' words."""
    suits = phrase(high), phrase(low)
    card, other = (
        phrase("{rank} of {suit}", rank=phrase(rank_word(rank)), suit=suit) for suit in suits
    )
    return phrase(template, high=suits[0], low=suits[1], card=card, other=other)


def _fill(say: Say, template: str, **words: str) -> str:
    return say(template).format_map({blank: say(word) for blank, word in words.items()})
