"""A stud game's network in compiled code. `stud.policy` does the same in Python."""

from collections.abc import Callable
from math import exp

from numba.extending import overload

from americards.bots.compiled import Untyped, inlined, subroutine
from americards.bots.network import BIAS, OUTPUT, Network
from americards.bots.simd import add_rows, broadcast, load, output, positive_bits, row
from americards.bots.stud.engine import BettingState, Cards
from americards.bots.stud.kernels.choices import CHOICES, Menu
from americards.bots.stud.kernels.features import (
    FIRST_FEATURE,
    MOST_CARDS,
    Ratings,
    above,
    list_of,
)

_overload: Untyped = overload


@inlined
def _above(ratings: Ratings, at: int, rating: int) -> int:
    cards = 0
    for first in range(0, MOST_CARDS, 8):
        eight = load(ratings.with_card, at * MOST_CARDS + first)
        cards |= positive_bits(eight - broadcast(rating)) << first
    return cards


_overload(above, jit_options={"forceinline": True})(
    lambda ratings, at, rating: lambda ratings, at, rating: _above(ratings, at, rating)
)


def listing_ratings(
    rate: Callable[[int, int], int],
) -> Callable[[BettingState, Cards, Ratings, int, int], None]:
    """A game's subroutine, from the one that rates some cards under a rule of its own."""

    def list_ratings(
        table: BettingState, cards: Cards, ratings: Ratings, deck: int, rule: int
    ) -> None:
        """Those that the features read. Playouts of the same cards share them."""
        for seat in range(table.seats):
            draws = seat == table.turn and table.round < table.rounds
            for what in range((table.live >> seat & 1) + draws):
                held = cards.boards[seat, table.round] | cards.holes[seat] * what
                at = list_of(table, seat, what)
                if ratings.rated[at] != held:
                    ratings.rated[at] = held
                    for card in range(MOST_CARDS):
                        if deck >> card & 1:
                            ratings.with_card[at, card] = rate(held | 1 << card, rule)

    list_ratings.__module__ = rate.__module__  # or two games' compiled code could get one name
    return subroutine(list_ratings)


@subroutine
def fill_chances(menu: Menu, network: Network, block: int, features: tuple[int, ...]) -> None:
    layer = add_rows(network, row(network, block + BIAS), block + FIRST_FEATURE, features)
    total = 0.0
    for choice in range(CHOICES):
        menu.chances[choice] = 0
        if menu.open >> choice & 1:
            odds = float(output(layer, row(network, block + OUTPUT + choice)))
            menu.chances[choice] = exp(min(max(odds, -200.0), 200.0))
            total += menu.chances[choice]
    for choice in range(CHOICES):
        menu.chances[choice] /= total
