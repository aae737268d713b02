"""From outcomes to a report."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, compress
from math import ceil
from statistics import fmean

from americards.arena.contest import Contest
from americards.arena.intervals import Estimate, mean_of, rate_of
from americards.arena.notes import Calls, Notes
from americards.arena.referee import Outcome
from americards.arena.report import Bidding, Difference, Report, Standing, Thinking, Times

_WIN = 60  # up to six winners share it evenly, so the sums stay whole and a draw is exact
_BySeat = Iterable[tuple[int, float]]


class Tally:
    """`Tally(contest)` takes outcomes in order. A shuffle counts once played in every seating."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._seats = [contest.lineup.count(entrant) for entrant in contest.entrants]
        self._notes = [Notes() for _ in contest.entrants]
        self._retired = (False,) * len(self._seats)
        self._waiting: list[Outcome] = []
        # For each shuffle, each entrant's sum over its seats and the seatings.
        self._points: list[list[float]] = []
        self._wins: list[list[float]] = []
        self._luck: list[list[float]] = []
        self._cut_off = 0

    def add(self, outcome: Outcome) -> None:
        """Count the next of `outcomes`."""
        for notes, later in zip(self._notes, outcome.notes, strict=True):
            notes.add(later)
        self._retired = outcome.retired
        self._waiting.append(outcome)
        if len(self._waiting) < len(self._contest.seatings):
            return
        shuffle, self._waiting = self._waiting, []
        if outcome.task.kind == "deal":
            self._points.append(self._sums(shuffle, lambda each: enumerate(each.gains)))
        else:
            self._wins.append(self._sums(shuffle, _shares_of_the_win))
        self._cut_off += sum(each.cut_off for each in shuffle)
        if outcome.luck:
            self._luck.append(self._sums(shuffle, lambda each: enumerate(each.luck)))

    def report(self) -> Report:
        """The report on the shuffles that are finished so far."""
        contest, table, seatings = self._contest, self._contest.table, len(self._contest.seatings)
        deals, matches = len(self._points) * seatings, len(self._wins) * seatings
        everyone = range(len(self._seats))
        pairs = combinations(everyone, 2) if deals else ()
        return Report(
            game=table.game.name,
            players=table.seats,
            rules=table.rules.changes(),
            start=table.start,
            lineup=tuple(contest.entrants[who].name for who in contest.seatings[0]),
            seed=contest.seed,
            seatings=seatings,
            deals=deals,
            matches=matches,
            cut_off=self._cut_off,
            longest=contest.longest,
            par=1 / table.seats,
            complete=(deals, matches) == (contest.deals, contest.matches),
            bots=tuple(map(self._standing, everyone)),
            differences=tuple(self._difference(*pair) for pair in pairs),
        )

    def _sums(self, shuffle: list[Outcome], figures: Callable[[Outcome], _BySeat]) -> list[float]:
        sums: list[float] = [0] * len(self._seats)
        for each in shuffle:
            for seat, figure in figures(each):
                sums[self._contest.seatings[each.task.seating][seat]] += figure
        return sums

    def _standing(self, who: int) -> Standing:
        entrant, seats, notes = self._contest.entrants[who], self._seats[who], self._notes[who]
        players, hands = self._contest.table.seats, seats * len(self._contest.seatings)
        points = [sums[who] for sums in self._points]
        # A seat's lead is (players × its points − everyone's points) / (players − 1).
        leads = [players * sums[who] - seats * sum(sums) for sums in self._points]
        earned = [chips - luck[who] for chips, luck in zip(points, self._luck, strict=False)]
        return Standing(
            name=entrant.name,
            seats=seats,
            effort=entrant.effort if entrant.kind == "level" else None,
            points=mean_of(points).over(hands) if points else None,
            lead=mean_of(leads).over(hands * (players - 1)) if leads else None,
            less_luck=mean_of(earned).over(hands) if earned else None,
            wins=self._win_rate(who) if self._wins else None,
            thinking=_thinking(notes) if notes.wall else None,
            bidding=_bidding(notes.calls) if notes.calls.held else None,
            faults=tuple(notes.faults.values()),
            fallbacks=notes.fallbacks,
            retired=self._retired[who],
        )

    def _win_rate(self, who: int) -> Estimate:
        seatings = len(self._contest.seatings)
        shares = [sums[who] / (_WIN * seatings) for sums in self._wins]
        alone = len(self._seats) == 1  # then it wins every match, and that is no estimate
        return (Estimate(1, 1, 1) if alone else rate_of(shares, seatings)).over(self._seats[who])

    def _difference(self, first: int, second: int) -> Difference:
        entrants, seats = self._contest.entrants, self._seats
        gaps = [sums[first] * seats[second] - sums[second] * seats[first] for sums in self._points]
        gap = mean_of(gaps).over(seats[first] * seats[second] * len(self._contest.seatings))
        return Difference(entrants[first].name, entrants[second].name, gap)


def _shares_of_the_win(match: Outcome) -> _BySeat:
    return ((seat, _WIN // len(match.winners)) for seat in match.winners)


def _thinking(notes: Notes) -> Thinking:
    wall, cpu, unforced = notes.wall, notes.cpu, notes.unforced
    cpu_times = _times(cpu, unforced) if cpu else None
    return Thinking(len(wall), sum(unforced), _times(wall, unforced), cpu_times)


def _times(seconds: Sequence[float], unforced: Sequence[int]) -> Times:
    chosen = list(compress(seconds, unforced))
    return Times(fmean(seconds), _p95(seconds), _p95(chosen) if chosen else None, max(seconds))


def _p95(seconds: Sequence[float]) -> float:
    return sorted(seconds)[ceil(len(seconds) * 95 / 100) - 1]


def _bidding(calls: Calls) -> Bidding:
    named = dict(calls.named)
    numbers = calls.called - sum(named.values())
    return Bidding(
        calls=calls.called / calls.held,
        mean_bid=calls.tricks_bid / numbers if numbers else None,
        made=calls.made / calls.called if calls.called else None,
        named=named,
    )
