"""Plays every trial in one pool of processes, so that no core waits for the end of a row.

The shuffles and seats' generators are the arena's, so `americards arena` repeats a trial.
"""

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Literal, NamedTuple

from americards import new_match
from americards.amerikaner import GAME, Deal, Rules, View, parse_move
from americards.arena.entrants import Entrant, find_entrant
from americards.arena.outside.program import Program
from americards.arena.playing import play_deal, play_match
from americards.bots import Bot, searches, warm_up
from americards.core.machine import cores
from americards.core.match import Match
from americards.records import Record, write_record
from benchmarks import old_bot
from benchmarks.amerikaner.habits import Samples, habits

LONGEST = 60  # deals; a median is known without playing a longer match to its end
_TIME_TO_COMPILE = 900


class Table(NamedTuple):
    name: str
    seats: int
    rules: Rules = Rules()

    def new_match(self) -> Match[Rules, Deal]:
        return new_match(GAME, self.seats, self.rules)


class Old(NamedTuple):
    """A level of an earlier commit."""

    level: str
    commit: str

    def __str__(self) -> str:
        return f"{self.level} of {self.commit}"

    def program(self, table: Table) -> Program:
        words = sys.executable, "-P", old_bot.__file__, self.commit, self.level
        return Program(Entrant(str(self), "program", words), table.new_match(), _TIME_TO_COMPILE)


class Trial(NamedTuple):
    """`bot` in each seat in turn among `others`, or whole matches with it in every seat."""

    table: Table
    bot: str
    others: str | Old | None
    shuffles: int

    @property
    def kind(self) -> Literal["deal", "match"]:
        return "deal" if self.others else "match"


@dataclass
class Result:
    """The samples are of the trial's `bot`. Each `lead` is a shuffle's mean, in their order."""

    samples: Samples = field(default_factory=lambda: defaultdict(list))
    deals: int = 0
    seconds: float = 0

    def add(self, samples: Samples) -> None:
        for name, figures in samples.items():
            self.samples[name] += figures


class _Timed(NamedTuple):
    bot: Bot
    seconds: list[float]

    def choose(self, view: View, rng: Random) -> object:
        began = perf_counter()
        move = self.bot.choose(view, rng)
        if view.has_choice:
            self.seconds.append(perf_counter() - began)
        return move


class _OldSeats:
    """One process plays every seat, since the bot remembers nothing. A fault ends the run."""

    def __init__(self, old: Old, table: Table) -> None:
        self.program = old.program(table)
        self.program.start()
        # A shuffle's seatings ask the same questions until the bot under test departs from them.
        self._ask = lru_cache(1000)(self.program.ask)

    def choose(self, view: View, rng: Random) -> object:
        seed = rng.getrandbits(32)
        return parse_move(self._ask(view, seed)) if view.has_choice else view.legal[0]


_old_seats: dict[tuple[Old, Table], _OldSeats] = {}


def _seated(name: str | Old, table: Table) -> Bot:
    if isinstance(name, str):
        return _bot(name)
    if (name, table) not in _old_seats:
        Program.dismiss(seats.program for seats in _old_seats.values())
        _old_seats.clear()
        _old_seats[name, table] = _OldSeats(name, table)
    return _old_seats[name, table]


@cache
def _bot(name: str) -> Bot:
    entrant = find_entrant(GAME, name, 1)
    if entrant.kind == "level" and searches(GAME, entrant.words[0]):
        warm_up(GAME)
    return entrant.make(GAME)


def play_shuffle(trial: Trial, shuffle: int, seed: int, folder: Path | None = None) -> Result:
    result, table, everyone = Result(), trial.table, range(trial.table.seats)
    bot = _Timed(_bot(trial.bot), result.samples["seconds"])
    others = _seated(trial.others, table) if trial.others else bot
    began, name, leads = perf_counter(), f"{seed} {trial.kind} {shuffle}", []
    for seats in [[seat] for seat in everyone] if trial.others else [list(everyone)]:
        bots = [bot if seat in seats else others for seat in everyone]
        if trial.others:
            match = play_deal(table.new_match(), bots, name)
            own = match.totals[seats[0]]
            leads.append(own - (sum(match.totals) - own) / (table.seats - 1))
        else:
            match = play_match(table.new_match(), bots, name, LONGEST)
            result.samples["length"].append(len(match.deals))
            result.samples["cut off"].append(not match.winners)
        for deal in match.deals:
            assert isinstance(deal, Deal)
            result.add(habits(deal, seats))
        result.deals += len(match.deals)
        if folder:
            _save(match, trial, shuffle, seats, folder)
    if leads:
        result.samples["lead"].append(fmean(leads))
    result.seconds = perf_counter() - began
    return result


def _save(match: Match, trial: Trial, shuffle: int, seats: list[int], folder: Path) -> None:
    names = [f"{trial.bot if s in seats else trial.others} {s + 1}" for s in range(match.seats)]
    among = f" among {trial.others}" if trial.others else ""
    folder /= f"{trial.table.name} {trial.bot}{among}".replace(" ", "-")
    folder.mkdir(parents=True, exist_ok=True)
    file = f"{trial.kind}-{shuffle + 1}" + (f"-p{seats[0] + 1}" if trial.others else "")
    write_record(Record(tuple(names), match), folder / f"{file}.toml")


class Results:
    """Queues all the trials at once, in order. Asking for one waits until it is played."""

    def __init__(
        self, pool: ProcessPoolExecutor, trials: Iterable[Trial], seed: int, folder: Path | None
    ) -> None:
        self._played = {
            trial: [
                pool.submit(play_shuffle, trial, n, seed, folder) for n in range(trial.shuffles)
            ]
            for trial in dict.fromkeys(trials)
        }

    def __getitem__(self, trial: Trial) -> Result:
        whole = Result()
        for future in self._played[trial]:
            part = future.result()
            whole.add(part.samples)
            whole.deals += part.deals
            whole.seconds += part.seconds
        return whole


@contextmanager
def playing(trials: list[Trial], seed: int, folder: Path | None) -> Iterator[Results]:
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Whatever needs compiling is compiled here, or every worker would do it.
    for old, table in {t.others: t.table for t in trials if isinstance(t.others, Old)}.items():
        old.program(table).check_loads()
    for trial in trials:
        _bot(trial.bot)
    pool = ProcessPoolExecutor(cores(), get_context("spawn"))
    try:
        yield Results(pool, trials, seed, folder)
    finally:
        pool.shutdown(cancel_futures=True)
