"""The moves at a ply: one for each run of equal cards, the most promising first."""

from americards.bots.amerikaner.bitboards import NONE
from americards.bots.amerikaner.solver.state import JOKERS, Ply, Search, suit_cards
from americards.bots.compiled import inlined
from americards.bots.intrinsics import highest_bit, lowest_bit

# A move is promise << PROMISE | the lowest of the equal cards << 6 | the highest.
PROMISE = 12


@inlined
def list_moves(search: Search, ply: Ply, legal: int) -> None:
    """List them from the highest card down, with no promise yet."""
    # A card that has already lost the trick no longer keeps its neighbours apart.
    between = (ply.live & ~legal | ply.best) & ~JOKERS
    ply.untried, ply.ranks, ply.failed, count = legal, 0, 0, 0
    while legal:
        card = highest_bit(legal)
        below = (1 << card) - 1
        equals = legal & suit_cards(card) & -1 << highest_bit(between & below) + 1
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
    bit, suit = 1 << ply.card, suit_cards(ply.card)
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
    mattered = ranks & suit_cards(ply.card)
    lowest = mattered & -mattered
    if lowest & ply.equals and not ranks >> ply.card & 1:
        higher = ply.equals & -2 * lowest
        return ranks ^ lowest | higher & -higher
    return ranks
