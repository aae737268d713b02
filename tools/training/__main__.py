"""Trains from nothing, and writes the file that the bots load."""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from rich.progress import track

from americards.amerikaner import GAME
from americards.bots.amerikaner.kernels.deal import DEAL
from americards.bots.amerikaner.search import fitted
from americards.bots.amerikaner.search.encoding import blank_deal
from americards.bots.amerikaner.search.holdings import merits_from
from americards.bots.dice import new_dice
from americards.bots.vectors import WIDTH
from tools.training.deals import TABLES
from tools.training.matches import fit_chances
from tools.training.merit import first_guess, refit
from tools.training.policy import Adam, for_points, new_network, practise


class Training:
    def __init__(self, seed: int) -> None:
        self.rng, self.dice = np.random.default_rng(seed), new_dice(Random(seed))
        self.adam = Adam(new_network(self.rng))
        self.tables = [
            (blank_deal(rules, seats), rules.hand_size(seats), for_points(rules), share)
            for seats, rules, share in TABLES
        ]
        # For each table, with a partner and alone.
        self.weights = np.array([[first_guess(t[0]["seats"], t[1])] * 2 for t in self.tables])
        self.merits = [merits_from(pair) for pair in self.weights]

    def teach_policy(self, rate: float, variety: float) -> None:
        network = self.adam.network
        slope = np.zeros_like(network)
        work = np.zeros(2, DEAL), np.zeros(32, np.int64), np.zeros(WIDTH, "f4"), np.zeros(64)
        for (blank, size, standing, deals), merits in zip(self.tables, self.merits, strict=True):
            practise(blank, size, merits, standing, deals, variety, network, slope, self.dice, work)
        self.adam.climb(slope, rate)

    def refit_merits(self, deals: int) -> None:
        for (blank, size, _, _), pair in zip(self.tables, self.weights, strict=True):
            for alone, share in ((False, deals), (True, deals // 3)):
                known = pair[int(alone)]
                known[:] = refit(known, blank, size, alone, self.adam.network, self.dice, share)
        self.merits = [merits_from(pair) for pair in self.weights]

    def save(self, path: Path) -> None:
        network = np.where(self.adam.unmet()[:, None], np.float32(0), self.adam.network)
        names = [fitted.table_name(rules, seats) for seats, rules, _ in TABLES]
        chances = []
        for seats in GAME.seats:
            merit = self.merits[names.index(fitted.table_name(GAME.rules(), seats))][0]
            chances.append(fit_chances(seats, merit, network, self.dice, self.rng))
        fitted.save(path, network, dict(zip(names, self.weights, strict=True)), chances)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--steps", type=int, default=8000, help="of 135 deals each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=fitted.FILE)
    options = parser.parse_args()
    training, steps = Training(options.seed), options.steps
    for step in track(range(steps), "Training"):
        if step in (steps // 20, steps // 6, steps // 2):
            training.refit_merits(deals=2 * steps + 3000)
        left = 1 - step / steps
        training.teach_policy(rate=0.0003 + 0.012 * left, variety=0.04 + 0.2 * left**3)
    training.refit_merits(deals=15 * steps + 3000)
    training.save(options.out)


if __name__ == "__main__":
    main()
