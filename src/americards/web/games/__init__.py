"""What a game shows. Each game's module here has a `WebGame` named `WEB`."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from importlib.resources import files
from operator import or_
from typing import Annotated, Generic, get_type_hints

from pydantic import GetPydanticSchema
from typing_extensions import TypedDict, TypeVar

from americards.core.game import Deal, Game, View
from americards.core.layers import Layer
from americards.core.rules import HouseRules, Value
from americards.core.words import Say
from americards.games import GAMES

D = TypeVar("D", bound=Deal, default=Deal)
V = TypeVar("V", bound=View, default=View)
LevelAt = Callable[[int, int], str | None]  # of the bot that made a move, by its index and seat


class DealJson(TypedDict):
    """What every game's deal has."""

    number: int
    dealer: int


def _returned_by(method: str) -> GetPydanticSchema:
    """For the schema: whatever any game's method is annotated to return."""

    def models() -> list[type]:
        return [get_type_hints(getattr(web_of(game), method))["return"] for game in GAMES.values()]

    return GetPydanticSchema(lambda _, handler: handler.generate_schema(reduce(or_, models())))


AnyDeal = Annotated[DealJson, _returned_by("deal")]
AnyMemory = Annotated[Mapping[str, object], _returned_by("memory")]


class Action(TypedDict):
    round: int
    seat: int
    move: str
    chips: int


class ReplayStep(TypedDict):
    """What one seat saw, and in a game of tricks what was hidden from it."""

    deal: AnyDeal
    hands: Sequence[Sequence[str]]
    partner: int | None


class WebGame(Generic[D, V]):
    """A game overrides `deal`, and whatever else it has. Return types become the API's models."""

    family = ""  # its folder in static/js and its pages' class, where that is not its name
    styles: Sequence[str] = ()  # in static/css, for its table and its replay
    templates: Sequence[tuple[str, str]] = ()  # for its table's script: an id, and a file
    # The home page offers the games that have a pitch. The cards are in notation.
    kind = pitch = showcase = lesson_cards = ""
    # For the table form: house rules under headings, and the sizes of table that a preset suits.
    rule_groups: Sequence[tuple[str, Sequence[str]]] = ()
    preset_seats: Sequence[tuple[str, range]] = ()

    def listed_rules(self, rules: HouseRules) -> dict[str, Value]:
        """The house rules to tell the players of."""
        return rules.changes()

    @property
    def table_styles(self) -> Sequence[str]:
        """All the sheets of its table, which the home page fetches ahead."""
        return "table", "panels", "seats", "sheets", "social", *self.styles, "coach"

    def script(self, game: Game) -> str:
        return f"{self.family or game.name}/main"

    def deal(self, view: V, say: Say) -> DealJson:
        return {"number": view.number, "dealer": view.dealer + 1}

    def explained(self, shown: DealJson, deal: D, level_at: LevelAt) -> DealJson:
        """What is `shown` of a deal, with what must be said of how its bots played."""
        return shown

    def memory(self, view: V) -> Mapping[str, object] | None:
        """The memory aid."""
        return None

    def without_moves(self, view: V) -> V:
        """The view where no move can be made. It matters if `deal` offers any."""
        return view

    def replay_step(self, deal: D, view: V, say: Say) -> ReplayStep:
        return {"deal": self.deal(view, say), "hands": (), "partner": None}

    def round_and_chips(self, before: D, after: D) -> tuple[int, int]:
        """The round that a replay lists a move under, and the chips that the move put in."""
        return 1, 0

    def holes(self, deal: D) -> list[str | None]:
        """Each seat's hole card where the record has it, in a game with such cards."""
        return []


LAYER = Layer[WebGame]("web.games", "WEB")
_PLAIN = WebGame()


def web_of(game: Game) -> WebGame:
    return LAYER.find(game) or _PLAIN


def lacking(game: Game) -> list[str]:
    """Which of the files that are found by name a game does not have."""
    scripts = f"static/js/{web_of(game).family or game.name}"
    paths = {
        "rules page": f"features/rules/{game.name}.html",
        "table script": f"{scripts}/main.js",
        "replay script": f"{scripts}/replay.js",
    }
    return [what for what, path in paths.items() if not (files("americards.web") / path).is_file()]
