"""Steps a batch of Amerikaner deals. Tests hold it to the PettingZoo environment.

The key of the kernels' cache covers this file and `bots`, so all else comes in as arguments.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.amerikaner.bitboards import CARDS, JOKER_SUIT, NO_TRUMPS, NONE
from americards.bots.amerikaner.kernels.deal import (
    MOST_SEATS,
    SUIT_CARDS,
    Deal,
    legal_cards,
    made,
    open_play,
    play,
)
from americards.bots.amerikaner.kernels.random_play import random_card
from americards.bots.amerikaner.kernels.worth import BIDS
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice
from americards.bots.intrinsics import count_bits, lowest_bit

_AUCTION, _DISCARD, _TRUMP, _NAME, _PLAY, _SCORED, _THROWN_IN = range(7)  # as in `Phase`
_CARDS = len(CARDS)

Row = NDArray[Any]
House = Any  # a record of action numbers and house rules:
HOUSE = np.dtype(
    [
        *((name, "i8") for name in ("first_trump", "first_bid", "passes", "redeals")),
        *((name, "i8") for name in ("hand_size", "kitty_size", "min_bid", "highest")),
        *((name, "i8") for name in ("grand", "amerikaner_trump", "pass_round", "bars_redeal")),
        ("stakes", "f8", (BIDS, 2)),  # the caller's and the partner's; bid 0 is Amerikaner
    ],
    align=True,
)
Story = Any  # a record of what a `Deal` does not keep:
STORY = np.dtype(
    [
        ("phase", "i8"),
        ("dealt", "i8", MOST_SEATS),
        ("kitty", "i8"),
        ("calls", "i8"),
        ("passed", "i8"),  # a set of seats
        ("bids", "i8", MOST_SEATS),  # sets of bids
        ("bidder", "i8"),
        ("bid", "i8"),
        ("played", "i8", MOST_SEATS),
        ("trick", "i8"),
        ("when", "f4", _CARDS + 1),
    ],
    align=True,
)


@part
def _deal_cards(house: House, deal: Deal, story: Story, dice: Dice) -> None:
    story.kitty, story.bidder = deal.deck, NONE
    for seat in range(deal.seats):
        for _ in range(house.hand_size):
            card = 1 << random_card(story.kitty, dice)
            story.kitty ^= card
            deal.hands[seat] |= card
        story.dealt[seat] = deal.hands[seat]


@part
def _suits_held(hand: int) -> int:
    """All the cards of those suits."""
    cards = 0
    for suit in range(JOKER_SUIT):
        if hand & SUIT_CARDS[suit]:
            cards |= SUIT_CARDS[suit]
    return cards


@part
def _nameable(deal: Deal) -> int:
    hand = deal.hands[deal.caller]
    suits = _suits_held(hand) if deal.trump == NO_TRUMPS else SUIT_CARDS[deal.trump]
    return 0 if deal.amerikaner else int(suits & ~hand & ~deal.kitty)


@part
def _call(house: House, deal: Deal, story: Story, action: int) -> None:
    seat = deal.turn
    story.calls += 1
    if action == house.redeals:
        story.phase = _THROWN_IN
        return
    if action == house.passes:
        story.passed |= 1 << seat
    else:
        story.bidder, story.bid = seat, action - house.first_bid
        story.bids[seat] |= 1 << story.bid
    if action != house.first_bid:
        for step in range(1, deal.seats):
            deal.turn = (seat + step) % deal.seats
            if not story.passed >> deal.turn & 1 and deal.turn != story.bidder:
                return
    if story.bidder == NONE:
        story.phase, deal.turn = _PLAY if house.pass_round else _THROWN_IN, 0
    else:
        deal.caller = deal.turn = story.bidder
        deal.amerikaner, deal.bid = story.bid == 0, story.bid or house.highest
        deal.hands[deal.caller] |= story.kitty
        story.phase = _DISCARD


@part
def _act(house: House, deal: Deal, story: Story, action: int) -> None:
    if story.phase == _PLAY:
        story.played[deal.turn] |= 1 << action
        story.when[action] = (count_bits(deal.gone) // deal.seats + 1) / house.hand_size
        play(deal, action)
        story.trick = story.trick | 1 << action if deal.place else 0
        story.phase = _PLAY if deal.hands[deal.turn] else _SCORED
        return
    if story.phase == _AUCTION:
        _call(house, deal, story, action)
    elif story.phase == _DISCARD:
        deal.hands[deal.caller] ^= 1 << action
        deal.kitty |= 1 << action
    elif story.phase == _TRUMP:
        suit = action - house.first_trump
        deal.trump = suit if suit < JOKER_SUIT else NO_TRUMPS
        story.phase = _NAME if _nameable(deal) else _PLAY
    else:
        deal.named, story.phase = 1 << action, _PLAY
    if story.phase == _DISCARD and count_bits(deal.kitty) == house.kitty_size:
        deal.won[deal.caller] = deal.kitty_trick
        story.phase = _PLAY if deal.amerikaner and not house.amerikaner_trump else _TRUMP
    if story.phase == _PLAY and deal.caller != NONE:
        open_play(deal, deal.kitty, deal.trump, deal.named)


@part
def _score(house: House, deal: Deal, story: Story, rewards: Row) -> None:
    sign = 1 if made(deal) else -1
    for seat in range(deal.seats):
        if deal.caller == NONE:
            rewards[seat] = -deal.won[seat]
        elif seat == deal.caller or seat == deal.partner:
            rewards[seat] = sign * house.stakes[story.bid, int(seat == deal.partner)]
        else:
            rewards[seat] = deal.won[seat]


@part
def _mark(row: Row, start: int, bits: int) -> None:
    while bits:
        row[start + lowest_bit(bits)] = 1
        bits &= bits - 1


@part
def _mask(house: House, deal: Deal, story: Story, mask: Row) -> None:
    hand, cards = deal.hands[deal.turn], 0
    if story.phase == _AUCTION:
        lowest = house.min_bid if story.bidder == NONE else story.bid + 1
        _mark(mask, house.first_bid, (2 << house.highest) - (1 << lowest) | 1)
        mask[house.passes] = 1
        mask[house.redeals] = story.calls < deal.seats and not hand & house.bars_redeal
    elif story.phase == _TRUMP:
        for suit in range(JOKER_SUIT):
            mask[house.first_trump + suit] = (deal.amerikaner | hand & SUIT_CARDS[suit]) != 0
        mask[house.first_trump + JOKER_SUIT] = house.grand
    elif story.phase == _PLAY:
        cards = legal_cards(deal)
    else:
        cards = hand if story.phase == _DISCARD else _nameable(deal)
    for card in range(_CARDS):
        mask[card] = cards >> card & 1


@part
def _observe_seats(house: House, deal: Deal, story: Story, at: Any, row: Row) -> None:
    sees_partner = deal.turn == deal.partner or deal.gone & deal.named != 0
    for place in range(deal.seats):
        seat = (deal.turn + place) % deal.seats
        row[at.dealer + place] = seat == deal.seats - 1
        row[at.passed + place] = story.passed >> seat & 1
        row[at.caller + place] = seat == deal.caller
        row[at.partner + place] = sees_partner and seat == deal.partner
        row[at.won + place] = deal.won[seat] / house.highest
        _mark(row, at.bids + place * BIDS, story.bids[seat])
        _mark(row, at.played + place * _CARDS, story.played[seat])
        for suit in range(JOKER_SUIT):
            row[at.voids + place * JOKER_SUIT + suit] = deal.void[suit] >> seat & 1


@part
def _observe(deal: Deal, story: Story, at: Any, row: Row) -> None:
    row[at.phase + story.phase] = row[at.turn] = 1
    _mark(row, at.hand, deal.hands[deal.turn])
    if deal.turn == deal.caller:
        _mark(row, at.kitty, story.kitty)
        _mark(row, at.discards, deal.kitty)
    row[at.bid + story.bid] = story.bidder != NONE
    row[at.trump + min(deal.trump, JOKER_SUIT)] = story.phase >= _NAME
    row[at.led + deal.led] = deal.place > 0
    _mark(row, at.named, deal.named)
    _mark(row, at.trick, story.trick)
    for card in range(_CARDS):
        row[at.when + card] = story.when[card]


@kernel
def advance(
    house: House,
    blank_deal: Deal,
    blank_story: Story,
    deals: Row,
    stories: Row,
    at: Any,
    dice: Dice,
    actions: Row,
    observations: Row,
    masks: Row,
    turns: Row,
    rewards: Row,
    done: Row,
) -> None:
    """An action below zero deals anew. `at` has the start of each part of an observation."""
    for table in range(len(deals)):
        deal, story = deals[table], stories[table]
        if actions[table] >= 0:
            _act(house, deal, story, actions[table])
            done[table] = story.phase >= _SCORED
        if done[table]:
            _score(house, deal, story, rewards[table])
        if done[table] or actions[table] < 0:
            deals[table], stories[table] = blank_deal, blank_story
            _deal_cards(house, deal, story, dice[table : table + 1])
        turns[table] = deal.turn
        _mask(house, deal, story, masks[table])
        _observe(deal, story, at, observations[table])
        _observe_seats(house, deal, story, at, observations[table])
