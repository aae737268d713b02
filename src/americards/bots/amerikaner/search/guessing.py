"""One seat's picture of a deal: what is known, and any number of guesses at the rest."""

from random import Random

import numpy as np

from americards.amerikaner import View
from americards.bots.amerikaner.bitboards import NUMBERS, numbers_in
from americards.bots.amerikaner.kernels.clues import WORLD
from americards.bots.amerikaner.kernels.deal import DEAL
from americards.bots.amerikaner.kernels.trials import replay
from americards.bots.amerikaner.kernels.worlds import Worlds, meet_facts, sample
from americards.bots.amerikaner.search import fitted
from americards.bots.amerikaner.search.clues import gather_clues
from americards.bots.amerikaner.search.encoding import cards_played, deal_before_play
from americards.bots.dice import new_dice

_STEPS_A_CARD = 3  # exchanges between two worlds, for each unseen card
_SETTLING = 12  # worlds thrown away at first, while the guess is still far from likely


class Guesser:
    """`reads_play` has it judge hands by the cards their players chose, which takes longer."""

    def __init__(self, view: View, rng: Random, reads_play: bool = False) -> None:
        if view.seat is None or view.seat != view.turn:
            raise ValueError("this seat is not on turn")
        self.seat, self.dice = view.seat, new_dice(rng)
        self.merits = fitted.merits(view.rules, view.seats)
        start = deal_before_play(view)
        self._clues = gather_clues(view, self.seat, start, rng)
        if not meet_facts(self._clues, self.dice):
            raise ValueError("no deal of the cards fits this view")
        played = np.array([NUMBERS[card] for _, card, _ in cards_played(view)], np.int64)
        history = np.empty(len(played) + 1, DEAL)
        cards = replay(start, played, self._clues["worlds"][0], fitted.network(), history)
        self._history = history if reads_play else history[:1]
        self.now = history[-1]  # with guessed hands
        self.habits = {card: float(self.now["ratings"][card]) for card in numbers_in(cards)}
        self._unsettled = _SETTLING

    def worlds(self, count: int) -> Worlds:
        worlds, self._unsettled = np.empty((self._unsettled + count, WORLD), np.int64), 0
        clues, network = self._clues, fitted.network()
        steps = _STEPS_A_CARD * max(int(clues["count"]), 1)
        sample(clues, self.merits, self._history, network, self.dice, steps, worlds)
        return worlds[-count:]
