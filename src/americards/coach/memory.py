"""What a player with a perfect memory would know. It is all worked out from one view."""

from typing import NamedTuple

from americards import americana, amerikaner
from americards.core.cards import SUITS, TEN, Card, Suit, sort_cards
from americards.core.seats import clockwise


class Tally(NamedTuple):
    """Amerikaner's cards other than one's own hand."""

    gone: tuple[Card, ...]  # played, or discarded by oneself
    out: tuple[Card, ...]  # in the other hands, or among `aside`
    aside: int  # how many of `out` lie unseen in the kitty or the discards
    voids: tuple[tuple[Suit, ...], ...]  # by seat

    @property
    def high_gone(self) -> tuple[Card, ...]:
        return tuple(card for card in self.gone if card.rank >= TEN or card.is_joker)


class Sighting(NamedTuple):
    """Americana's cards of one rank."""

    rank: int
    seen: tuple[Card, ...]
    unseen: tuple[Card, ...]


def tally(view: amerikaner.View) -> Tally:
    tricks = [(trick.leader, trick.cards) for trick in view.tricks]
    if view.trick and view.leader is not None:
        tricks.append((view.leader, view.trick))
    gone = {*view.discards, *(card for _, cards in tricks for card in cards)}
    known = {*gone, *view.hand}
    out = [card for card in view.rules.deck(view.seats) if card not in known]
    # A led joker asks for no suit. Any other joker may be played only by someone who has none.
    shown_out = {
        (seat, cards[0].suit)
        for leader, cards in tricks
        for seat, card in zip(clockwise(leader, view.seats), cards, strict=False)
        if card.suit is not cards[0].suit
    }

    def voids(seat: int) -> tuple[Suit, ...]:
        possible = {card.suit for card in (view.hand if seat == view.seat else out)}
        return tuple(suit for suit in SUITS if suit not in possible or (seat, suit) in shown_out)

    held = sum(view.hand_sizes) - len(view.hand)
    by_seat = tuple(map(voids, range(view.seats)))
    return Tally(sort_cards(gone), sort_cards(out), len(out) - held, by_seat)


def sightings(view: americana.View) -> list[Sighting]:
    """From the aces down. The boards of those who have folded count as seen."""
    seen = {card for seat in range(view.seats) for card in view.cards_of(seat)}
    ranks: dict[int, tuple[list[Card], list[Card]]] = {}
    for card in americana.DECK:
        ranks.setdefault(card.rank, ([], []))[card not in seen].append(card)
    return [Sighting(rank, *map(tuple, ranks[rank])) for rank in sorted(ranks, reverse=True)]
