"""OpenSpiel's information-set Monte Carlo tree search, as a bot that plays from a view."""

from functools import cache
from math import ceil
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from americards import americana, amerikaner
from americards.envs.encoding import Picked
from americards.envs.episode import Episode
from americards.envs.openspiel.state import State

SIMULATIONS = 100  # for an action, at effort 1
_MOST = 10**6
_EXPLORATION = 0.25  # times what is at stake
_QUIET = (amerikaner.Pass, americana.Check, americana.Call)


class Ismcts:
    def __init__(self, effort: float = 1) -> None:
        # The first simulation only opens the root.
        self._simulations = max(2, ceil(min(SIMULATIONS * effort, _MOST)))

    def choose(self, view: amerikaner.View | americana.View, rng: Random) -> Any:
        name = "amerikaner" if isinstance(view, amerikaner.View) else "americana"
        game = _game(name, view.seats)
        encoding, luck = game.encoding, np.random.RandomState(rng.getrandbits(32))
        exploration, rollouts = _EXPLORATION * _at_stake(view), _Rollouts(rng)
        search = ISMCTSBot(game, rollouts, exploration, self._simulations, random_state=luck)

        def act(picked: Picked) -> int:
            # A state made straight from a deal needs no replay. It brings its own house rules and
            # stacks, and may hold bets of sizes that no action makes.
            def imagine(*_: object) -> State:
                return State(game, Episode(encoding, encoding.imagine(view, rng), picked))

            search.set_resampler(imagine)
            return int(search.step(imagine()))

        return encoding.decide(view, act)


class _Rollouts(RandomRolloutEvaluator):  # type: ignore[misc]
    """Random cards and contracts, but no more bids or raises. Those would drown all else."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def evaluate(self, state: State) -> list[float]:
        episode, rng = state.episode, self._rng
        assert episode is not None
        while isinstance(episode.deal.legal_moves()[0], amerikaner.DiscardAny):
            episode = episode.after(rng.choice(episode.legal()))
        deal = episode.deal
        while moves := deal.legal_moves():
            quiet = next((each for each in moves[:2] if isinstance(each, _QUIET)), None)
            move: Any = quiet or rng.choice(moves)
            if isinstance(move, amerikaner.DiscardAny):
                move = amerikaner.Discard(tuple(rng.sample(deal.hands[deal.turn], move.count)))
            elif isinstance(move, americana.BetRange):
                move = move.to(move.least)
            deal = deal.apply(move)
        return episode._replace(deal=deal).rewards


@cache
def _game(name: str, players: int) -> Any:
    return pyspiel.load_game(f"python_{name}", {"players": players})


def _at_stake(view: amerikaner.View | americana.View) -> int:
    """About how far the rewards of the choices here lie apart."""
    if isinstance(view, amerikaner.View):
        return view.rules.highest_bid(view.seats)
    amounts = view.legal[-1]
    return 2 * (view.betting.pot + (amounts.most if isinstance(amounts, americana.BetRange) else 0))
