"""Telesina's trained policy alone."""

from functools import cache
from pathlib import Path

import numpy as np

from americards.bots.network import Network, dequantize
from americards.bots.stud.engine import BettingState
from americards.bots.stud.policy.bot import PolicyBot as StudPolicyBot
from americards.bots.stud.policy.from_view import Deck, Seen
from americards.bots.telesina.bitboards import NUMBERS, lowest_rank, to_bits, upset_bits
from americards.bots.telesina.kernels.features import ROWS, AllMatchups, block_of, features
from americards.bots.telesina.kernels.hands import KIND, rate
from americards.bots.telesina.kernels.layout import Layout
from americards.stud import Ranking
from americards.telesina import View

FITTED = Path(__file__).with_name("fitted.npz")  # `tools/training/telesina` writes it


class PolicyBot(StudPolicyBot[View]):
    def __init__(self) -> None:
        network, self.matchups = load_fitted()
        super().__init__(network)

    def deck(self, view: View) -> Deck:
        return _deck(view.rules.ranking(view.seats))

    def notice(self, table: BettingState, seen: Seen) -> tuple[int, tuple[int, ...]]:
        layout = Layout.zeros()
        layout.deck, layout.low = seen.deck.cards, seen.deck.rule
        seen.lay_out(table, layout.cards, layout.ratings)
        return block_of(table), features(table, layout, self.matchups)


@cache
def load_fitted() -> tuple[Network, AllMatchups]:
    with np.load(FITTED) as file:
        arrays = dict(file)
    return dequantize(arrays, ROWS, "telesina"), arrays["matchups"].astype(np.float32)


@cache
def _deck(ranking: Ranking) -> Deck:
    lowest, _ = upset_bits(ranking)
    return Deck(NUMBERS, to_bits(ranking.deck), rate, lowest_rank(ranking.deck), KIND, lowest)
