"""What the making needs of each game. A game's module here has a `Maker` named `MAKER`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import Generic

from americards.bots.appraisal import Appraisal
from americards.bots.levels import make_bot, make_policy
from americards.coach.game import V
from americards.core.game import Deal, Game
from americards.puzzles.puzzle import Shipped

Sort = tuple[str, str]  # a theme, and a sort of answer in it

_MORE = {"amerikaner": ["amerikaner_trumps"]}


class Maker(ABC, Generic[V]):
    quotas: Mapping[str, Mapping[str, int]]  # by theme, and then by sort of answer
    # `casual` errs one way, so these would be too rare without a beginner's move to tempt.
    scarce: Collection[Sort]
    # The coach's effort for each look at a position. The last is the second, larger search.
    efforts: Sequence[float]
    sift: float  # and for the cheap look at the policy's move beside the obvious one
    vague: Sequence[str] = ()  # kinds of reason that are too weak to carry a puzzle

    def __init__(self, game: Game) -> None:
        self.game, self.casual = game, make_bot(game, "casual")
        self.policy = make_policy(game, "expert")

    @property
    def name(self) -> str:
        """It seeds the deals, and names the file of work."""
        return self.game.name

    @abstractmethod
    def deal(self, rng: Random, wanted: Collection[str]) -> Deal:
        """A fresh deal, at a table where these themes may come up."""

    def efforts_at(self, view: V) -> Sequence[float]:
        return self.efforts

    def largest_effort(self, view: V) -> float:
        return self.efforts_at(view)[-1]

    def confirms(self, puzzle: Shipped) -> bool:
        """A last test of a finished puzzle, which may be too dear for every position."""
        return True

    def goes_on(self, view: V, wanted: Collection[str]) -> bool:
        """Whether one of these themes may yet come up."""
        return True

    @abstractmethod
    def played(self, view: V, rng: Random, *, casual: bool) -> object:
        """The move that is made in a deal, by the policy or by `casual`."""

    def positions(self, deal: Deal, rng: Random) -> Iterator[Deal]:
        """This one, and any that are worth trying in its place."""
        yield deal

    @abstractmethod
    def suspect(self, view: V, rng: Random) -> object:
        """The policy's move, which may be the answer, or None where too little is at stake."""

    @abstractmethod
    def tempting(self, view: V, suspect: object, rng: Random) -> object:
        """The obvious move, which is `casual`'s, or None if that is the same answer."""

    @abstractmethod
    def beginners_move(self, view: V, suspect: object) -> object:
        """Another answer that a beginner's rule of thumb gives, or None."""

    @abstractmethod
    def sort(self, view: V, move: object) -> str:
        """What a player would call such an answer."""

    @abstractmethod
    def moves(self, view: V) -> list[object]:
        """A move for each answer."""

    def variants(self, view: V, move: object) -> list[object]:
        """Answers with the same idea, which are right with it unless they are clearly wrong."""
        return []

    @abstractmethod
    def measure(
        self, view: V, moves: Sequence[object], effort: float, rng: Random
    ) -> list[Appraisal]:
        """The figures of these answers in the same fresh worlds, or none if the expert mixes.

        After them come any other sizes of the best one, or of a bet where that is a check.
        """

    def is_sound(self, view: V, best: Appraisal, obvious: Appraisal, rng: Random) -> bool:
        """Whether the answer rests on the cards, and not on how the bots play."""
        return True

    @abstractmethod
    def instinct(self, view: V, right: Sequence[object], rng: Random) -> float:
        """The chance that the policy, with no search, finds a right move."""


def maker_of(game: Game) -> Maker:
    maker: Maker = import_module(f"tools.puzzles.{game.name}").MAKER
    return maker


def makers_of(game: Game) -> list[Maker]:
    """With those that add to the game's pack from deals of their own."""
    more = (import_module(f"tools.puzzles.{name}").MAKER for name in _MORE.get(game.name, ()))
    return [maker_of(game), *more]
