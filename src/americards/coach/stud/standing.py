"""How a seat's hand stands against the boards. It is all counted from one view."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from americards.core.cards import Card
from americards.stud import View
from americards.stud.ranking import Kind
from americards.stud.rules import UP_CARDS

_FLUSHES = Kind.FLUSH, Kind.STRAIGHT_FLUSH, Kind.ROYAL_FLUSH


class Outs(NamedTuple):
    """How many of the cards that would serve are unseen, and how many lie on other boards."""

    live: int
    dead: int


class Draw(NamedTuple):
    """The cards that would make a flush, and those that would make a straight."""

    flush: frozenset[Card]
    straight: frozenset[Card]

    def __bool__(self) -> bool:
        return bool(self.flush or self.straight)


class Standing:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.ranking = view, view.rules.ranking(view.seats)
        self.own = view.hand + view.shared
        self.kind = self.ranking.strength(self.own).kind
        self.open_board = view.boards[view.seat] + view.shared
        self.boards = {s: view.boards[s] + view.shared for s in view.betting.live if s != view.seat}
        self.dead = [card for board in view.boards for card in board if card not in self.own]
        self.unseen = [c for c in self.ranking.deck if c not in self.own and c not in self.dead]
        self.to_come = view.betting.round < view.rules.rounds
        self.shared_next = self.to_come and view.betting.round >= UP_CARDS
        # Only hole cards are left to try, with a shared card at most.
        self._is_late = view.betting.round >= max(UP_CARDS, view.rules.rounds - 1)

    @cached_property
    def threats(self) -> dict[int, list[Card]]:
        """For each rival, the hole cards with which they are ahead as the cards now lie."""
        return {
            seat: [hole for hole in self.unseen if self._winners(self.own, (hole, *board)) == [1]]
            for seat, board in self.boards.items()
        }

    @cached_property
    def beaten_by(self) -> int | None:
        """The rival with the best board, among those that are ahead without their hole card."""
        ahead = [
            seat
            for seat, board in self.boards.items()
            if len(self.threats[seat]) == len(self.unseen)
            and self.ranking.strength(board) > self.ranking.strength(self.own)
        ]
        return max(ahead, key=lambda seat: self.ranking.strength(self.boards[seat]), default=None)

    def cannot_lose(self) -> bool:
        return self._is_late and all(
            winners == [0] for seat in self.boards for winners in self._showdowns(seat)
        )

    def cannot_beat(self) -> int | None:
        """A rival who wins every showdown. One who is all in for less leaves a side pot to win."""
        betting = self.view.betting
        for seat in self.boards if self._is_late else ():
            covers = betting.stacks[seat] or betting.paid[seat] == max(betting.paid)
            if covers and all(winners == [1] for winners in self._showdowns(seat)):
                return seat
        return None

    def outs_against(self, seat: int) -> Outs:
        """The next cards that would beat this rival's board, if only by a kicker or a suit."""

        def passes(card: Card) -> bool:
            board = self.boards[seat]
            if self.shared_next and card not in board:
                board += (card,)
            return self.ranking.strength((*self.own, card)) > self.ranking.strength(board)

        return Outs(sum(map(passes, self.unseen)), sum(map(passes, self.dead)))

    def draw(self, cards: Sequence[Card], among: Iterable[Card]) -> Draw:
        """What one more card would make of these."""
        kinds = {card: self.ranking.strength((*cards, card)).kind for card in among}
        return Draw(
            frozenset(card for card, kind in kinds.items() if kind in _FLUSHES),
            frozenset(card for card, kind in kinds.items() if kind is Kind.STRAIGHT),
        )

    def _showdowns(self, seat: int) -> Iterator[list[int]]:
        """Who wins, 0 being this seat, for each hole card of a rival and each card to be shared."""
        for shared in [(card,) for card in self.unseen] if self.to_come else [()]:
            for hole in self.unseen:
                if hole not in shared:
                    hands = (*self.own, *shared), (hole, *self.boards[seat], *shared)
                    yield self._winners(*hands)
                    if len(self.boards) > 1:  # the others may fold, and then an upset counts
                        yield self.ranking.winners(hands, 2)

    def _winners(self, *hands: Sequence[Card]) -> list[int]:
        return self.ranking.winners(hands, len(self.boards) + 1)
