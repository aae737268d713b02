"""The transposition table: solved positions, keyed on the ranks that mattered.

Positions between tricks are bucketed by shape: the leader and every hand's suit lengths. An entry
in a bucket says who holds the top few cards left in each suit, and so answers for all the ways to
deal the lower ones.
"""

from typing import Annotated

from americards.bots.amerikaner.bitboards import ALL_RANKS, JOKER_SUIT, NONE, RANKS
from americards.bots.amerikaner.solver.blocks import Words, prefetch, viewer
from americards.bots.amerikaner.solver.state import FAILS, MAKES, SUITED, UNKNOWN, Ply, Search
from americards.bots.compiled import inlined, subroutine
from americards.bots.intrinsics import pack, unpack
from americards.bots.portable import count_bits

_ABOVE_CARDS = RANKS * JOKER_SUIT  # an entry keeps its numbers in the bits that cards leave free
_FIRST_BUCKET_BITS = 9
_MIX, _REMIX = 0x2545F4914F6CDD1D, 0x5851F42D4C957F2D


class Bucket:
    shape: Annotated[Words, 2]
    generation: int  # a bucket of an earlier generation is empty
    span: int  # its first entry << 32 | how many it has


class Bounds:
    mask: int  # the packed cards that mattered; above them the least and the most tricks
    planes: Annotated[Words, 3]  # who holds them; above the first, the place of a good lead


bucket_at = viewer(Bucket)
entry_at = viewer(Bounds)


@subroutine
def forget(search: Search) -> None:
    search.generation += 1
    search.buckets_used = search.entries_used = 0
    search.bucket_bits = min(_FIRST_BUCKET_BITS, search.table_bits - 2)


@inlined
def _hash(first: int, second: int) -> int:
    mixed = first * _MIX + second * _REMIX
    return (mixed ^ mixed >> 32) * _MIX >> 36


@inlined
def _find(search: Search, first: int, second: int) -> Bucket:
    """The bucket for a shape, or the empty one that it would get."""
    size, number = 1 << search.bucket_bits, _hash(first, second)
    while True:
        bucket = bucket_at(search.buckets, size + (number & size - 1))
        if bucket.generation != search.generation:
            bucket.shape[0], bucket.shape[1], bucket.span = first, second, 0
            return bucket
        if bucket.shape[0] == first and bucket.shape[1] == second:
            return bucket
        number += 1


@inlined
def note_shape(search: Search, ply: Ply) -> None:
    """Call this well before `look_up`, which then need not wait for memory."""
    lengths, twos = search.lengths, ply.live & search.sure_leads & SUITED
    twos = (twos | twos >> 12 | twos >> 24 | twos >> 36) & 15
    first = ply.shape[0] = lengths[0] | lengths[1] << 18 | lengths[2] << 36 | ply.turn << 54
    second = ply.shape[1] = lengths[3] | lengths[4] << 18 | lengths[5] << 36 | twos << 54
    size = 1 << search.bucket_bits
    prefetch(bucket_at(search.buckets, size + (_hash(first, second) & size - 1)))


@subroutine
def _make_room(search: Search) -> None:
    """Double the buckets. They start few, so that a short search stays in the processor's cache."""
    if search.bucket_bits == search.table_bits - 2:
        forget(search)
        return
    size = 1 << search.bucket_bits
    search.bucket_bits += 1
    for number in range(size, 2 * size):
        old = bucket_at(search.buckets, number)
        if old.generation == search.generation:
            new = _find(search, old.shape[0], old.shape[1])
            new.generation, new.span = old.generation, old.span


@subroutine
def look_up(search: Search, ply: Ply) -> int:
    """The outcome if an entry settles it, and then `ply.ranks` is set."""
    span = _find(search, ply.shape[0], ply.shape[1]).span
    live, need, planes = ply.live & SUITED, ply.need, search.planes
    low, middle, high = pack(planes[0], live), pack(planes[1], live), pack(planes[2], live)
    first, count = entry_at(search.entries, span >> 32), span & 0xFFFFFFFF
    hint = 0
    for number in range(count - 1, -1, -1):
        entry = entry_at(first, number)
        differ = entry.planes[0] ^ low | entry.planes[1] ^ middle | entry.planes[2] ^ high
        if differ & entry.mask & SUITED:
            continue
        least, most = entry.mask >> _ABOVE_CARDS & 31, entry.mask >> _ABOVE_CARDS + 5
        if least >= need or most < need:
            ply.ranks = unpack(entry.mask & SUITED, live) & ~search.sure_leads
            return MAKES if least >= need else FAILS
        hint = hint or entry.planes[0] >> _ABOVE_CARDS
    echo = entry_at(first, count - 1).planes[0] >> _ABOVE_CARDS if count else 0
    ply.hint, ply.echo = unpack(1 << hint >> 1, ply.live), unpack(1 << echo >> 1, ply.live)
    return UNKNOWN


@subroutine
def remember(search: Search, ply: Ply, outcome: int, lead: int) -> None:
    """Add an entry for `ply.ranks`. `lead` is the card that got the leader's way, or NONE."""
    if 8 * search.buckets_used >= 5 << search.bucket_bits:
        _make_room(search)
    bucket = _find(search, ply.shape[0], ply.shape[1])
    start, count = bucket.span >> 32, bucket.span & 0xFFFFFFFF
    if count & count - 1 == 0:  # the bucket is full, and moves to a place twice as long
        length = max(1, 2 * count)
        if search.entries_used + length > 1 << search.table_bits:
            forget(search)
            return
        for number in range(count):
            old = entry_at(search.entries, start + number)
            new = entry_at(search.entries, search.entries_used + number)
            new.mask, new.planes[0] = old.mask, old.planes[0]
            new.planes[1], new.planes[2] = old.planes[1], old.planes[2]
        start = search.entries_used
        search.entries_used += length
        search.buckets_used += count == 0
    bucket.generation, bucket.span = search.generation, start << 32 | count + 1

    live = ply.live & SUITED
    mattered = search.sure_leads
    for suit in range(JOKER_SUIT):
        cards = ALL_RANKS << RANKS * suit
        ranks = ply.ranks & cards
        mattered |= (ranks | -ranks) & cards
    least, most = (ply.need, ply.left) if outcome == MAKES else (0, ply.need - 1)
    entry = entry_at(search.entries, start + count)
    entry.mask = pack(mattered, live) | (least | most << 5) << _ABOVE_CARDS
    place = 0 if lead == NONE else count_bits(ply.live & (2 << lead) - 1)
    entry.planes[0] = pack(search.planes[0], live) | place << _ABOVE_CARDS
    entry.planes[1], entry.planes[2] = pack(search.planes[1], live), pack(search.planes[2], live)
