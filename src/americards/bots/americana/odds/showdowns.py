"""Dealing the rest of the hands, in every way or at random, and counting who wins."""

from americards.bots.americana.kernels.hands import RankingRules, upsets
from americards.bots.americana.odds.lookup import HAND, HandLookup, look_up
from americards.bots.compiled import inlined, kernel, subroutine
from americards.bots.portable import count_bits
from americards.bots.prng import Prng, draw
from americards.bots.structs import Ints
from americards.bots.stud.odds import EVERY_DEAL
from americards.bots.stud.subsets import filled, next_choice

Hands = Ints  # a bitboard for each seat
Counts = Ints  # for each seat, the deals that it wins and those that it splits
WINS, SPLITS = range(2)
_NOBODY = -1


@kernel
def count_showdowns(
    lookup: HandLookup,
    ranking: RankingRules,
    known: Hands,
    unseen: int,
    samples: int,
    prng: Prng,
    hands: Hands,
    counts: Counts,
) -> None:
    """Add so many random deals to the counts, or `EVERY_DEAL`. They are laid out in `hands`."""
    last = len(known) - 1
    if samples == EVERY_DEAL:
        _every_deal(lookup, ranking, known, unseen, hands, counts)
    for _ in range(samples):
        pool = unseen
        for seat in range(last + 1):
            cards = known[seat]
            for _ in range(HAND - count_bits(cards)):
                card = draw(pool, prng)
                cards, pool = cards | card, pool ^ card
            hands[seat] = cards
        _settle(lookup, ranking, hands, hands[last], 0, counts)


@subroutine
def _every_deal(
    lookup: HandLookup, ranking: RankingRules, known: Hands, pool: int, hands: Hands, counts: Counts
) -> None:
    """Like an odometer: when a seat has had every choice, the one before it takes its next."""
    last, seat = len(known) - 1, 0
    drawn = filled(0, pool, HAND - count_bits(known[0]))
    while drawn >= 0 or seat:
        if drawn < 0:
            seat -= 1
            drawn = hands[seat] ^ known[seat]
            pool |= drawn
            drawn = next_choice(drawn, pool)
            continue
        hands[seat] = known[seat] | drawn
        pool ^= drawn
        seat += 1
        if seat == last:
            _settle(lookup, ranking, hands, known[last], pool, counts)
            drawn = -1
        else:
            drawn = filled(0, pool, HAND - count_bits(known[seat]))


@inlined
def _leaders(lookup: HandLookup, hands: Hands, seats: int) -> tuple[int, int, int]:
    """The best strength in the first seats, who has it, and who else.

    Only two pair can tie, and the deck has such cards for no more than two hands.
    """
    best, leader, sharer = -1, _NOBODY, _NOBODY
    for seat in range(seats):
        strength = look_up(lookup, hands[seat])
        if strength > best:
            best, leader, sharer = strength, seat, _NOBODY
        elif strength == best:
            sharer = seat
    return best, leader, sharer


@inlined
def _settle(
    lookup: HandLookup, ranking: RankingRules, hands: Hands, known: int, pool: int, counts: Counts
) -> None:
    """Count every way to fill the last seat's `known` cards. The others' hands are whole."""
    last, rival, (_, lowest, highest) = len(hands) - 1, hands[0], ranking
    best, leader, sharer = _leaders(lookup, hands, last)
    deals = won = split = 0
    drawn = filled(0, pool, HAND - count_bits(known))
    while drawn >= 0:
        cards = known | drawn
        lead = look_up(lookup, cards) - best
        if last == 1 and (
            upsets(cards, rival, lowest, highest) or upsets(rival, cards, lowest, highest)
        ):
            lead = -lead
        deals, won, split = deals + 1, won + (lead > 0), split + (lead == 0)
        drawn = next_choice(drawn, pool)
    counts[last, WINS] += won
    counts[last, SPLITS] += split
    counts[leader, SPLITS] += split
    lost = deals - won - split
    if sharer == _NOBODY:
        counts[leader, WINS] += lost
    else:
        counts[leader, SPLITS] += lost
        counts[sharer, SPLITS] += lost
