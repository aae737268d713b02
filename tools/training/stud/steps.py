"""A stud game's training from nothing: play, learn, and play again."""

import argparse
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from rich.progress import track

from americards.bots.network import OUTPUT, WIDTH, Network
from americards.bots.prng import Prng, new_prng
from americards.bots.stud.kernels.features import FIRST_FEATURE
from tools.training.learning import Learner
from tools.training.stud.practice import L, Work


def learn_by_play(
    practise: Callable[[float, Network, Prng, Work[L]], None],
    works: Sequence[Work[L]],
    *,
    rows: int,
    block: int,
    steps: int,
    seed: int,
) -> Network:
    """With a thread for each of the `works`. `practise` is given the step's bonus for variety."""
    rng, draws = Random(seed), np.random.default_rng(seed)
    network = draws.normal(0, 0.05, (rows, WIDTH)).astype(np.float32)
    network.reshape(-1, block, WIDTH)[:, OUTPUT:FIRST_FEATURE] *= 4
    tools = [(new_prng(rng), work) for work in works]
    learner = Learner(network, steps, lambda left: 0.0001 + 0.012 * left**1.5)
    with ThreadPoolExecutor(len(works)) as pool:
        for step in track(range(steps), "Playing"):
            variety = 0.02 + 0.15 * (1 - step / steps) ** 3
            for job in [pool.submit(practise, variety, network, *each) for each in tools]:
                job.result()
            learner.learn(*(work.examples for work in works))
    return np.asarray(network * learner.met()[:, None])


def read_options(game: str, description: str | None, fitted: Path) -> argparse.Namespace:
    parser = argparse.ArgumentParser(f"python -m tools.training.{game}", description=description)
    parser.add_argument("--size", type=float, default=1, help="scales the number of steps")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=fitted)
    return parser.parse_args()
