"""Amerikaner playouts a second, against OpenSpiel's C++ rollouts of spades in the same run."""

import argparse
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import numpy as np

from americards import amerikaner, new_match
from americards.amerikaner import Phase
from americards.bots import make_bot
from americards.bots.amerikaner.bitboards import numbers_in, to_bits
from americards.bots.amerikaner.engine import DealState, legal_cards, play
from americards.bots.amerikaner.kernels.trials import Aim, try_options
from americards.bots.amerikaner.kernels.utility import FINDINGS
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.from_view import deal_before_play, standing_of
from americards.bots.amerikaner.search.sampling import WorldSampler
from americards.bots.compiled import kernel
from americards.bots.intrinsics import local_copy
from americards.bots.portable import lowest_bit
from americards.bots.prng import Prng, draw, new_prng
from americards.bots.structs import Ints
from benchmarks.markdown import print_table

Batch = Callable[[], int]  # plays some deals out from the first lead, and says how many


def first_lead(rng: Random) -> amerikaner.Deal:
    bot = make_bot(amerikaner.GAME, "casual")
    while True:
        deal: amerikaner.Deal = new_match(amerikaner.GAME, 4).deal(rng).current
        while deal.turn is not None and deal.phase is not Phase.PLAY:
            deal = deal.apply(bot.choose(deal.view(deal.turn), rng))
        if deal.partner is not None:
            return deal


def spades(rng: Random) -> Batch:
    import pyspiel  # here, since the tests use the rest without it

    state = pyspiel.load_game("spades").new_initial_state()
    for _ in range(52 + 4):  # the cards and the bids
        state.apply_action(rng.choice(state.legal_actions()))
    # The evaluator cannot be called from Python, but a search of two steps calls it twice.
    evaluator = pyspiel.RandomRolloutEvaluator(1_000, rng.getrandbits(30))
    search = pyspiel.MCTSBot(state.get_game(), evaluator, 2.0, 2, 100, False, 1, False)

    def batch() -> int:
        return 1_000 * int(search.mcts_search(state).explore_count)

    return batch


@kernel
def play_at_random(start: DealState, prng: Prng, won: Ints) -> None:
    """Play a deal out once for each row of `won`, and put each seat's tricks there."""
    for playout in range(len(won)):
        deal = local_copy(start)
        while deal.hands[deal.turn]:
            play(deal, lowest_bit(draw(legal_cards(deal), prng)))
        for seat in range(deal.seats):
            won[playout, seat] = deal.won[seat]


def at_random(rng: Random) -> Batch:
    deal = first_lead(rng)
    start, prng = deal_before_play(deal.view(deal.turn)), new_prng(rng)
    start.hands[:4] = [to_bits(hand) for hand in deal.hands]
    won = np.zeros((20_000, 4), np.int64)

    def batch() -> int:
        play_at_random(start, prng, won)
        return int(won.sum()) // 13

    return batch


def by_policy(rng: Random) -> Batch:
    deal = first_lead(rng)
    view = deal.view(deal.turn)
    sampler, aim = WorldSampler(view, rng), Aim.zeros()
    aim.standing = standing_of(view)
    # In one world the policy would repeat itself, and the processor would learn its branches.
    worlds, found = sampler.worlds(3_000), np.zeros((3_000, 1, len(FINDINGS)))
    lead = numbers_in(to_bits(view.hand) & int(sampler.now.due))[0]
    options = np.array([[lead, 0, 0, 0]])

    def batch() -> int:
        try_options(sampler.now, aim, FITTED.cards, worlds, options, found)
        return len(found)

    return batch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--deals", type=int, default=100)
    options = parser.parse_args()
    rng = Random(options.seed)
    kinds = {
        "OpenSpiel spades, random cards": spades,
        "Amerikaner, random cards": at_random,
        "Amerikaner, the bots' policy": by_policy,
    }
    for prepare in kinds.values():
        prepare(rng)()
    rates: dict[str, list[float]] = {name: [] for name in kinds}
    for _ in range(options.deals):
        for name, prepare in kinds.items():
            batch, began = prepare(rng), process_time()
            rates[name].append(batch() / (process_time() - began))
    peer = median(next(iter(rates.values())))
    rows = [(name, f"{median(r):,.0f}", f"{median(r) / peer:.1f}") for name, r in rates.items()]
    print_table([("Playouts of 52 cards", "A second", "Ratio"), *rows])


if __name__ == "__main__":
    main()
