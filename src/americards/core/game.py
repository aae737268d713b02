"""The one protocol that matches, records, bots and the room are written against.

Seats count from 0 in Python, so that they index the tuples that hold a value for each seat.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from random import Random
from typing import Any, Generic, Protocol, Self

from typing_extensions import TypeVar

from americards.core.cards import Card
from americards.core.dealt import Dealt
from americards.core.rules import HouseRules


class View(Protocol):
    """What one seat knows of a deal. A spectator's has no seat."""

    @property
    def seat(self) -> int | None: ...
    @property
    def seats(self) -> int: ...
    @property
    def rules(self) -> HouseRules: ...
    @property
    def number(self) -> int: ...
    @property
    def dealer(self) -> int: ...
    @property
    def totals(self) -> tuple[int, ...]: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def legal(self) -> Sequence[object]: ...
    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def has_choice(self) -> bool:
        """Whether the seat has more than one move. One entry in `legal` may stand for many."""

    @property
    def knows_hand(self) -> bool:
        """False for a spectator, and where a record does not give the seat's hidden cards."""


class Deal(Protocol):
    """One deal with all its cards, hidden ones included. It never changes."""

    @property
    def rules(self) -> HouseRules: ...
    @property
    def number(self) -> int: ...
    @property
    def dealer(self) -> int: ...
    @property
    def dealt(self) -> Dealt: ...
    @property
    def start(self) -> tuple[int, ...]:
        """Scores or stacks before this deal."""

    @property
    def moves(self) -> Sequence[tuple[int, object]]:
        """Each move so far, after the seat that made it."""

    @property
    def turn(self) -> int | None:
        """The seat to move, or None when the deal is over."""

    @property
    def totals(self) -> tuple[int, ...]:
        """Scores or stacks after this deal; until it is over, those it started with."""

    @property
    def winners(self) -> tuple[int, ...]:
        """Who has won the match, if this deal ended it."""

    @property
    def uncovered(self) -> int:
        """Grows whenever anyone is shown cards other than one played, which no undo can unsee."""

    @property
    def shown_by_choice(self) -> tuple[int, ...]:
        """The seats that showed their hand after the deal was over."""

    @property
    def next_dealer(self) -> int:
        """The seat that deals after this deal."""

    def legal_moves(self) -> Sequence[object]:
        """The moves of the seat on turn; none once the deal is over."""

    def apply(self, move: Any) -> Self:
        """The deal after a move by the seat on turn, typed or in notation."""

    def apply_all(self, moves: Iterable[tuple[int, Any]]) -> Self:
        """The deal after these moves, each after its seat, in time that is linear in them."""

    def rewind(self) -> Self:
        """The deal as it stood when it was dealt."""

    def show(self, seat: int) -> Self: ...
    def view(self, seat: int | None) -> View: ...
    def known_cards(self, seat: int | None) -> Dealt:
        """The cards of a finished deal, as a record for this seat may give them."""

    def _replace(self, *, dealt: Dealt) -> Self:
        """As a named tuple has it."""


# Without parameters, `Game` and `Match` are of any game, and offer what these protocols declare.
R = TypeVar("R", bound=HouseRules, default=HouseRules, covariant=True)
D = TypeVar("D", bound=Deal, default=Deal, covariant=True)
V = TypeVar("V", bound=View, default=View, covariant=True)


@dataclass(frozen=True, eq=False, repr=False)
class Game(Generic[R, D, V]):
    """A game: its name, its limits, and how a deal of it is shuffled, begun and written."""

    name: str
    seats: range
    rules: type[R]
    presets: Mapping[str, "Preset"]
    for_chips: bool
    starting_total: int
    shuffle: Callable[[R, tuple[int, ...], Random], Dealt]
    begin: Callable[[R, Dealt, tuple[int, ...], int, int], D]
    parse_move: Callable[[str], object]
    check_start: Callable[[tuple[int, ...]], None] = lambda totals: None
    claim: Callable[[V], Sequence[object]] = lambda view: ()
    """The seat's moves to the end of the deal, if they win all that is left whatever others do."""
    complete: Callable[[R, Dealt, Random], Dealt] = lambda rules, dealt, rng: dealt
    """The cards of a record, with a fresh one for each that it does not give."""
    follow: Callable[[D, D], D] = lambda before, deal: deal
    """A deal just begun, with what it must know of the match from the deal before it."""
    rules_from: Callable[[D], HouseRules] = lambda deal: deal.rules
    """Rules under which a first deal is played as this one is."""
    is_last: Callable[[D], bool] = lambda deal: False
    """Whether the match ends with this deal, whoever wins it."""
    chips_left: Callable[[D, int], int] = lambda deal, seat: deal.totals[seat]
    """What a seat has not yet bet or lost."""
    passive_move: Callable[[V], object] | None = None
    """The move that is made for an absent player. Without one, a bot plays for them."""
    fold: object = None
    """The move that takes a player out of the deal."""
    without_redeals: Mapping[str, object] = field(default_factory=dict)
    """House rules under which no deal is thrown in, which keep duplicate tables in step."""
    shared_name: str = ""
    """What a record calls the shared cards, in a game that has them."""
    root: str = "americards"
    """The package that holds the game's rules, and its module in each layer."""

    def __repr__(self) -> str:
        return f"Game(name={self.name!r})"

    @property
    def title(self) -> str:
        """Its name, with a capital."""
        return self.name.capitalize()

    def __reduce__(self) -> tuple[Callable[[str], object], tuple[str]]:
        # There is one of each game, so a copy or a pickle must find the same object again.
        return resolve_name, (f"{self.root}.{self.name}:GAME",)


@dataclass(frozen=True)
class Preset:
    """A table that many people play."""

    title: str
    help: str
    seats: int
    rules: HouseRules
    stack: int | None = None
