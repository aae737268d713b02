"""Playouts with random cards: the bare speed of the compiled rules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import numbers_in
from americards.bots.amerikaner.kernels.deal import Deal, legal_cards, play
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice, below
from americards.bots.intrinsics import count_bits

_NTH_IN_BYTE = np.array([(numbers_in(byte) + [0] * 8)[:8] for byte in range(256)], np.int8)


@part
def random_card(cards: int, dice: Dice) -> int:
    nth, start = below(dice, count_bits(cards)), 0
    for width in (32, 16, 8):
        lower = count_bits(cards >> start & (1 << width) - 1)
        beyond = (lower - nth - 1) >> 63
        start += width & beyond
        nth -= lower & beyond
    return start + _NTH_IN_BYTE[cards >> start & 255, nth & 7]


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
