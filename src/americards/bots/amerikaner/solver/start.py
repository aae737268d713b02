"""From the position that Python wrote to the first ply of a search."""

from americards.bots.amerikaner.bitboards import ALL_RANKS, CARDS, JOKER_SUIT, NONE, RANKS
from americards.bots.amerikaner.solver.playing import play
from americards.bots.amerikaner.solver.state import (
    JOKERS,
    MOST_SEATS,
    SUITED,
    TWOS,
    Search,
    ply_at,
    suit_of,
)
from americards.bots.amerikaner.solver.table import forget
from americards.bots.compiled import part
from americards.bots.intrinsics import count_bits, lowest_bit

_CARDS = len(CARDS)


@part
def is_sound(search: Search) -> bool:
    """Kernels check no bounds, so they must never see a position that cannot arise."""
    seats, turn = search.seats, search.turn
    if not (0 <= turn < seats and NONE <= search.named < _CARDS) or search.side >> seats:
        return False
    seen, size = 0, count_bits(search.hands[turn])
    for place in range(seats):
        hand = search.hands[(turn - search.played + place + seats) % seats]
        if place < search.played:
            if not 0 <= search.trick[place] < _CARDS or hand >> search.trick[place] & 1:
                return False
            hand |= 1 << search.trick[place]
        if hand & (seen | ~(SUITED | JOKERS)) or count_bits(hand) != size:
            return False
        seen |= hand
    return search.legal != 0 and not search.legal & ~search.hands[turn]


@part
def set_up(search: Search) -> None:
    seats, hands = search.seats, search.hands
    search.trump = min(search.trump, JOKER_SUIT)
    search.trumps = ALL_RANKS << RANKS * search.trump if search.trump < JOKER_SUIT else 0
    search.sure_leads = JOKERS | (TWOS if search.two_first else 0)

    # The trick so far goes back into the hands, to be played as the search plays any other.
    leader, to_play = (search.turn - search.played + seats) % seats, 0
    for place in range(seats):
        seat = (leader + place) % seats
        if place < search.played:
            hands[seat] |= 1 << search.trick[place]
        elif place > search.played:
            to_play |= hands[seat]
    search.due = 0 if search.named == NONE else to_play & 1 << search.named
    live = _note_owners(search)

    for number in range(_CARDS):
        ply_at(search.plies, number).killers = 0
        search.lead_repute[number] = search.discard_repute[number] = 0
    ply = ply_at(search.plies, 0)
    ply.turn, ply.live, ply.left = leader, live, count_bits(hands[leader])
    ply.place = ply.led = ply.best = 0
    for place in range(search.played):
        play(search, ply_at(ply, place), search.trick[place])

    search.nodes = search.depth = 0
    forget(search)


@part
def _note_owners(search: Search) -> int:
    live = callers = 0
    search.planes[0] = search.planes[1] = search.planes[2] = 0
    for seat in range(MOST_SEATS):
        hand = search.dealt[seat] = search.hands[seat]
        live |= hand
        callers |= hand if search.side >> seat & 1 else 0
        search.after[seat] = seat + 1 if seat + 1 < search.seats else 0
        for plane in range(3):
            search.planes[plane] |= hand if seat >> plane & 1 else 0
        search.lengths[seat] = 0
        while hand:
            card = lowest_bit(hand)
            hand &= hand - 1
            search.owners[card] = seat
            search.lengths[seat] += 1 << 4 * suit_of(card)
    for seat in range(MOST_SEATS):
        search.allies[seat] = callers if search.side >> seat & 1 else live ^ callers
    return live
