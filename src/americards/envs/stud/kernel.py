"""Stud in a batch: from actions to the engine, and from there to observations.

A game makes its `stepper` of `take_action`, `observe`, and a deal in which it rates the cards.
"""

from collections.abc import Callable, Mapping
from typing import Annotated

import numpy as np

from americards.bots.compiled import subroutine
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.structs import Doubles, Floats, Ints, Struct
from americards.bots.stud import engine
from americards.bots.stud.engine import BettingState, Cards
from americards.core.cards import Card
from americards.core.dealt import Dealt
from americards.envs.stepping import Masks, Starts, Tables
from americards.envs.stud.encoding import (
    ACTIONS,
    CALL,
    CHECK,
    FOLD,
    LEAST,
    MOST,
    MOST_RAISES,
    QUARTERS,
    StudEncoding,
)
from americards.stud.rules import UP_CARDS


class Setup(Struct):
    ante: float
    chips: float
    deck: int  # as a bitboard
    numbers: Annotated[Ints, 64]  # of the cards in an observation, by their bits
    ranking: int  # whatever the game needs to rate its cards


class Transcript(Struct):
    """A deal, and what an observation tells of it that the engine does not keep."""

    table: BettingState
    cards: Cards
    bets: Annotated[Doubles, engine.MOST_SEATS, engine.MOST_ROUNDS]
    raises: Annotated[Ints, engine.MOST_SEATS, engine.MOST_ROUNDS]
    raiser: int
    amounts: Annotated[Doubles, len(ACTIONS)]  # what `act` takes, for each action that is legal now


class StudTables(Tables):
    """`bits` is the game's numbering of its cards."""

    def __init__(
        self,
        advance: Callable[..., None],
        encoding: StudEncoding,
        bits: Mapping[Card, int],
        ranking: int,
        size: int,
    ) -> None:
        rules, start = encoding.rules, encoding.table.start
        self._cards = {1 << bit: card for card, bit in bits.items()}
        setup, blanks, (ante, bring_in) = Setup.zeros(), Transcript.array(1), rules.stakes(1)
        setup.ante, setup.chips = ante, sum(start)
        setup.deck, setup.ranking = sum(self._cards), ranking
        setup.numbers[[bits[card] for card in encoding.deck]] = range(len(bits))
        blanks[0].table = engine.blank_table(rules, start, bring_in)
        if upset := rules.ranking(len(start)).upset:
            hands = [sum(1 << bits[card] for card in hand) for hand in upset]
            blanks[0].cards.lowest, blanks[0].cards.highest = hands
        super().__init__(advance, setup, {"shared": 0, **encoding.starts}, blanks, size)

    def cards(self, table: int) -> Dealt:
        cards, betting = self.rows[table].cards, self.rows[table].table
        each = np.column_stack([cards.holes, np.diff(cards.boards[:, : betting.rounds + 1])])
        hands = [tuple(map(self._cards.__getitem__, row)) for row in each[: betting.seats]]
        return Dealt(tuple(hand[: 1 + UP_CARDS] for hand in hands), (), hands[0][1 + UP_CARDS :])


@subroutine
def take_action(setup: Setup, transcript: Transcript, action: int, rewards: Floats) -> bool:
    table = transcript.table
    seat, round_, to = table.turn, table.round - 1, transcript.amounts[action]
    if to > table.current:
        transcript.raises[seat, round_] += 1
        transcript.raiser = seat
    paid = table.paid[seat]
    engine.act(table, transcript.cards, to)
    transcript.bets[seat, round_] += table.paid[seat] - paid
    if table.turn == engine.NOBODY:
        engine.settle(table, transcript.cards, rewards)
    return table.turn == engine.NOBODY


@subroutine
def _offer(table: BettingState, amounts: Doubles, mask: Masks) -> None:
    amounts[FOLD] = -1
    mask[FOLD] = mask[CALL] = table.raises > 0
    mask[CHECK] = table.raises == 0 and not engine.must_bring_in(table)
    last, most = engine.raise_range(table)
    if not most:
        return
    mask[LEAST], amounts[LEAST] = 1, last
    pot = table.pot + table.current - table.bets[table.turn]
    for action in range(LEAST + 1, MOST):
        to = table.current + np.floor(pot * QUARTERS[action - LEAST - 1] / 4)
        if last < to < most:
            mask[action], amounts[action], last = 1, to, to
    mask[MOST], amounts[MOST] = last < most, most


@subroutine
def observe(setup: Setup, transcript: Transcript, at: Starts, row: Floats, mask: Masks) -> int:
    table, cards, chips = transcript.table, transcript.cards, setup.chips
    own, deck = table.turn, count_bits(setup.deck)
    _offer(table, transcript.amounts, mask)
    row[at.round + table.round - 1] = row[at.turn] = 1
    row[at.holes + setup.numbers[lowest_bit(cards.holes[own])]] = 1
    row[at.pot] = table.pot / chips
    row[at.to_call] = min(table.current - table.bets[own], table.stacks[own]) / chips
    row[at.step] = min(table.step / chips, 1)
    for place in range(table.seats):
        seat = (own + place) % table.seats
        row[at.dealer + place] = seat == table.seats - 1
        row[at.live + place] = table.live >> seat & 1
        row[at.stacks + place] = table.stacks[seat] / chips
        row[at.paid + place] = table.paid[seat] / chips
        row[at.acted + place] = table.acted_at[seat] >= 0
        row[at.aggressor + place] = table.raises > 0 and seat == transcript.raiser
        for round_ in range(table.round):
            cell = place * table.rounds + round_
            row[at.bets + cell] = transcript.bets[seat, round_] / chips
            row[at.raises + cell] = min(transcript.raises[seat, round_] / MOST_RAISES, 1)
            card = cards.boards[seat, round_ + 1] ^ cards.boards[seat, round_]
            if card & table.seen:
                start = at.boards + (place * UP_CARDS + round_) * deck
                if round_ >= UP_CARDS:
                    start = at.shared + (round_ - UP_CARDS) * deck
                row[start + setup.numbers[lowest_bit(card)]] = 1
    return own
