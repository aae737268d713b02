"""A game in the terminal: how it is told, for `play` and `replay` alike, and how it is typed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic

from rich.text import Text
from typing_extensions import TypeVar

from americards.cli.console.screen import Line, Part, heading, joined, line, row
from americards.core.cards import Card, Suit
from americards.core.errors import seat_label
from americards.core.game import Deal, View
from americards.core.layers import Layer
from americards.core.match import Match
from americards.core.rules import HouseRules
from americards.core.text import name_key
from americards.records import Record

# Without parameters, the teller of any game.
V = TypeVar("V", bound=View, default=Any)
D = TypeVar("D", bound=Deal, default=Any)

# Four colours, each legible on a light or a dark background.
_COLOURS = {Suit.SPADES: "", Suit.HEARTS: "red", Suit.DIAMONDS: "bright_blue", Suit.CLUBS: "green"}


class Teller(ABC, Generic[V, D]):
    """Tells from views, so it cannot give a secret away. Only `open_…` methods tell of a deal."""

    about: ClassVar[str]  # a few words, for the list of games

    def __init__(self, players: Sequence[str], symbols: bool) -> None:
        self._symbols, keys = symbols, list(map(name_key, players))
        # An older record may have two players of one name, who are told apart by their seats.
        self.names = [
            name if keys.count(keys[seat]) == 1 else f"{name} ({seat_label(seat)})"
            for seat, name in enumerate(players)
        ]

    @abstractmethod
    def step(self, before: V, after: V) -> Iterable[Line]:
        """One move, and all that follows from it."""

    @abstractmethod
    def position(self, view: V) -> Iterable[Line]:
        """What the seat on turn needs in order to choose."""

    @abstractmethod
    def open_view(self, deal: D) -> V:
        """A view with the secrets that a replay tells."""

    def open_cards(self, deal: D) -> Iterable[Line]:
        """The hidden cards as they were dealt, for a replay."""
        return ()

    def deck(self, match: Match[HouseRules, D]) -> Iterable[Line]:
        """How the deck differs from the game's usual one."""
        return ()

    def title(self, view: V) -> Text:
        dealer = self.names[view.dealer]
        return Text.assemble((f"Deal {view.number}", "bold"), f" · {dealer} deals")

    def opening(self, view: V) -> Iterable[Line]:
        """What happens before the first move."""
        return ()

    def explanation(self, deal: D, level_at: Callable[[int, int], str | None]) -> Iterable[Line]:
        """What must be said of a finished deal's bots, given the level that made each move."""
        return ()

    def choices(self, view: V) -> Text:
        """The legal moves."""
        return joined(map(str, view.legal), ", ")

    def steps(self, match: Match[HouseRules, D], deal: D) -> Iterator[D]:
        """The deal as dealt and after each move, with as much of its past as `story` needs."""
        return match.steps(deal)

    def short_forms(self, view: V) -> Iterable[tuple[str, str]]:
        """For the help: what may be typed besides the notation, and what it means."""
        return ()

    def notation(self, typed: str, view: V) -> str:
        """The move that was meant. What is not understood is left for the rules to refuse."""
        return typed

    def forced_move(self, view: V) -> str | None:
        """The move that Enter makes."""
        return None

    @staticmethod
    def replay_fields(match: Match[HouseRules, D]) -> dict[str, object]:
        """What `replay --json` gives beside the fields of every game."""
        return {}

    @staticmethod
    def why_stalled(match: Match[HouseRules, D], deals: int) -> str | None:
        """Why bots alone should stop, if so many deals have brought the end no nearer."""
        return None

    @classmethod
    def missing_cards(cls, deal: D) -> str | None:
        """What a record leaves out of an unfinished deal, that it needs in order to go on."""
        return None

    def introduction(self, match: Match[HouseRules, D]) -> Iterator[Line]:
        kind = ", as a home game" if match.home_game else ""
        yield line((match.game.title, "bold"), f" for {match.seats} players{kind}")
        yield row("Stacks" if match.game.for_chips else "Scores", self.by_seat(match.start))
        if changes := match.rules.changes():
            yield row("Rules", joined(f"{k}={str(v).lower()}" for k, v in changes.items()))
        yield from self.deck(match)

    def story(self, views: Iterable[V], cards: Iterable[Line] = ()) -> Iterator[Line]:
        """A deal from its views: as dealt, and after each move."""
        before = None
        for view in views:
            if before is None:
                yield from (line(), heading(self.title(view)), *cards, *self.opening(view))
            else:
                yield from self.step(before, view)
            before = view

    def turn(self, view: V) -> Iterator[Line]:
        assert view.turn is not None
        yield line()
        for each in self.position(view):  # the bar marks it off from the story
            yield each._replace(head=Text.assemble(("│ ", "dim"), each.head[2:]))
        yield line(self.choices(view), head=Text.assemble(self.name(view.turn), " to move: "))

    def victory(self, match: Match) -> Iterator[Line]:
        verb = "wins" if len(match.winners) == 1 else "share"
        what = "the match" if len(match.winners) == 1 else "the win"
        total = match.totals[match.winners[0]]
        yield line()
        yield line(self.group(match.winners), (f" {verb} {what} with {total}.", "bold green"))

    def name(self, seat: int) -> Text:
        return Text.assemble((self.names[seat], "bold"))

    def group(self, seats: Sequence[int]) -> Text:
        *first, last = map(self.name, seats)
        return Text.assemble(joined(first, ", "), " and ", last) if first else last

    def seat_row(self, seat: int, *parts: Part) -> Line:
        """A row that starts with a name, in a column as wide as the longest."""
        name = self.name(seat)
        name.align("left", max(9, *(Text(each).cell_len for each in self.names)))
        return line(*parts, head=Text.assemble("  ", name, " "))

    def pairs(self, values: Iterable[tuple[int, Part]]) -> Text:
        return joined(Text.assemble(self.names[seat], " ", value) for seat, value in values)

    def by_seat(self, numbers: Iterable[int]) -> Text:
        return self.pairs((seat, (str(number), "bold")) for seat, number in enumerate(numbers))

    def card(self, card: Card) -> Text:
        if card.suit is None:
            return Text.assemble((str(card), "bold magenta" if card.is_joker else "dim"))
        face = card[0] + card.suit.symbol if self._symbols else str(card)
        return Text.assemble((face, f"bold {_COLOURS[card.suit]}"))

    def cards(self, cards: Iterable[Card]) -> Text:
        return joined(map(self.card, cards), " ")

    def suit(self, suit: Suit) -> Text:
        word = f"{suit.symbol} {suit.word}" if self._symbols else suit.word
        return Text.assemble((word, f"bold {_COLOURS[suit]}"))


TELLERS = Layer[type[Teller]]("cli.games", "TELLER")


def teller_for(record: Record, symbols: bool, number: int | None = None) -> Teller:
    """A teller with the names of the deal with this number, or else of the latest."""
    players = record.players_in(len(record.match.deals) if number is None else number)
    return TELLERS.of(record.match.game)(players, symbols)
