"""From the position that Python wrote to each legal card's tricks, one yes or no at a time."""

from americards.bots.amerikaner import bitboards
from americards.bots.amerikaner.solver import state
from americards.bots.amerikaner.solver.moves import answered, list_moves, play
from americards.bots.amerikaner.solver.search import go_on
from americards.bots.amerikaner.solver.state import Ply, Search
from americards.bots.amerikaner.solver.transpositions import forget
from americards.bots.compiled import kernel, subroutine
from americards.bots.portable import count_bits, highest_bit, lowest_bit

DONE, PAUSED, UNSOUND = range(3)
EXACT = -1  # as a target

_CARDS = len(bitboards.CARDS)


@kernel
def narrow(address: int, fresh: bool, pause_at: int) -> int:
    """Work on the question in the `Search` at an address, until it has taken `pause_at` nodes."""
    search = state.search_at(address, 0)
    if fresh:
        if not is_sound(search):
            return UNSOUND
        set_up(search)
        _know_nothing(search)
    search.pause_at = pause_at
    ply = state.ply_at(search.plies, search.played)
    while search.depth or _ask(search, ply):
        outcome = go_on(search)
        if outcome == state.UNKNOWN:
            return PAUSED
        cards = answered(search, ply, ply.ranks) & search.legal
        search.guess = ply.need if outcome == state.MAKES else ply.need - 1
        if outcome == state.MAKES:
            search.reaching |= cards
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            if outcome == state.MAKES:
                search.least[card] = max(search.least[card], ply.need)
            else:
                search.most[card] = min(search.most[card], ply.need - 1)
    return DONE


@subroutine
def _know_nothing(search: Search) -> None:
    ply, cards = state.ply_at(search.plies, search.played), search.legal
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        search.least[card], search.most[card] = 0, ply.left
    search.reaching = search.legal if search.target == 0 else 0
    search.guess = _guess(search, ply)


@subroutine
def _guess(search: Search, ply: Ply) -> int:
    """The side's share of the tricks, going by its share of the high cards and the trumps."""
    ours = total = 0
    cards = ply.live
    while cards:
        card = highest_bit(cards)
        cards ^= 1 << card
        above = count_bits(ply.live & state.suit_cards(card) & -2 << card)
        worth = max(0, 4 - above) + 3 * (search.trumps >> card & 1)
        total += worth
        ours += worth * (search.side >> search.owners[card] & 1)
    return (2 * ply.left * ours + total) // (2 * total)


@subroutine
def _ask(search: Search, ply: Ply) -> bool:
    """Put the next open question at the first ply, if there is one."""
    list_moves(search, ply, search.legal)
    for number in range(ply.waiting):
        move = ply.moves[number]
        least, most = search.least[move & 63], search.most[move & 63]
        # Neighbouring cards mostly take the same tricks, so the last answer is the next guess.
        need = min(max(search.guess, least + 1), most) if search.target == EXACT else search.target
        if least < need <= most:
            ply.need, ply.moves[0], ply.waiting = need, move, 1
            return True
    return False


@subroutine
def is_sound(search: Search) -> bool:
    """Kernels check no bounds, so they must never see a position that cannot arise."""
    seats, turn = search.seats, search.turn
    if not (0 <= turn < seats and bitboards.NONE <= search.named < _CARDS) or search.side >> seats:
        return False
    seen, size = 0, count_bits(search.hands[turn])
    for place in range(seats):
        hand = search.hands[(turn - search.played + place + seats) % seats]
        if place < search.played:
            if not 0 <= search.trick[place] < _CARDS or hand >> search.trick[place] & 1:
                return False
            hand |= 1 << search.trick[place]
        if hand & (seen | ~(state.SUITED | state.JOKERS)) or count_bits(hand) != size:
            return False
        seen |= hand
    return search.legal != 0 and not search.legal & ~search.hands[turn]


@subroutine
def set_up(search: Search) -> None:
    seats, hands = search.seats, search.hands
    search.trump = min(search.trump, bitboards.JOKER_SUIT)
    search.trumps = (
        bitboards.ALL_RANKS << bitboards.RANKS * search.trump
        if search.trump < bitboards.JOKER_SUIT
        else 0
    )
    search.sure_leads = state.JOKERS | (bitboards.TWOS if search.two_first else 0)

    # The trick so far goes back into the hands, to be played as the search plays any other.
    leader, to_play = (search.turn - search.played + seats) % seats, 0
    for place in range(seats):
        seat = (leader + place) % seats
        if place < search.played:
            hands[seat] |= 1 << search.trick[place]
        elif place > search.played:
            to_play |= hands[seat]
    search.due = 0 if search.named == bitboards.NONE else to_play & 1 << search.named
    live = _note_owners(search)

    for number in range(_CARDS):
        state.ply_at(search.plies, number).killers = 0
        search.lead_history[number] = search.discard_history[number] = 0
    ply = state.ply_at(search.plies, 0)
    ply.turn, ply.live, ply.left = leader, live, count_bits(hands[leader])
    ply.place = ply.led = ply.best = 0
    for place in range(search.played):
        play(search, state.ply_at(ply, place), search.trick[place])

    search.nodes = search.depth = 0
    forget(search)


@subroutine
def _note_owners(search: Search) -> int:
    live = callers = 0
    search.planes[0] = search.planes[1] = search.planes[2] = 0
    for seat in range(bitboards.MOST_SEATS):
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
            search.lengths[seat] += 1 << 4 * state.suit_of(card)
    for seat in range(bitboards.MOST_SEATS):
        search.allies[seat] = callers if search.side >> seat & 1 else live ^ callers
    return live
