"""Tune the solver's move ordering, and print the fields of `solver/weights.py`.

    python3 run.py bench solver_weights [--steps 12000] [--seed 1]

Each step solves one long ending twice, with all weights nudged at random one way and then the
other, and moves them toward the side that took fewer nodes (SPSA). It starts from those in use.
"""

import argparse
from math import log
from random import Random

from americards.amerikaner import Rules
from americards.bots.amerikaner.bitboards import NO_TRUMPS
from americards.bots.amerikaner.solver import Position, Solver
from americards.bots.amerikaner.solver.weights import Weights
from benchmarks.solver import ending

WILD = Rules(jokers=True, two_first=True)
# Players, cards in a hand and rules. Shorter endings tune it wrongly for full deals.
KINDS = [(4, 10, Rules())] * 4 + [(4, 11, Rules()), (3, 13, Rules()), (3, 12, WILD), (5, 8, WILD)]
MOST_NODES = 150_000
NUDGE, RATE = 10, 1.0
# These are multiplied by a count of cards, so they take smaller steps.
PER_CARD = ("_rank", "_length", "_replies")


def example(rng: Random) -> Position:
    position = ending(rng, *rng.choice(KINDS))
    if len(position.hands) == 4:
        position = position._replace(side=rng.choice([0b0101, 0b0101, position.side, 0b0001]))
    return position._replace(trump=NO_TRUMPS) if rng.random() < 0.15 else position


def cost(solver: Solver, position: Position, weights: list[float]) -> float:
    before = solver.nodes
    solver.steer(Weights(*map(round, weights)))
    solver.tricks(position, MOST_NODES)
    return log(solver.nodes - before + 5000)  # the easiest endings say little about hard ones


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the solver's move ordering.")
    parser.add_argument("--steps", type=int, default=12_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, solver, weights = Random(options.seed), Solver(), [float(weight) for weight in Weights()]
    scales = [0.25 if name.endswith(PER_CARD) else 1 for name in Weights._fields]
    for step in range(options.steps):
        position, rate = example(rng), RATE * (1 - step / options.steps)
        pairs = [(w, s * rng.choice((-1, 1))) for w, s in zip(weights, scales, strict=True)]
        gain = cost(solver, position, [weight - NUDGE * way for weight, way in pairs])
        gain -= cost(solver, position, [weight + NUDGE * way for weight, way in pairs])
        weights = [weight + rate * max(-0.7, min(gain, 0.7)) * way for weight, way in pairs]
    for name, weight in zip(Weights._fields, weights, strict=True):
        print(f"    {name}: int = {round(weight)}")


if __name__ == "__main__":
    main()
