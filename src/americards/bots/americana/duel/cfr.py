"""Discounted counterfactual regret minimisation, for two players, on vectors of hands.

It knows no game. A node holds a number for each hand in each of its lanes, and a lane is one way
that the next cards can fall. The exponents of the discounts are the usual 1.5, 0 and 2.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from americards.bots.americana.kernels.eights import if_positive, load, spread, store
from americards.bots.compiled import inlined, kernel, part

# Who moves at a node, if neither player 0 nor 1. After DEALER, hands are told apart by rank only.
DEALER, NOBODY = 2, 3
Floats = NDArray[np.float32]

Node = Any  # a record of this type. A node comes before its children, which lie together.
NODE = np.dtype(
    [
        ("mover", "i8"),
        ("first", "i8"),
        ("children", "i8"),
        ("hands", "i8"),  # a multiple of 8
        ("at", "i8"),  # where its numbers are, and how many
        ("size", "i8"),
        ("payoffs", "i8"),  # where its lanes' matrices are, which `stake` multiplies
        ("stake", "f8"),
    ],
    align=True,
)


class Work(NamedTuple):
    payoffs: Floats  # for each player, matrices of what it wins, by the other's hand and its own
    ranges: Floats
    strategy: Floats  # these are kept at the node that a move leads to
    regrets: Floats
    average: Floats
    reach: Floats  # the other player's
    values: Floats
    firsts: (
        Floats  # the values of the first moves to their mover, summed with the average's weights
    )


@inlined
def _pay(node: Node, work: Work, payoffs: Floats, hands: int) -> None:
    for lane in range(0, node.size, hands):
        matrix, at = node.payoffs + lane * hands, node.at + lane
        for own in range(0, hands, 8):
            total = spread(0)
            for other in range(hands):
                reach = spread(work.reach[np.uint64(at + other)])
                total += load(payoffs, matrix + other * hands + own) * reach
            store(work.values, at + own, total * spread(node.stake))


@inlined
def _pass_on(source: Floats, node: Node, target: Floats, to: Node, adding: bool) -> None:
    """Give the sum of one node's eights to each of another's."""
    total = spread(0)
    for at in range(node.at, node.at + node.size, 8):
        total += load(source, at)
    for at in range(to.at, to.at + to.size, 8):
        store(target, at, total + load(target, at) if adding else total)


@part
def _descend(nodes: NDArray[Any], work: Work, player: int, whims: Floats, weight: float) -> None:
    """Work out how often the other player comes to each node with each hand."""
    reach, hands = work.reach, nodes[0].hands
    for at in range(hands):
        reach[at] = work.ranges[1 - player, at]
    for index in range(len(nodes)):
        node = nodes[index]
        for move in range(node.children):
            child = nodes[node.first + move]
            if node.mover == DEALER:
                _pass_on(reach, node, reach, child, False)
            elif node.mover == player:
                for at in range(0, node.size, 8):
                    store(reach, child.at + at, load(reach, node.at + at))
            else:
                free, whim = (whims[-1], whims[move]) if index == 0 else (1.0, 0.0)
                for at in range(0, node.size, 8):
                    chance = load(work.strategy, child.at + at) * spread(free) + spread(whim)
                    store(reach, child.at + at, load(reach, node.at + at) * chance)
                for at in range(child.at, child.at + hands * (node.hands == hands), 8):
                    store(
                        work.average, at, load(work.average, at) + load(reach, at) * spread(weight)
                    )


@inlined
def _learn(node: Node, first: int, work: Work, discount: float) -> None:
    strategy, regrets, values, zero = work.strategy, work.regrets, work.values, spread(0)
    size, moves = node.size, node.children
    for at in range(0, size, 8):
        value, total = zero, zero
        for move in range(moves):
            place = first + move * size + at
            value += load(strategy, place) * load(values, place)
        store(values, node.at + at, value)
        for move in range(moves):
            place = first + move * size + at
            regret = load(regrets, place) + load(values, place) - value
            total += if_positive(regret, regret, zero)
            store(strategy, place, if_positive(regret, regret, zero))
            # The small term keeps a halving regret from the numbers that are slow to reckon with.
            faded = regret * spread(0.5) - spread(1e-20)
            store(regrets, place, if_positive(regret, regret * spread(discount), faded))
        for move in range(moves):
            place = first + move * size + at
            even = spread(1 / moves)
            store(strategy, place, if_positive(total, load(strategy, place) / total, even))


@part
def _ascend(nodes: NDArray[Any], work: Work, player: int, discount: float) -> None:
    values, payoffs = work.values, work.payoffs[player]
    for index in range(len(nodes) - 1, -1, -1):
        node = nodes[index]
        if node.mover >= DEALER:
            if node.hands == 8:
                _pay(node, work, payoffs, 8)  # a constant, for the compiler to unroll
            else:
                _pay(node, work, payoffs, node.hands)
            for child in range(node.first, node.first + node.children):
                _pass_on(values, nodes[child], values, node, True)
        elif node.mover == player:
            _learn(node, nodes[node.first].at, work, discount)
        else:
            for at in range(0, node.size, 8):
                total = spread(0)
                for move in range(node.children):
                    total += load(values, nodes[node.first].at + move * node.size + at)
                store(values, node.at + at, total)


@kernel
def iterate(nodes: NDArray[Any], work: Work, whims: Floats, done: int, more: int) -> None:
    """`whims` has how often each first move is made with any hand, and last the share left free."""
    for count in range(done + 1, done + more + 1):
        growth = count * np.sqrt(count)
        for player in range(2):
            _descend(nodes, work, player, whims, count * count)
            _ascend(nodes, work, player, growth / (growth + 1))
            if player == nodes[0].mover:
                for at in range(len(work.firsts)):
                    work.firsts[at] += count * count * work.values[nodes[0].size + at]
