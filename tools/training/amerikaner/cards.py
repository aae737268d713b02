"""Teaches the card policy from nothing, by play against itself and a league of rivals.

At each turn every choice is played out with all hands known, which is the critic, and the ratings
move towards the choices that did well. A bonus for variety keeps the ratings meaningful as odds.
The rivals are the policy's earlier selves, copies of those with random quirks, and people who play
by rules of thumb.
"""

from collections.abc import Sequence
from math import log
from pathlib import Path
from random import Random
from typing import Annotated

import numpy as np
from rich.progress import track

from americards.bots.amerikaner.bitboards import MOST_SEATS, NONE
from americards.bots.amerikaner.engine import SUIT_OF, DealState, play, side_tricks
from americards.bots.amerikaner.kernels.playout import best_card, rate, to_chances
from americards.bots.amerikaner.kernels.utility import blurred_made, gain
from americards.bots.amerikaner.policy import cards
from americards.bots.amerikaner.policy.fitted import Fitted, strengths_from, table_name
from americards.bots.compiled import kernel, subroutine
from americards.bots.intrinsics import local_copy
from americards.bots.network import BIAS, FEATURES, OUTPUT, Network
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.prng import Prng, below, new_prng, uniform
from americards.bots.structs import Floats, Struct, Structs
from tools.training.amerikaner.deals import TABLES, PracticeTable, deal_for_practice
from tools.training.amerikaner.hand_strength import blank_weights, refit
from tools.training.amerikaner.matches import fit_match_shapes
from tools.training.amerikaner.people import Habits, card_by_habit, draw_habits
from tools.training.examples import Examples, add_layer, add_option, has_room, new_examples
from tools.training.learning import Learner, new_network, save

_STEPS, _POLISHING = 20_000, 9_000  # steps, each with every table's share of deals
_REFITS = {0: 4_000, 0.02: 6_000, 0.2: 15_000, 1: 80_000}  # deals a table, by how far it has come
_GENERATIONS, _QUIRKS = 12, 0.12  # how many join the league, and how far a copy's weights stray
_WITH_SELVES = 0.15  # of the deals
_PER_TRICK = 0.7  # on top of the points, so that it plays well whatever the bid
_BLUR = 0.15  # tricks for each card left; a sharp line at the bid makes the examples much noisier
_NEGLIGIBLE = 0.003  # a move that is made less often is not worth a playout


class Seating(Struct):
    """The policy has the seats that are in neither set."""

    with_people: float  # the share of deals that have them
    selves: int
    people: int
    habits: Annotated[Sequence[Habits], Habits, MOST_SEATS]


@subroutine
def _take_seats(seating: Seating, deal: DealState, prng: Prng) -> None:
    kind, others = uniform(prng), (1 << deal.seats) - 1 ^ 1 << below(prng, deal.seats)
    some = others & (below(prng, 64) | below(prng, 64))
    with_people = kind > 1 - seating.with_people and deal.caller != NONE
    seating.selves = some if kind < _WITH_SELVES else 0
    seating.people = some & ~deal.duckers if with_people else 0
    for seat in range(deal.seats):
        draw_habits(seating.habits[seat], prng)


@subroutine
def _next_card(deal: DealState, seating: Seating, network: Network, rival: Network) -> int:
    if seating.people >> deal.turn & 1:
        return card_by_habit(deal, seating.habits[deal.turn])
    return best_card(deal, rival if seating.selves >> deal.turn & 1 else network)


@subroutine
def likely_moves(chances: Floats, moves: int) -> int:
    rest = moves
    while rest:
        moves ^= (chances[lowest_bit(rest)] < _NEGLIGIBLE) << lowest_bit(rest)
        rest &= rest - 1
    return moves


@subroutine
def pick(chances: Floats, moves: int, roll: float) -> int:
    while moves & moves - 1 and (roll := roll - chances[lowest_bit(moves)]) > 0:
        moves &= moves - 1
    return lowest_bit(moves)


@subroutine
def _reward(deal: DealState, seat: int, blur: float) -> float:
    chance = blurred_made(deal, blur)
    reward = chance * gain(deal, seat, True) + (1 - chance) * gain(deal, seat, False)
    if deal.caller == NONE:
        return reward
    ours = seat in (deal.caller, deal.partner)
    reward += (_PER_TRICK if ours else -_PER_TRICK / 2) * side_tricks(deal)
    return -reward if deal.duckers >> seat & 1 else reward


@subroutine
def _learn_turn(
    deal: DealState,
    tried: int,
    variety: float,
    network: Network,
    rival: Network,
    seating: Seating,
    examples: Examples,
) -> None:
    sight, rest = cards.look(deal), tried
    block, general = cards.block_of(deal, sight), cards.of_deal(deal, sight)
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        trial = local_copy(deal)
        play(trial, card)
        while trial.hands[trial.turn]:
            play(trial, _next_card(trial, seating, network, rival))
        chance = deal.ratings[card]
        reward = _reward(trial, deal.turn, _BLUR * (count_bits(sight.hand) - 1))
        own = cards.of_suit(deal, sight, SUIT_OF[card]) + cards.of_card(deal, sight, card)
        add_layer(examples, block + BIAS, block + FEATURES, general + own)
        weight = chance * (reward - variety * log(chance))
        add_option(examples, card == lowest_bit(tried), block + OUTPUT, weight)


@kernel
def practise(
    table: PracticeTable,
    strengths: Structs,
    variety: float,
    network: Network,
    rival: Network,
    seating: Seating,
    prng: Prng,
    examples: Examples,
) -> None:
    deal = table.deal
    for _ in range(table.share):
        deal_for_practice(table, strengths, prng)
        _take_seats(seating, deal, prng)
        while deal.hands[deal.turn]:
            choices = cards.choices(deal)
            if (seating.selves | seating.people) >> deal.turn & 1 or not choices & choices - 1:
                play(deal, _next_card(deal, seating, network, rival))
                continue
            to_chances(deal.ratings, choices, rate(deal, network, choices), 1.0)
            tried = likely_moves(deal.ratings, choices)
            if tried & tried - 1 and has_room(examples):
                _learn_turn(deal, tried, variety, network, rival, seating, examples)
            play(deal, pick(deal.ratings, tried, uniform(prng)))


def train(folder: Path, seed: int, size: float) -> None:
    """Write the card policy, the strengths of hands and the shapes of matches."""
    prng, rng = new_prng(Random(f"{seed} cards")), np.random.default_rng([seed, 0])
    network = new_network(cards.ROWS // cards.BLOCK, cards.BLOCK, rng)
    examples = new_examples(cards.OF_DEAL + cards.OF_SUIT + cards.OF_CARD)
    steps = max(round(_STEPS * size), 1)
    learner = Learner(network, steps, lambda left: 0.0002 + 0.02 * left)
    weights, league, seating = [blank_weights() for _ in TABLES], [network], Seating.zeros()
    seating.with_people = 0.4
    refits = {
        round(steps * done): max(round(deals * size), 2_000) for done, deals in _REFITS.items()
    }

    def refit_all(deals: int) -> list[Structs]:
        for own, (_, table) in zip(weights, TABLES, strict=True):
            refit(own, table, network, prng, deals)
        return [strengths_from(own) for own in weights]

    for step in track(range(steps), "Cards"):
        if step in refits:
            strengths = refit_all(refits[step])
        if step % (steps // _GENERATIONS + 1) == steps // 200:
            strays = rng.normal(0, _QUIRKS, (3, *network.shape)).astype(np.float32)
            league += [network.copy(), *(network + strays)]
        variety, rival = 0.04 + 0.3 * (1 - step / steps) ** 2, league[rng.integers(len(league))]
        for (_, table), own in zip(TABLES, strengths, strict=True):
            practise(table, own, variety, network, rival, seating, prng, examples)
        learner.learn(examples)
    network *= learner.met()[:, None]
    names = [table_name(rules, int(table.house.seats)) for rules, table in TABLES]
    by_name = dict(zip(names, refit_all(refits[steps]), strict=True))
    shapes = fit_match_shapes(by_name, network, prng, rng, size)
    fitted = {name: own.astype(np.float32) for name, own in zip(names, weights, strict=True)}
    save(folder / "cards.npz", network, fitted | shapes)


def polish(folder: Path, seed: int, size: float) -> None:
    """Go on in small steps, and mostly against itself, since good players teach it the most."""
    fitted, prng, seating = Fitted(folder), new_prng(Random(f"{seed} polish")), Seating.zeros()
    network, steps, seating.with_people = (
        fitted.cards.copy(),
        max(round(_POLISHING * size), 1),
        0.12,
    )
    examples = new_examples(cards.OF_DEAL + cards.OF_SUIT + cards.OF_CARD)
    learner = Learner(network, steps, lambda left: 0.0001 + 0.005 * left)
    tables = [(table, fitted.strengths(rules, int(table.house.seats))) for rules, table in TABLES]
    for _ in track(range(steps), "Polishing"):
        for table, strengths in tables:
            practise(table, strengths, 0.05, network, network, seating, prng, examples)
        learner.learn(examples)
    with np.load(folder / "cards.npz") as file:
        others = {name: file[name] for name in file if name not in ("levels", "scales")}
    save(folder / "cards.npz", network, others)
