"""The rules of Amerikaner, compiled for the bots and the batches. Tests hold them to Python's.

A choice is a number: a call in the auction, a suit or `NO_TRUMPS` for trumps, and otherwise a card.
Choices are not checked.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import Annotated

import numpy as np

from americards.amerikaner import Auction, Phase, Redeal, Rules, table_bids
from americards.amerikaner.auction import legal_calls
from americards.bots.amerikaner.bitboards import (
    ALL_RANKS,
    CARDS,
    JOKER_SUIT,
    MOST_SEATS,
    NO_TRUMPS,
    NONE,
    RANKS,
    TWOS,
    to_bits,
)
from americards.bots.portable import count_bits, highest_bit, lowest_bit, portable, portable_inlined
from americards.bots.structs import Floats, Ints, Struct

MOST_RANKS = 24  # of bids: up to 18 tricks, and room for the named ones
PASS, REDEAL = 0, MOST_RANKS  # any other call is a bid's rank
ALL_CARDS = (1 << len(CARDS)) - 1
SUIT_CARDS = np.array([ALL_RANKS << RANKS * suit & ALL_CARDS for suit in range(NO_TRUMPS)] + [0])
SUIT_OF = np.arange(len(CARDS)) // RANKS
HIGHER = np.array([SUIT_CARDS[suit] & -(2 << card) for card, suit in enumerate(SUIT_OF)])
AUCTION, DISCARD, TRUMP, NAME, PLAY, SCORED, THROWN_IN = range(len(Phase))


class BidTerms(Struct):
    tricks: int
    alone: int
    has_trumps: int
    ends_auction: int
    caller_stake: float
    partner_stake: float


class House(Struct):
    """What the house rules say up to the first lead."""

    bids: Annotated[Sequence[BidTerms], BidTerms, MOST_RANKS]  # by rank
    ranks: int  # a bit for each that can be bid
    highest: int  # of the numbers
    seats: int
    hand_size: int
    grand: int
    pass_round: int
    names_highest: int
    bars_redeal: int  # the cards that take away the right to one


class AuctionState(Struct):
    turn: int  # NONE once it is over
    calls: int  # how many there have been
    passed: int  # a set of seats
    bidder: int
    rank: int  # of the highest bid, or 0


class DealState(Struct):
    """The cards, the contract and the play."""

    seats: int
    deck: int
    sure_leads: int  # the cards that win when led: jokers, and twos by house rule
    kitty_size: int
    kitty_trick: int  # 1 if the discards count
    first: int  # who speaks first, and leads in a pass round
    caller: int  # NONE in a pass round
    partner: int
    terms: BidTerms
    trump: int
    named: int  # as a bitboard, empty if no card was named
    kitty: int  # the discards, once there is a caller
    hands: Annotated[Ints, MOST_SEATS]
    won: Annotated[Ints, MOST_SEATS]
    gone: int
    played: Annotated[Ints, MOST_SEATS]  # those cards, by seat
    void: Annotated[Ints, NO_TRUMPS + 1]  # by suit, the seats that have failed to follow it
    led_by: Annotated[Ints, NO_TRUMPS + 1]  # by suit, the seats that have led it
    turn: int
    place: int  # how many cards are on the table
    led: int
    due: int  # the cards that must be played by whoever has one
    best: int  # the card that is winning the trick
    winner: int
    beaters: int  # the cards that would beat it
    # These are the playout policy's, and here so that one copy starts a playout.
    duckers: int  # the seats that shun tricks though there is a contract
    ratings: Annotated[Floats, len(CARDS) + 1]  # what `playout.rate` last thought of each card


class WholeDeal(Struct):
    phase: int
    auction: AuctionState
    deal: DealState


@lru_cache(maxsize=256)
def house_of(rules: Rules, seats: int, most_stake: float = inf) -> House:
    """It is shared, so nothing may write in it."""
    house = House.zeros()
    for terms in table_bids(rules, seats):
        bid = house.bids[terms.rank]
        bid.tricks, bid.alone = terms.tricks, terms.alone
        bid.has_trumps, bid.ends_auction = terms.has_trumps, terms.ends_auction
        bid.caller_stake, bid.partner_stake = (min(each, most_stake) for each in terms.stakes)
        house.ranks |= 1 << terms.rank
    house.highest, house.hand_size = rules.highest_bid(seats), rules.hand_size(seats)
    house.seats, house.grand, house.pass_round = seats, rules.grand, rules.all_pass == "pass-round"
    house.names_highest = rules.named_card == "highest"
    house.bars_redeal = to_bits(
        card for card in CARDS if Redeal() not in legal_calls(Auction(()), (card,), rules, seats)
    )
    return house


def blank_deal(rules: Rules, seats: int) -> DealState:
    """A deal with no cards and no contract."""
    deal, deck = DealState.zeros(), to_bits(rules.deck(seats))
    deal.seats, deal.deck, deal.kitty_size = seats, deck, rules.kitty_size(seats)
    deal.sure_leads = deck & (SUIT_CARDS[JOKER_SUIT] | (TWOS if rules.two_first else 0))
    deal.kitty_trick = rules.highest_bid(seats) - rules.hand_size(seats)
    deal.caller, deal.partner, deal.trump = NONE, NONE, NO_TRUMPS
    return deal


@portable
def open_ranks(auction: AuctionState, house: House) -> int:
    """A bit for each bid that may be made now."""
    return house.ranks & -2 << auction.rank


@portable
def make_call(auction: AuctionState, house: House, call: int) -> None:
    """A pass or a bid."""
    seat = auction.turn
    auction.calls += 1
    if call == PASS:
        auction.passed |= 1 << seat
    else:
        auction.bidder, auction.rank = seat, call
    bidders = 0 if auction.bidder == NONE else 1 << auction.bidder
    waiting = (1 << house.seats) - 1 & ~auction.passed & ~bidders
    over = not waiting or house.bids[auction.rank].ends_auction != 0
    auction.turn = NONE if over else lowest_bit(waiting & -2 << seat or waiting)


@portable
def take_contract(deal: DealState, house: House, caller: int, rank: int) -> None:
    deal.caller = deal.turn = caller
    deal.terms = house.bids[rank]


@portable
def close_auction(deal: DealState, house: House, bidder: int, rank: int) -> bool:
    """Returns whether the deal is played, and not thrown in."""
    deal.turn = deal.first
    if bidder != NONE:
        take_contract(deal, house, bidder, rank)
    return bidder != NONE or house.pass_round != 0


@portable
def open_play(deal: DealState, discards: int, trump: int, named: int) -> None:
    """Settle the contract of a caller who holds the kitty, or has discarded already."""
    caller = deal.caller
    deal.hands[caller] &= ~discards
    deal.kitty = discards
    deal.won[caller] = deal.kitty_trick
    deal.trump, deal.named, deal.turn = trump, named, caller
    deal.due = 0 if deal.terms.alone else SUIT_CARDS[trump]
    for suit in range(JOKER_SUIT):
        if named & SUIT_CARDS[suit]:
            deal.due = SUIT_CARDS[suit]
    find_partner(deal)


@portable
def find_partner(deal: DealState) -> None:
    for seat in range(deal.seats):
        if deal.hands[seat] & deal.named:
            deal.partner = seat


@portable
def legal_cards(deal: DealState) -> int:
    hand = deal.hands[deal.turn]
    # The named card falls in the first trick, so later no hand holds it.
    if hand & deal.named:
        return deal.named
    # Masks instead of a branch, which the processor could not predict.
    return hand & (deal.due | (hand & deal.due) - 1 >> 63)


@portable_inlined
def play(deal: DealState, card: int) -> None:
    seat, bit, suit = deal.turn, 1 << card, SUIT_OF[card]
    deal.hands[seat] ^= bit
    deal.gone |= bit
    deal.played[seat] |= bit
    beaters = HIGHER[card] | SUIT_CARDS[deal.trump] & ~SUIT_CARDS[suit]
    if deal.place == 0:
        deal.led, deal.best, deal.winner = suit, card, seat
        deal.led_by[suit] |= 1 << seat
        deal.due = 0 if suit == JOKER_SUIT else SUIT_CARDS[suit]
        deal.beaters = 0 if bit & deal.sure_leads else beaters
    else:
        deal.void[deal.led] |= (suit != deal.led) << seat
        takes = -(deal.beaters >> card & 1)
        deal.best ^= (deal.best ^ card) & takes
        deal.winner ^= (deal.winner ^ seat) & takes
        deal.beaters ^= (deal.beaters ^ beaters) & takes
    deal.place += 1
    deal.turn = seat + 1 if seat + 1 < deal.seats else 0
    if deal.place == deal.seats:
        deal.won[deal.winner] += 1
        deal.turn, deal.place, deal.due = deal.winner, 0, 0


@portable
def side_tricks(deal: DealState) -> int:
    return deal.won[deal.caller] + (0 if deal.partner == NONE else deal.won[deal.partner])


@portable
def made(deal: DealState) -> bool:
    return deal.caller != NONE and side_tricks(deal) >= deal.terms.tricks


@portable
def points(deal: DealState, seat: int, made: bool) -> float:
    if deal.caller == NONE:
        return float(-deal.won[seat])
    if seat != deal.caller and seat != deal.partner:
        return float(deal.won[seat])
    stake = deal.terms.caller_stake if seat == deal.caller else deal.terms.partner_stake
    return stake if made else -stake


@portable
def _nameable(deal: DealState, house: House) -> int:
    hand, cards = deal.hands[deal.caller], 0
    for suit in range(JOKER_SUIT):
        missing = SUIT_CARDS[suit] & deal.deck & ~hand & ~deal.kitty
        if missing and (
            suit == deal.trump or (deal.trump == NO_TRUMPS and hand & SUIT_CARDS[suit])
        ):
            cards |= 1 << highest_bit(missing) if house.names_highest else missing
    return 0 if deal.terms.alone else cards


@portable
def legal_choices(whole: WholeDeal, house: House) -> int:
    """A bit for each."""
    deal = whole.deal
    if whole.phase == PLAY:
        return legal_cards(deal)
    hand = deal.hands[deal.turn]
    if whole.phase == AUCTION:
        may_redeal = whole.auction.calls < deal.seats and not hand & house.bars_redeal
        return open_ranks(whole.auction, house) | 1 << PASS | may_redeal << REDEAL
    if whole.phase == TRUMP:
        suits = house.grand << NO_TRUMPS
        for suit in range(JOKER_SUIT):
            suits |= (deal.terms.alone | hand & SUIT_CARDS[suit] != 0) << suit
        return suits
    return hand if whole.phase == DISCARD else _nameable(deal, house)


@portable
def _phase_after_call(whole: WholeDeal, house: House, call: int) -> int:
    deal, auction = whole.deal, whole.auction
    if call == REDEAL:
        return THROWN_IN
    make_call(auction, house, call)
    if auction.turn != NONE:
        deal.turn = auction.turn
        return AUCTION
    if not close_auction(deal, house, auction.bidder, auction.rank):
        return THROWN_IN
    if deal.caller == NONE:
        return PLAY
    deal.hands[deal.caller] |= deal.kitty
    deal.kitty = 0
    return DISCARD


@portable
def make_choice(whole: WholeDeal, house: House, choice: int) -> None:
    deal = whole.deal
    if whole.phase == PLAY:
        play(deal, choice)
        whole.phase = PLAY if deal.hands[deal.turn] else SCORED
        return
    if whole.phase == AUCTION:
        whole.phase = _phase_after_call(whole, house, choice)
    elif whole.phase == DISCARD:
        deal.hands[deal.caller] ^= 1 << choice
        deal.kitty |= 1 << choice
    elif whole.phase == TRUMP:
        deal.trump = choice
        whole.phase = NAME if _nameable(deal, house) else PLAY
    else:
        deal.named, whole.phase = 1 << choice, PLAY
    if whole.phase == DISCARD and count_bits(deal.hands[deal.caller]) == house.hand_size:
        deal.won[deal.caller] = deal.kitty_trick
        whole.phase = TRUMP if deal.terms.has_trumps else PLAY
    if whole.phase == PLAY and deal.caller != NONE:
        open_play(deal, deal.kitty, deal.trump, deal.named)
