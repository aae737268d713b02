"""Samples worlds: guesses at the unseen cards, as often as each is likely.

Cards move between hands in small random exchanges. One that breaks a known fact is undone, and one
that makes what the players did less likely is undone by chance (the Metropolis rule). The belief
network judges the calls and the contract, and the card policy judges the play.
"""

from math import exp
from typing import Annotated, NamedTuple

from americards.bots.amerikaner.bitboards import CARDS, MOST_SEATS
from americards.bots.amerikaner.kernels.playout import rate, to_chances
from americards.bots.amerikaner.policy import beliefs
from americards.bots.amerikaner.policy.calls import Situation
from americards.bots.amerikaner.policy.cards import choices, equivalent
from americards.bots.compiled import kernel, subroutine
from americards.bots.network import Network
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.prng import Prng, below, uniform
from americards.bots.simd import rate_move
from americards.bots.structs import Doubles, Ints, Struct, Structs

# A world is a guess at all that is hidden: each hand as it was before the first lead, and then
KITTY = MOST_SEATS  # the kitty, or the caller's discards.
WORLD = KITTY + 1
World = Ints
Worlds = Ints

_OLD, _NEW = range(2)
_CALLS, _PLAY = range(2)
_MOST_TRIES = 1_000_000
# A player may be anyone, and so is read loosely: how closely their cards follow the ratings, the
# share that is played at random, and the odds on a card that is not a conventional one.
_SHARPNESS, _NOISE, _UNCONVENTIONAL = 0.35, 0.12, 0.2


class Clues(Struct):
    now: Situation
    barred: Annotated[Ints, WORLD]  # the cards that cannot be there
    unseen: Annotated[Ints, len(CARDS)]
    count: int  # of unseen cards
    # The sampler's present guess and the one it is trying, and how well each hand fits.
    worlds: Annotated[Ints, 2, WORLD]
    fits: Annotated[Doubles, 2, 2, MOST_SEATS]


class Judges(NamedTuple):
    strengths: Structs
    beliefs: Network
    cards: Network
    history: Structs  # the deal before and after each card that is to be read


@subroutine
def _fit_of_calls(now: Situation, judges: Judges, world: World, seat: int) -> float:
    """How likely the seat's calls and contract are with its hand, up to a constant."""
    if not beliefs.has_spoken(now, seat):
        return 1.0
    features = beliefs.of_seat(now, judges.strengths, seat, world[seat], world[KITTY])
    return exp(1.0 * rate_move(judges.beliefs, beliefs.block_of(now, seat), features))


@subroutine
def _fit_of_play(judges: Judges, world: World, seat: int, needed: float) -> float:
    """How likely the seat's cards so far are, or 0 as soon as that is under `needed`."""
    history, fit = judges.history, 1.0
    for at in range(len(history) - 2, -1, -1):
        deal = history[at]
        if deal.turn == seat:
            deal.hands[seat], deal.kitty = world[seat] & ~deal.gone, world[KITTY]
            cards, played = choices(deal), lowest_bit(history[at + 1].gone ^ deal.gone)
            if not cards >> played & 1:
                fit *= _UNCONVENTIONAL
            if cards & cards - 1:
                to_chances(deal.ratings, cards, rate(deal, judges.cards, cards), _SHARPNESS)
                chance = deal.ratings[equivalent(cards, played)]
                fit *= (1 - _NOISE) * chance + _NOISE / count_bits(cards)
            if fit < needed:
                return 0.0
    return fit


@subroutine
def _copy(source: World, target: World) -> None:
    for place in range(WORLD):
        target[place] = source[place]


@subroutine
def swap(world: World, pair: int) -> None:
    """Two cards change places."""
    for place in range(WORLD):
        world[place] ^= pair & -(count_bits(world[place] & pair) & 1)


@subroutine
def _exchange(clues: Clues, world: World, prng: Prng) -> None:
    """Pass two to four cards round in a ring. With voids, swaps alone miss some worlds."""
    kind = below(prng, 8)
    card = 1 << clues.unseen[below(prng, clues.count)]
    for _ in range(1 + (kind > 5) + (kind > 6)):
        other = 1 << clues.unseen[below(prng, clues.count)]
        swap(world, card ^ other)
        card = other


@subroutine
def _misplaced(clues: Clues, world: World) -> int:
    cards = 0
    for place in range(WORLD):
        cards |= world[place] & clues.barred[place]
    return count_bits(cards)


@kernel
def meet_facts(clues: Clues, prng: Prng) -> bool:
    """Exchange cards until none is where it cannot be. False if that does not happen."""
    old, new = clues.worlds[_OLD], clues.worlds[_NEW]
    for _ in range(_MOST_TRIES):
        if not _misplaced(clues, old):
            return True
        _copy(old, new)
        _exchange(clues, new, prng)
        if _misplaced(clues, new) <= _misplaced(clues, old):
            _copy(new, old)
    return False


@subroutine
def changed_seats(now: Situation, old: World, new: World) -> int:
    seats = 0
    for seat in range(now.house.seats):
        seats |= (old[seat] != new[seat]) << seat
    if old[KITTY] != new[KITTY] and now.deal.caller >= 0:
        seats |= 1 << now.deal.caller
    return seats


@subroutine
def _passes(clues: Clues, judges: Judges, changed: int, needed: float, stage: int) -> bool:
    """Whether the changed hands fit at least `needed` times as well as they did."""
    new, fits = clues.worlds[_NEW], clues.fits
    for seat in range(MOST_SEATS):
        if changed >> seat & 1:
            needed *= fits[_OLD, stage, seat]
    for seat in range(MOST_SEATS):
        if changed >> seat & 1:
            if stage == _CALLS:
                fit = _fit_of_calls(clues.now, judges, new, seat)
            else:
                fit = _fit_of_play(judges, new, seat, needed)
            if fit == 0:
                return False
            fits[_NEW, stage, seat], needed = fit, needed / fit
    return needed <= 1


@subroutine
def _accept(clues: Clues, changed: int) -> None:
    _copy(clues.worlds[_NEW], clues.worlds[_OLD])
    for seat in range(MOST_SEATS):
        if changed >> seat & 1:
            for stage in (_CALLS, _PLAY):
                clues.fits[_OLD, stage, seat] = clues.fits[_NEW, stage, seat]


@kernel
def sample(clues: Clues, judges: Judges, prng: Prng, steps: int, worlds: Worlds) -> None:
    """Fill in worlds that are `steps` exchanges apart."""
    old, new = clues.worlds[_OLD], clues.worlds[_NEW]
    for world in range(len(worlds)):
        for _ in range(steps):
            _copy(old, new)
            _exchange(clues, new, prng)
            changed = 0 if _misplaced(clues, new) else changed_seats(clues.now, old, new)
            # The calls are cheap to judge, so they get the first chance to refuse.
            for stage in (_CALLS, _PLAY):
                if changed:
                    changed *= _passes(clues, judges, changed, uniform(prng), stage)
            if changed:
                _accept(clues, changed)
        _copy(old, worlds[world])
