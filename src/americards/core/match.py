"""A match of any game: its deals, one after another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random, SystemRandom
from typing import Generic, NamedTuple, TypeVar

from americards.core.changes import NO_CHANGES, Changes
from americards.core.dealt import Dealt
from americards.core.errors import DealError, IllegalMoveError, RulesError, quote, seat_label
from americards.core.game import D, Deal, Game, R
from americards.core.limits import MOST_CHIPS_TEXT, check_totals, past_limit, within_limit
from americards.core.rules import HouseRules
from americards.core.seats import check_seat, check_size, check_turn, clockwise, leaders

AnyDeal = TypeVar("AnyDeal", bound=Deal)


class Match(NamedTuple, Generic[R, D]):
    """A match never changes: `deal` and `apply` give a new one. Begin with `new_match`."""

    game: Game[R, D]
    rules: R
    start: tuple[int, ...]
    first_dealer: int
    home_game: bool = False
    changes: tuple[Changes, ...] = ()  # before each deal
    aside: tuple[tuple[int, ...], ...] = ()  # in each deal, the chips of those sitting out, if any
    earlier: tuple[D, ...] = ()
    latest: D | None = None
    over_limit: bool = False  # true only for a record from before the limit on chips

    @property
    def seats(self) -> int:
        """How many seats the table has."""
        return len(self.start)

    @property
    def deals(self) -> tuple[D, ...]:
        """Every deal so far, the one being played included."""
        return () if self.latest is None else (*self.earlier, self.latest)

    @property
    def finished_deals(self) -> tuple[D, ...]:
        """The deals that are over."""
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
        """Scores or stacks after the last finished deal, and after any changes dealt since."""
        return self.start if self.latest is None else _with_aside(self.latest, self.aside[-1])

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the match ends, which a home game never does."""
        latest = self.latest
        if latest is None or latest.turn is not None or self.home_game:
            return ()
        # Scores can sink without end, and no deal may begin past the limit.
        sunk = not (self.over_limit or within_limit(latest.totals, chips=self.game.for_chips))
        return leaders(latest.totals) if sunk else latest.winners

    def check_limit(self) -> None:
        """Refuse a match from an older record whose numbers pass the limit on chips."""
        if self.over_limit:
            self.rules._check_values()
            raise past_limit(chips=self.game.for_chips)

    def legal_moves(self) -> Sequence[object]:
        """The moves of the seat on turn; `str(move)` is the notation."""
        return () if self.latest is None else self.latest.legal_moves()

    def totals_after(self, deal: Deal) -> tuple[int, ...]:
        """The totals of one of this match's deals, with the chips of those who sat it out."""
        return _with_aside(deal, self.aside[deal.number - 1])

    def stacks_for(self, changes: Changes) -> tuple[int, ...]:
        """The stacks that would be dealt in after these changes, with 0 for those sitting out."""
        if not isinstance(changes, Changes):
            template = "changes must be a Changes, not {value}"
            raise DealError("bad-changes", template, value=quote(changes))
        if changes and not self.home_game:
            raise DealError("not-home-game", "only a home game lets players come, go or sit out")
        totals = enumerate(changes.applied_to(self.totals))
        return tuple([0 if seat in changes.sitting_out else chips for seat, chips in totals])

    def deal(
        self, cards: Dealt | Random | None = None, changes: Changes | None = None
    ) -> Match[R, D]:
        """Start the next deal: with these cards, shuffled by this generator, or by the system."""
        self.check_limit()
        match = self._deal(cards, changes)
        if self.home_game and not within_limit(match.totals, chips=True):
            template = "a table may hold at most {most} chips in all"
            raise DealError("bad-changes", template, most=MOST_CHIPS_TEXT)
        return match

    def _deal(self, cards: Dealt | Random | None, changes: Changes | None) -> Match[R, D]:
        if self.turn is not None:
            template = "the deal is unfinished: {player} is to move"
            raise DealError("deal-unfinished", template, player=seat_label(self.turn))
        if self.winners:
            raise DealError("match-over", "the match is already over")
        stacks = self.totals if changes is None else self.stacks_for(changes)
        if self.home_game and sum(chips > 0 for chips in stacks) < 2:
            raise DealError("too-few-players", "a deal needs at least two players with chips")
        if isinstance(cards, Dealt):
            cards = Dealt.parse(*cards)  # it may hold lists and plain strings
        elif cards is None or isinstance(cards, Random):
            cards = self.game.shuffle(self.rules, stacks, cards or SystemRandom())
        else:
            template = "deal takes a Dealt, a random.Random or nothing, not {value}"
            raise DealError("bad-deal", template, value=quote(cards))
        number = 1 if self.latest is None else self.latest.number + 1
        deal = self.game.begin(self.rules, cards, stacks, self._next_dealer(stacks), number)
        if self.latest is not None:
            deal = self.game.follow(self.latest, deal)
        changes = changes.tidied() if changes else NO_CHANGES
        aside: tuple[int, ...] = ()
        if changes.sitting_out:
            totals = zip(changes.applied_to(self.totals), stacks, strict=True)
            aside = tuple([total - stack for total, stack in totals])
        return self._replace(
            changes=(*self.changes, changes),
            aside=(*self.aside, aside),
            earlier=self.deals,
            latest=deal,
        )

    def apply(self, move: object, seat: int | None = None) -> Match[R, D]:
        """Make a move, typed or in notation. With `seat`, also check that it is their turn."""
        game, rules, start, first_dealer, home_game, changes, aside, earlier, latest, over = self
        if over:
            self.check_limit()
        if latest is None:
            raise IllegalMoveError("no-deal", None, "no cards have been dealt yet")
        if seat is not None:
            check_seat(seat, len(start))
            check_turn(seat, latest.turn)
        latest = latest.apply(move)
        return Match(game, rules, start, first_dealer, home_game, changes, aside, earlier, latest)

    def show(self, seat: int, number: int) -> Match[R, D]:
        """Turn up a seat's hole card in the latest finished deal, which must have this number."""
        check_seat(seat, self.seats)
        finished = self.finished_deals
        if not finished or type(number) is not int or number != len(finished):
            template = (
                "{player} cannot show in deal {number}: the latest finished deal is {latest}"
                if finished
                else "{player} cannot show in deal {number}: no deal is over"
            )
            raise IllegalMoveError(
                "cannot-show", seat, template, number=quote(number), latest=len(finished)
            )
        deal = finished[-1].show(seat)
        if self.turn is None:
            return self._replace(latest=deal)
        return self._replace(earlier=(*finished[:-1], deal))

    def steps(self, deal: AnyDeal) -> Iterator[AnyDeal]:
        """One of this match's deals as it stood when dealt, and after each move.

        Hands shown by choice come with the last move.
        """
        state = deal.rewind()
        for _, move in deal.moves:
            yield state
            state = state.apply(move)
        for seat in deal.shown_by_choice:
            state = state.show(seat)
        yield state

    def _next_dealer(self, stacks: tuple[int, ...]) -> int:
        if not self.home_game:
            return self.first_dealer if self.latest is None else self.latest.next_dealer
        # The last deal cannot know who has come or gone since.
        first = self.first_dealer if self.latest is None else self.latest.dealer + 1
        return next(seat for seat in clockwise(first, self.seats) if stacks[seat])


def _with_aside(deal: Deal, aside: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(sum, zip(deal.totals, aside, strict=True))) if aside else deal.totals


def new_match(
    game: Game[R, D],
    seats: int,
    rules: R | None = None,
    *,
    start: Sequence[int] | None = None,
    dealer: int | None = None,
    home_game: bool = False,
) -> Match[R, D]:
    """A match before its first deal.

    By default scores `start` at 0 and stacks at 200, and the last seat is the `dealer`.
    """
    match = unlimited_match(game, seats, rules, start, dealer, home_game)
    if rules is not None:  # an older record's may be past the limit
        rules._check_values()
    check_totals(match.start, chips=game.for_chips)
    return match


def unlimited_match(
    game: Game[R, D],
    seats: int,
    rules: R | None,
    start: Sequence[int] | None,
    dealer: int | None,
    home_game: bool = False,
) -> Match[R, D]:
    """`new_match` without the limit on chips, for `Rebuilder` to judge."""
    if not isinstance(game, Game):
        template = "{value} is not a Game; find_game gives one by its name"
        raise RulesError("unknown-game", template, value=quote(game))
    check_size(game.title, game.seats, seats)
    rules = game.rules() if rules is None else rules
    if not isinstance(rules, game.rules):
        template = "{value} are not {game}'s house rules"
        raise RulesError("bad-rule", template, value=quote(rules), game=game.title)
    rules.check_seats(seats)
    totals = (game.starting_total,) * seats if start is None else _checked_start(start, seats)
    if type(home_game) is not bool:
        raise RulesError(
            "bad-rule", "home_game must be true or false, not {value}", value=quote(home_game)
        )
    if home_game:
        _check_home_game(game, rules, totals)
    else:
        game.check_start(totals)
    if dealer is not None and (type(dealer) is not int or not 0 <= dealer < seats):
        raise RulesError("bad-dealer", "the dealer must be one of the {seats} seats", seats=seats)
    return Match(game, rules, totals, seats - 1 if dealer is None else dealer, home_game)


def _check_home_game(game: Game, rules: HouseRules, stacks: tuple[int, ...]) -> None:
    if not game.for_chips:
        template = "{game} has no chips, so it cannot be a home game"
        raise RulesError("bad-rule", template, game=game.title)
    rules.check_home_game()
    if min(stacks) < 0:
        raise RulesError(
            "bad-start", "a stack cannot be negative, as {stack} is", stack=quote(min(stacks))
        )


def _checked_start(start: Sequence[int], seats: int) -> tuple[int, ...]:
    if not isinstance(start, Sequence):
        template = "start must list a total for each seat, not {value}"
        raise RulesError("bad-start", template, value=quote(start))
    if len(start) != seats:
        template = "start has {count} totals for {seats} players"
        raise RulesError("bad-start", template, count=len(start), seats=seats)
    for total in start:
        if type(total) is not int:
            template = "start must hold whole numbers, not {value}"
            raise RulesError("bad-start", template, value=quote(total))
    return tuple(start)
