"""From a tree of moves to a plan: how often each hand makes each of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from americards.bots.effort import Late
from americards.bots.structs import Doubles, Floats, Structs
from americards.bots.stud.duel.cfr import DEALER, Buffers, FlatNode, iterate
from americards.stud import Move

FOLDED, SHOWN, DEALT = range(3)  # the ways for betting to end, each with its own payoffs
_RANKS = 8
_AT_A_TIME = 25  # iterations between two looks at the clock


class TreeNode(NamedTuple):
    """A place in a game. After the dealer come the next round's two trees, by who opens it."""

    mover: int
    moves: tuple[Move, ...] = ()
    after: tuple[TreeNode, ...] = ()
    ending: int = FOLDED
    stake: float = 0  # times the ending's payoffs, what player 0 wins


class Payoffs(NamedTuple):
    """Matrices by player 0's hand and player 1's, weighted by how often the two meet."""

    now: Floats  # for each ending
    later: Floats  # by rank: for each of the first two endings, and each fall of the next cards
    opened: int  # player 0 opens in this many of those falls, which come first


class Plan(NamedTuple):
    subtree: TreeNode
    nodes: Structs
    average: Floats
    values: Floats  # of the very first moves, by move and hand, weighted by the other's range
    place: int = 0

    def chances(self) -> Doubles:
        """By move and hand. A hand that never comes here makes every move alike."""
        counts = self._counts()
        return np.asarray(counts / counts.sum(axis=0))

    def shares(self) -> Doubles:
        """How often each move is made, over all the hands that come here."""
        counts = self._counts()
        return np.asarray(counts.sum(axis=1) / counts.sum())

    def _counts(self) -> Doubles:
        node = self.nodes[self.place]
        at, hands, moves = self.nodes[node["first"]]["at"], node["hands"], node["children"]
        counts = self.average[at : at + moves * hands].astype(float)
        return np.asarray(counts.reshape(moves, -1) + 1e-30)

    def after(self, move: int) -> Plan:
        place = int(self.nodes[self.place]["first"]) + move
        return self._replace(subtree=self.subtree.after[move], place=place)


def make_plan(
    root: TreeNode,
    payoffs: Payoffs,
    ranges: Floats,
    iterations: int,
    trembles: Sequence[float] = (),
    late: Late = lambda: False,
) -> Plan:
    """`trembles` has how often each first move is made whatever the hand."""
    nodes = _flatten(root, payoffs)
    size = nodes[-1]["at"] + nodes[-1]["size"]
    strategy, regrets, reach, values = np.zeros((4, size), np.float32)
    moves = nodes["children"][np.argsort(nodes["first"], kind="stable")]
    strategy[nodes[0]["size"] :] = np.repeat(1 / np.repeat(moves, moves), nodes["size"][1:])
    average = np.zeros(size, np.float32)
    firsts = np.zeros(len(root.moves) * nodes[0]["hands"], np.float32)
    work = Buffers(
        _for_each_player(payoffs), ranges, strategy, regrets, average, reach, values, firsts
    )
    forced = np.array([*(trembles or [0] * len(root.moves)), 1 - sum(trembles)], np.float32)
    done = 0
    while done < iterations and not (done and late()):
        more = min(_AT_A_TIME, iterations - done)
        iterate(nodes, work, forced, done, more)
        done += more
    firsts /= done * (done + 1) * (2 * done + 1) / 6
    # Only this round is kept, since plans are remembered.
    kept = nodes[: np.flatnonzero(nodes["hands"] == nodes[0]["hands"])[-1] + 1].copy()
    average = average[: kept[-1]["at"] + kept[-1]["size"]].copy()
    return Plan(root, kept, average, firsts.reshape(len(root.moves), -1))


def _for_each_player(payoffs: Payoffs) -> Floats:
    parts = payoffs.now, payoffs.later
    first = np.concatenate([part.swapaxes(-1, -2).ravel() for part in parts])
    return np.array([first, -np.concatenate([part.ravel() for part in parts])], np.float32)


def _flatten(root: TreeNode, payoffs: Payoffs) -> Structs:
    """This round's nodes come first, and then the next round's."""
    hands, falls = payoffs.now.shape[-1], payoffs.later.shape[1]
    groups = (0, payoffs.opened), (payoffs.opened, falls - payoffs.opened)
    subtrees, lanes = [root], [(0, 1)]
    rows: list[list[float]] = []
    waiting: list[int] = []
    at = 0
    while len(rows) < len(subtrees) or waiting:
        if len(rows) == len(subtrees):
            dealt = waiting.pop()
            rows[dealt][1] = len(subtrees)
            subtrees += subtrees[dealt].after
            lanes += [(1 + first, count) for first, count in groups]
        subtree, (first, count) = subtrees[len(rows)], lanes[len(rows)]
        width, where = hands, subtree.ending * hands**2
        if first:
            width = _RANKS
            where = payoffs.now.size + (subtree.ending * falls + first - 1) * _RANKS**2
        row = [subtree.mover, len(subtrees), len(subtree.after), width, at, width * count, where]
        if subtree.mover == DEALER:
            waiting.append(len(rows))
        else:
            subtrees += subtree.after
            lanes += [(first, count)] * len(subtree.after)
        rows.append([*row, subtree.stake])
        at += width * count
    return np.array([tuple(row) for row in rows], FlatNode.numpy_type)
