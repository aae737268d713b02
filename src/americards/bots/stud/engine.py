"""The rules of stud as the bots and the batches compile them. Tests hold them to Python's.

It knows no deck and no ranking: a game numbers its cards as bits, and fills in their ratings.
Moves are not checked.
"""

from typing import Annotated

import numpy as np

from americards.bots.portable import count_bits, highest_bit, lowest_bit, portable
from americards.bots.structs import Doubles, Floats, Ints, Struct
from americards.stud import Bet, BetRange, Call, Check, Fold, Move, Raise, Rules, View
from americards.stud.betting import FIXED_LIMIT_CAP

MOST_SEATS, MOST_ROUNDS = 6, 5
NOBODY = -1
LIMITS = ("pot-limit", "fixed-limit", "no-limit")
POT_LIMIT, FIXED_LIMIT, NO_LIMIT = range(3)
# The most that a seat has done in a round. The least bring-in counts as a check.
WAITING, CHECKED, CALLED, RAISED = range(4)


class Cards(Struct):
    """Bitboards, and the game's ratings of them: the better cards have the higher, from 0."""

    lowest: int  # the two hands of lowest-beats-highest, or no cards when the rule is off
    highest: int
    upset: Annotated[Ints, 2]  # their ratings
    holes: Annotated[Ints, MOST_SEATS]
    boards: Annotated[Ints, MOST_SEATS, MOST_ROUNDS + 1]  # by round, with the shared cards so far
    board_ratings: Annotated[Ints, MOST_SEATS, MOST_ROUNDS + 1]
    hand_ratings: Annotated[Ints, MOST_SEATS]  # at a showdown


class BettingState(Struct):
    """Chips are floats, exact within the limit on chips."""

    seats: int
    rounds: int
    limit: int
    knock: int  # whether the first round may be checked
    lead: float  # above zero where the match is played for: see `lead.sharpness`
    bring_in: float
    round: int
    turn: int
    live: int  # a set of seats
    seen: int  # the cards that have come face up
    raises: int
    aggressor: int  # the last to bet or raise, in any round
    pot: float
    current: float
    step: float
    stacks: Annotated[Doubles, MOST_SEATS]
    paid: Annotated[Doubles, MOST_SEATS]
    bets: Annotated[Doubles, MOST_SEATS]
    acted_at: Annotated[Doubles, MOST_SEATS]  # below zero until a seat acts
    showing: Annotated[Ints, MOST_SEATS]  # the ratings of the boards
    did: Annotated[Ints, MOST_SEATS, 3]  # in this round, the last one, and any before that


def blank_table(rules: Rules, start: tuple[int, ...], bring_in: int) -> BettingState:
    assert rules.rounds <= MOST_ROUNDS  # kernels do not check their indexes
    table = BettingState.zeros()
    table.seats, table.rounds, table.limit = len(start), rules.rounds, LIMITS.index(rules.limit)
    table.bring_in, table.stacks[: len(start)] = bring_in, start
    table.knock = not rules.brings_in
    return table


def as_amount(move: Move) -> int:
    """As `act` takes it."""
    return move.to if isinstance(move, Bet | Raise) else -1 if isinstance(move, Fold) else 0


def move_of(view: View, to: float) -> Move:
    amounts, current = view.legal[-1], view.betting.current_bet
    if to > current and isinstance(amounts, BetRange):
        return amounts.to(int(to))
    return Fold() if to < 0 else Call() if current else Check()


@portable
def _next_to_act(table: BettingState, first: int) -> int:
    if table.live & table.live - 1:
        for seat in range(first, first + table.seats):
            seat -= table.seats if seat >= table.seats else 0
            if table.live >> seat & 1 and table.stacks[seat] > 0 and must_answer(table, seat):
                return seat
    return NOBODY


@portable
def must_answer(table: BettingState, seat: int) -> bool:
    return table.acted_at[seat] != table.current


@portable
def must_bring_in(table: BettingState) -> bool:
    return table.round == 1 and table.raises == 0 and table.knock == 0


@portable
def _deal_on(table: BettingState, cards: Cards) -> None:
    while table.turn == NOBODY and table.live & table.live - 1 and table.round < table.rounds:
        table.round += 1
        table.current, table.raises = 0, 0
        table.step = table.bring_in * (2 if table.limit == FIXED_LIMIT and table.round > 2 else 1)
        opener, with_chips = lowest_bit(table.live), 0
        for seat in range(table.seats):
            table.bets[seat], table.acted_at[seat] = 0, -1
            if table.live >> seat & 1:
                table.did[seat, 2] = max(table.did[seat, 1], table.did[seat, 2])
                table.did[seat, 0], table.did[seat, 1] = WAITING, table.did[seat, 0]
                table.seen |= cards.boards[seat, table.round]
                table.showing[seat] = cards.board_ratings[seat, table.round]
                opener = seat if table.showing[seat] > table.showing[opener] else opener
                with_chips += table.stacks[seat] > 0
        if with_chips > 1:
            table.turn = _next_to_act(table, opener)


@portable
def begin(table: BettingState, cards: Cards, ante: float) -> None:
    """On a `blank_table`, with the cards rated."""
    table.turn, table.aggressor = NOBODY, NOBODY
    for seat in range(table.seats):
        table.live |= (table.stacks[seat] > 0) << seat
        table.paid[seat] = min(ante, table.stacks[seat])
        table.stacks[seat] -= table.paid[seat]
        table.pot += table.paid[seat]
    _deal_on(table, cards)


@portable
def most_matched(table: BettingState) -> float:
    """The largest bet that a rival of the seat on turn could match."""
    most = 0.0
    for seat in range(table.seats):
        if table.live >> seat & 1 and seat != table.turn:
            most = max(most, table.bets[seat] + table.stacks[seat])
    return most


@portable
def price(table: BettingState) -> tuple[float, float]:
    """What a call costs, and the pot that it plays for."""
    seat, pot = table.turn, 0.0
    call = min(table.current - table.bets[seat], table.stacks[seat])
    for payer in range(table.seats):
        pot += min(table.paid[payer], table.paid[seat] + call)
    return call, pot + call


@portable
def raise_range(table: BettingState) -> tuple[float, float]:
    """The least and the most to bet or raise to. Both are zero if the seat may not."""
    seat, current = table.turn, table.current
    all_in, acted_at = table.bets[seat] + table.stacks[seat], table.acted_at[seat]
    capped = table.limit == FIXED_LIMIT and table.raises >= FIXED_LIMIT_CAP
    closed = acted_at >= 0 and current - acted_at < table.step
    if capped or closed or min(all_in, most_matched(table)) <= current:
        return 0.0, 0.0
    least = most = current + table.step
    if table.limit == NO_LIMIT:
        most = all_in
    elif table.limit == POT_LIMIT:
        most = max(least, 2 * current + table.pot - table.bets[seat])
    return min(least, all_in), min(most, all_in)


@portable
def act(table: BettingState, cards: Cards, to: float) -> None:
    """Below zero is a fold, up to the current bet a check or call, and more a bet or raise."""
    seat = table.turn
    if to < 0:
        table.live ^= 1 << seat
    else:
        did = CALLED if table.current else CHECKED
        if to > table.current:
            forced = must_bring_in(table) and to <= table.step
            did, table.aggressor = (CHECKED, NOBODY) if forced else (RAISED, seat)
            table.step, table.current = max(table.step, to - table.current), to
            table.raises += 1
        chips = min(table.current - table.bets[seat], table.stacks[seat])
        table.stacks[seat] -= chips
        table.paid[seat] += chips
        table.bets[seat] += chips
        table.pot += chips
        table.acted_at[seat], table.did[seat, 0] = table.current, max(did, table.did[seat, 0])
    table.turn = _next_to_act(table, seat + 1)
    _deal_on(table, cards)


@portable
def _winners(table: BettingState, cards: Cards, seats: int) -> int:
    """Of a pot that this set of seats contests."""
    ratings = cards.hand_ratings
    if cards.lowest and count_bits(seats) == 2:
        for low in (lowest_bit(seats), highest_bit(seats)):
            high = lowest_bit(seats ^ 1 << low)
            if ratings[low] == cards.upset[0] and ratings[high] == cards.upset[1]:
                return 1 << low
    best, winners = -1, 0
    while seats:
        rating, seat = ratings[lowest_bit(seats)], seats & -seats
        winners = seat if rating > best else winners | seat * (rating == best)
        best, seats = max(best, rating), seats ^ seat
    return winners


@portable
def share_of(table: BettingState, cards: Cards, seat: int, seats: int) -> float:
    """A seat's part of a pot that these seats contest."""
    winners = _winners(table, cards, seats)
    return (winners >> seat & 1) / count_bits(winners)


@portable
def _pot_above(table: BettingState, floor: float, seats: int) -> tuple[float, float, int]:
    """The stake that closes these seats' pot, its chips, and the seats in the next pot."""
    level, chips, deeper = np.inf, 0.0, 0
    for seat in range(table.seats):
        if seats >> seat & 1:
            level = min(level, table.paid[seat])
    for seat in range(table.seats):
        chips += max(min(table.paid[seat], level) - floor, 0)
        deeper |= (table.paid[seat] > level) << seat
    return level, chips, seats & deeper


@portable
def final_stack(table: BettingState, cards: Cards, seat: int) -> float:
    """Once the seat has folded or the deal is over. A split leaves half chips."""
    stack, floor, seats = table.stacks[seat], 0.0, table.live
    while seats >> seat & 1:
        floor, chips, deeper = _pot_above(table, floor, seats)
        stack, seats = stack + chips * share_of(table, cards, seat, seats), deeper
    return stack


@portable
def settle(table: BettingState, cards: Cards, gains: Floats) -> None:
    """Add what each seat wins or loses. Odd chips go to the first seats, as when the last deals."""
    floor, seats = 0.0, table.live
    while seats:
        winners = _winners(table, cards, seats)
        floor, chips, seats = _pot_above(table, floor, seats)
        while winners:
            share = np.ceil(chips / count_bits(winners))
            gains[lowest_bit(winners)] += share
            chips, winners = chips - share, winners & winners - 1
    for seat in range(table.seats):
        gains[seat] -= min(table.paid[seat], floor)
