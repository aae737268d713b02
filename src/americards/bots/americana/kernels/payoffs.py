"""How each hole card fares against each other one, now and after each fall of the next cards.

The next round is solved by rank alone, which makes it a hundredth of the size. Only what its
betting adds is taken from there: the value of simply showing down is by the real cards.
"""

from functools import lru_cache
from random import Random

import numpy as np

from americards.bots.americana.bitboards import CARDS, RANKS
from americards.bots.americana.kernels.hands import RankingRules, rate
from americards.bots.compiled import kernel, subroutine
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.prng import Prng, draw, new_prng
from americards.bots.simd import broadcast, if_positive, load, store
from americards.bots.structs import Floats, Ints
from americards.bots.stud.duel.plans import Payoffs

_FALLS = RANKS * RANKS
_SAMPLES = 8000  # of the cards to come, in rounds 1 and 2


@subroutine
def _compare(
    boards: tuple[int, int], holes: int, ranking: RankingRules, ratings: Floats, found: Floats
) -> None:
    """Count each meeting of two hole cards in `found[0]`, and who won it in `found[1]`."""
    ranks_first, lowest, highest = ranking
    for card in range(CARDS):
        ratings[CARDS + card] = holes >> card & 1
        ratings[card] = rate(boards[1] | 1 << card, ranks_first) if holes >> card & 1 else 0
    rest, zero = holes, broadcast(0)
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        own = broadcast(rate(boards[0] | 1 << card, ranks_first))
        for other in range(0, CARDS, 8):
            met, theirs = load(ratings, CARDS + other), load(ratings, other)
            at = card * CARDS + other
            won = if_positive(own - theirs, met, zero) - if_positive(theirs - own, met, zero)
            store(found, at, load(found, at) + met)
            store(found, CARDS * CARDS + at, load(found, CARDS * CARDS + at) + won)
    for low in range(2):
        needs_low, needs_high = lowest ^ boards[low], highest ^ boards[1 - low]
        if count_bits(needs_low) == 1 == count_bits(needs_high):
            needs = (needs_high, needs_low) if low else (needs_low, needs_high)
            if holes & needs[0] and holes & needs[1]:
                found[1, lowest_bit(needs[0]), lowest_bit(needs[1])] += -2 if low else 2


@kernel
def _meet(
    boards: tuple[int, int],
    unseen: int,
    ranking: RankingRules,
    times: int,
    prng: Prng,
    ratings: Floats,
    found: Floats,
    opens: Ints,
) -> None:
    """Every two next cards, each `times` with the later ones at random."""
    if count_bits(boards[0]) == 4:
        _compare(boards, unseen, ranking, ratings, found[0])
        return
    for cards in range(CARDS * CARDS):
        first, second = 1 << cards // CARDS, 1 << cards % CARDS
        if first != second and unseen & first and unseen & second:
            fall = cards // CARDS % RANKS * RANKS + cards % RANKS
            lead = rate(boards[0] | first, ranking[0]) - rate(boards[1] | second, ranking[0])
            opens[fall] += 1 if lead > 0 else -1
            for _ in range(times):
                one, two, stock = boards[0] | first, boards[1] | second, unseen ^ first ^ second
                while count_bits(one) < 4:
                    one |= draw(stock, prng)
                    two |= draw(stock & ~one, prng)
                    stock &= ~(one | two)
                _compare((one, two), stock, ranking, ratings, found[fall])


@lru_cache(64)
def payoffs(boards: tuple[int, int], unseen: int, ranking: RankingRules) -> Payoffs:
    """Exact in rounds 3 and 4. `unseen` holds both hole cards, so this is public knowledge."""
    size = boards[0].bit_count()
    times = _SAMPLES // unseen.bit_count() ** 2 if size < 3 else 1
    found = np.zeros((1 if size == 4 else _FALLS, 2, CARDS, CARDS), np.float32)
    ratings, opens = np.empty(2 * CARDS, np.float32), np.zeros(_FALLS, np.int64)
    _meet(boards, unseen, ranking, times, new_prng(Random(0)), ratings, found, opens)
    found[:, :, range(CARDS), range(CARDS)] = 0
    met, won = found.sum(axis=0)
    meets, equity = np.minimum(met, 1), won / np.maximum(met, 1)
    if size == 4:
        return Payoffs(np.array([meets, equity]), np.zeros((2, 0, RANKS, RANKS), np.float32), 0)
    held = (unseen >> np.arange(CARDS) & 1).astype(np.float32)
    apart = _by_rank(meets) / np.maximum(_by_rank(np.outer(held, held)), 1)
    falls = _by_rank(found) * apart / np.maximum(_by_rank(met), 1)
    rounding = equity - np.tile(falls[:, 1].sum(axis=0), (4, 4))
    possible = falls[:, 0].any(axis=(1, 2))
    firsts, seconds = falls[possible & (opens >= 0)], falls[possible & (opens < 0)]
    later = np.concatenate([firsts, seconds], dtype=np.float32).swapaxes(0, 1)
    return Payoffs(np.array([meets, equity, rounding]), later, len(firsts))


def _by_rank(matrices: Floats) -> Floats:
    rows = matrices.reshape(*matrices.shape[:-2], 4, RANKS, CARDS).sum(axis=-3)
    return np.asarray(sum(rows[..., at : at + RANKS] for at in range(0, CARDS, RANKS)))
