"""Discounted counterfactual regret minimisation, for two players, on vectors of hands.

It knows no game. A node holds a number for each hand in each of its lanes, and a lane is one way
that the next cards can fall. The exponents of the discounts are the usual 1.5, 0 and 2.
"""

from typing import NamedTuple

import numpy as np

from americards.bots.compiled import inlined, kernel, subroutine
from americards.bots.simd import broadcast, if_positive, load, store
from americards.bots.structs import Floats, Struct, Structs

# Who moves at a node, if neither player 0 nor 1. After DEALER, hands are told apart by rank only.
DEALER, TERMINAL = 2, 3


class FlatNode(Struct):
    """A node comes before its children, which lie together."""

    mover: int
    first: int
    children: int
    hands: int  # a multiple of 8
    at: int  # where its numbers are, and how many
    size: int
    payoffs: int  # where its lanes' matrices are, which `stake` multiplies
    stake: float


class Buffers(NamedTuple):
    payoffs: Floats  # for each player, matrices of what it wins, by the other's hand and its own
    ranges: Floats
    strategy: Floats  # these are kept at the node that a move leads to
    regrets: Floats
    average: Floats
    reach: Floats  # the other player's
    values: Floats
    firsts: Floats  # the first moves' values to their mover, summed with the average's weights


@inlined
def _pay(node: FlatNode, work: Buffers, payoffs: Floats, hands: int) -> None:
    for lane in range(0, node.size, hands):
        matrix, at = node.payoffs + lane * hands, node.at + lane
        for own in range(0, hands, 8):
            total = broadcast(0)
            for other in range(hands):
                reach = broadcast(work.reach[np.uint64(at + other)])
                total += load(payoffs, matrix + other * hands + own) * reach
            store(work.values, at + own, total * broadcast(node.stake))


@inlined
def _pass_on(source: Floats, node: FlatNode, target: Floats, to: FlatNode, adding: bool) -> None:
    """Give the sum of one node's vectors to each of another's."""
    total = broadcast(0)
    for at in range(node.at, node.at + node.size, 8):
        total += load(source, at)
    for at in range(to.at, to.at + to.size, 8):
        store(target, at, total + load(target, at) if adding else total)


@subroutine
def _descend(nodes: Structs, work: Buffers, player: int, trembles: Floats, weight: float) -> None:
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
                free, tremble = (trembles[-1], trembles[move]) if index == 0 else (1.0, 0.0)
                for at in range(0, node.size, 8):
                    chance = load(work.strategy, child.at + at) * broadcast(free) + broadcast(
                        tremble
                    )
                    store(reach, child.at + at, load(reach, node.at + at) * chance)
                for at in range(child.at, child.at + hands * (node.hands == hands), 8):
                    store(
                        work.average,
                        at,
                        load(work.average, at) + load(reach, at) * broadcast(weight),
                    )


@inlined
def _learn(node: FlatNode, first: int, work: Buffers, discount: float) -> None:
    strategy, regrets, values, zero = work.strategy, work.regrets, work.values, broadcast(0)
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
            faded = regret * broadcast(0.5) - broadcast(1e-20)
            store(regrets, place, if_positive(regret, regret * broadcast(discount), faded))
        for move in range(moves):
            place = first + move * size + at
            even = broadcast(1 / moves)
            store(strategy, place, if_positive(total, load(strategy, place) / total, even))


@subroutine
def _ascend(nodes: Structs, work: Buffers, player: int, discount: float) -> None:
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
                total = broadcast(0)
                for move in range(node.children):
                    total += load(values, nodes[node.first].at + move * node.size + at)
                store(values, node.at + at, total)


@kernel
def iterate(nodes: Structs, work: Buffers, trembles: Floats, done: int, more: int) -> None:
    """`trembles` has how often any hand makes each first move, and last the share left free."""
    for count in range(done + 1, done + more + 1):
        growth = count * np.sqrt(count)
        for player in range(2):
            _descend(nodes, work, player, trembles, count * count)
            _ascend(nodes, work, player, growth / (growth + 1))
            if player == nodes[0].mover:
                for at in range(len(work.firsts)):
                    work.firsts[at] += count * count * work.values[nodes[0].size + at]
