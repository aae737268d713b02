"""The strengths of many hands at once, from an array."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from americards.americana import DECK, GAME, Rules
from americards.bots.americana.bitboards import CARDS, to_bits
from americards.bots.americana.kernels.hands import ranking_of
from americards.bots.americana.odds.lookup import HAND, HandLookup, look_up, lookup_for
from americards.bots.compiled import kernel
from americards.bots.portable import count_bits
from americards.bots.stud.odds import checked_rules
from americards.core.errors import DealError


def strengths(hands: ArrayLike, rules: Rules | None = None) -> NDArray[np.uint16]:
    """A number for each row of five cards, which are given as places in `americana.DECK`.

    The better hand has the higher number, from 0. Lowest-beats-highest is not applied.
    """
    rules, rows = checked_rules(GAME, rules), _checked_rows(hands)
    # Each type of array is compiled for apart, so only the two usual ones go in as they are.
    cards = np.ascontiguousarray(rows, np.uint8 if rows.dtype == np.uint8 else np.int64)
    bits = np.array([to_bits([card], rules) for card in DECK], np.int64)
    found = np.empty(len(cards), np.uint16)
    done = _look_up_rows(lookup_for(ranking_of(rules).ranks_first), bits, cards, found)
    if done < len(cards):
        raise _fault(done, rows[done].tolist())
    return found


def _checked_rows(hands: ArrayLike) -> NDArray[np.integer]:
    wanted = f"give an array of whole numbers with {HAND} cards a row"
    try:
        rows = np.asarray(hands)
    except ValueError:
        raise DealError("wrong-hands", f"{wanted}, not rows of different lengths") from None
    if rows.dtype.kind not in "iu" or rows.shape[1:] != (HAND,):
        raise DealError("wrong-hands", f"{wanted}, not {rows.dtype.name} of shape {rows.shape}")
    return rows


def _fault(row: int, cards: list[int]) -> DealError:
    for card in cards:
        if not 0 <= card < CARDS:
            why = f"row {row} has card {card}, but the deck's are 0 to {CARDS - 1}"
            return DealError("not-in-deck", why)
    twice = max(cards, key=cards.count)
    return DealError("dealt-twice", f"row {row} has card {twice} ({DECK[twice]}) twice")


@kernel
def _look_up_rows(
    lookup: HandLookup,
    bits: NDArray[np.int64],
    rows: NDArray[np.generic],
    found: NDArray[np.uint16],
) -> int:
    """How many rows come before the first bad one. NumPy's checks would outlast the look-ups."""
    for row in range(len(rows)):
        cards = either = 0
        for place in range(HAND):
            either |= rows[row, place]
            cards |= bits[rows[row, place] & CARDS - 1]
        if either & -CARDS or count_bits(cards) != HAND:
            return row
        found[row] = look_up(lookup, cards)
    return len(rows)
