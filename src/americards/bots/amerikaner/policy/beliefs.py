"""What the belief network sees: features of one seat's cards beside its calls and contract.

Its ratings of all the seats add up to the log odds that the cards lie that way.
"""

from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import ACES, JOKER_SUIT, KINGS, NO_TRUMPS
from americards.bots.amerikaner.policy.calls import Situation, judge, shape_of, step, tops_of
from americards.bots.amerikaner.policy.hand_strength import (
    AS_DEALT,
    HandStrength,
    best_kept,
    best_trump,
    tricks_with,
)
from americards.bots.network import block_size
from americards.bots.portable import count_bits, lowest_bit, portable
from americards.bots.structs import Structs

OF_SEAT = 8
BLOCK = block_size(OF_SEAT)
ROWS = 4 * 2 * BLOCK  # for each size of table, the caller's and the others'


@portable
def has_spoken(now: Situation, seat: int) -> bool:
    return now.bidding.bid[seat] + now.bidding.declined[seat] > 0


@portable
def block_of(now: Situation, seat: int) -> int:
    return ((now.house.seats - 3) * 2 + (seat == now.deal.caller)) * BLOCK


@portable
def of_seat(
    now: Situation, strengths: Structs, seat: int, hand: int, discards: int
) -> tuple[int, ...]:
    if seat == now.deal.caller:
        return _of_caller(now, strengths, hand, discards)
    bidding, house = now.bidding, now.house
    bid, declined = bidding.bid[seat], bidding.declined[seat]
    judged, trump, tricks = judge(now, strengths, hand)
    usual = strengths[AS_DEALT].usual + now.deal.kitty_trick
    passed = 0 if declined == 0 else 1 if declined == lowest_bit(house.ranks) else 2
    return (
        1 + step(tricks - house.bids[bid].tricks, -3.5, 0.125, 63) if bid else 0,
        1 + step(tricks - declined, -5, 0.125, 63) if declined else 0,
        step(tricks - usual, -4, 0.25, 32) * 2 + (bid > 0),
        (1 + min(bidding.jump[seat], 2) if bid else 0) * 9 + passed * 3 + _kind_of_kitty(now),
        tops_of(judged) * 2 + (bid > 0),
        shape_of(judged, trump),
        (1 + step(bid - usual, -2.5, 0.67, 7) if bid else 0) * 8
        + (1 + step(declined - usual, -2, 0.67, 7) if passed == 2 else 0),
        # A player who could have demanded a redeal seldom plays on.
        (hand & house.bars_redeal == 0) * 4 + (hand & ACES != 0) * 2 + (bid > house.highest),
    )


@portable
def _kind_of_kitty(now: Situation) -> int:
    return 2 if now.open_kitty else min(now.deal.kitty_size, 1)


@portable
def _of_caller(now: Situation, strengths: Structs, hand: int, discards: int) -> tuple[int, ...]:
    deal, rank, own = now.deal, now.bidding.auction.rank, hand | discards
    strength: HandStrength = strengths[deal.terms.alone]
    trump = best_trump(strength, hand) if deal.trump == NO_TRUMPS else deal.trump
    tricks = tricks_with(strength, hand, trump)
    best = best_kept(strength, own, deal.kitty_size, deal.sure_leads)
    regret = tricks_with(strength, best, best_trump(strength, best)) - tricks
    passed_over = engine.HIGHER[lowest_bit(deal.named)] & ~own if deal.named else 0
    voids, singletons, usual = 0, 0, strengths[AS_DEALT].usual
    for suit in range(JOKER_SUIT):
        length = count_bits(hand & engine.SUIT_CARDS[suit])
        voids, singletons = voids + (length == 0), singletons + (length == 1)
    return (
        step(tricks + deal.kitty_trick - deal.terms.tricks, -3.5, 0.125, 64),
        step(regret, -0.01, 0.0625, 64),
        step(tricks - usual, -4, 0.25, 32) * 2 + deal.terms.alone,
        min(now.bidding.jump[deal.caller], 2) * 12
        + _kind_of_kitty(now) * 4
        + (rank > now.house.highest) * 2
        + (deal.trump == NO_TRUMPS),
        tops_of(hand),
        shape_of(hand, trump),
        min(count_bits(passed_over), 3) * 16
        + min(count_bits(discards & engine.SUIT_CARDS[trump]), 3) * 4
        + min(count_bits(discards & (ACES | KINGS)), 3),
        min(voids, 3) * 16 + min(singletons, 3) * 4 + step(rank - usual, -1.5, 1, 4),
    )
