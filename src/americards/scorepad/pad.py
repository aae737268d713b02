"""A scorepad. Only what was entered is kept: points, totals, dealers and winners follow from it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from americards.amerikaner import GAME, Rules
from americards.core.errors import RulesError
from americards.core.limits import check_totals
from americards.core.match import new_match
from americards.core.text import clean_name, clean_text, name_key
from americards.core.words import N_
from americards.room.errors import RoomError
from americards.scorepad.entries import DealEntry, check_seated, checked
from americards.scorepad.sheet import (
    Adjustment,
    Change,
    ScoredDeal,
    Seating,
    Sheet,
    Table,
    round_from,
)

MOST_DEALS = 300
MOST_CHANGES = 100
MOST_NAMES = 8  # the columns that a phone has room for
LONGEST_NOTE = 80
# They shape the auction and the play, and leave no mark on a pad.
_OF_PLAY = ("grand", "two_first", "amerikaner_trump", "open_kitty", "first_bidder", "named_card")
SCORING_RULES = tuple(name for name in Rules.options() if name not in _OF_PLAY)


@dataclass(frozen=True)
class Pad:
    """`names` has everyone who has been at the table, and `start` the total that each came with."""

    names: tuple[str, ...]
    rules: Rules
    first_dealer: int
    start: tuple[int, ...]
    entries: tuple[DealEntry, ...] = ()
    changes: tuple[Change, ...] = ()

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet(self.rules, self.start, self.first_dealer, self.entries, self.changes)

    @property
    def lines(self) -> Sequence[ScoredDeal]:
        return self.sheet.deals

    @property
    def table(self) -> Table:
        """Who plays the next deal."""
        return self.sheet.table

    @property
    def totals(self) -> tuple[int, ...]:
        return self.sheet.totals

    @property
    def winners(self) -> tuple[int, ...]:
        return self.sheet.winners

    @property
    def deals_left(self) -> int | None:
        """In a match of a fixed length, with the next one."""
        return self.rules.max_deals and max(0, self.rules.max_deals - self.sheet.played)

    @property
    def dealer(self) -> int:
        """Who deals next."""
        return self.sheet.dealer

    def seat_of(self, name: str) -> int | None:
        keys = list(map(name_key, self.names))
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def with_deal(self, entry: DealEntry) -> Pad:
        if self.winners:
            raise _won()
        if len(self.entries) >= MOST_DEALS:
            raise RoomError("pad-full", N_("a scorepad holds {most} deals"), most=MOST_DEALS)
        entry = checked(entry, self.rules, self.names, self.table)
        return replace(self, entries=(*self.entries, entry))

    def corrected(self, number: int, entry: DealEntry) -> Pad:
        entry = checked(entry, self.rules, self.names, self._line(number).table)
        return replace(self, entries=(*self.entries[: number - 1], entry, *self.entries[number:]))

    def without(self, number: int) -> Pad:
        self._line(number)
        entries = (*self.entries[: number - 1], *self.entries[number:])
        moved = (each._replace(after=each.after - (each.after >= number)) for each in self.changes)
        return replace(self, entries=entries, changes=tuple(moved))

    def adjusted(self, points: Sequence[int], note: str) -> Pad:
        if not self.sheet.all_counted:
            raise _won()
        adjustment = self._adjustment(len(self.entries), points, note, self.table)
        return self._with(adjustment)._within_limit()

    def readjusted(self, number: int, points: Sequence[int], note: str) -> Pad:
        """With this change, which must be an adjustment, corrected."""
        if not isinstance(was := self._change(number), Adjustment):
            raise RoomError("bad-adjustment", N_("that line is not an adjustment"))
        table = self.sheet.changes[number - 1].table
        adjustment = self._adjustment(was.after, points, note, table)
        return self._spliced(number, adjustment)._within_limit()

    def joined(
        self,
        name: str,
        follows: int | None = None,
        total: int | None = None,
        replaces: int | None = None,
    ) -> Pad:
        """By default they sit last and start from 0. A name that has left comes back."""
        name = clean_name(name)
        if follows is not None and replaces is not None:
            raise RoomError("bad-seat", N_("a player sits after somebody, or takes their chair"))
        check_seated((follows, replaces), self.names, self.table)
        if follows is None and replaces is None:
            follows = self.table[-1]
        seat, pad = self.seat_of(name), self
        if seat is None:
            seat, pad = len(self.names), self._with_name(name, total or 0)
        elif seat in self.table:
            raise _namesake(name)
        elif total not in (None, self.totals[seat]):
            template = N_("{name} comes back with the total that they had; adjust it afterwards")
            raise RoomError("bad-start", template, name=self.names[seat])
        seating = Seating("seating", len(self.entries), seat, replaces, follows, pad is not self)
        return pad._with(self._checked_seating(seating))

    def left(self, seat: int) -> Pad:
        check_seated((seat,), self.names, self.table)
        return self._with(self._checked_seating(Seating("seating", len(self.entries), None, seat)))

    def without_change(self, number: int) -> Pad:
        """A change of players can be removed only while no later line rests on it."""
        change, pad = self._change(number), self._spliced(number)
        if isinstance(change, Adjustment):
            return pad
        if change.after < len(self.entries):
            template = N_("deal {number} was played after this change of players; remove it first")
            raise RoomError("in-use", template, number=len(self.entries))
        for later in self.sheet.changes[number:]:
            concerned = change.joins is not None and later.points[change.joins]
            if concerned or isinstance(later.change, Seating):
                message = N_("a later line rests on this change of players; remove it first")
                raise RoomError("in-use", message)
        return replace(pad, names=pad.names[:-1], start=pad.start[:-1]) if change.new else pad

    def renamed(self, names: Sequence[str]) -> Pad:
        self._check_count(names)
        return replace(self, names=_clean_names(names, self.names))

    def started_from(self, start: Sequence[int]) -> Pad:
        self._check_count(start)
        check_totals(start, chips=False)
        return replace(self, start=tuple(start))._within_limit()

    def dealt_by(self, seat: int) -> Pad:
        """With this seat to deal next. The earlier dealers of the same table move round with it."""
        check_seated((seat,), self.names, self.table)
        steps = self.table.index(seat) - self.table.index(self.dealer)
        for line in reversed(self.sheet.changes):
            if isinstance(line.change, Seating):
                dealer = round_from(line.dealer, steps, self.table)
                return self._spliced(line.number, line.change._replace(dealer=dealer))
        return replace(self, first_dealer=round_from(self.first_dealer, steps, self.table))

    def again(self) -> Pad:
        """For those who are at the table now, from 0."""
        names = tuple(self.names[seat] for seat in self.table)
        return Pad(names, self.rules, self.table.index(self.dealer), (0,) * len(names))

    def _line(self, number: int) -> ScoredDeal:
        if not 1 <= number <= len(self.entries):
            raise RoomError("no-deal-yet", N_("this scorepad has no such deal"))
        return self.lines[number - 1]

    def _change(self, number: int) -> Change:
        if not 1 <= number <= len(self.changes):
            raise RoomError("no-deal-yet", N_("this scorepad has no such line"))
        return self.changes[number - 1]

    def _spliced(self, number: int, *changes: Change) -> Pad:
        before, after = self.changes[: number - 1], self.changes[number:]
        return replace(self, changes=(*before, *changes, *after))

    def _with(self, change: Change) -> Pad:
        if len(self.changes) >= MOST_CHANGES:
            template = N_("a scorepad holds {most} adjustments and changes of players")
            raise RoomError("pad-full", template, most=MOST_CHANGES)
        return replace(self, changes=(*self.changes, change))

    def _with_name(self, name: str, total: int) -> Pad:
        if len(self.names) >= MOST_NAMES:
            template = N_("a scorepad holds {most} names, with those who have left")
            raise RoomError("pad-full", template, most=MOST_NAMES)
        check_totals((total,), chips=False)
        if total >= self.rules.target and not self.rules.max_deals:
            template = N_("a player who joins must start below the target of {target}")
            raise RoomError("bad-start", template, target=self.rules.target)
        return replace(self, names=(*self.names, name), start=(*self.start, total))

    def _checked_seating(self, seating: Seating) -> Seating:
        if self.winners:
            raise _won()
        self.rules.check_seats(len(seating.applied_to(self.table)))
        return seating

    def _adjustment(self, after: int, points: Sequence[int], note: str, table: Table) -> Adjustment:
        self._check_count(points)
        check_totals(points, chips=False)
        if not (seats := [seat for seat, gain in enumerate(points) if gain]):
            raise RoomError("bad-adjustment", N_("give the points of at least one player"))
        check_seated(seats, self.names, table)
        if not 0 < len(" ".join(note.split())) <= LONGEST_NOTE:
            template = N_("say why, in a note of at most {most} characters")
            raise RoomError("bad-text", template, most=LONGEST_NOTE)
        note = clean_text(note, LONGEST_NOTE)
        return Adjustment("adjustment", after, tuple(points[: seats[-1] + 1]), note)

    def _within_limit(self) -> Pad:
        for totals in self.totals, *(line.totals for line in self.sheet.changes):
            check_totals(totals, chips=False)
        return self

    def _check_count(self, by_seat: Sequence[object]) -> None:
        if len(by_seat) != len(self.names):
            template = N_("this scorepad has {seats} players, not {count}")
            raise RoomError("bad-seats", template, seats=len(self.names), count=len(by_seat))


def new_pad(
    names: Sequence[str],
    rules: Mapping[str, object] | None = None,
    dealer: int = 0,
    start: Sequence[int] | None = None,
) -> Pad:
    """`names` go clockwise round the table."""
    match = new_match(GAME, len(names), Rules.parse(rules or {}), start=start)
    if (match.rules.max_deals or 0) > MOST_DEALS:
        template = N_("a scorepad holds {most} deals, so {name} cannot be more")
        raise RulesError("bad-rule", template, most=MOST_DEALS, name=Rules._name("max_deals"))
    return Pad(_clean_names(names), match.rules, 0, match.start).dealt_by(dealer)


def _clean_names(typed: Sequence[str], before: Sequence[str] = ()) -> tuple[str, ...]:
    """A name that stays as it was `before` is not judged again, by a rule that may be newer."""
    new = [seat for seat, name in enumerate(typed) if not before or name != before[seat]]
    names = tuple(clean_name(name) if seat in new else name for seat, name in enumerate(typed))
    looks = list(map(name_key, names))
    for other, seat in combinations(range(len(names)), 2):
        if looks[other] == looks[seat] and (other in new or seat in new):
            raise _namesake(names[seat])
    return names


def _namesake(name: str) -> RoomError:
    template = N_("two players are called {name}; add a letter to tell them apart")
    return RoomError("bad-name", template, name=name)


def _won() -> RoomError:
    return RoomError("match-over", N_("the match is won; correct a deal, or play again"))
