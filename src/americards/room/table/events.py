"""What can happen at a table. These are stored, so a field's name and meaning never change."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict, get_args

from americards.core.rules import Value

# Who plays for a person: "absent" and "bot" last until they return, "deal" until the deal ends.
StandIn = Literal["absent", "bot", "deal"]


class Practice(TypedDict):
    """A table for one deal. The moves before `move` are stored with its opening."""

    deal: int  # its number in the record that it came from
    move: int
    dealer: int
    guided: bool  # a first deal, with a guide


class Daily(TypedDict):
    """One person's table for a daily deal. It ends with its cards, or with their chips."""

    day: str
    practice: bool
    cards: Sequence[tuple[list[str], str, str]]  # each deal's hands, kitty and shared cards


@dataclass(frozen=True)
class Opened:
    game: str
    rules: dict[str, Value]
    start: list[int]
    levels: list[str | None]  # for each seat, the bot that takes it if no person does
    code: str | None = None
    clock: int | None = None  # seconds a turn
    home_game: bool = False
    barred: Sequence[str] = ()  # removed from the table that this is a rematch of
    hints: bool = False
    practice: Practice | None = None
    bot_names: Sequence[str] = ()  # in the host's language; without them, the English ones
    club: str | None = None  # whose ladder it counts for
    evening: str | None = None
    seed: str | None = None  # a secret that every deal follows from, so that tables can share them
    daily: Daily | None = None


@dataclass(frozen=True)
class Seated:
    """A seat is taken: by the person with this identity, or without one by its bot."""

    seat: int
    name: str
    person: str | None = None
    member: str | None = None  # their place in the table's club


@dataclass(frozen=True)
class Reserved:
    """A seat is kept for a member of the club. Nobody else may then sit at this table."""

    seat: int
    member: str


@dataclass(frozen=True)
class Left:
    seat: int
    removed: bool = False


@dataclass(frozen=True)
class LevelSet:
    seat: int
    level: str | None


@dataclass(frozen=True)
class HostChanged:
    seat: int


@dataclass(frozen=True)
class Paused:
    on: bool


@dataclass(frozen=True)
class StoodIn:
    seat: int
    how: StandIn | None  # None hands the seat back


@dataclass(frozen=True)
class SatOut:
    seat: int
    on: bool


@dataclass(frozen=True)
class ToppedUp:
    """The player wants a full stack again, which the next deal's `buy_in` gives."""

    seat: int


@dataclass(frozen=True)
class CardsDealt:
    hands: list[str]
    kitty: str
    cash_out: Sequence[int] = ()
    buy_in: Sequence[int] = ()
    sitting_out: Sequence[int] = ()
    returned: Sequence[int] = ()  # the part of `buy_in` that a player had left the table with
    shared: str = ""


@dataclass(frozen=True)
class Moved:
    """`auto` is a person's only legal move, which their page made for them."""

    seat: int
    move: str
    by: Literal["person", "auto", "room", "clock"] = "person"


@dataclass(frozen=True)
class Claimed:
    """The rest of the tricks, proved, with the cards that play them out."""

    seat: int
    moves: list[str]


@dataclass(frozen=True)
class Shown:
    seat: int
    deal: int


@dataclass(frozen=True)
class UndoAnswered:
    """The first yes, from the player who moved, is the request itself."""

    seat: int
    agreed: bool


@dataclass(frozen=True)
class Undone:
    pass


@dataclass(frozen=True)
class Said:
    seat: int
    text: str


@dataclass(frozen=True)
class HintsAllowed:
    on: bool


@dataclass(frozen=True)
class HintTaken:
    """The advice itself is not stored."""

    seat: int


@dataclass(frozen=True)
class Closed:
    """The match ends with the deal being played, or after all it does not."""

    on: bool = True


@dataclass(frozen=True)
class Rematched:
    table: str


@dataclass(frozen=True)
class Erased:
    """Where a forgotten player's line of chat was. With `notice`: earlier events have changed."""

    notice: bool = False


SeatEvent = Seated | Reserved | Left | LevelSet | HostChanged | StoodIn | SatOut | ToppedUp
PlayEvent = CardsDealt | Moved | Claimed | Shown | UndoAnswered | Undone
ChatEvent = Said | Erased
Event = (
    Opened
    | SeatEvent
    | PlayEvent
    | ChatEvent
    | Paused
    | HintsAllowed
    | HintTaken
    | Closed
    | Rematched
)

_KINDS = {kind.__name__: kind for kind in get_args(Event)}
_to_json = json.JSONEncoder(separators=(",", ":")).encode


def encode(event: Event) -> tuple[str, str]:
    """An event's kind and data, as the store keeps them."""
    return type(event).__name__, _to_json(vars(event))


def decode(kind: str, data: str) -> Event:
    event: Event = _KINDS[kind](**json.loads(data))
    return event
