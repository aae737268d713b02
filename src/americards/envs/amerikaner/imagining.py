"""Deals that fit a view. Only the rules count: nothing is read into a choice that was free."""

from functools import lru_cache
from random import Random

from americards.amerikaner import Deal, Discard, Move, Name, Phase, Play, Trump, View
from americards.amerikaner.contract import nameable, trump_choices
from americards.core.cards import SUITS, Card, Suit, sort_cards
from americards.core.dealt import Dealt
from americards.envs.amerikaner.sharing import Sharing

Hands = tuple[tuple[Card, ...], ...]


def cards_played(view: View) -> list[tuple[int, Card, Card]]:
    """Each card so far, after its player and before the card that was led."""
    tricks = [(trick.leader, trick.cards) for trick in view.tricks]
    seats = view.seats
    return [
        ((leader + place) % seats, card, cards[0])
        for leader, cards in (*tricks, (view.leader or 0, view.trick))
        for place, card in enumerate(cards)
    ]


def imagine(view: View, rng: Random) -> Deal:
    return _clues(view).imagine(rng)


@lru_cache(maxsize=8)  # a search asks about one view many times
def _clues(view: View) -> "_Clues":
    return _Clues(view)


class _Clues:
    """The places are the seats' hands, and last the pile: the kitty, or later the discards."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.played = view, cards_played(view)
        self.plays = [(seat, Play(card)) for seat, card, _ in self.played]
        self.known: list[tuple[Card, ...]] = [()] * view.seats + [view.discards]
        self.known[view.seat] = view.hand
        if view.shown:
            self.known[view.auction.calls[-1][0]] = view.shown
        seen = {card for _, card, _ in self.played}.union(*self.known)
        self.unseen = [card for card in view.rules.deck(view.seats) if card not in seen]
        pile = 0 if view.phase is Phase.DISCARD else view.rules.kitty_size(view.seats)
        sizes = zip((*view.hand_sizes, pile), self.known, strict=True)
        rooms = tuple([size - len(cards) for size, cards in sizes])
        self.sharings = [Sharing(self._places(suit), rooms) for suit in self._whole_suits()]

    def imagine(self, rng: Random) -> Deal:
        while True:
            shares = zip(self.known, rng.choice(self.sharings).draw(rng), strict=True)
            *hands, pile = [sort_cards((*known, *drawn)) for known, drawn in shares]
            if self._allows_the_contract(tuple(hands), pile):
                return self._deal(tuple(hands), pile, rng)

    def _whole_suits(self) -> list[Suit | None]:
        """A caller with nothing to name had a whole suit. At no trumps, which may be unknown."""
        view, contract = self.view, self.view.contract
        if not contract or contract.amerikaner or contract.named or view.phase is not Phase.PLAY:
            return [None]
        if view.seat == contract.caller:
            return [None]
        if contract.trump or self.played:
            return [contract.trump or self.played[0][1].suit]
        return [suit for suit in SUITS if all(card.suit is not suit for card in view.hand)]

    def _places(self, whole_suit: Suit | None) -> dict[Card, list[int]]:
        view, contract, pile = self.view, self.view.contract, self.view.seats
        voids = {(seat, led.suit) for seat, card, led in self.played if card.suit is not led.suit}
        places = {}
        for card in self.unseen:
            barred = {seat for seat, suit in voids if suit and suit is card.suit}
            if contract and card == contract.named:
                # Another player holds it, and must play it to the first trick.
                barred |= {contract.caller, pile, *(seat for seat, _, _ in self.played)}
            elif contract and whole_suit and card.suit is whole_suit:
                barred |= set(range(view.seats)) - {contract.caller}
            elif contract and whole_suit and not contract.trump:
                barred.add(contract.caller)
            places[card] = [place for place in range(pile + 1) if place not in barred]
        return places

    def _allows_the_contract(self, hands: Hands, discards: tuple[Card, ...]) -> bool:
        """Before the first lead, which proves it, the caller must have what the choices needed."""
        view, contract = self.view, self.view.contract
        if not contract or contract.amerikaner or self.played:
            return True
        if view.phase in (Phase.DISCARD, Phase.TRUMP):
            return True
        hand = hands[contract.caller]
        if contract.trump not in trump_choices(contract, hand, view.rules):
            return False
        names = nameable(contract, hand, discards)
        if contract.named:
            return contract.named in names
        return bool(names) == (view.phase is Phase.NAME)

    def _deal(self, hands: Hands, pile: tuple[Card, ...], rng: Random) -> Deal:
        view, contract = self.view, self.view.contract
        held = [list(hand) for hand in hands]
        for seat, card, _ in self.played:
            held[seat].append(card)
        kitty, partner = pile, None
        discards = pile if contract else ()
        if contract:
            if contract.named:
                partner = next(seat for seat, cards in enumerate(held) if contract.named in cards)
            had = [*held[contract.caller], *discards]
            kitty = view.kitty or sort_cards(rng.sample(had, view.rules.kitty_size(view.seats)))
            held[contract.caller] = [card for card in had if card not in kitty]
        points = view.score.points if view.score else (0,) * view.seats
        return Deal(
            view.rules,
            Dealt(tuple(map(sort_cards, held)), kitty),
            tuple([total - won for total, won in zip(view.totals, points, strict=True)]),
            view.dealer,
            view.number,
            view.phase,
            view.auction,
            contract,
            discards,
            partner,
            hands,
            view.won,
            view.tricks,
            view.trick,
            view.turn,
            (*view.auction.calls, *self._callers_moves(discards), *self.plays),
        )

    def _callers_moves(self, discards: tuple[Card, ...]) -> list[tuple[int, Move]]:
        view, contract = self.view, self.view.contract
        if not contract:
            return []
        moves: list[Move] = [Discard(discards)] if discards else []
        has_trumps = view.rules.amerikaner_trump or not contract.amerikaner
        if has_trumps and view.phase not in (Phase.DISCARD, Phase.TRUMP):
            moves.append(Trump(contract.trump))
        if contract.named:
            moves.append(Name(contract.named))
        return [(contract.caller, move) for move in moves]
