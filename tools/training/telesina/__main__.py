"""Trains from nothing, on one thread, and writes the file that the policy loads."""

from functools import partial

import numpy as np

from americards.bots.network import Network
from americards.bots.telesina.kernels.features import BLOCK, FEATURE_COUNT, ROWS
from americards.bots.telesina.kernels.layout import Layout
from americards.bots.telesina.policy_bot import FITTED
from tools.training.learning import save
from tools.training.stud.practice import new_work
from tools.training.stud.steps import learn_by_play, read_options
from tools.training.telesina.league import practise_in_league
from tools.training.telesina.matchups import all_matchups

_STEPS, _DEALS = 1800, 2000  # deals for each step


def train(seed: int, size: float) -> Network:
    works, steps = [new_work(Layout.zeros(), FEATURE_COUNT)], max(round(_STEPS * size), 1)
    play = partial(practise_in_league, _DEALS)
    return learn_by_play(play, works, rows=ROWS, block=BLOCK, steps=steps, seed=seed)


def main() -> None:
    options = read_options("telesina", __doc__, FITTED)
    network = train(options.seed, options.size)
    save(options.out, network, {"matchups": all_matchups().astype(np.float16)})


if __name__ == "__main__":
    main()
