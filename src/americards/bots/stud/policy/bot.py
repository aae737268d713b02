"""The bot that plays by a stud game's network, and makes no search."""

from abc import abstractmethod
from random import Random

import numpy as np

from americards.bots.network import OUTPUT, Network, hidden_layer
from americards.bots.stud.engine import BettingState
from americards.bots.stud.kernels.choices import CHOICES, Menu, list_choices
from americards.bots.stud.kernels.features import FIRST_FEATURE
from americards.bots.stud.lead import sure_move
from americards.bots.stud.mixing import MixingBot, V, as_moves, own_hole
from americards.bots.stud.policy.from_view import Deck, Seen, table_of
from americards.bots.stud.policy.guards import guard
from americards.stud import Move

_RARE = 0.02  # less than this is left over from the training's bonus for variety


class PolicyBot(MixingBot[V]):
    """A game adds its cards and its features."""

    def __init__(self, network: Network) -> None:
        self.network = network

    @abstractmethod
    def deck(self, view: V) -> Deck: ...

    @abstractmethod
    def notice(self, table: BettingState, seen: Seen) -> tuple[int, tuple[int, ...]]:
        """The first row of the network's block for this turn, and the features."""

    def consider(self, table: BettingState, seen: Seen) -> Menu:
        """The network's own chances, as a kernel has them."""
        menu, network = Menu.zeros(), self.network
        list_choices(table, menu)
        block, features = self.notice(table, seen)
        layer = hidden_layer(network, block, features, FIRST_FEATURE)
        odds = (network[block + OUTPUT : block + FIRST_FEATURE] * layer).sum(axis=1, dtype=float)
        odds[menu.open >> np.arange(CHOICES) & 1 == 0] = -np.inf
        weights = np.exp(odds - odds.max())
        menu.chances = weights / weights.sum()
        return menu

    def chances(self, view: V, rng: Random) -> dict[Move, float]:
        own_hole(view)
        if sure := sure_move(view):
            return {sure: 1}
        seen = Seen(view, self.deck(view))
        menu = self.consider(table_of(view, seen), seen)
        chances = np.where(menu.chances < _RARE, 0, menu.chances)
        chances /= chances.sum()
        if view.betting.raises:
            guard(view, seen, chances)
        return {move: each for move, each in as_moves(view, menu, chances).items() if each}
