"""A made-up game, laid out as a real one is. It shows how little a game must supply.

Each player gets two cards and plays one to each trick. The highest rank, or the first of equals,
takes a point. A match is a number of deals.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from americards import Card, Dealt, Game, IllegalMoveError
from americards.core.cards import DECK
from americards.core.rules import HouseRules, described
from americards.core.seats import check_turn, leaders

HAND = 2


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    deals: int = field(default=2, metadata=described(int, "Deals", "How long a match is."))


class View(NamedTuple):
    seat: int | None
    rules: Rules
    number: int
    dealer: int
    totals: tuple[int, ...]
    turn: int | None
    legal: tuple[str, ...]
    hand: tuple[Card, ...]
    played: tuple[Card, ...]

    seats = property(lambda self: len(self.totals))
    has_choice = property(lambda self: len(self.legal) > 1)
    knows_hand = property(lambda self: self.seat is not None)


class Deal(NamedTuple):
    rules: Rules
    dealt: Dealt
    start: tuple[int, ...]
    dealer: int
    number: int
    moves: tuple[tuple[int, Card], ...] = ()

    uncovered, shown_by_choice = 0, ()
    next_dealer = property(lambda self: (self.dealer + 1) % len(self.start))

    @property
    def turn(self):
        seats, made = len(self.start), len(self.moves)
        return (self.dealer + 1 + made) % seats if made < HAND * seats else None

    @property
    def totals(self):
        totals, seats = list(self.start), len(self.start)
        for lead in range(0, len(self.moves) if self.turn is None else 0, seats):
            winner, _ = max(self.moves[lead : lead + seats], key=lambda move: move[1].rank)
            totals[winner] += 1
        return tuple(totals)

    @property
    def winners(self):
        return leaders(self.totals) if self.turn is None and self.number == self.rules.deals else ()

    def legal_moves(self):
        return self.view(self.turn).hand

    def apply(self, move):
        if Card(move) not in self.legal_moves():
            raise IllegalMoveError("not-held", self.turn, "{player} does not hold it")
        return self._replace(moves=(*self.moves, (self.turn, Card(move))))

    def apply_all(self, moves):
        deal = self
        for seat, move in moves:
            check_turn(seat, deal.turn)
            deal = deal.apply(move)
        return deal

    def rewind(self):
        return self._replace(moves=())

    def show(self, seat):
        raise IllegalMoveError("cannot-show", seat, "{player} has played every card")

    def view(self, seat):
        played = tuple(card for _, card in self.moves)
        dealt = () if seat is None else self.dealt.hands[seat]
        hand = tuple(card for card in dealt if card not in played)
        legal = hand if seat == self.turn else ()
        public = self.rules, self.number, self.dealer, self.totals, self.turn
        return View(seat, *public, legal, hand, played)

    def known_cards(self, seat):
        return self.dealt


def shuffle(rules, totals, rng):
    cards = rng.sample(DECK, HAND * len(totals))
    return Dealt(tuple(tuple(cards[seat :: len(totals)]) for seat in range(len(totals))))


GAME = Game(
    name="highest",
    seats=range(2, 5),
    rules=Rules,
    presets={},
    for_chips=False,
    starting_total=0,
    shuffle=shuffle,
    begin=Deal,
    parse_move=Card,
    root="tests.made_up",
)
