"""Amerikaner's house rules, and the size of the deal that follows from them."""

from dataclasses import dataclass, field
from typing import Literal

from americards.core.cards import DECK, JOKERS, Card
from americards.core.errors import RulesError, either
from americards.core.rules import HouseRules, described

# By the number of players. The first kitty is the usual one.
_KITTIES = {3: (4, 1), 4: (0, 4), 5: (2,), 6: (4,)}
_JOKERS = {3: 2, 5: 3, 6: 2}


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    jokers: bool = field(
        default=False,
        metadata=described(
            bool,
            "Jokers",
            "Jokers replace the kitty. A led joker wins the trick; any other loses it. "
            "Not for four players.",
        ),
    )
    grand: bool = field(
        default=False,
        metadata=described(
            bool, "Grand", "The caller may choose no trumps, and name a card in any suit they hold."
        ),
    )
    two_first: bool = field(
        default=False,
        metadata=described(
            bool, "Two first", "A two that is led wins the trick, even over trumps."
        ),
    )
    scoring: Literal["equal", "caller-double", "partner-half"] = field(
        default="equal",
        metadata=described(
            str,
            "Scoring",
            "How caller and partner share a contract, won or lost.",
            choices={
                "equal": "The bid each",
                "caller-double": "Caller double",
                "partner-half": "Partner half",
            },
        ),
    )
    all_pass: Literal["redeal", "pass-round"] = field(
        default="redeal",
        metadata=described(
            str,
            "When all pass",
            "Deal again, or play without trumps while each trick costs its winner a point.",
            choices={"redeal": "Deal again", "pass-round": "Pass round"},
        ),
    )
    redeal: Literal["no-faces", "no-faces-or-aces", "off"] = field(
        default="no-faces",
        metadata=described(
            str,
            "Redeal",
            "Which hands may be shown on their first turn to demand new cards.",
            choices={
                "no-faces": "No K, Q, J",
                "no-faces-or-aces": "No A, K, Q, J",
                "off": "None",
            },
        ),
    )
    kitty: int | None = field(
        default=None,
        metadata=described(
            int,
            "Kitty",
            "Cards left over for the caller. Four players may have 4, and three may have 1.",
            least=0,
            unset="Usual",
        ),
    )
    kitty_trick: bool = field(
        default=True,
        metadata=described(
            bool, "Discards are a trick", "The cards the caller puts down count as a first trick."
        ),
    )
    min_bid: int = field(
        default=1,
        metadata=described(int, "Lowest bid", "The least that opens. Many tables use 5, 6 or 7."),
    )
    target: int = field(
        default=52,
        metadata=described(
            int, "Target", "The total that ends the match, and what Amerikaner wins or loses."
        ),
    )
    amerikaner_trump: bool = field(
        default=True,
        metadata=described(
            bool, "Amerikaner has trumps", "Turn it off to play a bid of Amerikaner without trumps."
        ),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.jokers and self.kitty is not None:
            raise RulesError("bad-rule", "kitty cannot be set with jokers, which leave no kitty")

    def check_seats(self, seats: int) -> None:
        if self.jokers and seats not in _JOKERS:
            raise RulesError("bad-rule", "jokers are for 3, 5 or 6 players: four need none")
        if self.kitty is not None and self.kitty not in _KITTIES[seats]:
            sizes = either(map(str, _KITTIES[seats]))
            raise RulesError(
                "bad-rule", f"kitty must be {sizes} with {seats} players, not {self.kitty}"
            )
        if self.min_bid > (highest := self.highest_bid(seats)):
            raise RulesError(
                "bad-rule", f"min_bid is {self.min_bid}, but the highest bid here is {highest}"
            )

    def deck(self, seats: int) -> tuple[Card, ...]:
        return DECK + JOKERS[: _JOKERS[seats]] if self.jokers else DECK

    def kitty_size(self, seats: int) -> int:
        if self.jokers:
            return 0
        return _KITTIES[seats][0] if self.kitty is None else self.kitty

    def hand_size(self, seats: int) -> int:
        return (len(self.deck(seats)) - self.kitty_size(seats)) // seats

    def highest_bid(self, seats: int) -> int:
        discards_count = self.kitty_trick and self.kitty_size(seats) > 0
        return self.hand_size(seats) + discards_count
