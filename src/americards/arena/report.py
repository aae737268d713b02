"""What a contest showed."""

from typing import Any, NamedTuple

from americards.arena.intervals import Estimate
from americards.core.rules import Value


class Fault(NamedTuple):
    """One kind of an outside bot's faults, with the first of them."""

    kind: str
    times: int
    where: str
    cause: str  # may quote the bot


class Times(NamedTuple):
    """Seconds a decision."""

    mean: float
    p95: float
    p95_unforced: float | None
    most: float


class Thinking(NamedTuple):
    decisions: int
    unforced: int
    wall: Times
    cpu: Times | None  # of the thread; unknown for an outside bot


class Bidding(NamedTuple):
    calls: float  # the share of its hands on which it was the caller
    mean_bid: float | None  # of its number bids
    made: float | None
    named: dict[str, int]  # its contracts of each bid at this table that is no number

    @property
    def amerikaners(self) -> int:
        """Reports had this before they had `named`."""
        return self.named.get("amerikaner", 0)


class Standing(NamedTuple):
    """One bot's results. For a bot in several seats they are the mean of those."""

    name: str
    seats: int
    effort: float | None
    points: Estimate | None  # points or chips a deal
    lead: Estimate | None  # the same, less the mean of the other seats
    less_luck: Estimate | None  # chips a deal again, less what the fall of the cards gave
    wins: Estimate | None  # the share of matches
    thinking: Thinking | None
    bidding: Bidding | None
    faults: tuple[Fault, ...]
    fallbacks: int  # moves that were made for it
    retired: bool


class Difference(NamedTuple):
    """Points a deal that `first` took more than `second`, paired by shuffle."""

    first: str
    second: str
    points: Estimate


class Report(NamedTuple):
    """What a contest showed. The guide explains each field, under JSON."""

    game: str
    players: int
    rules: dict[str, Value]  # what differs from the defaults
    start: tuple[int, ...]
    lineup: tuple[str, ...]
    seed: int
    seatings: int
    deals: int
    matches: int
    cut_off: int
    longest: int
    par: float
    complete: bool
    bots: tuple[Standing, ...]
    differences: tuple[Difference, ...]

    def as_json(self) -> dict[str, Any]:
        """The same names, in what `json.dumps` takes."""
        return _fields(self)


# Other people's programs read the JSON, so a new field joins it only by being listed here.
_JSON_FIELDS: dict[type, str] = {
    Estimate: "mean low high",
    Fault: "kind times where cause",
    Times: "mean p95 p95_unforced most",
    Thinking: "decisions unforced wall cpu",
    Bidding: "calls mean_bid made named amerikaners",
    Standing: "name seats effort points lead less_luck wins thinking bidding faults fallbacks "
    "retired",
    Difference: "first second points",
    Report: "game players rules start lineup seed seatings deals matches cut_off longest par "
    "complete bots differences",
}


def _fields(value: object) -> dict[str, object]:
    return {name: _plain(getattr(value, name)) for name in _JSON_FIELDS[type(value)].split()}


def _plain(value: object) -> object:
    if type(value) in _JSON_FIELDS:
        return _fields(value)
    return [_plain(each) for each in value] if isinstance(value, tuple) else value
