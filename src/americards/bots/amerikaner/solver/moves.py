"""The moves at a ply, one for each run of equal cards: listing, playing and taking back."""

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.solver import state
from americards.bots.amerikaner.solver.state import Ply, Search
from americards.bots.compiled import inlined
from americards.bots.portable import highest_bit, lowest_bit

# A move is promise << PROMISE | the lowest of the equal cards << 6 | the highest.
PROMISE = 12
# In 32nds of a weight. Short endings are better off with larger steps, but full deals are not.
_LEAD_STEP, _DISCARD_STEP = 40, 20


@inlined
def list_moves(search: Search, ply: Ply, legal: int) -> None:
    """List them from the highest card down, with no promise yet."""
    # A card that has already lost the trick no longer keeps its neighbours apart.
    between = (ply.live & ~legal | ply.best) & ~state.JOKERS
    ply.untried, ply.ranks, ply.failed, count = legal, 0, 0, 0
    while legal:
        card = highest_bit(legal)
        below = (1 << card) - 1
        equals = legal & state.suit_cards(card) & -1 << highest_bit(between & below) + 1
        if not search.sure_leads >> card & 1:
            equals &= ~search.sure_leads
        ply.moves[count] = lowest_bit(equals) << 6 | card
        legal, count = legal ^ equals, count + 1
    ply.waiting = count


@inlined
def next_move(ply: Ply) -> int:
    """The most promising card that is still untried, or NONE. Sets `ply.equals`."""
    moves = ply.moves
    while ply.untried:
        last = ply.waiting - 1
        move = moves[last]
        for number in range(last):
            other = moves[number]
            moves[number], move = min(move, other), max(move, other)
        ply.waiting = last
        card = move & 63
        equals = ply.untried & (2 << card) - (1 << (move >> 6 & 63))
        if equals:
            ply.equals = equals
            return card
    return NONE


@inlined
def answered(search: Search, ply: Ply, ranks: int) -> int:
    """The cards that would fare as the one just tried did, when `ranks` decided that."""
    bit, suit = 1 << ply.card, state.suit_cards(ply.card)
    mattered = ranks & suit
    small = suit & (mattered & -mattered) - 1 & ~search.sure_leads
    return ply.equals | small if bit & small else ply.equals


@inlined
def rule_out(search: Search, ply: Ply, ranks: int) -> None:
    """The card just tried did not get its way, and nor would those that it answers for."""
    ply.failed |= 1 << ply.card
    ply.untried &= ~answered(search, ply, ranks)
    # If the card won by rank, its equals are only equal where they would have won too.
    ply.ranks |= ranks | (ply.equals & -ply.equals if ranks >> ply.card & 1 else 0)


@inlined
def fewest_ranks(ply: Ply, ranks: int) -> int:
    """The ranks for a card that got its way: if it lost the trick, its lowest equal would do."""
    mattered = ranks & state.suit_cards(ply.card)
    lowest = mattered & -mattered
    if lowest & ply.equals and not ranks >> ply.card & 1:
        higher = ply.equals & -2 * lowest
        return ranks ^ lowest | higher & -higher
    return ranks


@inlined
def learn(search: Search, ply: Ply) -> None:
    """Let a card that got its way change the order of moves elsewhere in the search."""
    bit = 1 << ply.card
    ply.killers = ply.killers & ~search.dealt[ply.turn] | bit
    failed = ply.failed
    if not failed or bit & ply.led:
        return
    # The order was wrong. That counts for more with many tricks left, and fades as others come.
    history = search.discard_history if ply.place else search.lead_history
    step = (_DISCARD_STEP if ply.place else _LEAD_STEP) * ply.left
    history[ply.card] += step - (history[ply.card] >> 3)
    while failed:
        card = lowest_bit(failed)
        failed &= failed - 1
        history[card] -= step + (history[card] >> 3)


@inlined
def play(search: Search, ply: Ply, card: int) -> None:
    """Fill in the next ply."""
    seat, bit, suit = ply.turn, 1 << card, state.suit_cards(card)
    search.hands[seat] ^= bit
    search.lengths[seat] -= 1 << 4 * state.suit_of(card)
    table, led, best, winner, beaters = ply.table | bit, ply.led, ply.best, ply.winner, ply.beaters
    if ply.place == 0 or bit & beaters:
        best, winner, beaters = bit, seat, suit & -2 * bit | search.trumps & ~suit
    if ply.place == 0:
        table, led = bit, suit & state.SUITED
        if bit & search.sure_leads:
            beaters = 0
    following = state.ply_at(ply, 1)
    following.live = ply.live ^ bit
    ply.card = card
    if ply.place + 1 < search.seats:
        ply.won_by = 0
        following.turn, following.place = search.after[seat], ply.place + 1
        following.left, following.need = ply.left, ply.need
        following.table, following.led = table, led
        following.best, following.winner, following.beaters = best, winner, beaters
    else:
        rivals = table & state.suit_cards(lowest_bit(best)) ^ best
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
    search.lengths[ply.turn] += 1 << 4 * state.suit_of(ply.card)


@inlined
def last_trick(search: Search, ply: Ply) -> int:
    """The outcome when each seat has one card, and the caller's side needs the trick."""
    best = search.hands[ply.turn]
    if not best & search.sure_leads:
        rivals = ply.live & search.trumps or ply.live & state.suit_cards(lowest_bit(best))
        best = 1 << highest_bit(rivals)
        if rivals & ~search.allies[search.owners[lowest_bit(best)]]:
            ply.ranks = best
    return state.MAKES if search.side >> search.owners[lowest_bit(best)] & 1 else state.FAILS
