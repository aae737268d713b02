"""What the card policy sees: features of the deal, a suit and a card, from one seat's knowledge.

Each feature packs a few small counts into a number below `network.VALUES`.
"""

from typing import NamedTuple

from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import ACES, JOKER_SUIT, NO_TRUMPS, NONE, RANKS, TWOS
from americards.bots.amerikaner.engine import DealState
from americards.bots.network import FEATURES, VALUES, block_size
from americards.bots.portable import count_bits, highest_bit, lowest_bit, portable, portable_inlined

CALLER, PARTNER, DEFENDER, DUCKER = range(4)
_ROLES, _STAGES = 4, 3  # each role has a block for leading, following suit and being void
OF_DEAL, OF_SUIT, OF_CARD = 14, 9, 5  # how many features there are of each kind
SUIT_ROWS = FEATURES + OF_DEAL * VALUES
CARD_ROWS = SUIT_ROWS + OF_SUIT * VALUES
BLOCK = block_size(OF_DEAL + OF_SUIT + OF_CARD)
ROWS = _ROLES * _STAGES * BLOCK

_HONOURS = 0b1111 * TWOS << RANKS - 4  # jacks to aces
_SUITS_LOWEST = sum(int(cards & -cards) for cards in engine.SUIT_CARDS)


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


@portable_inlined
def look(deal: DealState) -> Sight:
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
    ruffers = others & ~deal.void[deal.trump] if out & engine.SUIT_CARDS[deal.trump] else 0
    return Sight(role, hand, out, partner, friends, others & ~friends, behind, ruffers)


@portable
def _count(bits: int, most: int) -> int:
    return min(count_bits(bits), most)


@portable
def _tops(sight: Sight, suit: int) -> int:
    """The cards in hand that nothing out beats in their suit."""
    return (
        sight.hand
        & engine.SUIT_CARDS[suit]
        & -(1 << highest_bit(sight.out & engine.SUIT_CARDS[suit]) + 1)
    )


@portable
def _honours(sight: Sight, suit: int, count: int) -> int:
    """A bit for each of a suit's highest cards that are left, if it is in hand."""
    live, honours = (sight.hand | sight.out) & engine.SUIT_CARDS[suit], 0
    for _ in range(count):
        top = highest_bit(live | 1)
        honours = honours * 2 + ((sight.hand & live) >> top & 1)
        live &= ~(1 << top)
    return honours


@portable
def _played_by(deal: DealState, seat: int) -> int:
    return 0 if seat == NONE else deal.played[seat]


@portable
def _is_void(deal: DealState, seat: int, suit: int) -> int:
    return 0 if seat == NONE else deal.void[suit] >> seat & 1


@portable
def _from_left(deal: DealState, seats: int) -> int:
    """A set of seats, counted from the one after the seat on turn."""
    return (seats | seats << deal.seats) >> deal.turn + 1


@portable
def _wanting(deal: DealState, sight: Sight, tops: int) -> int:
    """Below 8: the tricks that make or set the contract, less those that the hand is sure of."""
    if deal.caller == NONE:
        return 0
    trumps, left = engine.SUIT_CARDS[deal.trump], count_bits(sight.hand)
    needed = deal.terms.tricks - engine.side_tricks(deal)
    if sight.role == DEFENDER:
        needed = left - needed + 1
    long = count_bits(sight.hand & trumps) - count_bits(sight.out & trumps)
    sure = max(count_bits(tops & trumps), long)
    if not sight.foes & sight.ruffers or sight.role != DEFENDER:
        sure += count_bits(tops & ~trumps)
    return 0 if needed <= 0 else min(max(needed - sure + 3, 1), 7)


@portable
def _from_turn(deal: DealState, seat: int) -> int:
    return 6 if seat == NONE else seat - deal.turn + (deal.seats if seat < deal.turn else 0)


@portable
def _prospects(deal: DealState, left: int) -> int:
    if deal.caller == NONE:
        return 0
    needed = deal.terms.tricks - engine.side_tricks(deal)
    if needed <= 0 or needed > left:
        return 0 if needed <= 0 else 1
    return 1 + min(left - needed, 6) * 8 + min(needed, 8)


@portable_inlined
def of_deal(deal: DealState, sight: Sight) -> tuple[int, ...]:
    hand, out, trumps = sight.hand, sight.out, engine.SUIT_CARDS[deal.trump]
    left, tops, voids = count_bits(hand), 0, 0
    for suit in range(JOKER_SUIT):
        tops |= _tops(sight, suit)
        voids += hand & engine.SUIT_CARDS[suit] == 0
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
        (sight.behind >> max(deal.caller, 0) & 1) * 32
        + (sight.partner != NONE and sight.behind >> sight.partner & 1 != 0) * 16
        + (deal.place > 0 and deal.winner == deal.caller) * 8
        + min(deal.place, 3) * 2
        + (deal.kitty_size > 0),
        _count(_played_by(deal, deal.caller) & trumps, 7) * 8 + _count(out & trumps, 7),
        _wanting(deal, sight, tops) * 8 + min(left - 1, 7),
        _honours(sight, deal.trump, 3) * 8
        + _is_void(deal, deal.caller, deal.trump) * 4
        + _is_void(deal, sight.partner, deal.trump) * 2
        + (sight.foes & sight.ruffers == 0),
    )


@portable_inlined
def _of_trick(deal: DealState, sight: Sight) -> tuple[int, int, int]:
    if deal.place == 0:
        return 0, 0, 0
    foes, friends = sight.foes & sight.behind, sight.friends & sight.behind
    out = sight.out & deal.due
    void = deal.void[deal.led] if out else -1
    threats = sight.out & deal.beaters & engine.SUIT_CARDS[engine.SUIT_OF[deal.best]]
    return (
        _count(foes, 3) * 16
        + _count(friends, 3) * 4
        + (sight.friends >> deal.winner & 1) * 2
        + (deal.beaters == 0),
        _count(threats, 3) * 16
        + (engine.SUIT_OF[deal.best] != deal.led) * 8
        + (deal.led == deal.trump) * 4
        + (sight.hand & deal.due != 0) * 2
        + (sight.hand & deal.beaters != 0),
        _count(out, 7) * 8
        + (foes & void & sight.ruffers != 0) * 4
        + (friends & void & sight.ruffers != 0) * 2
        + (foes & ~void != 0),
    )


@portable_inlined
def of_suit(deal: DealState, sight: Sight, suit: int) -> tuple[int, ...]:
    cards = engine.SUIT_CARDS[suit]
    hand, out, is_trump = sight.hand & cards, sight.out & cards, suit == deal.trump
    length, shorter = count_bits(hand), 0
    for other in range(JOKER_SUIT):
        theirs = count_bits(sight.hand & engine.SUIT_CARDS[other] & ~engine.SUIT_CARDS[deal.trump])
        shorter += (theirs > 0) & (theirs < length)
    void, led_by, waiting = deal.void[suit] if out else -1, deal.led_by[suit], 0
    # Of each of the next three seats: may it follow, and if not, may it trump?
    voids, ruffers = (
        _from_left(deal, void & (1 << deal.seats) - 1),
        _from_left(deal, void & sight.ruffers),
    )
    for place in range(3):
        waiting = waiting * 3 + (voids >> place & 1) + (ruffers >> place & 1)
    return (
        (2 if suit == JOKER_SUIT else is_trump) * 16
        + (hand & deal.sure_leads != 0) * 8
        + _count(hand, 7),
        _count(hand, 5) * 10 + _count(out, 9),
        is_trump * 32 + _honours(sight, suit, 5),
        (sight.foes & void & sight.ruffers != 0) * 32
        + (sight.foes & ~void == 0) * 16
        + (sight.friends & void & sight.ruffers != 0) * 8
        + (sight.friends & void != 0) * 4
        + (void >> (deal.turn + 1 if deal.turn + 1 < deal.seats else 0) & 1) * 2
        + (void >> max(deal.caller, 0) & 1),
        count_bits(deal.gone & cards) * 4
        + (led_by & sight.friends != 0) * 2
        + (led_by & sight.foes != 0),
        _count(out & -(1 << highest_bit(hand)), 3) * 16 + min(length - 1, 3) * 4 + min(shorter, 3),
        _count(_played_by(deal, deal.caller) & cards, 3) * 16
        + _count(_played_by(deal, sight.partner) & cards, 3) * 4
        + min((count_bits(out) + 1) // 2, 3),
        is_trump * 32 + waiting,
        _count(_played_by(deal, deal.caller) & cards & _HONOURS, 1) * 32
        + _count(_played_by(deal, sight.partner) & cards & _HONOURS, 1) * 16
        + (led_by >> max(deal.caller, 0) & 1) * 8
        + (sight.partner != NONE and led_by >> sight.partner & 1 != 0) * 4
        + (led_by >> deal.turn & 1) * 2
        + (deal.led == suit and deal.place > 0),
    )


@portable_inlined
def of_card(deal: DealState, sight: Sight, card: int) -> tuple[int, ...]:
    suit = engine.SUIT_OF[card]
    higher, lower = engine.HIGHER[card], engine.SUIT_CARDS[suit] & (1 << card) - 1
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
        (rank + _count(sight.hand & engine.SUIT_CARDS[suit], 7)) * 3 + _count(under, 2),
    )


@portable
def _duplicates(deal: DealState) -> int:
    """The legal cards that are equal to a lower one."""
    cards, seat = engine.legal_cards(deal), deal.turn
    spent = deal.gone | (deal.kitty if seat == deal.caller else 0)
    if deal.place:
        spent &= ~(1 << deal.best)
    ordinary = cards & ~(deal.sure_leads & ~engine.SUIT_CARDS[JOKER_SUIT])
    # Adding carries each card up through the spent cards, to the next live one in its suit.
    gaps = spent & ~_SUITS_LOWEST
    return cards & (ordinary << 1 & ~_SUITS_LOWEST) + gaps & ~gaps & ~_SUITS_LOWEST


@portable
def distinct(deal: DealState) -> int:
    """The lowest of each run of equal legal cards."""
    return engine.legal_cards(deal) & ~_duplicates(deal)


@portable
def _run_ends(deal: DealState) -> int:
    """The lowest and highest of equal legal cards. They differ in what the others make of them."""
    cards, duplicates = engine.legal_cards(deal), _duplicates(deal)
    ends, rest = cards & ~(duplicates & engine.SUIT_CARDS[JOKER_SUIT]), duplicates
    while rest:
        ends &= ~(duplicates & 1 << highest_bit(cards & (rest & -rest) - 1))
        rest &= rest - 1
    return ends


@portable
def choices(deal: DealState) -> int:
    """The conventional cards, which are all that the policy chooses among.

    Of equal cards, it follows with the lowest, and leads the lowest or the highest. Of a suit's
    cards that cannot win the trick it plays the lowest, unless it is shunning tricks.
    """
    cards = distinct(deal) if deal.place else _run_ends(deal)
    if deal.caller == NONE or deal.duckers >> deal.turn & 1:
        return cards
    losers = ~deal.beaters if deal.place else 0
    if deal.named & ~deal.gone:
        losers |= deal.named - 1 & engine.SUIT_CARDS[engine.SUIT_OF[lowest_bit(deal.named)]]
    losers &= cards & ~deal.sure_leads
    # With each suit's top bit set, subtracting borrows from nothing but that suit.
    return cards & ~losers | losers & ~((losers | ACES) - TWOS)


@portable
def equivalent(cards: int, card: int) -> int:
    """The one among the choices that a legal card does the work of."""
    return highest_bit(cards & (2 << card) - 1)


@portable
def block_of(deal: DealState, sight: Sight) -> int:
    stage = 0 if deal.place == 0 else 1 if sight.hand & deal.due else 2
    return (sight.role * _STAGES + stage) * BLOCK
