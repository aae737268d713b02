"""How often a class of hand beats a class of board in the end, whatever the hole card under it."""

from functools import cache
from random import Random

import numpy as np

from americards.bots.compiled import kernel
from americards.bots.prng import Prng, new_prng
from americards.bots.structs import Ints
from americards.bots.stud.engine import MOST_ROUNDS, MOST_SEATS, BettingState, Cards
from americards.bots.stud.kernels.dealing import shuffle
from americards.bots.telesina.bitboards import ALL_RANKS, FIVES, RANKS
from americards.bots.telesina.kernels.features import AllMatchups, Matchups
from americards.bots.telesina.kernels.hands import DRAWS, class_of, rate
from americards.stud import Kind
from americards.stud.rules import UP_CARDS

DECKS = np.array([FIVES * (ALL_RANKS >> low << low) for low in range(MOST_SEATS - 1)])
_STEPS_OF_LOG = 32  # rounded matchups take a fraction of the room
_MADE = [(kind, rank) for kind in Kind for rank in range(RANKS if kind < Kind.STRAIGHT else 1)]
_DEALS = 150_000
_FEW = 6  # a pair of classes that has met this often counts as much as those that are like it


@kernel
def _count(table: BettingState, cards: Cards, deck: int, low: int, prng: Prng, found: Ints) -> None:
    """Losses in `found[0]`, and wins in `found[1]`."""
    holes, boards, last = cards.holes, cards.boards, table.rounds
    for _ in range(_DEALS):
        shuffle(table, cards, deck, prng)
        lead = rate(holes[0] | boards[0, last], low) - rate(holes[1] | boards[1, last], low)
        for seat in range(2):
            won = 1 - seat if lead > 0 else seat
            for round_ in range(1, last):
                hand = class_of(holes[seat] | boards[seat, round_], low)
                found[won, round_ - 1, hand, class_of(boards[1 - seat, round_], low)] += 1


def _matchups(deck: int, low: int, rounds: int) -> Matchups:
    kinds, ranks = np.repeat(_MADE, DRAWS, axis=0).T
    table, found = BettingState.zeros(), np.zeros((2, rounds - 1, len(kinds), len(kinds)), np.int64)
    table.seats, table.rounds = 2, rounds
    _count(table, Cards.zeros(), deck, low, new_prng(Random(0)), found)
    higher = np.sign(ranks[:, None] - ranks)
    alike = (kinds[:, None] * len(Kind) + kinds) * 3 + higher + 1
    guess = 0.5 + 0.4 * np.sign(2 * (kinds[:, None] - kinds) + higher)
    chances = []
    for won, met in zip(found[1], found.sum(axis=0), strict=True):
        wins, meetings = (np.bincount(alike.ravel(), each.ravel())[alike] for each in (won, met))
        chances.append((won + _FEW * (wins + guess) / (meetings + 1)) / (met + _FEW))
    return np.log(np.maximum(chances, 0.005)).astype(np.float32)


@cache
def all_matchups() -> AllMatchups:
    found = []
    for low, deck in enumerate(DECKS.tolist()):
        plain, with_vela = (_matchups(deck, low, rounds) for rounds in (UP_CARDS, MOST_ROUNDS))
        found.append([np.pad(plain, [(0, 1), (0, 0), (0, 0)]), with_vela])
    return np.round(np.array(found) * _STEPS_OF_LOG) / _STEPS_OF_LOG
