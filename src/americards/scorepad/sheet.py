"""The lines of a scorepad, and all that follows from them: tables, dealers, totals and winners."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from americards.amerikaner import Rules
from americards.scorepad.entries import DealEntry, at_table, moves_dealer, score, tricks_left

Table = tuple[int, ...]  # the seats in play, clockwise. A player keeps their number for good.


class Adjustment(NamedTuple):
    """Points that belong to no deal."""

    kind: Literal["adjustment"]
    after: int  # this many deals
    points: tuple[int, ...]  # by seat
    note: str


class Seating(NamedTuple):
    """Somebody joins, leaves, or takes another's chair."""

    kind: Literal["seating"]
    after: int
    joins: int | None = None
    leaves: int | None = None
    follows: int | None = None  # who sits just before the one who joins
    new: bool = False  # whether it put a name on the pad
    dealer: int | None = None  # who deals next, where the keeper has said so

    def applied_to(self, table: Table) -> Table:
        if self.joins is None:
            return tuple(seat for seat in table if seat != self.leaves)
        if self.follows is None:
            return tuple(self.joins if seat == self.leaves else seat for seat in table)
        place = table.index(self.follows) + 1
        return (*table[:place], self.joins, *table[place:])


Change = Adjustment | Seating


class ScoredDeal(NamedTuple):
    """A deal with all that follows from it. `taken` and `made` are None without a contract."""

    number: int
    dealer: int
    entry: DealEntry
    taken: int | None
    made: bool | None
    points: tuple[int, ...]
    totals: tuple[int, ...]
    counted: bool  # False once a correction has moved the win to an earlier deal
    table: Table


class ScoredChange(NamedTuple):
    """The table and the dealer are those that it leads to."""

    number: int
    dealer: int
    change: Change
    points: tuple[int, ...]
    totals: tuple[int, ...]
    counted: bool
    table: Table


class Sheet:
    """An adjustment goes with the line before it, so a penalty for the last deal can undo a win."""

    def __init__(
        self,
        rules: Rules,
        start: tuple[int, ...],
        dealer: int,
        entries: Sequence[DealEntry],
        changes: Sequence[Change],
    ) -> None:
        self._rules, self._passed_on = rules, False
        self.totals, self.dealer, self.played = start, dealer, 0
        latecomers = sum(isinstance(each, Seating) and each.new for each in changes)
        self.first_table = self.table = tuple(range(len(start) - latecomers))
        self.deals: list[ScoredDeal] = []
        self.changes: list[ScoredChange] = []
        self.winners: tuple[int, ...] = ()
        between = defaultdict(list)
        for change in changes:
            between[change.after].append(change)
        for done in range(len(entries) + 1):
            for change in between[done]:
                self._change(change)
            if done < len(entries):
                self._deal(entries[done])
        self.all_counted = not self.winners
        self._judge()

    def _judge(self) -> None:
        if self.winners or not self.deals:
            return
        rules, best = self._rules, max(self.totals[seat] for seat in self.table)
        if self.played >= rules.max_deals if rules.max_deals else best >= rules.target:
            self.winners = tuple(seat for seat in sorted(self.table) if self.totals[seat] == best)

    def _add(self, by_seat: dict[int, int]) -> tuple[int, ...]:
        points = tuple(by_seat.get(seat, 0) for seat in range(len(self.totals)))
        if not self.winners:
            self.totals = tuple(map(sum, zip(self.totals, points, strict=True)))
        return points

    def _deal(self, entry: DealEntry) -> None:
        self._judge()
        rules, table, local = self._rules, self.table, at_table(entry, self.table)
        scored, made = score(local, rules, len(table))
        taken = None if made is None else tricks_left(local, rules, len(table))
        points = self._add(dict(zip(table, scored, strict=True)))
        number, counted = len(self.deals) + 1, not self.winners
        self.deals.append(
            ScoredDeal(number, self.dealer, entry, taken, made, points, self.totals, counted, table)
        )
        self._passed_on = moves_dealer(entry, rules)
        self.dealer = round_from(self.dealer, self._passed_on, table)
        self.played += entry.is_played

    def _change(self, change: Change) -> None:
        if isinstance(change, Seating):
            self._judge()
            self._seat(change)
        points = self._add(dict(enumerate(change.points)) if isinstance(change, Adjustment) else {})
        number, counted = len(self.changes) + 1, not self.winners
        self.changes.append(
            ScoredChange(number, self.dealer, change, points, self.totals, counted, self.table)
        )

    def _seat(self, change: Seating) -> None:
        before, self.table = self.table, change.applied_to(self.table)
        if change.dealer is not None:
            self.dealer, self._passed_on = change.dealer, False
        elif change.joins is None:
            self.dealer = round_from(self.dealer, change.leaves == self.dealer, before)
        elif change.leaves == self.dealer:
            self.dealer = change.joins
        elif self._passed_on and change.follows == round_from(self.dealer, -1, before):
            self.dealer = change.joins  # who now sits on the last dealer's left


def round_from(seat: int, steps: int, table: Table) -> int:
    return table[(table.index(seat) + steps) % len(table)]
