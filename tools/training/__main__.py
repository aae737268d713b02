"""Trains every game's bots from nothing, and writes the files that they load."""

import argparse

from tools.training.americana import __main__ as americana
from tools.training.amerikaner import __main__ as amerikaner
from tools.training.telesina import __main__ as telesina

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--size", type=float, help="scales the work")
    parser.add_argument("--seed", type=int)
    parser.parse_args()  # each game reads them again
    for game in (amerikaner, americana, telesina):
        game.main()
