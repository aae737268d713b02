"""The files of all that was learned by self-play. `tools/training/amerikaner` writes them."""

from functools import cache, cached_property
from pathlib import Path

import numpy as np

from americards.amerikaner import Rules
from americards.bots.amerikaner.bitboards import ALL_RANKS, RANKS
from americards.bots.amerikaner.policy import beliefs, calls, cards
from americards.bots.amerikaner.policy.calls import Style
from americards.bots.amerikaner.policy.hand_strength import HandStrength
from americards.bots.amerikaner.policy.standing import MatchShape
from americards.bots.network import Network, dequantize
from americards.bots.structs import Doubles, Floats, Structs
from americards.core.cards import DECK

_LONGEST = 9
SCALARS = ("joker", "base", "usual")


class Fitted:
    """A folder of them. Each is read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: dict[str, dict[str, Floats]] = {}
        self._strengths: dict[str, Structs] = {}

    def _arrays(self, name: str) -> dict[str, Floats]:
        if name not in self._files:
            with np.load(self.folder / f"{name}.npz") as file:
                self._files[name] = dict(file)
        return self._files[name]

    @cached_property
    def cards(self) -> Network:
        return dequantize(self._arrays("cards"), cards.ROWS, "amerikaner")

    @cached_property
    def calls(self) -> Network:
        return dequantize(self._arrays("calls"), calls.ROWS, "amerikaner")

    @cached_property
    def beliefs(self) -> Network:
        return dequantize(self._arrays("beliefs"), beliefs.ROWS, "amerikaner")

    def strengths(self, rules: Rules, seats: int) -> Structs:
        if (table := table_name(rules, seats)) not in self._strengths:
            self._strengths[table] = strengths_from(self._arrays("cards")[table])
        return self._strengths[table]

    def match_shape(self, rules: Rules, seats: int) -> MatchShape:
        return MatchShape(*self._arrays("cards")[scoring_name(rules, seats)].tolist())

    def style(self, level: str, rules: Rules, seats: int) -> Style:
        """How `strong` or `expert` bids at this table."""
        caution, modest = self._arrays("calls")[style_name(level, rules, seats)].tolist()
        return Style(caution, bool(modest))


FITTED = Fitted(Path(__file__).parent)


def table_name(rules: Rules, seats: int) -> str:
    """Tables with the same name are dealt alike, and value a hand alike once it has discarded."""
    twos_out = len(rules.deck(seats)) < len(DECK)
    return (
        f"{seats}x{rules.hand_size(seats)}{'-twos-out' * twos_out}{'-two-first' * rules.two_first}"
    )


def scoring_name(rules: Rules, seats: int) -> str:
    """Tables with the same name move the totals about as far in a deal."""
    return f"{seats}-{rules.scoring}"


def style_name(level: str, rules: Rules, seats: int) -> str:
    return f"{level}-{table_name(rules, seats)}-{rules.scoring}"


@cache
def traits() -> Floats:
    """A row for each of a suit's 8,192 holdings. Their weights make up a hand's strength."""
    holdings = np.arange(ALL_RANKS + 1)
    held = holdings[:, None] >> np.arange(RANKS) & 1
    length, honours = held.sum(axis=1), holdings >> RANKS - 3
    columns = [
        held[:, -3:],
        held[:, -4],
        held[:, -5],
        held[:, 0],  # a two may win when led
        held[:, :-5] @ np.arange(RANKS - 5) / 8,
        length,
        np.cumprod(held[:, ::-1], axis=1)[:, 3:6],  # long runs from the ace
        np.eye(_LONGEST + 1)[np.minimum(length, _LONGEST)],
        np.eye(7 * 8)[np.minimum(length, 6) * 8 + honours],
    ]
    return np.column_stack(columns).astype(np.float32)


def strengths_from(weights: Floats | Doubles) -> Structs:
    """One for each row of weights: for side suits, for trumps, and the single numbers."""
    size = traits().shape[1]
    strengths = HandStrength.array(len(weights))
    # In doubles, so that the order of summing, which depends on the processor, is rounded away.
    weights = weights.astype(np.float64)
    strengths["side"] = np.einsum("et,ht->eh", weights[:, :size], traits())
    strengths["trump"] = np.einsum("et,ht->eh", weights[:, size : 2 * size], traits())
    for place, name in enumerate(SCALARS):
        strengths[name] = weights[:, 2 * size + place]
    return strengths
