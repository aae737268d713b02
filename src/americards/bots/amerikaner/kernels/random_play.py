"""Playouts with random cards: the bare speed of the compiled rules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.kernels.deal import Deal, legal_cards, play
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice, below
from americards.bots.intrinsics import count_bits, lowest_bit, nth_bit


@part
def random_card(cards: int, dice: Dice) -> int:
    return lowest_bit(nth_bit(cards, below(dice, count_bits(cards))))


@kernel
def play_at_random(start: Deal, dice: Dice, spare: NDArray[Any], won: NDArray[np.int64]) -> None:
    """Play a deal out once for each row of `won`, and put each seat's tricks there."""
    deal = spare[0]
    for playout in range(len(won)):
        spare[0] = start
        while deal.hands[deal.turn]:
            play(deal, random_card(legal_cards(deal), dice))
        for seat in range(deal.seats):
            won[playout, seat] = deal.won[seat]
