"""From a view to what the features read, without replaying the deal as the kernels do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import SimpleNamespace
from typing import cast

from americards.bots.stud import engine
from americards.bots.stud.engine import BettingState, Cards
from americards.bots.stud.kernels.features import BOARD, HAND, MOST_CARDS, Ratings, list_of
from americards.core.cards import Card
from americards.stud import Call, Check, Fold, View


@dataclass(frozen=True, eq=False)
class Deck:
    """How one table's cards are numbered and rated."""

    numbers: Mapping[Card, int]
    cards: int
    rate: Callable[[int, int], int]
    rule: int  # which `rate` takes after the cards
    kind_bit: int  # where a rating's kind begins
    lowest: int  # the hand that beats the highest, or no cards when that rule is off

    def bits(self, cards: Iterable[Card]) -> int:
        return sum([1 << self.numbers[card] for card in cards])


class Seen:
    """The cards as the seat on turn sees them. Each board includes the shared cards."""

    def __init__(self, view: View, deck: Deck) -> None:
        assert view.seat is not None
        self.deck, self.seat, shared = deck, view.seat, deck.bits(view.shared)
        boards = [deck.bits(board) for board in view.boards]
        self.boards = {seat: boards[seat] | shared for seat in view.betting.live}
        self.rivals = [seat for seat in self.boards if seat != view.seat]
        self.hand, self.public = deck.bits(view.hand) | shared, deck.cards ^ sum(boards) ^ shared
        self.unseen, self.rating = self.public & ~self.hand, self.rate(self.hand)
        self.to_come = view.rules.rounds - view.betting.round

    def rate(self, cards: int) -> int:
        return self.deck.rate(cards, self.deck.rule)

    def with_each(self, cards: int, among: int) -> list[int]:
        """The rating of these cards with each one more, of some that are not face up."""
        return [rating for card, rating in enumerate(self._list(cards)) if among >> card & 1]

    def lay_out(self, table: BettingState, cards: Cards, ratings: Ratings) -> None:
        """Fill in this round."""
        seat, with_card = self.seat, ratings.with_card
        cards.holes[seat] = self.hand ^ self.boards[seat]
        for each, board in self.boards.items():
            cards.boards[each, table.round] = board
            with_card[list_of(table, each, BOARD)] = self._list(board)
        if self.to_come:
            with_card[list_of(table, seat, HAND)] = self._list(self.hand)

    def _list(self, cards: int) -> tuple[int, ...]:
        # The same one or two cards come again in other deals, so their lists serve for any.
        among = self.deck.cards if cards.bit_count() <= 2 else self.public
        return _with_each(self.deck, cards, among)


@lru_cache(4096)  # all the turns of a round ask about the same boards
def _with_each(deck: Deck, cards: int, among: int) -> tuple[int, ...]:
    rate, rule = deck.rate, deck.rule
    return tuple(
        [rate(cards | 1 << at, rule) if among >> at & 1 else 0 for at in range(MOST_CARDS)]
    )


def table_of(view: View, seen: Seen) -> BettingState:
    """As the engine has it after the view's moves, for the seats that are still in."""
    betting, rules, bring_in = view.betting, view.rules, view.stakes.bring_in
    did = {(seat, ago): engine.WAITING for seat in range(view.seats) for ago in range(3)}
    aggressor = engine.NOBODY
    for place, (round_, seat, move, chips) in enumerate(view.actions):
        forced = place == 0 and rules.brings_in and chips <= bring_in
        if forced or isinstance(move, Check | Fold):
            deed = engine.CHECKED
        elif isinstance(move, Call):
            deed = engine.CALLED
        else:
            deed, aggressor = engine.RAISED, seat
        when = seat, min(betting.round - round_, 2)
        did[when] = max(did[when], deed)
    # Python reads these much faster than the fields of a struct.
    table = SimpleNamespace(
        seats=view.seats,
        rounds=rules.rounds,
        limit=engine.LIMITS.index(rules.limit),
        knock=int(not rules.brings_in),
        bring_in=bring_in,
        round=betting.round,
        turn=seen.seat,
        live=sum([1 << seat for seat in betting.live]),
        seen=seen.deck.cards ^ seen.public,
        raises=betting.raises,
        aggressor=aggressor,
        pot=betting.pot,
        current=betting.current_bet,
        step=betting.step,
        stacks=betting.stacks,
        paid=betting.paid,
        bets=betting.bets,
        acted_at=[-1 if at is None else at for at in betting.acted_at],
        showing={seat: seen.rate(board) for seat, board in seen.boards.items()},
        did=did,
    )
    return cast(BettingState, table)
