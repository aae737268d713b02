"""Claiming the rest of the tricks, from one seat's view.

A claimant keeps the lead, so a card need only stand against each other player alone, the partner
included. Each is assumed to hold every unseen card of any suit they have not shown out of.
"""

from collections.abc import Sequence

from americards.amerikaner.tricks import playable, winning_place
from americards.amerikaner.view import View
from americards.core.cards import DECK, SUITS, Card, Suit

_FROM_THE_TOP = {suit: [card for card in reversed(DECK) if card.suit is suit] for suit in SUITS}
_TRUMPS_FIRST = {trump: sorted(SUITS, key=lambda s: s is not trump) for trump in (*SUITS, None)}


def claim(view: View) -> tuple[Card, ...] | None:
    """An order of the hand that takes every remaining trick however the unseen cards lie.

    None unless the seat is on turn in a contract whose opening trick is finished.
    """
    if not (view.legal and view.tricks and view.contract):
        return None
    hand, trick, trump = view.hand, view.trick, view.contract.trump
    if not trick:
        return _lead_out(view, hand, _seen(view))
    winners = [
        card
        for card in playable(hand, trick, None)
        if (card.suit is trick[0].suit or card.suit is trump)
        and winning_place((*trick, card), trump, view.rules) == len(trick)
    ]
    seen = _seen(view) if winners else set()
    # Of the cards that hold the trick, the lowest leaves the best hand behind.
    for card in winners:
        if _holds_the_trick(view, card, seen):
            rest = _lead_out(view, [each for each in hand if each is not card], seen)
            if rest is not None:
                return (card, *rest)
            if card.rank > 2:  # a two may be worth more as a lead than the card above it
                break
    return None


def _lead_out(view: View, hand: Sequence[Card], seen: set[Card]) -> tuple[Card, ...] | None:
    """Trumps, the other suits and jokers, if every lead must win after the trick on the table."""
    trump, two_first = view.trump, view.rules.two_first
    order: list[Card] = []
    can_be_ruffed = False
    for suit in _TRUMPS_FIRST[trump]:
        run = [card for card in hand if card.suit is suit][::-1]
        if not run and suit is not trump:
            continue
        # A led two cannot lose, and draws a round for the cards after it.
        sure = 1 if two_first and run and run[-1].rank == 2 else 0
        if sure:
            run.insert(0, run.pop())
        if can_be_ruffed and len(run) > sure:
            return None
        if unseen := _unseen(suit, seen):
            rounds = len(unseen) if _holders(view, suit) else 0
            for card in run[sure:rounds]:
                if card.rank < unseen[0].rank:
                    return None
            if suit is trump:
                can_be_ruffed = rounds > len(run)
        order += run
    return (*order, *[card for card in hand if card.is_joker])


def _holds_the_trick(view: View, card: Card, seen: set[Card]) -> bool:
    """Whether a card that is winning the trick so far is safe from those still to play."""
    later, led, trump = _still_to_play(view), view.trick[0].suit, view.trump
    if not later:
        return True
    assert led is not None  # nothing beats a led joker
    if card.suit is led and _outranked(card, led, seen) and later & _holders(view, led):
        return False
    if trump is None or trump is led:
        return True
    if not (_outranked(card, trump, seen) if card.suit is trump else _unseen(trump, seen)):
        return True
    return all(_must_follow(view, seat, led, seen) for seat in later & _holders(view, trump))


def _must_follow(view: View, seat: int, suit: Suit, seen: set[Card]) -> bool:
    """Whether more of a suit is unseen than the other hands and the discards have room for."""
    room = sum(view.hand_sizes[other] for other in _holders(view, suit) - {seat})
    return len(_unseen(suit, seen)) > room + view.rules.kitty_size(view.seats) - len(view.discards)


def _holders(view: View, suit: Suit) -> set[int]:
    """The other seats that have never failed to follow a suit."""
    seats = len(view.hand_sizes)
    holders = {seat for seat in range(seats) if seat != view.seat}
    led = [(trick.leader, trick.cards) for trick in view.tricks if trick.cards[0].suit is suit]
    if view.trick and view.trick[0].suit is suit:
        led.append((view.leader or 0, view.trick))
    for leader, cards in led:
        for seat, card in enumerate(cards, leader):
            if card.suit is not suit:
                holders.discard(seat % seats)
    return holders


def _still_to_play(view: View) -> set[int]:
    assert view.seat is not None
    seats = len(view.hand_sizes)
    return {(view.seat + step) % seats for step in range(1, seats - len(view.trick))}


def _seen(view: View) -> set[Card]:
    """With the twos that are out of the deck."""
    gone = [each.cards for each in view.tricks]
    return set(view.hand).union(view.discards, view.trick, *gone, view.rules.taken_out(view.seats))


def _unseen(suit: Suit, seen: set[Card]) -> list[Card]:
    return [card for card in _FROM_THE_TOP[suit] if card not in seen]


def _outranked(card: Card, suit: Suit, seen: set[Card]) -> bool:
    """Whether a higher card of its suit is unseen."""
    higher = _FROM_THE_TOP[suit]
    return not seen.issuperset(higher[: higher.index(card)])
