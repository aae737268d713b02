"""Trains from nothing, and writes the file that the bots load."""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from rich.progress import track

from americards.amerikaner import GAME
from americards.bots.amerikaner.kernels.merit import ALONE, WITH_PARTNER
from americards.bots.amerikaner.kernels.policy import BLOCK, OUTPUT, ROWS
from americards.bots.amerikaner.search import fitted
from americards.bots.amerikaner.search.holdings import merits_from
from americards.bots.dice import new_dice
from tools.training.amerikaner.club import imitate, watch
from tools.training.amerikaner.deals import TABLES
from tools.training.amerikaner.matches import fit_chances
from tools.training.amerikaner.merit import fit_rule_of_thumb, refit
from tools.training.amerikaner.policy import practise
from tools.training.amerikaner.slopes import new_network, new_work
from tools.training.learning import Adam


class Training:
    """`size` scales every stage; 1 makes the file that is shipped."""

    def __init__(self, seed: int, size: float) -> None:
        self.size, self.rng, self.draws = size, Random(seed), np.random.default_rng(seed)
        self.dice, self.network = new_dice(self.rng), new_network(self.draws)
        self.met = np.zeros(2 * ROWS, bool)  # the rows that have had a lesson
        # Until there is a policy to measure with, all three merits are the rule of thumb.
        thumbs = [fit_rule_of_thumb(table, self.rng, self._some(8_000)) for table in TABLES]
        self.weights = np.array([[thumb] * 3 for thumb in thumbs])
        self.merits = [merits_from(each) for each in self.weights]

    def _some(self, count: int) -> int:
        return max(round(count * self.size), 1)

    def learn_from_casual(self) -> None:
        watched = [
            watch(table, merits, self.dice, self.rng)
            for _ in track(range(self._some(200)), "Watching casual")
            for table, merits in zip(TABLES, self.merits, strict=True)
            for _ in range(table.share)
        ]
        starts, cards = (np.array(each) for each in zip(*watched, strict=True))
        adam, steps, work = Adam(self.network[ROWS:]), self._some(6_000), new_work()
        for step in track(range(steps), "Imitating it"):
            batch, slope = self.draws.integers(len(starts), size=80), np.zeros_like(self.network)
            imitate(starts[batch], cards[batch], self.network, slope, work)
            adam.climb(slope[ROWS:], 0.0002 + 0.015 * (1 - step / steps))
        # The policy starts as a club player too, but one unsure enough to try other cards.
        self.network[:ROWS], self.met[:] = self.network[ROWS:], np.tile(adam.met(), 2)
        self.network[OUTPUT:ROWS:BLOCK] *= 0.2

    def learn_by_playing(self) -> None:
        adam, steps, work = Adam(self.network[:ROWS]), self._some(10_000), new_work()
        for step in track(range(steps), "Playing"):
            if step in (steps // 20, steps // 4):
                self.refit_merits(self._some(20_000))
            left, slope = 1 - step / steps, np.zeros_like(self.network)
            for table, merits in zip(TABLES, self.merits, strict=True):
                practise(table, merits, 0.04 + 0.3 * left**2, self.network, slope, self.dice, work)
            adam.climb(slope[:ROWS], 0.0002 + 0.02 * left)
        self.met[:ROWS] |= adam.met()
        self.refit_merits(self._some(100_000))

    def refit_merits(self, deals: int) -> None:
        for table, weights in zip(TABLES, self.weights, strict=True):
            for kind, count in ((WITH_PARTNER, deals), (ALONE, deals // 4)):
                alone = kind == ALONE
                weights[kind] = refit(weights[kind], table, alone, self.network, self.dice, count)
        self.merits = [merits_from(each) for each in self.weights]

    def save(self, path: Path) -> None:
        network = self.network * self.met[:, None]
        chances = [
            fit_chances(table, merits[WITH_PARTNER], network, self.dice, self.draws, self.size)
            for table, merits in zip(TABLES, self.merits, strict=True)
            if table.rules == GAME.rules()
        ]
        names = [fitted.table_name(table.rules, table.seats) for table in TABLES]
        fitted.save(path, network, dict(zip(names, self.weights, strict=True)), chances)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.training.amerikaner", description=__doc__
    )
    parser.add_argument("--size", type=float, default=1, help="scales the work of every stage")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=fitted.FILE)
    options = parser.parse_args()
    if options.size < 0.005:
        parser.error("--size must be at least 0.005, or there is too little to fit")
    training = Training(options.seed, options.size)
    training.learn_from_casual()
    training.learn_by_playing()
    training.save(options.out)


if __name__ == "__main__":
    main()
