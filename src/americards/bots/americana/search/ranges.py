"""What each seat's moves say of its hole card, by Bayes' rule and by solving duels."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from americards.americana import DECK, Action, Bet, Betting, Move, Raise, Rules, View, strength
from americards.americana.rules import LAST_ROUND
from americards.bots.americana.bitboards import ALL_CARDS, CARDS, numbers, to_bits
from americards.bots.americana.kernels.hands import ranking_of
from americards.bots.americana.kernels.payoffs import payoffs
from americards.bots.americana.search.budget import Budget
from americards.bots.effort import Late
from americards.bots.structs import Doubles, Floats
from americards.bots.stud.duel.plans import Payoffs, Plan, TreeNode, make_plan
from americards.bots.stud.duel.trees import for_two, tree
from americards.stud.betting import open_round

# A move that has been made is taken to come this often from any hand. So there is always an
# answer to it, however poor a move it is, and it is never trusted completely.
_TREMBLE = 0.02

# No move rules a card out. The bot's own seat may have been a person's until now.
_FLOOR, _OWN_FLOOR = 0.02, 0.001
_SURPRISE = 0.05  # a plan has thought too little about a move that is rarer than this
# Reading a move can take a solution of its own, and a war of least raises says nothing new.
_MOST_RAISES = 12
_LARGEST_KNOWN = 3  # in pots; left to itself, the blueprint would call larger bets much too often


class Duel(NamedTuple):
    """A turn between two players. Nothing in it is private."""

    rules: Rules
    bring_in: int
    betting: Betting  # as `for_two` gives it
    turn: int
    boards: tuple[int, int]
    unseen: int
    weights: bytes  # the two ranges, in a form that can be a key
    made: Move | None  # the move at this turn, if it has been made

    def tree(self) -> TreeNode:
        return tree(self.betting, self.turn, self.rules, self.bring_in, self.made)

    def payoffs(self) -> Payoffs:
        return payoffs(self.boards, self.unseen, ranking_of(self.rules))

    def ranges(self) -> Floats:
        return np.frombuffer(self.weights, np.float32).reshape(2, CARDS).copy()


def duel_at(view: View, betting: Betting, seat: int, ranges: Doubles, made: Move | None) -> Duel:
    boards = [to_bits(board[: betting.round], view.rules) for board in view.boards]
    unseen, (first, second) = ALL_CARDS ^ sum(boards), betting.live
    weights = ranges[[first, second]] * (unseen >> np.arange(CARDS) & 1)
    weights = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    return Duel(
        view.rules,
        view.stakes.bring_in,
        for_two(betting),
        betting.live.index(seat),
        (boards[first], boards[second]),
        unseen,
        weights.tobytes(),
        made,
    )


def solve(duel: Duel, iterations: int, late: Late) -> Plan:
    """Every later turn of the deal asks again, so plans are remembered."""
    memory = _memory(duel, iterations)
    if memory:
        return memory[0]
    root = duel.tree()
    trembles = [_TREMBLE * (move == duel.made) for move in root.moves]
    plan = make_plan(root, duel.payoffs(), duel.ranges(), iterations, trembles, late)
    if not late():
        memory.append(plan)
    return plan


@lru_cache(256)
def _memory(duel: Duel, iterations: int) -> list[Plan]:
    return []


class Ranges:
    """A weight for each seat and card, from public knowledge. Those seen face up are not cleared.

    A move is read by the duel's solution where there is one, and otherwise by the blueprint.
    """

    def __init__(self, view: View, likelihoods: Doubles, budget: Budget, late: Late) -> None:
        self._view, self._budget, self._late = view, budget, late
        self.weights = np.ones((view.seats, CARDS))
        self.overbet = False  # whether the deal has left what the blueprint knows
        self._plan: Plan | None = None
        for (betting, action), likelihood in zip(_turns(view), likelihoods, strict=True):
            if betting.raises > _MOST_RAISES:
                self._plan = None
                continue
            if self._solves(betting):
                likelihood = self._follow(betting, action)
            elif (overbet := _overbet_likelihood(view, betting, action)) is not None:
                likelihood, self.overbet = overbet, True
            weights = self.weights[action.seat]
            weights *= likelihood + (_OWN_FLOOR if action.seat == view.seat else _FLOOR)
            weights /= weights.max()

    def plan(self) -> Plan | None:
        """For the turn at hand, if it is solved."""
        view = self._view
        assert view.seat is not None
        if self._plan is None and self._solves(view.betting):
            self._plan = self._solve(view.betting, view.seat, None)
        return self._plan

    def _solves(self, betting: Betting) -> bool:
        return len(betting.live) == 2 and betting.round >= self._budget.solves_from

    def _solve(self, betting: Betting, seat: int, made: Move | None) -> Plan:
        budget = self._budget
        last = budget.no_limit if self._view.rules.limit == "no-limit" else budget.last_round
        iterations = last if betting.round == LAST_ROUND else budget.earlier
        return solve(duel_at(self._view, betting, seat, self.weights, made), iterations, self._late)

    def _follow(self, betting: Betting, action: Action) -> Doubles:
        plan, seat, move = self._plan, action.seat, action.move
        own = seat == self._view.seat
        closes = betting.after(seat, move, self._view.rules).next_to_act(seat) is None
        if plan is None and own:
            plan = self._solve(betting, seat, None)
        if (
            plan is None
            or move not in plan.subtree.moves
            or not (own or closes or _expects(plan, move))
        ):
            plan = self._solve(betting, seat, move)
        place = plan.subtree.moves.index(move)
        self._plan = None if closes else plan.after(place)
        return np.asarray(plan.chances()[place])


def _expects(plan: Plan, move: Move) -> bool:
    return bool(plan.shares()[plan.subtree.moves.index(move)] >= _SURPRISE)


def _overbet_likelihood(view: View, betting: Betting, action: Action) -> Doubles | None:
    """A huge bet is read as one of the bettor's best hole cards: the larger the bet, the fewer."""
    if not isinstance(action.move, Bet | Raise):
        return None
    seat, current = action.seat, betting.current_bet
    matched = max(
        betting.bets[each] + betting.stacks[each] for each in betting.live if each != seat
    )
    size = min(action.move.to, matched) - current
    known = max(_LARGEST_KNOWN * (betting.pot + betting.to_call(seat)), betting.step)
    if size <= known:
        return None
    boards = [board[: betting.round] for board in view.boards]
    holes = [card for card in DECK if not any(card in board for board in boards)]
    ratings = {hole: strength((hole, *boards[seat]), view.rules)[:2] for hole in holes}
    least = sorted(ratings.values())[-ceil(len(holes) * known / size)]
    likelihood, number = np.zeros(CARDS), numbers(view.rules.suit_order)
    likelihood[[number[hole] for hole in holes if ratings[hole] >= least]] = 1
    return likelihood


def _turns(view: View) -> Iterator[tuple[Betting, Action]]:
    """Each move, after the betting that it met."""
    ante, bring_in = view.stakes
    paid = tuple(min(ante, stack) for stack in view.start)
    stacks = tuple(stack - chips for stack, chips in zip(view.start, paid, strict=True))
    live = tuple(seat for seat, stack in enumerate(view.start) if stack)
    betting = open_round(0, stacks, paid, live, bring_in, view.rules)
    for action in view.actions:
        if action.round != betting.round:
            _, stacks, paid, _, live, *_ = betting
            betting = open_round(action.round, stacks, paid, live, bring_in, view.rules)
        yield betting, action
        betting = betting.after(action.seat, action.move, view.rules)
