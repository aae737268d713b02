"""Trains from nothing, and writes the files that the bots load."""

import argparse
from pathlib import Path

from americards.bots.amerikaner.policy.fitted import FITTED
from tools.training.amerikaner import beliefs, calls, cards

STAGES = {
    "cards": cards.train,
    "calls": calls.train,
    "beliefs": beliefs.train,
    "polish": cards.polish,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.training.amerikaner", description=__doc__
    )
    parser.add_argument("--size", type=float, default=1, help="scales the work of every stage")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=FITTED.folder, help="a folder")
    parser.add_argument("--start", choices=STAGES, default="cards", help="keeps the earlier stages")
    options = parser.parse_args()
    if options.size < 0.005:
        parser.error("--size must be at least 0.005, or there is too little to fit")
    options.out.mkdir(parents=True, exist_ok=True)
    for stage in list(STAGES)[list(STAGES).index(options.start) :]:
        STAGES[stage](options.out, options.seed, options.size)


if __name__ == "__main__":
    main()
