"""A match of either game: its deals, one after another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random, SystemRandom
from typing import Any, Generic, NamedTuple, TypeVar

from americards.core.dealt import Dealt
from americards.core.errors import DealError, IllegalMoveError, RulesError, quote, seat_label
from americards.core.game import Deal, Game
from americards.core.rules import LARGEST, HouseRules
from americards.core.seats import check_seat

R = TypeVar("R", bound=HouseRules)
D = TypeVar("D", bound=Deal)


class Match(NamedTuple, Generic[R, D]):
    """A match never changes: `deal` and `apply` give a new one. Begin with `new_match`."""

    game: Game[R, D]
    rules: R
    start: tuple[int, ...]
    first_dealer: int
    earlier: tuple[D, ...] = ()
    latest: D | None = None

    @property
    def seats(self) -> int:
        return len(self.start)

    @property
    def deals(self) -> tuple[D, ...]:
        return () if self.latest is None else (*self.earlier, self.latest)

    @property
    def finished_deals(self) -> tuple[D, ...]:
        return self.deals if self.turn is None else self.earlier

    @property
    def current(self) -> D:
        """The deal being played, or between deals the one just finished."""
        if self.latest is None:
            raise DealError("no-deal", "no cards have been dealt yet")
        return self.latest

    @property
    def turn(self) -> int | None:
        """The seat to move, or None between deals."""
        return None if self.latest is None else self.latest.turn

    @property
    def totals(self) -> tuple[int, ...]:
        """Scores or stacks after the last finished deal."""
        return self.start if self.latest is None else self.latest.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the match ends."""
        return () if self.latest is None else self.latest.winners

    def legal_moves(self) -> Sequence[object]:
        return () if self.latest is None else self.latest.legal_moves()

    def deal(self, cards: Dealt | Random | None = None) -> Match[R, D]:
        """Start the next deal: with these cards, shuffled by this generator, or by the system."""
        if self.turn is not None:
            raise DealError(
                "deal-unfinished", f"the deal is unfinished: {seat_label(self.turn)} is to move"
            )
        if self.winners:
            raise DealError("match-over", "the match is already over")
        if isinstance(cards, Dealt):
            cards = Dealt.parse(cards.hands, cards.kitty)  # it may hold lists and plain strings
        elif cards is None or isinstance(cards, Random):
            cards = self.game.shuffle(self.rules, self.totals, cards or SystemRandom())
        else:
            raise DealError(
                "bad-deal", f"deal takes a Dealt, a random.Random or nothing, not {quote(cards)}"
            )
        dealer = self.first_dealer if self.latest is None else self.latest.next_dealer
        earlier = self.deals
        deal = self.game.begin(self.rules, cards, self.totals, dealer, len(earlier) + 1)
        return self._replace(earlier=earlier, latest=deal)

    def apply(self, move: object, seat: int | None = None) -> Match[R, D]:
        """Make a move, typed or in notation. With `seat`, also check that it is their turn."""
        game, rules, start, first_dealer, earlier, latest = self
        if latest is None:
            raise IllegalMoveError("no-deal", None, "no cards have been dealt yet")
        if seat is not None:
            check_seat(seat, len(start))
            if latest.turn is not None and latest.turn != seat:
                rule = f"cannot move: it is {seat_label(latest.turn)}'s turn"
                raise IllegalMoveError("out-of-turn", seat, rule)
        return Match(game, rules, start, first_dealer, earlier, latest.apply(move))

    def steps(self, deal: D) -> Iterator[D]:
        """One of this match's deals as it stood when dealt, and after each move."""
        state = self.game.begin(self.rules, deal.dealt, deal.start, deal.dealer, deal.number)
        yield state
        for _, move in deal.moves:
            state = state.apply(move)
            yield state


def new_match(
    game: Game[R, D],
    seats: int,
    rules: R | None = None,
    *,
    start: Sequence[int] | None = None,
    dealer: int | None = None,
) -> Match[R, D]:
    """A match before its first deal. The last seat deals unless `dealer` says otherwise."""
    if not isinstance(game, Game):
        raise RulesError(
            "unknown-game", f"{quote(game)} is not a Game; find_game gives one by its name"
        )
    if type(seats) is not int or seats not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        raise RulesError(
            "bad-seats", f"{game.title} is for {least} to {most} players, not {quote(seats)}"
        )
    rules = game.rules() if rules is None else rules
    if not isinstance(rules, game.rules):
        raise RulesError("bad-rule", f"{quote(rules)} are not {game.title}'s house rules")
    rules.check_seats(seats)
    totals = (game.starting_total,) * seats if start is None else _checked_start(start, seats)
    game.check_start(totals)
    if dealer is not None and (type(dealer) is not int or not 0 <= dealer < seats):
        raise RulesError("bad-dealer", f"the dealer must be one of the {seats} seats")
    return Match(game, rules, totals, seats - 1 if dealer is None else dealer)


def _checked_start(start: Sequence[Any], seats: int) -> tuple[int, ...]:
    if not isinstance(start, Sequence):
        raise RulesError("bad-start", f"start must list a total for each seat, not {quote(start)}")
    if len(start) != seats:
        raise RulesError("bad-start", f"start has {len(start)} totals for {seats} players")
    for total in start:
        if type(total) is not int:
            raise RulesError("bad-start", f"start must hold whole numbers, not {quote(total)}")
        if abs(total) > LARGEST:
            raise RulesError("bad-start", f"start must hold numbers of at most {LARGEST}")
    return tuple(start)
