"""Americana's blueprint alone."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from americards.americana import Rules, View
from americards.bots.americana.bitboards import ALL_CARDS, numbers
from americards.bots.americana.kernels.features import ROWS, Layout, block_of, features
from americards.bots.americana.kernels.hands import KIND, ranking_of, rate
from americards.bots.network import Network, dequantize
from americards.bots.stud.engine import BettingState
from americards.bots.stud.policy.bot import PolicyBot as StudPolicyBot
from americards.bots.stud.policy.from_view import Deck, Seen

FITTED = Path(__file__).with_name("fitted.npz")  # `tools/training/americana` writes it


class PolicyBot(StudPolicyBot[View]):
    def __init__(self) -> None:
        super().__init__(trained_network())

    def deck(self, view: View) -> Deck:
        return _deck(view.rules)

    def notice(self, table: BettingState, seen: Seen) -> tuple[int, tuple[int, ...]]:
        layout = Layout.zeros()
        seen.lay_out(table, layout.cards, layout.ratings)
        return block_of(table), features(table, layout)


@cache
def trained_network() -> Network:
    with np.load(FITTED) as file:
        return dequantize(dict(file), ROWS, "americana")


@lru_cache(256)
def _deck(rules: Rules) -> Deck:
    ranks_first, lowest, _ = ranking_of(rules)
    return Deck(numbers(rules.suit_order), ALL_CARDS, rate, ranks_first, KIND, lowest)
