"""What the auction policy sees: features of a hand, the calls so far, the score and one call.

One network plays every `Style`. Players who care only about winning outbid each other until no
total rises, and call on the table's worst cards, so the styles differ in how much they mind that.
"""

from math import floor
from typing import Annotated, NamedTuple

import numpy as np

from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import ACES, JOKER_SUIT, KINGS, MOST_SEATS, NONE, RANKS
from americards.bots.amerikaner.engine import PASS, AuctionState, DealState, House
from americards.bots.amerikaner.policy.hand_strength import (
    ALONE,
    AS_DEALT,
    WITH_PARTNER,
    best_kept,
    best_trump,
    holding_of,
    tricks_with,
)
from americards.bots.amerikaner.policy.standing import Standing
from americards.bots.network import block_size
from americards.bots.portable import count_bits, highest_bit, lowest_bit, portable
from americards.bots.structs import Floats, Ints, Struct, Structs

BOLDEST, CAUTION_STEP, CAUTIONS = -0.2, 0.2, 8  # those that the policy knows
SHARPNESS = 2.5  # a call's rating is in points, and this many times that is its log odds
OF_AUCTION, OF_CALL = 10, 3
_KINDS = 4  # of call: a pass, a number, every trick with a partner, and alone
BLOCK = block_size(OF_AUCTION + OF_CALL)
ROWS = 4 * _KINDS * BLOCK  # for each size of table


class Style(NamedTuple):
    caution: float  # what failing costs the caller besides, as a share of all that was at stake
    modest: bool  # whether it minds the weakest hand being the caller


class Bidding(Struct):
    """An auction, and by seat what its calls have told."""

    auction: AuctionState
    bid: Annotated[Ints, MOST_SEATS]  # its highest rank, or 0
    jump: Annotated[Ints, MOST_SEATS]  # how far that was above the least it could bid
    declined: Annotated[Ints, MOST_SEATS]  # the least it could bid when it passed, or 0
    ratings: Annotated[Floats, engine.MOST_RANKS]  # what `auction.rate` last thought of each call


class Situation(Struct):
    """What everyone knows before the first lead."""

    house: House
    deal: DealState  # without the cards
    bidding: Bidding
    standing: Standing
    open_kitty: int  # its cards, if it is


class Bidder(Struct):
    """A player in the auction. Tricks include the discards, where they count."""

    caution: float  # these two are its style
    modest: int
    tricks: float  # as caller with a partner
    alone: float
    usual: float  # the mean hand's tricks
    honours: int  # 4 for an ace, down to 1 for a jack
    tops: int
    shape: int
    losers: int  # outside trumps
    exposed: int  # how many more rounds of trumps it may need than it is sure to win


@portable
def least_bid(bidding: Bidding, house: House) -> int:
    return lowest_bit(engine.open_ranks(bidding.auction, house))


@portable
def make_call(bidding: Bidding, house: House, call: int) -> None:
    seat, least = bidding.auction.turn, least_bid(bidding, house)
    if call == PASS:
        bidding.declined[seat] = least
    else:
        bidding.bid[seat], bidding.jump[seat] = call, call - least
    engine.make_call(bidding.auction, house, call)


@portable
def step(value: float, lowest: float, size: float, steps: int) -> int:
    """Which of so many even steps a value lies in. The first and last have no end."""
    return min(max(floor((value - lowest) / size), 0), steps - 1)


@portable
def tops_of(hand: int) -> int:
    """Below 25. Aces and kings also tell how likely a player is to be the partner."""
    return count_bits(hand & ACES) * 5 + count_bits(hand & KINGS)


@portable
def shape_of(hand: int, trump: int) -> int:
    holding = holding_of(hand, trump)
    return min(max(count_bits(holding) - 2, 0), 7) * 8 + (holding >> RANKS - 3)


@portable
def judge(now: Situation, strengths: Structs, hand: int) -> tuple[int, int, float]:
    """A hand as it is bid on, its trumps and its tricks. With an open kitty, it has discarded."""
    estimate = AS_DEALT
    if now.open_kitty:
        estimate, own = WITH_PARTNER, hand | now.open_kitty
        hand = best_kept(strengths[estimate], own, now.deal.kitty_size, now.deal.sure_leads)
    trump = best_trump(strengths[WITH_PARTNER], hand)
    return hand, trump, tricks_with(strengths[estimate], hand, trump) + now.deal.kitty_trick


@portable
def size_up(bidder: Bidder, now: Situation, strengths: Structs, dealt: int) -> None:
    hand, trump, bidder.tricks = judge(now, strengths, dealt)
    bidder.alone = tricks_with(strengths[ALONE], hand, trump) + now.deal.kitty_trick
    bidder.usual = strengths[AS_DEALT].usual + now.deal.kitty_trick
    bidder.tops, bidder.shape, bidder.losers = tops_of(hand), shape_of(hand, trump), 0
    bidder.honours = 0
    for place in range(4):
        bidder.honours += count_bits(hand & ACES >> place) * (4 - place)
    for suit in range(JOKER_SUIT):
        own, out = hand & engine.SUIT_CARDS[suit], now.deal.deck & ~hand & engine.SUIT_CARDS[suit]
        beaten = own & (1 << highest_bit(out) + 1) - 1 & ~now.deal.sure_leads
        if suit == trump:
            longest = min(count_bits(out), count_bits(out) // (now.house.seats - 1) + 3)
            bidder.exposed = max(longest - count_bits(own ^ beaten), 0)
        else:
            bidder.losers += count_bits(beaten)


@portable
def choices(bidding: Bidding, house: House, bidder: Bidder) -> int:
    """A bit for a pass, for the numbers near what the hand is worth, and for likely named bids."""
    near = min(floor(bidder.tricks), house.highest)
    ranks = (8 << near) - (1 << max(near - 2, 0)) & (2 << house.highest) - 1
    if bidder.tricks > house.highest - 2:
        ranks |= 2 << house.highest
    top = 1 << highest_bit(house.ranks)
    ranks = ranks | top if bidder.alone > house.highest - 2.5 else ranks & ~top
    return engine.open_ranks(bidding.auction, house) & ranks | 1 << PASS


@portable
def _reach(standing: Standing, short: float, stake: float) -> int:
    """Below 8: how near a stake comes to winning the match in this deal."""
    if standing.deals_left > 1:
        return 0
    over = stake - short
    return 1 + (over >= -20) * 1 + (over >= -8) + (over >= 0) + (over >= 3) + (over >= 8)


@portable
def of_auction(bidding: Bidding, now: Situation, bidder: Bidder) -> tuple[int, ...]:
    auction, house, standing = bidding.auction, now.house, now.standing
    seat, terms, level, threat = auction.turn, house.bids[auction.rank], 0, 0
    if auction.bidder != NONE:
        level = (1 + step(terms.tricks - bidder.usual, -4, 0.5, 15)) * 2
        level += bidding.jump[auction.bidder] > 0
        threat = _reach(standing, standing.short[auction.bidder], terms.caller_stake)
    rival, ahead = np.inf, 0
    for other in range(house.seats):
        if other != seat:
            rival = min(rival, standing.short[other])
            ahead += standing.short[other] < standing.short[seat]
    passed, hidden = count_bits(auction.passed), 0 if now.open_kitty else now.deal.kitty_size
    behind = step(standing.short[seat] - rival, -8, 8, 4)
    return (
        level * 2 + (bidding.bid[seat] > 0),
        passed * 8 + min(auction.calls, 7),
        step(bidder.caution, BOLDEST - CAUTION_STEP / 2, CAUTION_STEP, CAUTIONS) * 4
        + bidder.modest * 2
        + (house.pass_round != 0 and auction.bidder == NONE),
        bidder.modest * 32
        + step(bidder.tricks - bidder.usual, -0.7, 0.5, 4) * 8
        + step(bidder.honours / house.hand_size, 0.25, 0.125, 8),
        bidder.tops + 25 * (hidden > 1),
        bidder.shape,
        step(bidder.tricks - bidder.usual, -4, 0.25, 32) * 2 + (auction.rank > house.highest),
        threat * 8 + behind * 2 + (standing.deals_left == 1),
        min(max(bidder.losers - hidden // 2, 0), 7) * 8 + min(bidder.exposed, 7),
        _reach(standing, rival, house.bids[house.highest].partner_stake * 0.7) * 8 + ahead,
    )


@portable
def of_call(bidding: Bidding, now: Situation, bidder: Bidder, call: int) -> tuple[int, ...]:
    """A pass is seen as the bid that it declines."""
    house, least = now.house, least_bid(bidding, now.house)
    rank = least if call == PASS else call
    terms, short = house.bids[rank], now.standing.short[bidding.auction.turn]
    if rank <= house.highest:
        stakes = (terms.caller_stake > rank) * 2 + (terms.partner_stake < rank)
    else:
        stakes = step(terms.caller_stake / house.bids[house.highest].caller_stake, 0, 0.67, 8)
    spare = (bidder.alone if terms.alone else bidder.tricks) - terms.tricks
    return (
        step(spare, -3.5, 0.125, 64),
        min(rank - least, 3) * 16 + step(bidder.tricks - least, -3, 0.5, 16),
        stakes * 8 + _reach(now.standing, short, terms.caller_stake),
    )


@portable
def block_of(house: House, call: int) -> int:
    kind = 0 if call == PASS else 1 if call <= house.highest else 2 + house.bids[call].alone
    return ((house.seats - 3) * _KINDS + kind) * BLOCK
