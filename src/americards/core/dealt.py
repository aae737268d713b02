"""The cards of one deal, as they were dealt."""

from __future__ import annotations

from collections.abc import Iterable, Set
from typing import NamedTuple

from americards.core.cards import UNKNOWN, Card, as_cards
from americards.core.errors import DealError, NotationError, count, quote, seat_label


class Dealt(NamedTuple):
    """A hand for each seat, and the kitty where the game has one."""

    hands: tuple[tuple[Card, ...], ...]
    kitty: tuple[Card, ...] = ()

    @classmethod
    def parse(cls, hands: Iterable[Iterable[str]], kitty: Iterable[str] = "") -> Dealt:
        """Each hand, and the kitty, as one text or as a collection of cards."""
        if isinstance(hands, str) or not isinstance(hands, Iterable):
            raise DealError("wrong-hands", f"give a hand for each seat, not {quote(hands)}")
        return cls(
            tuple(_parse(hand, _hand_of(seat)) for seat, hand in enumerate(hands)),
            _parse(kitty, "the kitty"),
        )

    def check(self, seats: int, deck: Set[Card]) -> None:
        """Refuse a wrong number of hands, a card from another deck and a card dealt twice."""
        if len(self.hands) != seats:
            raise DealError(
                "wrong-hands", f"{count(len(self.hands), 'hand')} dealt to {seats} players"
            )
        seen: dict[Card, int] = {}
        for place, cards in enumerate((*self.hands, self.kitty)):
            for card in cards:
                if card not in deck:
                    raise DealError(
                        "not-in-deck", f"{card} in {self._where(place)} is not in this game's deck"
                    )
                if card in seen and card is not UNKNOWN:
                    places = dict.fromkeys(map(self._where, (seen[card], place)))
                    raise DealError(
                        "dealt-twice", f"{card} is dealt twice, in {' and '.join(places)}"
                    )
                seen[card] = place

    def _where(self, place: int) -> str:
        return _hand_of(place) if place < len(self.hands) else "the kitty"


def _hand_of(seat: int) -> str:
    return f"{seat_label(seat)}'s hand"


def _parse(cards: Iterable[str], where: str) -> tuple[Card, ...]:
    try:
        return as_cards(cards)
    except NotationError as error:
        raise NotationError(error.code, f"in {where}, {error}") from None
