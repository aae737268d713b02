"""Shuffling in a kernel."""

from americards.bots.amerikaner.engine import DealState, House
from americards.bots.compiled import subroutine
from americards.bots.prng import Prng, draw


@subroutine
def draw_cards(deal: DealState, count: int, prng: Prng) -> int:
    """From the kitty, which holds all that is not dealt."""
    before = deal.kitty
    for _ in range(count):
        deal.kitty ^= draw(deal.kitty, prng)
    return before ^ deal.kitty


@subroutine
def shuffle(deal: DealState, house: House, prng: Prng) -> None:
    deal.kitty = deal.deck
    for seat in range(deal.seats):
        deal.hands[seat] = draw_cards(deal, house.hand_size, prng)
