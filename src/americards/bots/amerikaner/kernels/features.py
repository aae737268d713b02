"""What the playout policy notices. It is all in the view of the seat on turn.

Each feature packs a few small counts into a number below `vectors.VALUES`.
"""

from typing import NamedTuple

from americards.bots.amerikaner.bitboards import JOKER_SUIT, NO_TRUMPS, NONE, RANKS
from americards.bots.amerikaner.kernels.deal import HIGHER, SUIT_CARDS, SUIT_OF, Deal, side_tricks
from americards.bots.compiled import inlined, part
from americards.bots.intrinsics import count_bits, highest_bit

CALLER, PARTNER, DEFENDER, DUCKER = range(4)
ROLES = 4
OF_DEAL, OF_SUIT, OF_CARD = 10, 6, 5  # how many features there are of each kind


class Sight(NamedTuple):
    role: int
    hand: int
    out: int  # the cards that may be in other hands
    partner: int  # NONE while it is a secret
    # The rest are sets of seats.
    friends: int
    foes: int
    behind: int  # still to play to this trick
    ruffers: int  # may hold a trump


@inlined
def look(deal: Deal) -> Sight:
    seat, caller = deal.turn, deal.caller
    hand = deal.hands[seat]
    out = deal.deck & ~deal.gone & ~hand & ~(deal.kitty if seat == caller else 0)
    partner = deal.partner if deal.named & (deal.gone | hand) else NONE
    others = (1 << deal.seats) - 1 & ~(1 << seat)
    role, friends = DUCKER, 0
    if caller != NONE and not deal.duckers >> seat & 1:
        side = 1 << caller | (0 if partner == NONE else 1 << partner)
        role = CALLER if seat == caller else PARTNER if seat == partner else DEFENDER
        friends = others & (~side if role == DEFENDER else side)
    behind = (1 << deal.seats - 1 - deal.place) - 1 << seat + 1
    behind = (behind | behind >> deal.seats) & others
    ruffers = others & ~deal.void[deal.trump] if out & SUIT_CARDS[deal.trump] else 0
    return Sight(role, hand, out, partner, friends, others & ~friends, behind, ruffers)


@part
def _count(bits: int, most: int) -> int:
    return min(count_bits(bits), most)


@part
def _tops(sight: Sight, suit: int) -> int:
    """The cards in hand that nothing out beats in their suit."""
    return sight.hand & SUIT_CARDS[suit] & -(1 << highest_bit(sight.out & SUIT_CARDS[suit]) + 1)


@part
def _from_turn(deal: Deal, seat: int) -> int:
    return 6 if seat == NONE else seat - deal.turn + (deal.seats if seat < deal.turn else 0)


@part
def _prospects(deal: Deal, left: int) -> int:
    if deal.caller == NONE:
        return 0
    needed = deal.bid - side_tricks(deal)
    if needed <= 0 or needed > left:
        return 0 if needed <= 0 else 1
    return 1 + min(left - needed, 6) * 8 + min(needed, 8)


@inlined
def of_deal(deal: Deal, sight: Sight) -> tuple[int, ...]:
    hand, out, trumps = sight.hand, sight.out, SUIT_CARDS[deal.trump]
    left, tops, voids = count_bits(hand), 0, 0
    for suit in range(JOKER_SUIT):
        tops |= _tops(sight, suit)
        voids += hand & SUIT_CARDS[suit] == 0
    winning, chasing, ruffing = _of_trick(deal, sight)
    return (
        (deal.seats - 3) * 16 + min(left - 1, 15),
        _prospects(deal, left),
        _count(hand & trumps, 7) * 8 + _count(out & trumps, 7),
        (deal.trump == NO_TRUMPS) * 32
        + (deal.named & ~deal.gone != 0) * 16
        + (deal.named == 0) * 8
        + (out & deal.sure_leads != 0) * 4
        + _count(hand & deal.sure_leads, 3),
        _count(sight.foes & sight.ruffers, 3) * 16
        + _count(sight.friends & sight.ruffers, 3) * 4
        + _count(tops & trumps, 3),
        _from_turn(deal, deal.caller) * 7 + _from_turn(deal, sight.partner),
        _count(tops & ~trumps, 7) * 8 + min(voids, 1) * 4 + _count(hand & ~tops & ~trumps, 3),
        winning,
        chasing,
        ruffing,
    )


@inlined
def _of_trick(deal: Deal, sight: Sight) -> tuple[int, int, int]:
    if deal.place == 0:
        return 0, 0, 0
    foes, friends = sight.foes & sight.behind, sight.friends & sight.behind
    out = sight.out & deal.due
    void = deal.void[deal.led] if out else -1
    threats = sight.out & deal.beaters & SUIT_CARDS[SUIT_OF[deal.best]]
    return (
        _count(foes, 3) * 16
        + _count(friends, 3) * 4
        + (sight.friends >> deal.winner & 1) * 2
        + (deal.beaters == 0),
        _count(threats, 3) * 16
        + (SUIT_OF[deal.best] != deal.led) * 8
        + (deal.led == deal.trump) * 4
        + (sight.hand & deal.due != 0) * 2
        + (sight.hand & deal.beaters != 0),
        _count(out, 7) * 8
        + (foes & void & sight.ruffers != 0) * 4
        + (friends & void & sight.ruffers != 0) * 2
        + (foes & ~void != 0),
    )


@inlined
def of_suit(deal: Deal, sight: Sight, suit: int) -> tuple[int, ...]:
    cards = SUIT_CARDS[suit]
    hand, out, is_trump = sight.hand & cards, sight.out & cards, suit == deal.trump
    live, honours = hand | out, 0
    for _ in range(5):
        top = highest_bit(live | 1)
        honours = honours * 2 + ((hand & live) >> top & 1)
        live &= ~(1 << top)
    void, led_by = deal.void[suit] if out else -1, deal.led_by[suit]
    return (
        (2 if suit == JOKER_SUIT else is_trump) * 16
        + (hand & deal.sure_leads != 0) * 8
        + _count(hand, 7),
        _count(hand, 5) * 10 + _count(out, 9),
        is_trump * 32 + honours,
        (sight.foes & void & sight.ruffers != 0) * 32
        + (sight.foes & ~void == 0) * 16
        + (sight.friends & void & sight.ruffers != 0) * 8
        + (sight.friends & void != 0) * 4
        + (void >> (deal.turn + 1 if deal.turn + 1 < deal.seats else 0) & 1) * 2
        + (void >> max(deal.caller, 0) & 1),
        count_bits(deal.gone & cards) * 4
        + (led_by & sight.friends != 0) * 2
        + (led_by & sight.foes != 0),
        # A club player takes the first of two suits that look alike.
        min(suit, 3) * 16 + _count(out, 7) * 2 + (count_bits(sight.hand) > 6),
    )


@inlined
def of_card(deal: Deal, sight: Sight, card: int) -> tuple[int, ...]:
    suit = SUIT_OF[card]
    higher, lower = HIGHER[card], SUIT_CARDS[suit] & (1 << card) - 1
    beaters = deal.beaters if deal.place else 0
    beats = beaters >> card & 1
    over = sight.out & higher
    equals = sight.hand & higher & (over & -over) - 1
    under = sight.hand & lower & -(1 << highest_bit(sight.out & lower) + 1)
    rank = card - suit * RANKS
    return (
        _count(over, 7) * 8 + _count(sight.hand & higher, 3) * 2 + (suit == deal.trump),
        _count(sight.out & lower, 7) * 8 + _count(sight.hand & lower, 3) * 2 + beats,
        _count(over, 3) * 16
        + beats * 8
        + (sight.hand & lower & beaters != 0) * 4
        + (deal.sure_leads >> card & 1) * 2
        + (deal.named & higher & ~deal.gone != 0),
        _count(equals, 3) * RANKS + rank,
        (rank + _count(sight.hand & SUIT_CARDS[suit], 7)) * 3 + _count(under, 2),
    )
