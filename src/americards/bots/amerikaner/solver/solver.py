"""The solver, as Python sees it."""

import struct
import sys

from americards.amerikaner import Deal
from americards.bots.amerikaner.bitboards import CARDS, NO_TRUMPS
from americards.bots.amerikaner.solver.position import Position, SolveError, position_of, refusal
from americards.bots.amerikaner.solver.weights import Weights
from americards.core.cards import Card
from americards.core.errors import quote

SOLVE_BITS = 23  # room for the hardest full deals; memory is taken only as the table fills
_TABLE_BITS = range(4, 29)
_NO_LIMIT = sys.maxsize
# Python hears Ctrl-C only between calls of a kernel, so a long search comes up for air.
_BREATH = 1_000_000
_QUESTION = struct.Struct("21q")  # the first fields of a `Search`
_ZEROS = [(0,) * (6 - length) for length in range(7)]


class Solver:
    """Solves positions with every hand open. Use it from one thread at a time.

    Its table takes up to 48 × 2 ** `table_bits` bytes. A smaller one is as exact, only slower on
    long endings. `nodes` counts the cards that it has played in all its searches.
    """

    def __init__(self, table_bits: int = 18) -> None:
        if table_bits not in _TABLE_BITS:
            raise SolveError("bad-table", f"table_bits must be 4 to 28, not {quote(table_bits)}")
        # Imported here, since they load Numba.
        import numpy as np

        from americards.bots.amerikaner.solver import blocks, narrowing, state

        self.nodes = 0
        self._kernels = narrowing
        self._at = at = blocks.offsets(state.Search)
        # Untouched pages cost nothing. The spare words let the table start on a cache line.
        self._memory = np.zeros(at["end"] + 8 + (6 << table_bits), np.int64)
        self._address = self._memory.ctypes.data
        self._words = words = self._memory.data
        words[at["table_bits"]] = table_bits
        words[at["shelves"]] = shelves = self._address + 8 * at["end"] + 63 & -64
        words[at["entries"]] = shelves + (16 << table_bits)
        self.steer(Weights())

    def steer(self, weights: Weights) -> None:
        """Order the moves by other weights, as their tuning does."""
        self._memory[self._at["weights"] : self._at["plies"]] = weights

    def tricks(self, position: Position, most_nodes: int = _NO_LIMIT) -> dict[int, int] | None:
        """For each legal card, the tricks that the side takes from here, this one included.

        None if that takes more than `most_nodes`.
        """
        if not self._search(position, self._kernels.EXACT, most_nodes):
            return None
        tricks, cards, least = {}, position.legal, self._at["least"]
        while cards:
            card = (cards & -cards).bit_length() - 1
            tricks[card] = self._words[least + card]
            cards &= cards - 1
        return tricks

    def reaches(self, position: Position, target: int, most_nodes: int = _NO_LIMIT) -> int | None:
        """The legal cards after which the side takes at least `target` tricks from here.

        None if that takes more than `most_nodes`.
        """
        if not self._search(position, min(max(target, 0), len(CARDS)), most_nodes):
            return None
        return self._words[self._at["reaching"]]

    def _search(self, position: Position, target: int, most_nodes: int) -> bool:
        hands, trick, turn, trump, side, two_first, legal, named = position
        seats, played, kernels = len(hands), len(trick), self._kernels
        if not (3 <= seats <= 6 and played < seats and trump in (0, 1, 2, 3, NO_TRUMPS)):
            raise refusal(position)
        try:
            _QUESTION.pack_into(
                self._words, 0, seats, turn, trump, side, bool(two_first), legal, named, target,
                played, *trick, *_ZEROS[played], *hands, *_ZEROS[seats],
            )  # fmt: skip
        except struct.error:
            raise refusal(position) from None
        status = kernels.narrow(self._address, True, min(most_nodes, _BREATH))
        if status == kernels.UNSOUND:
            raise refusal(position)
        while (nodes := self._words[self._at["nodes"]]) < most_nodes and status == kernels.PAUSED:
            status = kernels.narrow(self._address, False, min(most_nodes, nodes + _BREATH))
        self.nodes += nodes
        return bool(status == kernels.DONE)


def solve(deal: Deal) -> dict[Card, int]:
    """For each legal card, the tricks that the caller's side ends with, counting those it has.

    All hands are open, and the other players defend together.
    """
    position = position_of(deal)
    won = sum(tricks for seat, tricks in enumerate(deal.won) if position.side >> seat & 1)
    tricks = Solver(SOLVE_BITS).tricks(position)
    assert tricks is not None  # there was no limit
    return {CARDS[card]: won + more for card, more in tricks.items()}
