"""What a seat can be sure of in the play, and what it has to fear. It has only the view."""

from americards.amerikaner import Play, View
from americards.amerikaner.scoring import side_tricks
from americards.bots.amerikaner.hands import in_suit, wins_when_led
from americards.bots.amerikaner.memory import Memory, callers_cards
from americards.coach.reason import Reason
from americards.core.cards import Card, Suit

Pair = tuple[Reason | None, Reason | None]  # for the better move, and against the worse
_MOST_GUARDS = 2


class Sight(Memory):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.cards = [move.card for move in view.legal if isinstance(move, Play)]
        self.later = list(self.to_play())
        self.later_rivals = [seat for seat in self.later if seat in self.rivals]
        contract = view.contract
        needed = contract.bid - side_tricks(contract, view.partner, view.won) if contract else 0
        self.makes = self.declaring and needed == 1
        self.sets = not self.declaring and needed == len(view.hand)
        named = contract.named if contract and not view.tricks else None
        self.named_to_come = None if named in view.trick else named

    def held(self, suit: Suit | None) -> list[Card]:
        """Highest first."""
        return in_suit(self.view.hand, suit)

    def higher(self, card: Card) -> list[Card]:
        """The unseen cards above it in its suit, lowest first."""
        return [other for other in self.out(card.suit) if other.rank > card.rank]

    def lower(self, card: Card) -> list[Card]:
        return [other for other in self.out(card.suit) if other.rank < card.rank]

    def is_high(self, card: Card) -> bool:
        return not card.is_joker and not self.above(card)

    def are_equals(self, one: Card, other: Card) -> bool:
        """Whether no card that is unseen or on the table lies between them."""
        if one.suit is not other.suit or self.wins_led(one) or self.wins_led(other):
            return False
        low, high = sorted((one.rank, other.rank))
        rest = (*self.out(one.suit), *self.view.trick)
        return not any(card.suit is one.suit and low < card.rank < high for card in rest)

    def wins_led(self, card: Card) -> bool:
        return wins_when_led(card, self.view.rules)

    def takes(self, card: Card) -> bool:
        """Whether it would be winning the trick, and the named card is not bound to beat it."""
        named = self.named_to_come
        doomed = named and card.suit is named.suit and card.rank < named.rank
        return self.winner_with(card)[0] == self.seat and (self._is_settled(card) or not doomed)

    def threat(self, card: Card, seats: list[int]) -> tuple[int, list[Card]] | None:
        """One of these seats that may hold higher cards of its suit, and those cards."""
        if self._is_settled(card):
            return None
        contract, callers = self.view.contract, callers_cards(self.view)
        for seat in seats:
            is_caller = contract and seat == contract.caller
            cards = [each for each in self.higher(card) if is_caller or each not in callers]
            if cards and self.may_hold(seat, card.suit):
                return seat, cards
        return None

    def may_be_trumped(self, card: Card, seats: list[int]) -> bool:
        if self.is_trump(card) or self._is_settled(card):
            return False
        return any(self.may_hold(seat, self.trump) for seat in seats)

    def ruffer(self, card: Card, seats: list[int]) -> int | None:
        """One of these seats that is known to lack its suit, and may hold a trump."""
        lacking = (seat for seat in seats if not self.may_hold(seat, card.suit))
        return next((seat for seat in lacking if self.may_be_trumped(card, [seat])), None)

    def stands(self, card: Card, seats: list[int]) -> bool:
        """Whether none of these seats can beat a card that is winning."""
        return not self.threat(card, seats) and not self.may_be_trumped(card, seats)

    def guarded_by(self, card: Card) -> Card | None:
        """The best card of its suit, if that has only just enough others to outlast the higher."""
        top, *rest = self.held(card.suit)
        return top if card in rest and len(rest) == self.above(top) <= _MOST_GUARDS else None

    def can_ruff(self, suit: Suit | None) -> bool:
        """Whether a void there would be of use."""
        has_trumps = self.trump is not None and bool(self.held(self.trump))
        return has_trumps and suit is not self.trump and bool(self.out(suit))

    def _is_settled(self, card: Card) -> bool:
        return self.wins_led((self.view.trick or (card,))[0])


def suit_of(card: Card) -> Suit:
    assert card.suit is not None
    return card.suit
