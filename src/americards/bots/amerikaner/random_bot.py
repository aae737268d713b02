"""The `random` level."""

from random import Random

from americards.amerikaner import Discard, DiscardAny, Move, View


class RandomBot:
    def choose(self, view: View, rng: Random) -> Move:
        move = rng.choice(view.legal)
        if isinstance(move, DiscardAny):
            return Discard(tuple(rng.sample(view.hand, move.count)))
        return move
