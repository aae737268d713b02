"""Steps a batch of Americana deals. Tests hold it to the PettingZoo environment.

The key of the kernels' cache covers this file and `bots`, so all else comes in as arguments.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.americana.bitboards import ALL_CARDS, CARDS
from americards.bots.americana.kernels.layout import MOST_SEATS, draw
from americards.bots.americana.kernels.table import (
    NOBODY,
    Table,
    act,
    begin,
    raise_range,
    share_of,
)
from americards.bots.compiled import kernel, part
from americards.bots.dice import Dice
from americards.bots.intrinsics import count_bits, lowest_bit

_ROUNDS = 4
_MOST_ACTIONS = 16

Row = NDArray[Any]
House = Any  # a record of action numbers, and of what every deal shares:
HOUSE = np.dtype(
    [
        *((name, "i8") for name in ("fold", "check", "call", "least", "most")),
        ("quarters", "i8", _MOST_ACTIONS),  # of the pot, by action
        ("ante", "f8"),
        ("chips", "f8"),
        ("most_raises", "f8"),
        ("numbers", "i8", CARDS),  # of the cards in an observation, by their bits
    ],
    align=True,
)
Story = Any  # a record of what a `Table` does not keep. It serves as its `Layout` too.
STORY = np.dtype(
    [
        *((name, "i8") for name in ("ranks_first", "lowest", "highest")),
        ("holes", "i8", MOST_SEATS),
        ("boards", "i8", (MOST_SEATS, _ROUNDS + 1)),
        ("cards", "i8", (MOST_SEATS, _ROUNDS + 1)),  # by number, the hole card first
        ("bets", "f8", (MOST_SEATS, _ROUNDS)),
        ("raises", "i8", (MOST_SEATS, _ROUNDS)),
        ("raiser", "i8"),
        ("amounts", "f8", _MOST_ACTIONS),  # what `act` takes, for each action that is legal now
    ],
    align=True,
)


@part
def _deal_cards(house: House, table: Table, story: Story, dice: Dice) -> None:
    stock = ALL_CARDS
    for seat in range(table.seats):
        for round_ in range(_ROUNDS + 1):
            card = draw(stock, dice)
            stock ^= card
            story.cards[seat, round_] = house.numbers[lowest_bit(card)]
            if round_:
                story.boards[seat, round_] = story.boards[seat, round_ - 1] | card
            else:
                story.holes[seat] = card
    begin(table, story, house.ante)


@part
def _act(table: Table, story: Story, action: int) -> None:
    seat, round_, to = table.turn, table.round - 1, story.amounts[action]
    if to > table.current:
        story.raises[seat, round_] += 1
        story.raiser = seat
    paid = table.paid[seat]
    act(table, story, to)
    story.bets[seat, round_] += table.paid[seat] - paid


@part
def _settle(table: Table, story: Story, rewards: Row) -> None:
    """Pot by pot, in whole chips. The last seat deals, so odd chips go to the first."""
    floor, seats = 0.0, table.live
    while seats:
        level, chips, winners, deeper = np.inf, 0.0, 0, 0
        for seat in range(table.seats):
            if seats >> seat & 1:
                level = min(level, table.paid[seat])
                winners |= (share_of(story, seat, seats ^ 1 << seat) > 0) << seat
        for seat in range(table.seats):
            stake = max(min(table.paid[seat], level) - floor, 0)
            chips += stake
            rewards[seat] -= stake
            deeper |= (table.paid[seat] > level) << seat
        while winners:
            share = np.ceil(chips / count_bits(winners))
            rewards[lowest_bit(winners)] += share
            chips -= share
            winners &= winners - 1
        floor, seats = level, seats & deeper


@part
def _offer(house: House, table: Table, story: Story, mask: Row) -> None:
    story.amounts[house.fold] = -1
    mask[house.fold] = mask[house.call] = table.raises > 0
    mask[house.check] = table.raises == 0 and table.round > 1
    last, most = raise_range(table)
    if not most:
        return
    mask[house.least], story.amounts[house.least] = 1, last
    pot = table.pot + table.current - table.bets[table.turn]
    for action in range(house.least + 1, house.most):
        to = table.current + np.floor(pot * house.quarters[action] / 4)
        if last < to < most:
            mask[action], story.amounts[action], last = 1, to, to
    mask[house.most], story.amounts[house.most] = last < most, most


@part
def _observe(house: House, table: Table, story: Story, at: Any, row: Row) -> None:
    own = table.turn
    row[at.round + table.round - 1] = row[at.turn] = row[at.holes + story.cards[own, 0]] = 1
    row[at.pot] = table.pot / house.chips
    row[at.to_call] = min(table.current - table.bets[own], table.stacks[own]) / house.chips
    row[at.step] = min(table.step / house.chips, 1)
    for place in range(table.seats):
        seat = (own + place) % table.seats
        row[at.dealer + place] = seat == table.seats - 1
        row[at.live + place] = table.live >> seat & 1
        row[at.stacks + place] = table.stacks[seat] / house.chips
        row[at.paid + place] = table.paid[seat] / house.chips
        row[at.acted + place] = table.acted_at[seat] >= 0
        row[at.aggressor + place] = table.raises > 0 and seat == story.raiser
        for round_ in range(table.round):
            cell = place * _ROUNDS + round_
            row[at.bets + cell] = story.bets[seat, round_] / house.chips
            row[at.raises + cell] = min(story.raises[seat, round_] / house.most_raises, 1)
            if not story.boards[seat, round_ + 1] & ~table.seen:
                row[at.boards + cell * CARDS + story.cards[seat, round_ + 1]] = 1


@kernel
def advance(
    house: House,
    blank_table: Table,
    blank_story: Story,
    tables: Row,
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
    for row in range(len(tables)):
        table, story = tables[row], stories[row]
        if actions[row] >= 0:
            _act(table, story, actions[row])
            done[row] = table.turn == NOBODY
        if done[row]:
            _settle(table, story, rewards[row])
        if done[row] or actions[row] < 0:
            tables[row], stories[row] = blank_table, blank_story
            _deal_cards(house, table, story, dice[row : row + 1])
        turns[row] = table.turn
        _offer(house, table, story, masks[row])
        _observe(house, table, story, at, observations[row])
