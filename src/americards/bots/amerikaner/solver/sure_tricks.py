"""Tricks that a side can count on without searching.

Of two sets of cards in a suit, the greater bitboard is the one with the highest card.
"""

from americards.bots.amerikaner.bitboards import ALL_RANKS, JOKER_SUIT, NONE, RANKS, TWOS
from americards.bots.amerikaner.solver.state import Ply, Search
from americards.bots.compiled import inlined, subroutine
from americards.bots.portable import count_bits, highest_bit


@subroutine
def _nth_highest(cards: int, nth: int) -> int:
    for _ in range(nth - 1):
        cards ^= 1 << highest_bit(cards)
    return 1 << highest_bit(cards) if nth > 0 else 0


@inlined
def trump_tricks(search: Search, ours: int, theirs: int, wanted: int) -> tuple[int, int]:
    """How many tricks, up to `wanted`, one hand's trumps must take, and the ranks that say so.

    However the play goes, a trump loses only to a higher one, or to a led joker or two.
    """
    trumps, enemy = ours & search.trumps, theirs & search.trumps
    lost = count_bits(theirs & search.sure_leads)
    most, ranks = 0, 0
    while trumps:
        held = trumps & search.dealt[search.owners[highest_bit(trumps)]]
        trumps ^= held
        by_length = count_bits(held) - count_bits(enemy) - lost
        if by_length >= max(most, 1):
            most, ranks = by_length, 0
        counted = -lost
        while held and most < wanted:
            card = 1 << highest_bit(held)
            held ^= card
            counted += 1
            if counted - count_bits(enemy & -card) > most:
                most, ranks = counted - count_bits(enemy & -card), card
    return most, ranks


@inlined
def _draw_trumps(search: Search, ply: Ply, theirs: int) -> tuple[int, int, int]:
    """Who on the leader's side can draw trumps at once, for how many rounds, and by what ranks."""
    first, trumps = ply.turn, ply.live & search.trumps
    if not theirs & trumps:
        return first, 0, 0
    top = highest_bit(trumps)
    if not theirs >> top & 1 and search.hands[first] & trumps & ~search.sure_leads:
        first = search.owners[top]
    held, longest = search.hands[first] & trumps, 0
    for seat in range(search.seats):
        longest = max(longest, count_bits(search.hands[seat] & trumps & theirs))
    rounds = min(longest, count_bits(held >> highest_bit(trumps ^ held)))
    with_two = rounds < longest and held & search.sure_leads != 0
    return first, rounds + with_two, _nth_highest(held, rounds)


@subroutine
def _cash(search: Search, live: int, seat: int, limits: int, wanted: int) -> tuple[int, int]:
    """How many of a seat's winners cash, up to `wanted`, and the ranks that say so.

    `limits` has four bits for each suit: the rounds that nobody can trump.
    """
    hand, tricks, ranks = search.hands[seat], 0, 0
    for suit in range(JOKER_SUIT):
        cards = live & ALL_RANKS << RANKS * suit
        held, limit = hand & cards, min(limits >> 4 * suit & 15, wanted - tricks)
        if held <= cards ^ held or not limit:
            continue
        longest = 0
        for other in range(search.seats):
            if other != seat:
                longest = max(longest, search.lengths[other] >> 4 * suit & 15)
        tops = count_bits(held >> highest_bit(cards ^ held) + 1)
        rounds = min(count_bits(held) if tops >= longest else tops, limit)
        tricks += rounds
        ranks |= _nth_highest(held, min(rounds, longest))
    return tricks, ranks


@subroutine
def _entry(search: Search, live: int, leader: int, partner: int, limits: int) -> int:
    """A top card of the partner's that the leader can lead to, or 0."""
    for suit in range(JOKER_SUIT):
        cards = live & ALL_RANKS << RANKS * suit
        held = search.hands[partner] & cards
        reached = search.hands[leader] & cards & ~search.sure_leads
        if held > cards ^ held and reached and limits >> 4 * suit & 15:
            return 1 << highest_bit(held)
    return 0


@subroutine
def quick_tricks(search: Search, ply: Ply, wanted: int) -> int:
    """The leader's side draws trumps, cashes one hand, crosses to another and cashes that.

    Gives the ranks that prove the tricks wanted, or NONE if that line takes fewer.
    """
    live, trumps = ply.live, search.trumps
    ours = live & search.allies[ply.turn]
    theirs = live ^ ours
    in_trumps, ranks = trump_tricks(search, ours, theirs, wanted)
    if in_trumps >= wanted:
        return ranks
    first, drawn, drawn_ranks = _draw_trumps(search, ply, theirs)
    ranks |= drawn_ranks

    limits, outstanding, longest, with_partners = 0xFFFF & ~(15 << 4 * search.trump), 0, 0, 0
    for seat in range(search.seats):
        hand = search.hands[seat]
        kept = max(0, count_bits(hand & trumps) - drawn)
        if hand & ours:
            longest = max(longest, kept)
            with_partners += kept * (seat != first)
        elif kept:
            outstanding += kept
            limits = _shorter(limits, search.lengths[seat])
    # The only trumps left can be cashed before any joker or two gets its chance.
    lost = outstanding + count_bits(theirs & search.sure_leads) * (outstanding + with_partners > 0)
    wanted -= max(in_trumps, drawn + max(0, longest - lost))
    if wanted <= 0:
        return ranks
    # A partner with nothing but trumps left would have to ruff, and could be overruffed.
    if outstanding and wanted > ply.left - drawn - longest:
        return NONE

    cashed = _cash_two_hands(search, live, first, limits, wanted)
    return NONE if cashed == NONE else ranks | cashed


@subroutine
def _cash_two_hands(search: Search, live: int, first: int, limits: int, wanted: int) -> int:
    cashed, ranks = _cash(search, live, first, limits, wanted)
    wanted -= cashed
    if wanted <= _spare_leads(search, live, first, first):
        return ranks
    for seat in range(search.seats):
        if seat != first and search.hands[seat] & search.allies[first]:
            entry = _entry(search, live, first, seat, limits)
            if entry:
                cashed, cashed_ranks = _cash(search, live, seat, limits, wanted)
                if wanted <= cashed + _spare_leads(search, live, seat, first):
                    return ranks | cashed_ranks | entry
    return NONE


@inlined
def _spare_leads(search: Search, live: int, seat: int, first: int) -> int:
    """The jokers and twos that a seat has left to lead when it and `first` have cashed."""
    spare = search.hands[seat] & search.sure_leads & ~search.trumps
    if spare & TWOS:
        cashers = search.hands[seat] | search.hands[first]
        for suit in range(JOKER_SUIT):
            cards = live & ALL_RANKS << RANKS * suit
            if cards & cashers > cards & ~cashers:
                spare &= ~cards
    return count_bits(spare)


@inlined
def _shorter(some: int, others: int) -> int:
    """Suit by suit, the lesser of two sets of lengths."""
    lengths = 0
    for suit in range(JOKER_SUIT):
        lengths |= min(some & 15 << 4 * suit, others & 15 << 4 * suit)
    return lengths
