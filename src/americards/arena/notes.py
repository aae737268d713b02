"""What is noted of a bot beside its score. Notes from many tasks add up."""

from array import array
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from americards.arena.report import Fault
from americards.core.game import View


class Calls(NamedTuple):
    """Counts of the hands that a bot held, in a game with an auction."""

    held: int = 0
    called: int = 0
    made: int = 0
    tricks_bid: int = 0  # in number bids
    named: tuple[tuple[str, int], ...] = ()  # each of the table's other bids, and its contracts

    def plus(self, other: "Calls") -> "Calls":
        named = Counter(dict(self.named))
        named.update(dict(other.named))
        return Calls(
            self.held + other.held,
            self.called + other.called,
            self.made + other.made,
            self.tricks_bid + other.tricks_bid,
            tuple(named.items()),
        )


@dataclass
class Notes:
    # For each decision. An outside bot's CPU time is unknown.
    wall: "array[float]" = field(default_factory=lambda: array("f"))
    cpu: "array[float]" = field(default_factory=lambda: array("f"))
    unforced: bytearray = field(default_factory=bytearray)
    calls: Calls = field(default_factory=Calls)
    faults: dict[str, Fault] = field(default_factory=dict)
    restarts: int = 0
    fallbacks: int = 0

    def decision(self, view: View, wall: float, cpu: float | None = None) -> None:
        self.wall.append(wall)
        self.unforced.append(view.has_choice)
        if cpu is not None:
            self.cpu.append(cpu)

    def fault(self, fault: Fault) -> None:
        known = self.faults.get(fault.kind)
        self.faults[fault.kind] = (
            known._replace(times=known.times + fault.times) if known else fault
        )

    def add(self, later: "Notes") -> None:
        self.wall += later.wall
        self.cpu += later.cpu
        self.unforced += later.unforced
        self.calls = self.calls.plus(later.calls)
        self.restarts += later.restarts
        self.fallbacks += later.fallbacks
        for fault in later.faults.values():
            self.fault(fault)
