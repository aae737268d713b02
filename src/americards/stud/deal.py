"""One deal of stud, from the ante to the last pot."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, Self, TypeVar

from americards.core.cards import UNKNOWN
from americards.core.dealt import Dealt
from americards.core.errors import DealError, IllegalMoveError, count_cards, seat_label
from americards.core.seats import check_seat, check_turn, clockwise, leaders
from americards.stud.betting import Betting, open_round
from americards.stud.dealing import check_dealt
from americards.stud.moves import Legal, Move, as_move
from americards.stud.rules import UP_CARDS, Rules
from americards.stud.showdown import Result, best_board, settle, turned
from americards.stud.view import Action, View

V = TypeVar("V", bound=View)


class Deal(NamedTuple):
    """The whole state, with hole cards and cards to come. Give players `view(seat)`, never this."""

    rules: Rules
    dealt: Dealt
    start: tuple[int, ...]
    dealer: int
    number: int
    reached: tuple[int, ...]  # how many of its five cards each seat has been given
    betting: Betting
    actions: tuple[Action, ...] = ()
    turn: int | None = None
    result: Result | None = None

    @property
    def seats(self) -> int:
        """How many seats the table has."""
        return len(self.start)

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        return tuple((action.seat, action.move) for action in self.actions)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.result.stacks if self.result else self.start

    @property
    def winners(self) -> tuple[int, ...]:
        if self.result is None:
            return ()
        stacks = self.result.stacks
        ended = max(stacks) == sum(stacks) or self.number == self.rules.max_deals
        return leaders(stacks) if ended else ()

    @property
    def uncovered(self) -> int:
        return self.betting.round + (len(self.result.shown) if self.result else 0)

    @property
    def shown_by_choice(self) -> tuple[int, ...]:
        return self.result.by_choice if self.result else ()

    @property
    def next_dealer(self) -> int:
        return next(seat for seat in clockwise(self.dealer + 1, self.seats) if self.totals[seat])

    def legal_moves(self) -> tuple[Legal, ...]:
        return () if self.turn is None else self.betting.legal_moves(self.turn, self.rules)

    def apply(self, move: Move | str) -> Self:
        """The deal after a move by the seat on turn."""
        rules, dealt, start, dealer, number, reached, before, actions, seat, _ = self
        move = as_move(move, rules._game)
        if seat is None:
            raise IllegalMoveError("deal-over", None, "the deal is already over")
        betting = before.after(seat, move, rules)
        actions += (Action(betting.round, seat, move, betting.paid[seat] - before.paid[seat]),)
        turn = betting.next_to_act(seat + 1)
        deal = type(self)(rules, dealt, start, dealer, number, reached, betting, actions, turn)
        return deal if turn is not None else deal._deal_on()

    def apply_all(self, moves: Iterable[tuple[int, Move | str]]) -> Self:
        # `apply` copies the actions so far, and raises can go on for very long.
        deal, actions = self, list(self.actions)
        for seat, move in moves:
            check_turn(seat, deal.turn)
            deal = deal._replace(actions=()).apply(move)
            actions += deal.actions
        return deal._replace(actions=tuple(actions))

    def rewind(self) -> Self:
        return self._begin(self.rules, self.dealt, self.start, self.dealer, self.number)

    def show(self, seat: int) -> Self:
        """The finished deal with this seat's hole card turned up. No pot changes."""
        check_seat(seat, self.seats)
        result = self.result
        if result is None:
            raise IllegalMoveError(
                "cannot-show", seat, "{player} cannot show before the deal is over"
            )
        if not self.start[seat]:
            raise IllegalMoveError(
                "not-dealt-in", seat, "{player} cannot show: they were not dealt in"
            )
        if seat in result.shown:
            raise IllegalMoveError("already-shown", seat, "{player} has already shown")
        if self.dealt.hands[seat][0] is UNKNOWN:
            raise IllegalMoveError(
                "cannot-show", seat, "{player} cannot show a hole card that is ??"
            )
        shown, by_choice = (*result.shown, seat), (*result.by_choice, seat)
        return self._replace(result=result._replace(shown=shown, by_choice=by_choice))

    def view(self, seat: int | None) -> View:
        """What `seat` knows; with None, what a spectator knows."""
        return self._view(View, seat)

    def _view(self, kind: type[V], seat: int | None) -> V:
        hands = self.dealt.hands
        if seat is not None:
            check_seat(seat, len(hands))
        seen = (seat, *self.result.shown) if self.result else (seat,)
        return kind(
            seat,
            self.rules,
            self.number,
            self.dealer,
            self.start,
            self.turn,
            self.legal_moves() if seat == self.turn else (),
            tuple(
                [
                    hand[0] if owner in seen and hand and hand[0] is not UNKNOWN else None
                    for owner, hand in enumerate(hands)
                ]
            ),
            tuple([hand[1:given] for hand, given in zip(hands, self.reached, strict=True)]),
            self.betting,
            self.actions,
            self.result,
            self.dealt.shared and turned(self.dealt, self.betting.round),
        )

    def known_cards(self, seat: int | None) -> Dealt:
        """The cards that were reached, with `??` for a hole card this seat never saw."""
        view = self.view(seat)
        seen = zip(view.holes, view.boards, strict=True)
        hands = tuple((hole or UNKNOWN, *board) if board else () for hole, board in seen)
        return Dealt(hands, shared=view.shared)

    @classmethod
    def _begin(
        cls, rules: Rules, dealt: Dealt, start: tuple[int, ...], dealer: int, number: int
    ) -> Self:
        check_dealt(dealt, rules, start)
        ante, bring_in = rules.stakes(number, sum(start))
        paid = tuple([min(ante, stack) for stack in start])
        stacks = tuple([stack - chips for stack, chips in zip(start, paid, strict=True)])
        live = tuple([seat for seat, stack in enumerate(start) if stack])
        antes = open_round(0, stacks, paid, live, bring_in, rules)
        return cls(rules, dealt, start, dealer, number, (0,) * len(start), antes)._deal_on()

    def _deal_on(self) -> Self:
        """Give a card and open a round, again while nobody can bet; or end the deal."""
        rules, dealt, betting, turn = self.rules, self.dealt, self.betting, None
        _, stacks, paid, _, live, *_ = betting
        reached, ranking = list(self.reached), rules.ranking(len(stacks))
        bring_in = rules.stakes(self.number, sum(self.start)).bring_in
        while turn is None and len(live) > 1 and betting.round < rules.rounds:
            betting = open_round(betting.round + 1, stacks, paid, live, bring_in, rules)
            if betting.round <= UP_CARDS:
                for seat in live:
                    reached[seat] = betting.round + 1
                    if len(dealt.hands[seat]) < reached[seat]:
                        raise _too_few_cards(seat, len(dealt.hands[seat]), reached[seat])
            elif len(dealt.shared) < betting.round - UP_CARDS:
                template = "the deal reaches the {shared}, which is not given"
                raise DealError("missing-card", template, shared=rules._shared)
            if len([seat for seat in live if stacks[seat]]) > 1:
                turn = betting.next_to_act(best_board(dealt, betting, ranking))
        result = settle(dealt, betting, self.dealer, ranking) if turn is None else None
        before = rules, dealt, self.start, self.dealer, self.number
        return type(self)(*before, tuple(reached), betting, self.actions, turn, result)


def _too_few_cards(seat: int, listed: int, needed: int) -> DealError:
    return DealError(
        "missing-card",
        "{player} is still in and needs {needed} cards, but the hand lists {listed}",
        player=seat_label(seat),
        needed=needed,
        listed=count_cards(listed),
    )
