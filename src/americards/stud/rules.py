"""The house rules that the stud games share, and what each game must say for itself."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from americards.core.errors import RulesError
from americards.core.limits import MOST_CHIPS
from americards.core.rules import HouseRules, described
from americards.core.words import N_
from americards.stud.ranking import Ranking

SEATS = range(2, 7)
UP_CARDS = 4  # of each player, after the hole card


class Stakes(NamedTuple):
    """What it costs to play one deal."""

    ante: int
    bring_in: int


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules, ABC):
    """A game adds its own rules, and says how hands compare and how many cards are shared."""

    _game: ClassVar[str]  # its title, for messages
    _shared: ClassVar[str] = ""  # its word for the shared card, for messages and records

    limit: Literal["pot-limit", "fixed-limit", "no-limit"] = field(
        default="pot-limit",
        metadata=described(
            str,
            N_("Limit"),
            N_("The most you may bet: the pot, one fixed step, or your whole stack."),
            choices={
                "pot-limit": N_("Pot limit"),
                "fixed-limit": N_("Fixed limit"),
                "no-limit": N_("No limit"),
            },
        ),
    )
    ante: int = field(
        default=1, metadata=described(int, N_("Ante"), N_("What everyone pays to be dealt in."))
    )
    bring_in: int | None = field(
        default=None,
        metadata=described(
            int,
            N_("Bring-in"),
            N_("The least bet, which the highest first card must make."),
            unset=N_("2 × ante"),
        ),
    )
    lowest_beats_highest: bool = field(
        default=True,
        metadata=described(
            bool,
            N_("Lowest beats highest"),
            N_(
                "Between two players, the lowest straight flush in spades "
                "beats the royal flush in hearts."
            ),
            last=True,
        ),
    )
    ante_doubles_every: int | None = field(
        default=None,
        metadata=described(
            int,
            N_("Antes double every"),
            N_(
                "A number of deals, after which ante and bring-in double. "
                "It brings a match to an end."
            ),
            unset=N_("Never"),
            last=True,
        ),
    )
    max_deals: int | None = field(
        default=None,
        metadata=described(
            int,
            N_("Most deals"),
            N_("After this many deals the largest stack wins."),
            unset=N_("No limit"),
            last=True,
        ),
    )

    @abstractmethod
    def ranking(self, seats: int) -> Ranking:
        """The deck of a table of this size, and how its hands compare."""

    @property
    def deck_goes_by_seats(self) -> bool:
        """Whether tables of different sizes have different decks."""
        return False

    @property
    def shared_cards(self) -> int:
        """How many are turned up for everyone after the up-cards, each with a round of betting."""
        return 0

    @property
    def rounds(self) -> int:
        """How many rounds of betting a whole deal has."""
        return UP_CARDS + self.shared_cards

    @property
    def brings_in(self) -> bool:
        """Whether the highest up-card must open the first round with a bet."""
        return True

    def check_home_game(self) -> None:
        if self.max_deals is not None:
            template = "{name} cannot be set in a home game"
            raise RulesError("bad-rule", template, name=self._name("max_deals"))

    def stakes(self, number: int, chips: int = 0) -> Stakes:
        """The ante and bring-in of a deal, counted from 1. They double up to the limit on chips.

        `chips` is all that is at the table, which matters only in an older record past that limit.
        """
        ante, bring_in = self.ante, self.bring_in or 2 * self.ante
        doublings = (number - 1) // self.ante_doubles_every if self.ante_doubles_every else 0
        if not doublings:
            return Stakes(ante, bring_in)
        # A stake above every stack puts everyone all in, however far above it is.
        most = max(MOST_CHIPS, chips)
        doublings = min(doublings, most.bit_length())
        return Stakes(*(max(each, min(each << doublings, most)) for each in (ante, bring_in)))
