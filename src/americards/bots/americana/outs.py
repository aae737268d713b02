"""Counting outs: what a hand may become with the cards to come."""

from collections.abc import Sequence
from math import comb, prod

from americards.americana import Kind, Rules, Strength, strength
from americards.core.cards import ACE, TEN, Card

Prospects = list[tuple[float, Strength]]

_STRAIGHTS = {
    TEN: frozenset((ACE, 7, 8, 9, TEN)),
    **{top: frozenset(range(top - 4, top + 1)) for top in range(TEN + 1, ACE + 1)},
}
_FRESH_OUTS = 2.5  # how many live cards will pair one that is yet to come


def prospects(hand: Sequence[Card], unseen: Sequence[Card], rules: Rules) -> Prospects:
    """The main ways a hand can end, each after its rough chance."""
    now, to_come = strength(hand, rules), 5 - len(hand)
    if not to_come:
        return [(1, now)]
    live: dict[int, list[Card]] = {rank: [] for rank in range(7, ACE + 1)}
    for card in unseen:
        live[card.rank].append(card)
    ranks = sorted({card.rank for card in hand})
    outs = sum(len(live[rank]) for rank in ranks)
    never, once, twice = _chances_of_pairing(outs, len(unseen), to_come)

    running = _FRESH_OUTS * (to_come - 1) / 2  # a pair made of two new cards
    each = once / (outs + running) if once else 0
    ends = [(each * len(live[r]), strength((*hand, live[r][0]), rules)) for r in ranks if live[r]]
    if to_come > 1:
        ends += [(each * running, _with_new_pair(now)), (twice, _helped_twice(now))]
    draws = _draws(hand, live, unseen, rules) if now.kind is Kind.HIGH_CARD else []
    return [*ends, *draws, (max(0, never - sum(chance for chance, _ in draws)), now)]


def _chances_of_pairing(outs: int, unseen: int, to_come: int) -> tuple[float, float, float]:
    """The chances that none, one, and more of the cards to come match a card in hand."""
    never, once = 1.0, 0.0
    for drawn in range(to_come):
        first = min(1, (outs + _FRESH_OUTS * drawn) / (unseen - drawn))
        second = min(1, max(0, outs - 1 + _FRESH_OUTS * (drawn - 1)) / (unseen - drawn))
        never, once = never * (1 - first), once * (1 - second) + never * first
    return never, once, 1 - never - once


def _with_new_pair(now: Strength) -> Strength:
    if now.kind is Kind.HIGH_CARD:
        return Strength(Kind.ONE_PAIR, (TEN,), 0)
    if now.kind is Kind.ONE_PAIR:
        return Strength(Kind.TWO_PAIR, (max(now.ranks[0], TEN),))
    return Strength(Kind.FULL_HOUSE, now.ranks[:1])


def _helped_twice(now: Strength) -> Strength:
    kind = Kind.TWO_PAIR if now.kind is Kind.HIGH_CARD else Kind.FULL_HOUSE
    return Strength(kind, now.ranks[:1])


def _draws(
    hand: Sequence[Card], live: dict[int, list[Card]], unseen: Sequence[Card], rules: Rules
) -> Prospects:
    """The straights and the flush that an unpaired hand can still make."""
    to_come, ranks = 5 - len(hand), {card.rank for card in hand}
    ways = comb(len(unseen), to_come)
    draws = [
        (prod(len(live[r]) for r in needed - ranks) / ways, Strength(Kind.STRAIGHT, (top,), 0))
        for top, needed in _STRAIGHTS.items()
        if ranks <= needed
    ]
    if all(card.suit is hand[0].suit for card in hand):
        suited = [card for card in unseen if card.suit is hand[0].suit]
        if len(suited) >= to_come:
            flush = strength((*hand, *suited[:to_come]), rules)
            draws.append((comb(len(suited), to_come) / ways, flush))
    return draws
