"""Trains from nothing, on two threads, and writes the file that the bots load."""

from functools import partial

from americards.bots.americana.kernels.features import BLOCK, ROWS
from americards.bots.americana.policy_bot import FITTED
from americards.bots.network import Network
from tools.training.americana.practice import americana_work, practise
from tools.training.learning import save
from tools.training.stud.steps import learn_by_play, read_options

_STEPS, _DEALS, _THREADS = 5000, 1500, 2  # deals for each thread and step


def train(seed: int, size: float) -> Network:
    works, steps = [americana_work() for _ in range(_THREADS)], max(round(_STEPS * size), 1)
    play = partial(practise, _DEALS)
    return learn_by_play(play, works, rows=ROWS, block=BLOCK, steps=steps, seed=seed)


def main() -> None:
    options = read_options("americana", __doc__, FITTED)
    save(options.out, train(options.seed, options.size), {})


if __name__ == "__main__":
    main()
