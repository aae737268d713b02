"""One seat's picture of a deal: what is known, and any number of guesses at the rest."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from americards.amerikaner import View
from americards.bots.amerikaner.bitboards import NUMBERS, numbers_in
from americards.bots.amerikaner.kernels.deal import DEAL, Deal
from americards.bots.amerikaner.kernels.trials import follow_play
from americards.bots.amerikaner.kernels.worlds import PLACES, Worlds, sample
from americards.bots.amerikaner.search import fitted
from americards.bots.amerikaner.search.clues import gather_clues
from americards.bots.amerikaner.search.encoding import cards_played, deal_before_play
from americards.bots.dice import new_dice

_STEPS_A_CARD = 3  # exchanges between two worlds, for each unseen card
_SHARPNESS, _WHIM = 0.6, 0.15  # how closely others are taken to follow the policy


class Guesser:
    def __init__(self, view: View, rng: Random, sifted: int = 1) -> None:
        if view.seat is None or view.seat != view.turn:
            raise ValueError("this seat is not on turn")
        self.seat, self.rng, self.dice = view.seat, rng, new_dice(rng)
        self.merits = fitted.merits(view.rules, view.seats)
        self.start = deal_before_play(view)
        self._played = np.array([NUMBERS[card] for _, card, _ in cards_played(view)], np.int64)
        self._sifted = sifted if len(self._played) > 1 else 1
        self._clues = gather_clues(view, self.seat, self.start, rng)
        self._steps = _STEPS_A_CARD * int(self._clues["count"])
        self._any_world = self._draw(1, 10 * self._steps)

    def worlds(self, count: int) -> Worlds:
        pool = self._draw(count * self._sifted, self._steps // self._sifted + 1)
        if self._sifted == 1:
            return pool
        chances = np.empty(len(pool))
        self._follow(pool, chances)
        # Evenly spaced marks along the summed chances repeat a world as seldom as can be.
        summed = np.cumsum(chances)
        marks = (np.arange(count) + self.rng.random()) * summed[-1] / count
        return pool.take(np.searchsorted(summed[:-1], marks), axis=0)

    def in_play(self) -> tuple[Deal, dict[int, float]]:
        """The deal now, with guessed hands, and the policy's liking for each distinct card."""
        deal, cards = self._follow(self._any_world, np.empty(1))
        return deal, {card: float(deal["ratings"][card]) for card in numbers_in(cards)}

    def _draw(self, count: int, steps: int) -> Worlds:
        worlds = np.empty((count, PLACES), np.int64)
        if not sample(self._clues, self.merits, self.dice, steps, worlds):
            raise ValueError("no deal of the cards fits this view")
        return worlds

    def _follow(self, worlds: Worlds, chances: NDArray[np.float64]) -> tuple[Deal, int]:
        spare, network = np.empty(1, DEAL), fitted.network()
        cards = follow_play(
            self.start, self._played, self.seat, _SHARPNESS, _WHIM, network, worlds, spare, chances
        )
        return spare[0], cards
