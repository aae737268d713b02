"""The `casual` level."""

from random import Random

from americards.americana import Move, View
from americards.bots.americana.betting import choose_move
from americards.bots.americana.reading import Reading


class CasualBot:
    """An honest club player, who goes by rules of thumb."""

    def choose(self, view: View, rng: Random) -> Move:
        return choose_move(Reading(view), rng)
