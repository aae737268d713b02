"""What a contest showed."""

from typing import Any, NamedTuple

from americards.arena.intervals import Estimate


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
    amerikaners: int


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
    rules: dict[str, Any]  # what differs from the defaults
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
        return {name: _plain(value) for name, value in self._asdict().items()}


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _plain(each) for name, each in value._asdict().items()}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value
