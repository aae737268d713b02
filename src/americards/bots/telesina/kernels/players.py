"""How a seat plays: by the trained policy, or in one of the styles."""

from typing import NamedTuple

from americards.bots.compiled import subroutine
from americards.bots.network import Network
from americards.bots.stud.engine import BettingState, price
from americards.bots.stud.kernels.choices import Menu, list_choices
from americards.bots.stud.kernels.networks import fill_chances, listing_ratings
from americards.bots.stud.policy.guards import LARGEST_KNOWN, MOST_RAISES
from americards.bots.telesina.kernels.features import AllMatchups, block_of, features
from americards.bots.telesina.kernels.hands import rate
from americards.bots.telesina.kernels.layout import Layout
from americards.bots.telesina.kernels.styles import SOUND, STYLES, in_style
from americards.stud.rules import UP_CARDS

TRAINED = len(STYLES)  # in the place of a style

_list_ratings = listing_ratings(rate)


class Fitted(NamedTuple):
    network: Network
    matchups: AllMatchups


@subroutine
def notice(table: BettingState, layout: Layout, matchups: AllMatchups) -> tuple[int, ...]:
    _list_ratings(table, layout.cards, layout.ratings, layout.deck, layout.low)
    return features(table, layout, matchups)


@subroutine
def play_as(style: int, table: BettingState, layout: Layout, fitted: Fitted, menu: Menu) -> None:
    """Fill in the menu of the seat on turn."""
    list_choices(table, menu)
    if style == TRAINED:
        fill_chances(menu, fitted.network, block_of(table), notice(table, layout, fitted.matchups))
    else:
        in_style(style, table, layout, fitted.matchups[layout.low, table.rounds - UP_CARDS], menu)


@subroutine
def consider(table: BettingState, layout: Layout, fitted: Fitted, menu: Menu) -> None:
    """In the seat's own style. The sound one takes over where the network has no experience."""
    style, (call, pot) = layout.styles[table.turn], price(table)
    huge = layout.overbet > 1 or call > LARGEST_KNOWN * (pot - 2 * call)
    if style == TRAINED and (huge or table.raises >= MOST_RAISES):
        style = SOUND
    play_as(style, table, layout, fitted, menu)
