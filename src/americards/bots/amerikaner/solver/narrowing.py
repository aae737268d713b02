"""Each legal card's tricks, narrowed down by one yes or no at a time."""

from americards.bots.amerikaner.solver.moves import answered, list_moves
from americards.bots.amerikaner.solver.search import go_on
from americards.bots.amerikaner.solver.start import is_sound, set_up
from americards.bots.amerikaner.solver.state import (
    MAKES,
    UNKNOWN,
    Ply,
    Search,
    ply_at,
    search_at,
    suit_cards,
)
from americards.bots.compiled import kernel, part
from americards.bots.intrinsics import count_bits, highest_bit, lowest_bit

DONE, PAUSED, UNSOUND = range(3)
EXACT = -1  # as a target


@kernel
def narrow(address: int, fresh: bool, pause_at: int) -> int:
    """Work on the question in the `Search` at an address, until it has taken `pause_at` nodes."""
    search = search_at(address, 0)
    if fresh:
        if not is_sound(search):
            return UNSOUND
        set_up(search)
        _know_nothing(search)
    search.pause_at = pause_at
    ply = ply_at(search.plies, search.played)
    while search.depth or _ask(search, ply):
        outcome = go_on(search)
        if outcome == UNKNOWN:
            return PAUSED
        cards = answered(search, ply, ply.ranks) & search.legal
        search.guess = ply.need if outcome == MAKES else ply.need - 1
        if outcome == MAKES:
            search.reaching |= cards
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            if outcome == MAKES:
                search.least[card] = max(search.least[card], ply.need)
            else:
                search.most[card] = min(search.most[card], ply.need - 1)
    return DONE


@part
def _know_nothing(search: Search) -> None:
    ply, cards = ply_at(search.plies, search.played), search.legal
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        search.least[card], search.most[card] = 0, ply.left
    search.reaching = search.legal if search.target == 0 else 0
    search.guess = _guess(search, ply)


@part
def _guess(search: Search, ply: Ply) -> int:
    """The side's share of the tricks, going by its share of the high cards and the trumps."""
    ours = total = 0
    cards = ply.live
    while cards:
        card = highest_bit(cards)
        cards ^= 1 << card
        above = count_bits(ply.live & suit_cards(card) & -2 << card)
        worth = max(0, 4 - above) + 3 * (search.trumps >> card & 1)
        total += worth
        ours += worth * (search.side >> search.owners[card] & 1)
    return (2 * ply.left * ours + total) // (2 * total)


@part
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
