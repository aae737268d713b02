"""Amerikaner's house rules, and the size of the deal that follows from them."""

from dataclasses import dataclass, field
from typing import Literal

from americards.core.cards import DECK, JOKERS, Card, parse_cards
from americards.core.errors import RulesError, both, either, quote
from americards.core.rules import HouseRules, described
from americards.core.seats import check_size
from americards.core.words import N_, phrase

SEATS = range(3, 7)
# By the number of players. The first kitty is the usual one.
_KITTIES = {3: (4, 1, 0), 4: (0, 4), 5: (2, 0), 6: (4, 0)}
_JOKERS = {3: 2, 5: 3, 6: 2}
_TWOS = parse_cards("2c 2d 2h 2s")  # in the order that they are taken out
_TWOS_OUT = {seats: _TWOS[: len(DECK) % seats] for seats in SEATS}
_EVEN_DECKS = {
    seats: tuple(card for card in DECK if card not in out) for seats, out in _TWOS_OUT.items()
}


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    """Amerikaner's house rules, given by keyword. The guide has their defaults and effects."""

    jokers: bool = field(
        default=False,
        metadata=described(
            bool,
            N_("Jokers"),
            N_(
                "Jokers replace the kitty. A led joker wins the trick; any other loses it. "
                "Not for four players."
            ),
        ),
    )
    grand: bool = field(
        default=False,
        metadata=described(
            bool,
            N_("Grand"),
            N_("The caller may choose no trumps, and name a card in any suit they hold."),
        ),
    )
    two_first: bool = field(
        default=False,
        metadata=described(
            bool, N_("Two first"), N_("A two that is led wins the trick, even over trumps.")
        ),
    )
    scoring: Literal["equal", "caller-double", "partner-half"] = field(
        default="equal",
        metadata=described(
            str,
            N_("Scoring"),
            N_("How caller and partner share a contract, won or lost."),
            choices={
                "equal": N_("The bid each"),
                "caller-double": N_("Caller double"),
                "partner-half": N_("Partner half"),
            },
        ),
    )
    all_pass: Literal["redeal", "next-dealer", "pass-round"] = field(
        default="redeal",
        metadata=described(
            str,
            N_("When all pass"),
            N_(
                "Deal again, by the same dealer or the next, "
                "or play a round in which each trick costs a point."
            ),
            choices={
                "redeal": N_("Deal again"),
                "next-dealer": N_("The next player deals"),
                "pass-round": N_("Pass round"),
            },
        ),
    )
    redeal: Literal["no-faces", "no-faces-or-aces", "off"] = field(
        default="no-faces",
        metadata=described(
            str,
            N_("Redeal"),
            N_("Which hands may be shown on their first turn to demand new cards."),
            choices={
                "no-faces": N_("No K, Q, J"),
                "no-faces-or-aces": N_("No A, K, Q, J"),
                "off": N_("None"),
            },
        ),
    )
    kitty: int | None = field(
        default=None,
        metadata=described(
            int,
            N_("Kitty"),
            N_(
                "Cards left over for the caller. Four players may have 4, and three may have 1. "
                "With 0, twos are taken out until the deal is even."
            ),
            least=0,
            unset=N_("Usual"),
        ),
    )
    kitty_trick: bool = field(
        default=True,
        metadata=described(
            bool,
            N_("Discards are a trick"),
            N_("The cards the caller puts down count as a first trick."),
        ),
    )
    min_bid: int = field(
        default=1,
        metadata=described(
            int, N_("Lowest bid"), N_("The least that opens. Many tables use 5, 6 or 7.")
        ),
    )
    target: int = field(
        default=52,
        metadata=described(
            int,
            N_("Target"),
            N_("The total that ends the match."),
        ),
    )
    amerikaner_trump: bool = field(
        default=True,
        metadata=described(
            bool,
            N_("Amerikaner has trumps"),
            N_("Turn it off to play the bid that is made alone without trumps."),
        ),
    )
    amerikaner_points: int | None = field(
        default=None,
        metadata=described(
            int,
            N_("Points for Amerikaner"),
            N_("What the bid that is made alone wins or loses. Some tables use 104."),
            unset=N_("The target"),
        ),
    )
    partnered: bool = field(
        default=False,
        metadata=described(
            bool,
            N_("Amerikaner with a partner"),
            N_("Amerikaner is every trick with a partner, and Solo above it is every trick alone."),
        ),
    )
    open_kitty: bool = field(
        default=False,
        metadata=described(
            bool, N_("Open kitty"), N_("The kitty lies face up. The discards stay hidden.")
        ),
    )
    first_bidder: Literal["left", "dealer"] = field(
        default="left",
        metadata=described(
            str,
            N_("First to bid"),
            N_("Who speaks first in the auction."),
            choices={"left": N_("Left of the dealer"), "dealer": N_("The dealer")},
        ),
    )
    named_card: Literal["any", "highest"] = field(
        default="any",
        metadata=described(
            str,
            N_("Named card"),
            N_("Which missing trump the caller may name to find a partner."),
            choices={"any": N_("Any"), "highest": N_("The highest")},
        ),
    )
    max_deals: int | None = field(
        default=None,
        metadata=described(
            int,
            N_("Number of deals"),
            N_("The match is this many played deals, and the highest total wins."),
            unset=N_("To the target"),
        ),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.jokers and self.kitty is not None:
            template = "{name} cannot be set with {other}, which leave no kitty"
            raise RulesError(
                "bad-rule", template, name=self._name("kitty"), other=self._name("jokers")
            )

    def check_seats(self, seats: int) -> None:
        check_size("Amerikaner", SEATS, seats)
        if self.jokers and seats not in _JOKERS:
            template = "{name} are for 3, 5 or 6 players: four need none"
            raise RulesError("bad-rule", template, name=self._name("jokers"))
        if self.kitty is not None and self.kitty not in _KITTIES[seats]:
            raise RulesError(
                "bad-rule",
                "{name} must be {sizes} with {seats} players, not {value}",
                name=self._name("kitty"),
                sizes=either(map(str, sorted(_KITTIES[seats]))),
                seats=seats,
                value=quote(self.kitty),
            )
        if self.min_bid > (highest := self.highest_bid(seats)):
            causes = [key for key in ("jokers", "kitty", "kitty_trick") if key in self.changes()]
            players = phrase("{seats} players", seats=seats)
            raise RulesError(
                "bad-rule",
                "{name} is {value}, but with {table} the highest bid is {highest}",
                table=both([players, *map(self._name, causes)]),
                name=self._name("min_bid"),
                value=quote(self.min_bid),
                highest=highest,
            )

    def deck(self, seats: int) -> tuple[Card, ...]:
        """The cards in play, with any jokers, and without the twos that are out."""
        if self.kitty == 0:
            return _EVEN_DECKS[seats]
        return DECK + JOKERS[: _JOKERS[seats]] if self.jokers else DECK

    def taken_out(self, seats: int) -> tuple[Card, ...]:
        """The twos that are out of the deck, in the order that they are taken."""
        return _TWOS_OUT[seats] if self.kitty == 0 else ()

    def first_to_speak(self, dealer: int, seats: int) -> int:
        """Who opens the auction, and leads in a pass round."""
        return dealer if self.first_bidder == "dealer" else (dealer + 1) % seats

    def kitty_size(self, seats: int) -> int:
        """How many cards are left for the caller."""
        if self.jokers:
            return 0
        return _KITTIES[seats][0] if self.kitty is None else self.kitty

    def hand_size(self, seats: int) -> int:
        """How many cards each player is dealt."""
        return (len(self.deck(seats)) - self.kitty_size(seats)) // seats

    def highest_bid(self, seats: int) -> int:
        """Every trick there is, with the discards where they count."""
        discards_count = self.kitty_trick and self.kitty_size(seats) > 0
        return self.hand_size(seats) + discards_count
