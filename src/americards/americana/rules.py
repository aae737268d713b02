"""Americana's house rules."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from americards.core.rules import HouseRules, described


class Stakes(NamedTuple):
    ante: int
    bring_in: int


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    limit: Literal["pot-limit", "fixed-limit", "no-limit"] = field(
        default="pot-limit",
        metadata=described(
            str,
            "Limit",
            "The most you may bet: the pot, one fixed step, or your whole stack.",
            choices={
                "pot-limit": "Pot limit",
                "fixed-limit": "Fixed limit",
                "no-limit": "No limit",
            },
        ),
    )
    ante: int = field(
        default=1, metadata=described(int, "Ante", "What everyone pays to be dealt in.")
    )
    bring_in: int | None = field(
        default=None,
        metadata=described(
            int,
            "Bring-in",
            "The least bet, which the highest first card must make.",
            unset="2 × ante",
        ),
    )
    suit_order: Literal["shdc", "hdcs"] = field(
        default="shdc",
        metadata=described(
            str,
            "Suit order",
            "Which suit wins wherever suits are compared, best first.",
            choices={"shdc": "♠ ♥ ♦ ♣", "hdcs": "♥ ♦ ♣ ♠ (Italian)"},
        ),
    )
    high_card: Literal["suit-first", "ranks-first"] = field(
        default="suit-first",
        metadata=described(
            str,
            "High card",
            "With equal top cards and no pair, whether suit or the other ranks decide.",
            choices={"suit-first": "Suit first", "ranks-first": "Ranks first"},
        ),
    )
    lowest_beats_highest: bool = field(
        default=True,
        metadata=described(
            bool,
            "Lowest beats highest",
            "Between two players, A-7-8-9-10 in spades beats the royal flush in hearts.",
        ),
    )
    ante_doubles_every: int | None = field(
        default=None,
        metadata=described(
            int,
            "Antes double every",
            "A number of deals, after which ante and bring-in double. It brings a match to an end.",
            unset="Never",
        ),
    )
    max_deals: int | None = field(
        default=None,
        metadata=described(
            int, "Most deals", "After this many deals the largest stack wins.", unset="No limit"
        ),
    )

    def stakes(self, number: int) -> Stakes:
        """The ante and bring-in of a deal, counted from 1."""
        doublings = (number - 1) // self.ante_doubles_every if self.ante_doubles_every else 0
        # By then the ante is above any stack, so further doubling would only grow the number.
        doublings = min(doublings, 70)
        return Stakes(self.ante << doublings, (self.bring_in or 2 * self.ante) << doublings)
