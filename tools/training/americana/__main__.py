"""Trains from nothing, on two threads, and writes the file that the bots load."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from rich.progress import track

from americards.bots.americana.kernels.blueprint import BLOCK, HAND_ROWS, OUTPUTS, ROWS
from americards.bots.americana.search import fitted
from americards.bots.dice import new_dice
from americards.bots.packing import pack
from americards.bots.vectors import WIDTH, Network
from tools.training.americana.practice import new_work, practise
from tools.training.learning import Adam

_STEPS, _DEALS, _THREADS = 5000, 1500, 2  # deals for each thread and step


def train(seed: int, size: float) -> Network:
    rng, draws = Random(seed), np.random.default_rng(seed)
    network = draws.normal(0, 0.05, (ROWS, WIDTH)).astype(np.float32)
    network.reshape(-1, BLOCK, WIDTH)[:, OUTPUTS:HAND_ROWS] *= 4
    slopes = np.zeros((_THREADS, ROWS, WIDTH), np.float32)
    tools = [(slope, new_dice(rng), new_work()) for slope in slopes]
    adam, steps = Adam(network), max(round(_STEPS * size), 1)
    with ThreadPoolExecutor(_THREADS) as pool:
        for step in track(range(steps), "Playing"):
            left = 1 - step / steps
            variety = 0.02 + 0.15 * left**3
            for job in [pool.submit(practise, _DEALS, variety, network, *each) for each in tools]:
                job.result()
            adam.climb(slopes.sum(axis=0), 0.0001 + 0.012 * left**1.5)
            slopes.fill(0)
    return np.asarray(network * adam.met()[:, None])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.americana", description=__doc__)
    parser.add_argument("--size", type=float, default=1, help="scales the number of steps")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=fitted.FILE)
    options = parser.parse_args()
    np.savez_compressed(options.out, **pack(train(options.seed, options.size)))


if __name__ == "__main__":
    main()
