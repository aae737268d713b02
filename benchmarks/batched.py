"""Decisions a second in the batched environment, against OpenSpiel's spades in the same run.

Both sides deal, give each decision its observation and legal actions, and choose one at random.
"""

import argparse
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from americards.envs.batched import Batch
from benchmarks.markdown import print_table

Turn = Callable[[], int]  # plays for a while, and says how many decisions that was
BATCHES = [
    ("amerikaner", 4, 256),
    ("amerikaner", 6, 256),
    ("americana", 2, 256),
    ("americana", 6, 256),
    ("amerikaner", 4, 16),
    ("amerikaner", 4, 4096),
]


def spades(seed: int, in_place: bool) -> Turn:
    """The usual call makes a list of the tensor. An observer writes in place, and is quicker."""
    game, rng = pyspiel.load_game("spades"), Random(seed)
    observe = make_observation(game).set_from if in_place else pyspiel.State.observation_tensor

    def turn() -> int:
        decisions = 0
        for _ in range(300):
            state = game.new_initial_state()
            for card in rng.sample(range(52), 52):
                state.apply_action(card)
            while (player := state.current_player()) >= 0:
                observe(state, player)
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return turn


def batched(game: str, players: int, size: int, seed: int) -> Turn:
    batch, steps = Batch(game, players, size=size), min(200_000 // size, 2_000)
    batch.reset(seed)
    batch.step(batch.sample())

    def turn() -> int:
        for _ in range(steps):
            batch.step(batch.sample())
        return steps * size

    return turn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    turns = {
        "Spades, `observation_tensor`": spades(options.seed, in_place=False),
        "Spades, an observer": spades(options.seed, in_place=True),
    }
    for game, players, size in BATCHES:
        name = f"{game.title()}, {players} players, {size:,} tables"
        turns[name] = batched(game, players, size, options.seed)
    rates: dict[str, list[float]] = {name: [] for name in turns}
    for _ in range(options.rounds):
        for name, turn in turns.items():
            began = process_time()
            rates[name].append(turn() / (process_time() - began))
    peers = list(rates.values())[:2]
    rows = [
        (name, f"{median(own):,.0f}", *(f"{median(np.divide(own, peer)):.1f}" for peer in peers))
        for name, own in rates.items()
    ]
    print_table([("Environment", "Decisions a second", "To the first", "To the second"), *rows])


if __name__ == "__main__":
    main()
