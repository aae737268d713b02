"""Amerikaner in a batch: from actions to the engine, and from there to observations."""

from collections.abc import Mapping
from typing import Annotated

from americards.amerikaner import Rules, Trump, table_bids
from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import (
    CARDS,
    JOKER_SUIT,
    MOST_SEATS,
    NONE,
    suit_number,
    to_cards,
)
from americards.bots.amerikaner.engine import House, WholeDeal
from americards.bots.amerikaner.kernels.dealing import shuffle
from americards.bots.compiled import subroutine
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.prng import Prng
from americards.bots.structs import Floats, Ints, Struct
from americards.core.cards import SUITS
from americards.core.dealt import Dealt
from americards.envs.amerikaner import actions
from americards.envs.amerikaner.actions import ACTION_OF, ACTIONS, FIRST_BID
from americards.envs.stepping import Masks, Starts, Tables, stepper

_CARDS = len(CARDS)


class Setup(Struct):
    house: House
    slots: int  # for bids, in an observation
    open_kitty: int
    choices: Annotated[Ints, len(ACTIONS)]  # the engine's, by action
    actions: Annotated[Ints, engine.PLAY + 1, _CARDS]  # by phase and choice


class Transcript(Struct):
    """A deal, and what an observation tells of it that the engine does not keep."""

    whole: WholeDeal
    dealt: Annotated[Ints, MOST_SEATS]
    kitty: int
    bids: Annotated[Ints, MOST_SEATS]  # sets of slots
    played: Annotated[Ints, MOST_SEATS]
    trick: int
    when: Annotated[Floats, _CARDS + 1]


class AmerikanerTables(Tables):
    def __init__(
        self, rules: Rules, seats: int, starts: Mapping[str, int], slots: int, size: int
    ) -> None:
        setup, blanks, self._seats = Setup.zeros(), Transcript.array(1), seats
        setup.house, setup.slots = engine.house_of(rules, seats), slots
        setup.open_kitty = rules.open_kitty
        setup.actions[:] = setup.choices[:_CARDS] = range(_CARDS)
        calls = {terms.rank: ACTION_OF[terms.bid] for terms in table_bids(rules, seats)}
        calls |= {engine.PASS: actions.PASS, engine.REDEAL: actions.REDEAL}
        trumps = {suit_number(suit): ACTION_OF[Trump(suit)] for suit in (*SUITS, None)}
        for phase, numbers in (engine.AUCTION, calls), (engine.TRUMP, trumps):
            for choice, action in numbers.items():
                setup.actions[phase, choice], setup.choices[action] = action, choice
        whole = blanks[0].whole
        whole.deal, whole.auction.bidder = engine.blank_deal(rules, seats), NONE
        first = rules.first_to_speak(seats - 1, seats)  # the last seat deals
        whole.deal.first = whole.deal.turn = whole.auction.turn = first
        super().__init__(_advance, setup, starts, blanks, size)

    def cards(self, table: int) -> Dealt:
        transcript = self.rows[table]
        hands = transcript.dealt[: self._seats].tolist()
        return Dealt(tuple(map(to_cards, hands)), to_cards(int(transcript.kitty)))


@subroutine
def _deal(setup: Setup, transcript: Transcript, prng: Prng) -> None:
    deal = transcript.whole.deal
    shuffle(deal, setup.house, prng)
    transcript.kitty = deal.kitty
    for seat in range(deal.seats):
        transcript.dealt[seat] = deal.hands[seat]


@subroutine
def _act(setup: Setup, transcript: Transcript, action: int, rewards: Floats) -> bool:
    whole, deal, house = transcript.whole, transcript.whole.deal, setup.house
    if whole.phase == engine.PLAY:
        transcript.played[deal.turn] |= 1 << action
        transcript.when[action] = (count_bits(deal.gone) // deal.seats + 1) / house.hand_size
        transcript.trick = transcript.trick | 1 << action if deal.place + 1 < deal.seats else 0
    elif action >= FIRST_BID:
        transcript.bids[deal.turn] |= 1 << action - FIRST_BID
    engine.make_choice(whole, house, setup.choices[action])
    if whole.phase == engine.SCORED:
        for seat in range(deal.seats):
            rewards[seat] = engine.points(deal, seat, engine.made(deal))
    return whole.phase >= engine.SCORED


@subroutine
def _mark(row: Floats, start: int, bits: int) -> None:
    while bits:
        row[start + lowest_bit(bits)] = 1
        bits &= bits - 1


@subroutine
def _observe_seats(setup: Setup, transcript: Transcript, at: Starts, row: Floats) -> None:
    deal = transcript.whole.deal
    sees_partner = deal.turn == deal.partner or deal.gone & deal.named != 0
    for place in range(deal.seats):
        seat = (deal.turn + place) % deal.seats
        row[at.dealer + place] = seat == deal.seats - 1
        row[at.passed + place] = transcript.whole.auction.passed >> seat & 1
        row[at.caller + place] = seat == deal.caller
        row[at.partner + place] = sees_partner and seat == deal.partner
        row[at.won + place] = deal.won[seat] / setup.house.highest
        _mark(row, at.bids + place * setup.slots, transcript.bids[seat])
        _mark(row, at.played + place * _CARDS, transcript.played[seat])
        for suit in range(JOKER_SUIT):
            row[at.voids + place * JOKER_SUIT + suit] = deal.void[suit] >> seat & 1


@subroutine
def _observe(setup: Setup, transcript: Transcript, at: Starts, row: Floats, mask: Masks) -> int:
    whole, deal = transcript.whole, transcript.whole.deal
    choices = engine.legal_choices(whole, setup.house)
    while choices:
        mask[setup.actions[whole.phase, lowest_bit(choices)]] = 1
        choices &= choices - 1
    row[at.phase + whole.phase] = row[at.turn] = 1
    _mark(row, at.hand, deal.hands[deal.turn])
    if deal.turn == deal.caller or setup.open_kitty:
        _mark(row, at.kitty, transcript.kitty)
    if deal.turn == deal.caller:
        _mark(row, at.discards, deal.kitty)
    if whole.auction.rank:
        row[at.bid + setup.actions[engine.AUCTION, whole.auction.rank] - FIRST_BID] = 1
    row[at.trump + min(deal.trump, JOKER_SUIT)] = whole.phase >= engine.NAME
    row[at.led + deal.led] = deal.place > 0
    _mark(row, at.named, deal.named)
    _mark(row, at.trick, transcript.trick)
    for card in range(_CARDS):
        row[at.when + card] = transcript.when[card]
    _observe_seats(setup, transcript, at, row)
    return deal.turn


_advance = stepper(_act, _deal, _observe)
