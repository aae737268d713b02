"""How hands and boards rank."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from americards.americana.rules import Rules
from americards.core.cards import ACE, TEN, Card, parse_cards
from americards.core.cards import DECK as FULL_DECK

DECK = tuple(card for card in FULL_DECK if card.rank >= 7)
LOWEST = frozenset(parse_cards("As 7s 8s 9s Ts"))
HIGHEST = frozenset(parse_cards("Ah Kh Qh Jh Th"))

# A higher number is the better suit.
_SUIT_RANKS = {
    order: {card: 3 - order.index(card[1]) for card in DECK} for order in ("shdc", "hdcs")
}


class Kind(IntEnum):
    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FULL_HOUSE = 5
    FLUSH = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def word(self) -> str:
        return self.name.lower().replace("_", " ")


class Strength(NamedTuple):
    """The greater strength is the better hand: by kind, then by ranks, then by suit.

    `ranks` and `suit` hold only what decides within the kind; `suit` runs from 3 for the best
    down to 0, and is None where suits have no say.
    """

    kind: Kind
    ranks: tuple[int, ...]
    suit: int | None = None


def strength(cards: Sequence[Card], rules: Rules) -> Strength:
    """The strength of a five-card hand, or of a board among boards of its size."""
    suit_of = _SUIT_RANKS[rules.suit_order]
    held = [card.rank for card in cards]
    # Larger groups come first, then higher ranks, then better suits.
    groups, ranks, suits = zip(
        *sorted([(held.count(card.rank), card.rank, suit_of[card]) for card in cards])[::-1],
        strict=True,
    )
    if groups[0] == 4:
        return Strength(Kind.FOUR_OF_A_KIND, ranks[:1])
    if groups[0] == 3:
        return Strength(Kind.FULL_HOUSE if 2 in groups else Kind.THREE_OF_A_KIND, ranks[:1])
    if groups.count(2) == 4:
        # A board has no fifth card, and its top pair's suit decides instead.
        return Strength(Kind.TWO_PAIR, ranks[::2], suits[0] if len(cards) == 4 else None)
    if groups[0] == 2:
        # The top kicker's suit decides, or a bare pair's own.
        return Strength(Kind.ONE_PAIR, ranks[1:], suits[2 if len(cards) > 2 else 0])
    if len(cards) == 5 and (made := _straight_or_flush(ranks, suits)):
        return made
    return Strength(
        Kind.HIGH_CARD, ranks if rules.high_card == "ranks-first" else ranks[:1], suits[0]
    )


def _straight_or_flush(ranks: tuple[int, ...], suits: tuple[int, ...]) -> Strength | None:
    flush = len(set(suits)) == 1
    if ranks == (ACE, TEN, 9, 8, 7):
        top = 1  # the ace is low, so the ten is the top card
    elif ranks[0] - ranks[4] == 4:
        top = 0
    else:
        return Strength(Kind.FLUSH, (), suits[0]) if flush else None
    if not flush:
        return Strength(Kind.STRAIGHT, (ranks[top],), suits[top])
    kind = Kind.ROYAL_FLUSH if ranks[top] == ACE else Kind.STRAIGHT_FLUSH
    return Strength(kind, (ranks[top],), suits[top])


def lowest_beats_highest(hands: Sequence[Sequence[Card]], contestants: int, rules: Rules) -> bool:
    """Whether these are the two hands of the exception, alone in a pot."""
    if not rules.lowest_beats_highest or contestants != 2:
        return False
    return set(map(frozenset, hands)) == {LOWEST, HIGHEST}


def best_hands(
    hands: Sequence[Sequence[Card]], rules: Rules, contestants: int | None = None
) -> list[int]:
    """The places in `hands` of those that win a pot. `contestants` counts mucked hands too."""
    if lowest_beats_highest(hands, contestants or len(hands), rules):
        return [place for place, hand in enumerate(hands) if LOWEST.issuperset(hand)]
    strengths = [strength(hand, rules) for hand in hands]
    best = max(strengths)
    return [place for place, each in enumerate(strengths) if each == best]
