"""Playing a card in the search, and taking it back."""

from americards.bots.amerikaner.solver.state import (
    FAILS,
    MAKES,
    SUITED,
    Ply,
    Search,
    ply_at,
    suit_cards,
    suit_of,
)
from americards.bots.compiled import inlined
from americards.bots.intrinsics import highest_bit, lowest_bit


@inlined
def play(search: Search, ply: Ply, card: int) -> None:
    """Fill in the next ply."""
    seat, bit, suit = ply.turn, 1 << card, suit_cards(card)
    search.hands[seat] ^= bit
    search.lengths[seat] -= 1 << 4 * suit_of(card)
    table, led, best, winner, beaters = ply.table | bit, ply.led, ply.best, ply.winner, ply.beaters
    if ply.place == 0 or bit & beaters:
        best, winner, beaters = bit, seat, suit & -2 * bit | search.trumps & ~suit
    if ply.place == 0:
        table, led = bit, suit & SUITED
        if bit & search.sure_leads:
            beaters = 0
    following = ply_at(ply, 1)
    following.live = ply.live ^ bit
    ply.card = card
    if ply.place + 1 < search.seats:
        ply.won_by = 0
        following.turn, following.place = search.after[seat], ply.place + 1
        following.left, following.need = ply.left, ply.need
        following.table, following.led = table, led
        following.best, following.winner, following.beaters = best, winner, beaters
    else:
        rivals = table & suit_cards(lowest_bit(best)) ^ best
        need = ply.need - (search.side >> winner & 1)
        if not 0 < need < ply.left:  # this trick settles it, so who leads next is of no account
            rivals &= ~search.allies[winner]
        ply.won_by = best & ~search.sure_leads if rivals else 0
        following.turn, following.place = winner, 0
        following.left, following.need = ply.left - 1, need
        following.led = following.best = 0


@inlined
def take_back(search: Search, ply: Ply) -> None:
    search.hands[ply.turn] ^= 1 << ply.card
    search.lengths[ply.turn] += 1 << 4 * suit_of(ply.card)


@inlined
def last_trick(search: Search, ply: Ply) -> int:
    """The outcome when each seat has one card, and the caller's side needs the trick."""
    best = search.hands[ply.turn]
    if not best & search.sure_leads:
        rivals = ply.live & search.trumps or ply.live & suit_cards(lowest_bit(best))
        best = 1 << highest_bit(rivals)
        if rivals & ~search.allies[search.owners[lowest_bit(best)]]:
            ply.ranks = best
    return MAKES if search.side >> search.owners[lowest_bit(best)] & 1 else FAILS
